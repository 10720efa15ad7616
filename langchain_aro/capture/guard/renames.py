"""Noticing that a key which looks new was used before: by a renamed tool, or by release 1.0.0.

Two tools may share a key, so one counts as the other's former name only on two of these signs:

- this process does not guard it
- it has the same description
- the key has words of its own, as `refund:{order_id}` has and `{order_id}` has not
- its name starts with the first of those words
"""

from collections.abc import Iterator, Mapping

from langchain_aro.capture.guard.options import Guard
from langchain_aro.capture.guard.scope import Digests, Scope
from langchain_aro.capture.intercept.tools.invocation import ToolInvocation
from langchain_aro.errors import ConflictError
from langchain_aro.ledger.calls import find, known_tools, refusals
from langchain_aro.ledger.calls.known_tools import KnownTool
from langchain_aro.ledger.names import column_text
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import StoredCall
from langchain_aro.ledger.request import Address
from langchain_aro.store import State
from langchain_aro.values.identity import Identity

_FUNCTION = "function"

guarded_here: set[str] = set()
"""The name of each tool that this process has guarded."""


def check(call: ToolInvocation, guard: Guard, scope: Scope, digests: Digests) -> None:
    """Before the first call under a key. It reads the store."""
    project, name = call.project, column_text(call.tool)
    tools = known_tools.cached(project, name) or known_tools.register(
        project, name, _describe(project, call.original.description, guard)
    )
    names = guard.names(call.tool)
    if scope.key:
        old = [each for each in names if each in tools and tools[each].has_old_calls]
        for each, case in ((each, case) for each in old for case in scope.key.other_cases()):
            if _took_place(project, Address(project.digest("call", each, "key", case, ""))):
                raise refusals.other_letter_case(call.tool)
    for other, is_certain in _suspects(call, guard, scope, tools):
        earlier = _took_place(project, scope.address(project, [other], digests))
        if earlier and (is_certain or earlier.call.digest == digests.exact):
            raise ConflictError(
                f"{call.tool} did not run: a tool named {other} has made this call, and may be"
                f" the same tool under its old name. If so, add formerly={other!r} to"
                f" guarded_tool. If they are two tools, add distinct_from={other!r}."
            )


def _describe(project: Project, description: str, guard: Guard) -> KnownTool:
    words = guard.key.words if guard.key else []
    return KnownTool(
        description=description.strip() and project.digest("description", description.strip()),
        key_words=_FUNCTION if words is None else " ".join(words) and project.digest(*words),
        apart_from=[*guard.distinct_from, *(guard.undoes[:1] if guard.undoes else ())],
    )


def _suspects(
    call: ToolInvocation, guard: Guard, scope: Scope, tools: Mapping[str, KnownTool]
) -> Iterator[tuple[str, bool]]:
    """Each name, and whether it has two signs. If not, equal arguments stand for a description."""
    if len(tools) == 1:
        return
    own, words = tools[column_text(call.tool)], guard.key.words if guard.key else []
    apart = {*guard.names(call.tool), *guard.distinct_from, column_text(call.tool)}
    if guard.undoes:
        apart.update(guard.undoes[1].names(guard.undoes[0]))
    has_words = bool(words) if words is not None else not _is_an_argument(call, scope)
    for name, other in tools.items():
        if name in apart or call.tool in other.apart_from:
            continue
        is_gone = name not in guarded_here
        is_alike = bool(own.description) and own.description == other.description
        may_share_words = other.key_words in (own.key_words, _FUNCTION, None) or words is None
        signs = is_gone + is_alike + (has_words and may_share_words)
        signs += bool(words and may_share_words and name.lower().startswith(words[0]))
        if signs >= 2 or (is_gone and other.description is None):
            yield name, signs >= 2


def _is_an_argument(call: ToolInvocation, scope: Scope) -> bool:
    return any(Identity(value).data.decode() == scope.value for value in call.args.values())


def _took_place(project: Project, address: Address) -> StoredCall | None:
    stored = find(project, address, project.store.claim)
    if stored is None or stored.state == State.RELEASED or stored.call.undone:
        return None
    return None if stored.has_expired(project.store.now()) else stored
