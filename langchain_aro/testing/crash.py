"""Kill an agent at every journal boundary in turn, resume it, and report what went wrong."""

import gc
import os
import signal
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, suppress
from importlib import import_module
from itertools import count, islice
from pathlib import Path
from typing import Any

import psutil
from langchain_core.runnables import Runnable, RunnableConfig

from langchain_aro.errors import UsageError
from langchain_aro.process.durations import Duration, seconds
from langchain_aro.recorder import ARORecorder
from langchain_aro.testing.crash_report import (
    Boundary,
    CrashReport,
    Finding,
    Observation,
    Trial,
    differences,
)
from langchain_aro.testing.crash_trial import Caller, Subject, kill_in, observed_in, run_trial

_KEY = "crash-test"


def crash_test(
    build: Callable[[ARORecorder], Any],
    input: Any,
    *,
    config: RunnableConfig | None = None,
    call: Caller | None = None,
    recorder_options: Mapping[str, Any] | None = None,
    workers: int = 1,
    timeout: Duration = 60,
) -> CrashReport:
    """Kill an agent with SIGKILL just before and just after each commit, and resume it each time.

    `build` makes the wrapped agent from a recorder, and `call(agent, input, config)` runs it in
    place of `invoke`. Either may be async. They run in forked processes, each trial in an empty
    working directory. The agent's models and tools really are called, so give it fakes.
    """
    if not hasattr(os, "fork"):
        raise UsageError("crash_test() needs fork and SIGKILL. On Windows, run it under WSL.")
    if isinstance(build, Runnable) or not callable(build):
        raise UsageError("build is a function: lambda recorder: recorder.wrap(agent, name=...).")
    if type(workers) is not int or workers < 1:
        raise UsageError("workers is a whole number, from 1 up.")
    limit, config = seconds(timeout, "timeout"), config or {}
    configurable = {"run_key": _KEY, "thread_id": _KEY, **config.get("configurable", {})}
    config = {**config, "configurable": configurable}
    subject = Subject(build, input, config, call, recorder_options or {})
    import_module("sqlite_utils")  # once, and not in each process that makes a store
    with tempfile.TemporaryDirectory(prefix="aro-crash-") as scratch:

        def start(boundary: Boundary | None) -> _Process:
            return _Process(subject, Path(tempfile.mkdtemp(dir=scratch)), boundary, limit)

        with closing(start(None)) as process:
            clean = _checked(process.observation())
        boundaries = (Boundary(n, side) for n in count(1) for side in ("before", "after"))
        return CrashReport(list(_trials(clean, map(start, boundaries), workers)))


def _checked(clean: Observation) -> Observation:
    if clean.output is None:
        raise UsageError(f"The agent fails even with no crash: {clean.findings[-1].detail}")
    if not clean.commits:
        raise UsageError(
            "The run wrote no journal. Have build return recorder.wrap(agent, name=...), with the"
            " recorder that it is given."
        )
    return clean


def _trials(clean: Observation, processes: Iterator["_Process"], workers: int) -> Iterator[Trial]:
    """Until a run ends before its boundary comes, and so is a second run with no crash."""
    running: deque[_Process] = deque()
    try:
        while True:
            running.extend(islice(processes, workers - len(running)))
            with closing(running.popleft()) as process:
                seen, boundary = process.observation(), process.boundary
            findings = list(differences(clean, seen))
            assert boundary is not None
            if seen.killed_at is None:
                if faults := [finding for finding in findings if finding.is_fault]:
                    raise UsageError(
                        "Two runs with no crash differ, so a crash's harm cannot be told. Script"
                        " the model, and keep state in the working directory.\n"
                        f"{faults[0].kind}: {faults[0].detail}"
                    )
                return
            yield Trial(boundary, seen.killed_at, findings)
    finally:
        for process in running:
            process.close()


class _Process:
    """A forked process that runs one trial, within a time limit."""

    def __init__(
        self, subject: Subject, folder: Path, boundary: Boundary | None, limit: float
    ) -> None:
        self.boundary, self._folder, self._limit = boundary, folder, limit
        self._deadline = time.monotonic() + limit
        self._pid = os.fork()
        if not self._pid:
            gc.freeze()  # else the first collection copies all of the parent's memory
            run_trial(subject, folder, boundary)
        with suppress(OSError):  # the child does this too, and either may be first
            os.setpgid(self._pid, self._pid)

    def observation(self) -> Observation:
        child = psutil.Process(self._pid)
        while child.status() != psutil.STATUS_ZOMBIE:
            if time.monotonic() > self._deadline:
                return self._cut_short(f"the run did not end within {self._limit:g} s")
            time.sleep(0.005)
        return observed_in(self._folder) or self._cut_short("the process exited by itself")

    def _cut_short(self, why: str) -> Observation:
        return Observation(killed_at=kill_in(self._folder), findings=[Finding("error", why)])

    def close(self) -> None:
        """End it, with whatever the agent has started."""
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._pid, signal.SIGKILL)
        os.waitpid(self._pid, 0)
