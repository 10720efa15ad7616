"""The list of what waits for a person, which all pages share."""

import logging
import threading
import time
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from langchain_aro import AROError, OpenCall, Projects, StuckRun

log = logging.getLogger("langchain_aro.console")

_QUICK = 0.05
"""Seconds. A list that is read faster than this is read while the page waits."""
_REST = 4
"""How many times as long as a reading took there is before the next."""
_HEAD_START = 0.2
"""The page that starts a reading is sent first, so that the two do not compete."""
_STALE = 10.0
_WORKERS_TURN = 15.0
"""How long a worker has to take up a run after a decision, before the run counts as stuck."""


@dataclass(frozen=True)
class Item:
    """`kind` is `approvals`, `doubts` or `stuck`, as in its address."""

    kind: str
    id: str
    subject: OpenCall | StuckRun

    @cached_property
    def tab(self) -> str:
        """To the person, an agent's question is one more thing to approve."""
        is_asking = isinstance(self.subject, StuckRun) and self.subject.reason == "asking"
        return "approvals" if is_asking else self.kind

    @property
    def project(self) -> str:
        return self.subject.project

    @property
    def since(self) -> datetime:
        return self.subject.since


class Waiting:
    """A long list is read in the background, so a page takes no longer when thousands wait.

    The list only says what to show. Each decision is checked against the store itself.
    """

    def __init__(self, projects: Projects) -> None:
        self._projects = projects
        self._reading = threading.Lock()
        self._later: threading.Timer | None = None
        self._items: list[Item] = []
        self._read_at, self._took = -float("inf"), 0.0
        self._decided: dict[str, float] = {}
        self._last_paused: dict[str, float] = {}
        self._ready: dict[str, set[str]] = {}

    def items(self, projects: Collection[str]) -> list[Item]:
        overdue = time.monotonic() - self._read_at - _REST * self._took
        if overdue > _STALE or (overdue > 0 and self._took < _QUICK):
            self.read()
        elif overdue > 0 and not (self._later and self._later.is_alive()):
            self._later = later = threading.Timer(_HEAD_START, self._read_quietly)
            later.daemon = True
            later.start()
        names, decided = set(projects), self._decided
        return [i for i in self._items if i.subject.project in names and i.id not in decided]

    def is_ready(self, project: str, run_id: str) -> bool:
        """Whether the run needs no more decisions, and waits only for a worker."""
        return run_id in self._ready.get(project, ())

    def decided(self, id: str) -> None:
        """Hide an item until a reading that began after now says whether it still waits."""
        self._decided[id] = time.monotonic()
        if self._took < _QUICK:
            self._read_quietly()

    def read(self) -> None:
        asked_at = time.monotonic()
        with self._reading:
            if self._read_at - self._took > asked_at:
                return  # another thread's reading is new enough
            began = time.monotonic()
            items = [item for name in self._projects.names() for item in self._items_of(name)]
            self._items = sorted(items, key=lambda item: item.since)
            self._read_at = time.monotonic()
            self._took = self._read_at - began
            _forget(self._decided, before=began)
            _forget(self._last_paused, before=began - _WORKERS_TURN)

    def _read_quietly(self) -> None:
        try:
            self.read()
        except AROError as error:  # a page meets it too, once the list is stale
            log.warning("Cannot read what waits: %s", error)

    def _items_of(self, project: str) -> list[Item]:
        ledger = self._projects.ledger(project)
        items = [Item("approvals", call.id, call) for call in ledger.awaiting_approval()]
        items += [Item("doubts", call.id, call) for call in ledger.in_doubt()]
        in_doubt = {item.subject.run_id for item in items if item.kind == "doubts"}
        runs = ledger.stuck_runs()
        self._ready[project] = {run.run_id for run in runs if run.reason == "ready"}
        for run in runs:
            is_covered = run.reason == "paused" or run.run_id in in_doubt  # by its call's item
            if is_covered or run.reason in ("asking", "diverged", "unfinished"):
                self._last_paused[run.run_id] = time.monotonic()
            if not (is_covered or (run.reason == "ready" and run.run_id in self._last_paused)):
                items.append(Item("stuck", run.run_id, run))
        return items


def _forget(times: dict[str, float], before: float) -> None:
    for id, at in list(times.items()):
        if at < before:
            times.pop(id, None)
