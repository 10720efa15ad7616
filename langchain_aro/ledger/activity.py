"""Telling plugins what takes time: attempts, the guard's decisions, waits and commits."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, cast

from langchain_aro.hookspecs import Activity, ActivityKind
from langchain_aro.plugins import Plugins
from langchain_aro.process.drivers import Driver
from langchain_aro.store import Batch, Store


class Activities:
    """One project's. With no plugin to listen, `begin` returns `None` and nothing is built."""

    def __init__(self, project: str, plugins: Plugins) -> None:
        self._project, self._plugins = project, plugins
        hooks = plugins.hook.aro_activity_started, plugins.hook.aro_activity_ended
        self.are_watched = any(hook.get_hookimpls() for hook in hooks)

    def begin(self, kind: ActivityKind, *, ago: float = 0, **details: Any) -> Activity | None:
        if not self.are_watched:
            return None
        activity = Activity(kind, self._project, details, time.time() - ago)
        self._plugins.notify("aro_activity_started", activity=activity)
        return activity

    def end(self, activity: Activity | None, outcome: str, **details: Any) -> None:
        """Only the first end counts."""
        if activity and activity.outcome is None:
            activity.outcome = str(outcome)
            activity.details.update(details)
            self._plugins.notify("aro_activity_ended", activity=activity)

    @contextmanager
    def waits_of(self, driver: Driver, **details: Any) -> Iterator[Driver]:
        """The driver, with the time from its first sleep to the end of the block as a wait."""
        if not self.are_watched:
            yield driver
            return
        waiting = _Waiting(driver, partial(self.begin, "wait", **details))
        try:
            yield cast(Driver, waiting)
        finally:
            self.end(waiting.activity, "ended")

    def timed(self, store: Store) -> Store:
        """The store, with each commit as an activity."""
        return cast(Store, _Timed(store, self)) if self.are_watched else store


class _Waiting:
    """A driver that begins an activity when it first has to sleep."""

    def __init__(self, driver: Driver, begin: Callable[[], Activity | None]) -> None:
        self._driver, self._begin = driver, begin
        self.activity: Activity | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._driver, name)

    async def sleep(self, seconds: float) -> None:
        self.activity = self.activity or self._begin()
        await self._driver.sleep(seconds)


class _Timed:
    """A store that reports each commit as an activity."""

    def __init__(self, store: Store, activities: Activities) -> None:
        self._store, self._activities = store, activities

    def __getattr__(self, name: str) -> Any:
        return getattr(self._store, name)

    def commit(self, batch: Batch) -> str | None:
        activity, outcome = self._activities.begin("commit", durable=batch.durable), "error"
        try:
            conflict = self._store.commit(batch)
            outcome = "committed" if conflict is None else "conflict"
            return conflict
        finally:
            self._activities.end(activity, outcome)
