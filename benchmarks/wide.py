"""CPU time of every shape through every interface, at the usual size and at ten times that."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from langchain_core.runnables import Runnable, RunnableConfig

from benchmarks import agents, shapes
from benchmarks.harness import Bench, Cost, Growth, check, interleave, timed
from benchmarks.shapes import Job
from langchain_aro import ARORecorder, replay, verify_artifact

BATCH = 2

Style = Callable[[Runnable, list[Any], list[RunnableConfig]], object]


def invoke(runnable: Runnable, inputs: list[Any], configs: list[RunnableConfig]) -> object:
    return runnable.invoke(inputs[0], configs[0])


def ainvoke(runnable: Runnable, inputs: list[Any], configs: list[RunnableConfig]) -> object:
    return asyncio.run(runnable.ainvoke(inputs[0], configs[0]))


def stream(runnable: Runnable, inputs: list[Any], configs: list[RunnableConfig]) -> object:
    mode = {"stream_mode": ["updates", "messages"]} if hasattr(runnable, "channels") else {}
    return sum(1 for _ in runnable.stream(inputs[0], configs[0], **mode))


def astream_events(runnable: Runnable, inputs: list[Any], configs: list[RunnableConfig]) -> object:
    async def count() -> int:
        return sum([1 async for _ in runnable.astream_events(inputs[0], configs[0])])

    return asyncio.run(count())


def batch(runnable: Runnable, inputs: list[Any], configs: list[RunnableConfig]) -> object:
    return runnable.batch(inputs, configs)


@contextmanager
def making(calls: int) -> Iterator[Cost]:
    agents.calls.clear()
    with timed() as cost:
        yield cost
    check(len(agents.calls) == calls, f"{calls} calls were made, not {len(agents.calls)}")


class Subject:
    """One job, bare and protected."""

    def __init__(self, recorder: ARORecorder, job: Job) -> None:
        self._recorder, self._job = recorder, job
        self._wrapped = recorder.wrap(job.runnable, "job")

    def bare(self, style: Style) -> Cost:
        return self._called(self._job.runnable, style)[0]

    def wrapped(self, style: Style) -> Cost:
        cost, configs = self._called(self._wrapped, style)
        self._artifact(configs[-1])
        return cost

    def recorded(self) -> Cost:
        given, handler = self._job.new_input(), self._recorder.callback_handler()
        with making(self._job.calls) as cost:
            self._job.runnable.invoke(given, agents.new_run() | {"callbacks": [handler]})
            artifact = self._recorder.finalize(handler)
        check(verify_artifact(artifact.path).ok, "the artifact verifies")
        return cost

    def resumed(self) -> Cost:
        """Only the last model call is left to make."""
        given, config = self._job.new_input(), agents.new_run()
        shapes.outage.append(True)
        with suppress(shapes.Outage), making(self._job.calls - 1):
            self._wrapped.invoke(given, config)
        shapes.outage.clear()
        with making(1) as cost:
            self._wrapped.invoke(given, config)
        self._artifact(config)
        return cost

    def replayed(self) -> Cost:
        path = self._artifact(self._called(self._wrapped, invoke)[1][0])
        with making(0) as cost:
            report = replay(self._job.runnable, path, config={"recursion_limit": 10_000})
        check(report.ok, f"the replay matches: {report.divergence}")
        return cost

    def artifact_size(self) -> int:
        return self._artifact(self._called(self._wrapped, invoke)[1][0]).stat().st_size

    def _called(self, runnable: Runnable, style: Style) -> tuple[Cost, list[RunnableConfig]]:
        count = BATCH if style is batch else 1
        inputs = [self._job.new_input() for _ in range(count)]
        configs = [agents.new_run() for _ in range(count)]
        with making(count * self._job.calls) as cost:
            check(style(runnable, inputs, configs), "the run had an output")
        return cost, configs

    def _artifact(self, config: RunnableConfig) -> Any:
        path = self._recorder.finalize(agents.run_key(config)).path
        report = verify_artifact(path)
        check(report.ok and report.run_status == "completed", "a completed run verifies")
        return path


def growths(name: str, small: Subject, large: Subject, rounds: int) -> Iterator[Growth]:
    styles = (invoke, ainvoke, stream, astream_events, batch)
    # Each interface, and the bare style that it is compared with.
    ways: dict[str, tuple[Callable[[Subject], Cost], Style]] = {
        "record": (Subject.recorded, invoke),
        **{each.__name__: (partial(Subject.wrapped, style=each), each) for each in styles},
        "resume": (Subject.resumed, invoke),
        "replay": (Subject.replayed, invoke),
    }
    variants = {}
    for size, subject in ("small", small), ("large", large):
        variants |= {f"{size} {way}": partial(work, subject) for way, (work, _) in ways.items()}
        variants |= {f"{size} bare {each.__name__}": partial(subject.bare, each) for each in styles}
    for work, _ in ways.values():
        work(small)  # to warm up
    cpu = {key: cost.cpu for key, cost in interleave(variants, rounds, warm_up=False).items()}
    for way, (_, style) in ways.items():
        bare = cpu[f"small bare {style.__name__}"], cpu[f"large bare {style.__name__}"]
        yield Growth(f"{name}: {way}", cpu[f"small {way}"], cpu[f"large {way}"], bare=bare)
    yield Growth(f"{name}: artifact", small.artifact_size(), large.artifact_size(), "B")


def run(bench: Bench) -> Iterator[Growth]:
    recorder = ARORecorder("bench")
    for what, (job_of, usual) in shapes.SHAPES.items():
        size = bench.size(usual, max(1, usual // 50))
        small, large = (Subject(recorder, job_of(each)) for each in (size, 10 * size))
        yield from growths(f"{size} and {10 * size:,} {what}", small, large, bench.size(2, 1))
