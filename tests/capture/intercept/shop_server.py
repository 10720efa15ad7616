"""An MCP server on stdio. It notes each call in its working directory."""

import os
import signal
from pathlib import Path

from mcp.server.mcpserver import MCPServer
from mcp.types import ToolAnnotations

server = MCPServer("shop", log_level="ERROR")


def serve(name):
    """If `kill` names a tool and its caller's process, the caller does not live to get a reply."""
    with open("happened.log", "a") as log:
        log.write(f"{name}\n")
    order = Path("kill")
    if order.exists() and order.read_text() == f"{name} {os.getppid()}":
        os.kill(os.getppid(), signal.SIGKILL)
    return f"{name} is done"


@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def look_up(order_id: str) -> str:
    """Look up an order."""
    return serve("look_up")


@server.tool(annotations=ToolAnnotations(idempotent_hint=True))
def close_ticket(order_id: str) -> str:
    """Close an order's ticket."""
    return serve("close_ticket")


@server.tool(annotations=ToolAnnotations(read_only_hint=False, idempotent_hint=False))
def refund(order_id: str) -> str:
    """Refund an order."""
    return serve("refund")


@server.tool()
def email(order_id: str) -> str:
    """Email the customer."""
    return serve("email")


if __name__ == "__main__":
    server.run()
