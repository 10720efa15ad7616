"""The off switch: one claim for a tool, or for all of them, that is `off` or `on`."""

from collections.abc import Iterable
from weakref import WeakKeyDictionary

from langchain_aro.errors import ToolDisabledError
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Fact, record_in
from langchain_aro.ledger.runs import timestamp
from langchain_aro.store import Claim, Kind, Put, State

ALL = ""
"""The name of the switch for every tool."""

_ids: WeakKeyDictionary[Project, dict[str, str]] = WeakKeyDictionary()
_versions: WeakKeyDictionary[Project, dict[str, str]] = WeakKeyDictionary()
"""Of the switches that were on when they were last read."""


def ids_for(project: Project, names: Iterable[str]) -> list[str]:
    known = _ids.setdefault(project, {})
    return [known.get(n) or known.setdefault(n, project.digest("switch", n)) for n in names]


def still_on(project: Project, ids: Iterable[str]) -> list[tuple[str, str | None]]:
    """For a commit to require, in place of `check`. If that fails, they have to be read."""
    versions = _versions.get(project, {})
    return [(each, versions.get(each)) for each in ids]


def check(project: Project, switches: Iterable[Claim | None]) -> None:
    """Raise if one is off. The store is asked each time, so that holds for the very next call."""
    for claim in filter(None, switches):
        if claim.state == State.OFF:
            decision = record_in(claim, Fact)
            what, target = (claim.name, claim.name) if claim.name else ("Every tool", "--all")
            reason = f" ({decision.note})" if decision.note else ""
            raise ToolDisabledError(
                f"{what} was disabled by {decision.by}{reason}, so this call did not run. Run"
                f" `aro enable {target} --by NAME` (in Python, recorder.ledger.enable), and call"
                " again.",
                claim.id,
            )
        _versions.setdefault(project, {})[claim.id] = claim.version


def turn(project: Project, name: str, state: State, decision: Fact) -> bool:
    """Set a switch, and put the decision in the signed log. False if it was set so already."""
    (switch_id,) = ids_for(project, [name])
    payload = {"switch": switch_id, "at": timestamp(decision.at)}
    while True:
        claim = project.store.claim(switch_id)
        if (claim.state if claim else State.ON) == state:
            return False
        turned = project.claim(switch_id, Kind.SWITCH, state, decision, name=name)
        if project.unsealed.announce(
            decision.action,
            payload | ({"tool": name} if name else {"all": True}),
            {"by": decision.by, "note": decision.note},
            [Put(turned, claim and claim.version)],
        ):
            return True
