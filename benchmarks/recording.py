"""The CPU time that recording adds to a run, beside a tracer that only keeps spans in memory."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from typing import Any, BinaryIO

import msgspec
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import BaseMessage
from langchain_core.runnables import Runnable

from benchmarks import agents, peers
from benchmarks.harness import Bench, Cost, Limit, Result, Row, added_to, check, timed
from langchain_aro import ARORecorder, verify_artifact


class Floor(BaseCallbackHandler):
    """Encodes, hashes and writes each event, and each message once.

    It has no redaction, lock, sync or signature, and is wrong if a message is mutated.
    """

    def __init__(self, file: BinaryIO) -> None:
        self.events = 0
        self._file, self._hash = file, sha256()
        self._seen: dict[int, BaseMessage] = {}
        self._encode = msgspec.json.Encoder(enc_hook=self._plain).encode

    def _plain(self, value: Any) -> Any:
        if id(value) in self._seen:
            return id(value)
        if isinstance(value, BaseMessage):
            self._seen[id(value)] = value
        return getattr(value, "__dict__", None) or str(value)

    def _write(self, *given: Any, run_id: Any, **_: Any) -> None:
        line = self._encode([run_id, given[-1]])
        self._hash.update(line)
        self._file.write(line)
        self.events += 1

    on_chain_start = on_chat_model_start = on_tool_start = on_retriever_start = _write
    on_chain_end = on_llm_end = on_tool_end = on_retriever_end = _write


@dataclass(frozen=True)
class Job:
    runnable: Runnable
    input: Any
    events: int
    repeats: int = 1  # a run of two milliseconds is too short to time alone

    def once(self, *callbacks: BaseCallbackHandler) -> None:
        self.runnable.invoke(self.input, {"callbacks": list(callbacks), "recursion_limit": 10_000})


def bare(job: Job) -> Cost:
    with timed() as cost:
        for _ in range(job.repeats):
            job.once()
    return cost / job.repeats


def floor(job: Job) -> Cost:
    with open("floor.log", "wb", buffering=0) as file, timed() as cost:
        for _ in range(job.repeats):
            job.once(handler := Floor(file))
    check(handler.events == job.events, "the floor wrote every event")
    return cost / job.repeats


def ours(job: Job, recorder: ARORecorder, *, to_file: bool) -> Cost:
    with timed() as cost:
        for _ in range(job.repeats):
            job.once(handler := recorder.callback_handler())
            if to_file:
                artifact = recorder.finalize(handler)
    report = verify_artifact((artifact if to_file else recorder.finalize(handler)).path)
    check(report.ok and report.event_count >= job.events, "a whole artifact verifies")
    return cost / job.repeats


def traced(job: Job) -> Cost:
    with peers.openinference() as exporter:
        cost = bare(job)
    spans = len(exporter.get_finished_spans())
    check(spans == job.repeats * job.events // 2, "OpenInference kept every span")
    return cost


def of_agent(turns: int) -> Job:
    return Job(agents.agent(turns), agents.REQUEST, events=8 * turns + 6)


def rows(
    bench: Bench, recorder: ARORecorder, name: str, job: Job, *, rounds: int, target: float | None
) -> Iterator[Row]:
    logging.getLogger("opentelemetry").setLevel(logging.ERROR)  # it warns of each dropped attribute
    variants = {
        "floor": partial(floor, job),
        "file": partial(ours, job, recorder, to_file=True),
        "store": partial(ours, job, recorder, to_file=False),
    }
    if bench.has("openinference"):
        variants["peer"] = partial(traced, job)
    costs = added_to(partial(bare, job), variants, bench.size(rounds, 1))
    added = {variant: cost.cpu for variant, cost in costs.items()}
    row = partial(Row, peer="OpenInference", theirs=added.get("peer"), floor=added["floor"])
    yield row(f"Recording, {name}", added["store"], target=target)
    yield row(f"Recording, {name}, with `finalize()`", added["file"])


def new_recorders(bench: Bench, shared: ARORecorder) -> Limit:
    """What it costs to make a recorder for each request, and not one for the process."""
    job = Job(agents.chain(), {"count": 0}, events=22, repeats=10)

    def requests(recorder_for: Callable[[], ARORecorder]) -> Cost:
        with timed() as cost:
            for _ in range(job.repeats):
                job.once(handler := (recorder := recorder_for()).callback_handler())
                artifact = recorder.finalize(handler)
        check(verify_artifact(artifact.path).ok, "the artifact verifies")
        return cost / job.repeats

    each = {"each": partial(requests, partial(ARORecorder, "bench"))}
    added = added_to(partial(requests, lambda: shared), each, bench.size(31, 1))["each"]
    return Limit("A new `ARORecorder` for each run", added.cpu, "s", "the target", 0.0005, most=1)


def run(bench: Bench) -> Iterator[Result]:
    recorder = ARORecorder("bench")
    cases = [
        ("10-step chain", Job(agents.chain(), {"count": 0}, events=22, repeats=10), 60, 2),
        ("agent of 10 turns", of_agent(10), 31, 4),
        ("agent of 50 turns", of_agent(50), 9, None),
        ("agent of 200 turns", of_agent(200), 5, 20),
    ]
    for name, job, rounds, target in bench.size(cases, cases[:2]):
        yield from rows(bench, recorder, name, job, rounds=rounds, target=target)
    yield new_recorders(bench, recorder)
