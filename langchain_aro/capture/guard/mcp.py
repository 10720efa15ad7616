"""Telling an MCP server's own error from a call that got no answer.

`langchain.mcp` raises one private `ToolException` for both, and chains the cause of the second.
"""

import re

from langchain_core.tools import ToolException

# Servers report a crash with its message, which a timeout often lacks, or with none at all.
_MAY_BE_A_TIMEOUT = re.compile(
    r"time[d ]?[ -]?out|deadline|\A\s*\Z|Error (calling|executing) tool \S+?:?\s*\Z", re.IGNORECASE
)


class MCPToolError(Exception):
    """For `not_executed_on`: the MCP server answered the call with `isError`.

    It never matches a timeout, a lost connection, or an answer that speaks of a timeout or
    gives no reason.
    """


def means_not_executed(error: BaseException, classes: tuple[type[BaseException], ...]) -> bool:
    is_mcp = isinstance(error, ToolException) and type(error).__module__.startswith(
        ("langchain.mcp.", "langchain_mcp_adapters.")
    )
    if not is_mcp:
        return isinstance(error, classes)
    is_answer = error.__cause__ is None and not _MAY_BE_A_TIMEOUT.search(str(error))
    return is_answer and (MCPToolError in classes or isinstance(error, classes))
