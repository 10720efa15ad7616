"""Which calls are the same call: a call's scope, and where in the ledger that puts it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from langchain_aro.capture.guard.caller import Caller
from langchain_aro.capture.guard.keys import Key, one_spelling
from langchain_aro.capture.guard.options import Guard
from langchain_aro.capture.intercept.tools.invocation import ToolInvocation
from langchain_aro.errors import UsageError
from langchain_aro.ledger.calls.refusals import BadArguments
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.request import Address
from langchain_aro.values.identity import Identity


class Digests(NamedTuple):
    """Of a call's arguments."""

    exact: str
    gist: str
    """Blind to the spelling of a key's field, and to whatever the tool's schema is blind to."""


class Scope(NamedTuple):
    """Within which the same key, or else the same arguments, have one effect."""

    kind: str
    value: str
    ttl: float | None = None
    key: Key | None = None

    def address(self, project: Project, names: Sequence[str], digests: Digests) -> Address:
        """Where a tool with these names keeps such a call. New calls go under the first."""
        key, (exact, gist) = self.key, digests
        if key is None:
            places = [(self.kind, self.value, gist), (self.kind, self.value, exact)]
        else:
            # A format string may once have been a function, or the other way round.
            plain = [("key", key.exact, ""), ("key", key.as_given, "")]
            folded = [("folded key", key.folded, "")] if key.folded else []
            places = folded + plain if key.is_folded else plain + folded
            places += [(kind, old, "") for kind, text, _ in places for old in _renamed(text, names)]
        places = list(dict.fromkeys(places))
        first, *others = [project.digest("call", name, *at) for name in names for at in places]
        texts = [key.exact, *_renamed(key.exact, names)] if key else []
        spellings = tuple(project.digest("spelling", text) for text in texts)
        return Address(first, tuple(others), spellings, is_folded=bool(key and key.is_folded))


def _renamed(key: str, names: Sequence[str]) -> list[str]:
    """A key often begins with its tool's name, and is renamed with it. `key` is JSON text."""
    rests = (key[len(new) + 1 :] for new in names[1:] if key.startswith(f'"{new}'))
    return [f'"{old}{rest}' for rest in rests for old in names]


def digests_of(call: ToolInvocation, guard: Guard) -> Digests:
    parameters = guard.parameters
    given = parameters.essential(parameters.supplied(call.args_as_given, call.given))
    identity = Identity(given)
    if not identity.exact and guard.key is None:
        raise UsageError(
            f"An argument of {call.tool} is of a type that cannot be compared, so one call"
            " cannot be told from another. Give guarded_tool a key=."
        )
    gist = parameters.schema.essential(given) if parameters.schema else dict(given)
    for name in guard.key.stripped if guard.key else ():
        if type(gist.get(name)) in (str, datetime):
            gist[name] = one_spelling(gist[name])
    exact = call.project.digest("arguments", identity.data)
    is_same = not parameters.schema and all(gist[name] is given[name] for name in gist)
    return Digests(
        exact, exact if is_same else call.project.digest("arguments", Identity(gist).data)
    )


def scope_of(call: ToolInvocation, guard: Guard, caller: Caller) -> Scope:
    if guard.key:
        return keyed_scope(call, guard, caller, call.args)
    if guard.scope == "project":
        return Scope("project", "", guard.ttl)
    if caller.run_key:
        return Scope("run_key", caller.run_key)
    if caller.thread_id and guard.scope != "run":
        return Scope("thread", caller.thread_id, guard.ttl)
    if call.run_id:
        return Scope("run", call.run_id)
    raise UsageError(
        f"{call.tool} did not run, as nothing says whose request this call belongs to."
        " Do one of:\n"
        '  guarded_tool(tool, key="refund:{order_id}")   one effect for each business key\n'
        '  guarded_tool(tool, scope="project")           the arguments say it all\n'
        '  config={"configurable": {"run_key": ...}}     one for each request\n'
        "  recorder.wrap(agent, name=...)                one for each recorded run\n"
        "Under an AgentExecutor, a run_key or thread_id needs recorder.callback_handler() too."
    )


def keyed_scope(
    call: ToolInvocation, guard: Guard, caller: Caller, arguments: Mapping[str, Any]
) -> Scope:
    """The scope that this guard's key gives these arguments."""
    assert guard.key is not None
    schema = guard.parameters.schema
    key = guard.key.make(call.tool, schema.for_a_key(arguments) if schema else arguments, caller)
    if schema:  # release 1.0.0 made the key from untyped arguments
        with suppress(UsageError, BadArguments):
            untyped = guard.key.make(call.tool, {**arguments, **call.args_as_given}, caller)
            key = key._replace(as_given=untyped.as_given)
    return Scope("key", key.exact, guard.key_ttl, key)
