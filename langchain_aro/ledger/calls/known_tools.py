"""The guarded tools that a project has had, by which a renamed one is noticed."""

import time
from weakref import WeakKeyDictionary

from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Record, record_in
from langchain_aro.store import ANY, Kind, Put, Query, State, Store

_FRESH_FOR = 30.0
_PAGE = 1000
_ALL_LISTED = ""
"""The name of the entry which says that the tools of older calls have been listed."""


class KnownTool(Record):
    """What a tool keeps when it is renamed, as digests. `None` until it has been called."""

    description: str | None = None
    key_words: str | None = None
    """Of the text around the fields of its key."""
    apart_from: list[str] = []
    """The tools that it is known not to be."""
    has_old_calls: bool = False
    """Whether it has calls from release 1.0.0, which kept a key in its own letter case only."""


_cache: WeakKeyDictionary[Project, tuple[float, dict[str, KnownTool]]] = WeakKeyDictionary()


def cached(project: Project, name: str) -> dict[str, KnownTool] | None:
    """The project's tools, if this process has lately registered the named one."""
    until, tools = _cache.get(project, (0.0, {}))
    is_registered = name in tools and tools[name].description is not None
    return tools if is_registered and time.monotonic() < until else None


def register(project: Project, name: str, tool: KnownTool) -> dict[str, KnownTool]:
    """Store what a tool is like today, and return all the project's tools."""
    tools = _stored(project.store, project.name)
    new: dict[str, KnownTool] = {}
    if tools.pop(_ALL_LISTED, None) is None:
        old = _names_of_calls(project) - tools.keys()
        new = {each: KnownTool(has_old_calls=True) for each in old} | {_ALL_LISTED: KnownTool()}
    known = (tools | new).get(name)
    tool.has_old_calls = known is not None and known.has_old_calls
    if known != tool:
        new[name] = tool
    if new:
        claims = (
            project.claim(project.digest("tool", n), Kind.TOOL, State.NOTED, record, name=n)
            for n, record in sorted(new.items())
        )
        project.write([Put(claim, ANY) for claim in claims])
    tools = {n: record for n, record in (tools | new).items() if n != _ALL_LISTED}
    _cache[project] = time.monotonic() + _FRESH_FOR, tools
    return tools


def names(store: Store, project: str | None) -> list[str]:
    return sorted(_stored(store, project).keys() - {_ALL_LISTED})


def _stored(store: Store, project: str | None) -> dict[str, KnownTool]:
    claims = store.claims(Query(project=project, kind=Kind.TOOL, states=(State.NOTED,)))
    return {claim.name: record_in(claim, KnownTool) for claim in claims}


def _names_of_calls(project: Project) -> set[str]:
    """Reads every call, which happens once in the life of a project."""
    found: set[str] = set()
    after = ""
    while page := project.store.claims(
        Query(project=project.name, kind=Kind.CALL, after_id=after, limit=_PAGE)
    ):
        found.update(claim.name for claim in page)
        after = page[-1].id
    return found
