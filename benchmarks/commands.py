"""CPU time of each command, in this process, on a usual input and on ten times that."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import chdir, closing, contextmanager, suppress
from functools import partial
from operator import itemgetter
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

from click.testing import CliRunner
from langchain_core.runnables import RunnableLambda, RunnablePassthrough

from benchmarks import agents, shapes
from benchmarks.forks import Fork
from benchmarks.harness import Bench, Cost, Growth, check, interleave, timed
from benchmarks.shapes import Job
from langchain_aro import ApprovalRequiredError, ARORecorder, guarded_tool, hookimpl
from langchain_aro.aetheris import serve_jobs
from langchain_aro.cli import main
from langchain_aro.ledger.delivery import Deliveries
from langchain_aro.plugins import Plugins
from langchain_aro.store import Batch

LIVE = Path("live")  # always the same place, as a store remembers where its files are


@guarded_tool(key="{order}", approve=lambda order: order.startswith("large"))
def refund(order: str) -> str:
    """Refund an order."""
    if order.startswith("lost"):
        raise TimeoutError
    return "refunded"


class Scene:
    """A store and its artifacts. Each run does a job and a refund, and a few are left open."""

    def __init__(self, job: Job, done: int) -> None:
        work = RunnablePassthrough.assign(answer=itemgetter("request") | job.runnable)
        agent = work | RunnableLambda(lambda state: refund.invoke(state["order"]))
        self._job, self._agent = job, agent.with_config(recursion_limit=10_000)
        LIVE.mkdir()
        with chdir(LIVE), Fork(lambda send: send(self._record(done))) as child:
            self._ids, self._facts = child.receive()
        self._saved = LIVE.rename(self._facts["last"])

    def _record(self, done: int) -> tuple[list[str], dict[str, Any]]:
        recorder, ids, few = ARORecorder("bench"), [], max(1, done // 10)
        durable = recorder.wrap(self._agent, "desk")
        for number, sort in enumerate(["large"] * few + ["lost"] * few + ["small"] * done):
            config = agents.new_run() | {"metadata": {"customer": "c-1"}}
            with suppress(ApprovalRequiredError, TimeoutError):
                durable.invoke(
                    {"order": f"{sort}-{number}", "request": self._job.new_input()}, config
                )
            ids.append(recorder.finalize(agents.run_key(config)).run_id)
        CliRunner().invoke(main, ["export", ids[-1], "-o", "evidence.zip"])
        recorder.store.close()
        return ids, {
            "runs": len(ids),
            "done": done,
            "open": few,
            "paused": ids[0],
            "first": ids[-done],
            "last": ids[-1],
            "files": " ".join(f"artifacts/{run_id}.json" for run_id in ids),
            "approval": recorder.ledger.awaiting_approval()[0].id,
            "doubt": recorder.ledger.in_doubt()[0].id,
        }

    @contextmanager
    def fresh(self) -> Iterator[None]:
        """Work in a new copy, since many commands change what they are given."""
        shutil.copytree(self._saved, LIVE)
        with chdir(LIVE):
            yield
        shutil.rmtree(LIVE)

    def aro(self, command: str, says: str) -> Cost:
        words = command.format(**self._facts).split()
        with timed() as cost:
            said = CliRunner().invoke(main, words, catch_exceptions=False).output
        check(says.format(**self._facts) in said, f"`aro {command}` works, not: {said[-500:]}")
        return cost

    def replayed(self) -> Cost:
        with patch.dict(sys.modules, app=SimpleNamespace(agent=self._agent)):
            return self.aro("replay app:agent artifacts/run.json", ": ok")

    def bare(self) -> Cost:
        """What a replay cannot do without: LangGraph's own work on the agent."""
        with timed() as cost:
            check(self._job.runnable.invoke(self._job.new_input(), agents.new_run()), "it ran")
        return cost

    def timestamped(self) -> Cost:
        """An authority sees only a hash, so it is left out."""
        with patch(
            "langchain_aro.artifact.signing.timestamps.request_timestamp", return_value="AAAA"
        ):
            return self.aro("timestamp artifacts/run.json --authority none", ": timestamped")

    def pushed(self) -> Cost:
        recorder = ARORecorder("runtime", store="memory://")
        with serve_jobs({}, port=0, block=False, recorder=recorder) as server:
            return self.aro(f"push artifacts/run.json --url {server.url}", ": verified")

    def sent(self) -> Cost:
        """Every run is waiting for a destination that takes no time."""
        archive = SimpleNamespace(name="archive", send=lambda *_: None)
        plugin = type("Plugin", (), {"aro_destination": hookimpl(lambda _: archive)})()
        plugins = Plugins([plugin])
        with closing(plugins.open_store(None, create=False)) as store:
            queue = Deliveries("bench", store, plugins)
            store.commit(Batch(puts=[put for each in self._ids for put in queue.for_run(each)]))
        with patch("langchain_aro.cli.common.Plugins", return_value=plugins):
            return self.aro("store send", "{runs} sent, 0 left")

    def exported(self) -> Cost:
        recorder = ARORecorder("bench")
        with closing(recorder.store), timed() as cost:
            done = recorder.export(self._ids[-1], "out.json")
        check(done.path.read_bytes() == Path("artifacts/run.json").read_bytes(), "it is all there")
        return cost

    def erased(self) -> Cost:
        recorder = ARORecorder("bench")
        with closing(recorder.store), timed() as cost:
            done = recorder.erase({"customer": "c-1"}, by="legal")
        check(done and len(done.runs) == len(self._ids), "every run is erased")
        return cost


Work = Callable[[Scene], Cost]


def aro(command: str, says: str) -> Work:
    """`says` shows that all of the work was done. The fields of both are a scene's facts."""
    return partial(Scene.aro, command=command, says=says)


ON_BOTH: dict[str, Work] = {
    "aro verify": aro("verify {files}", "{last}.json: verified"),
    "aro log verify": aro("log verify", "verified: {runs:,} runs"),
    "aro log verify FOLDER": aro("log verify artifacts", "verified: {runs:,} runs"),
    "aro store copy": aro("store copy .aro copy.db", "copied {runs:,} runs"),
    "aro store send": Scene.sent,
    "aro abandon": aro("abandon {paused} --by on-call", "is abandoned"),
    "aro prune": aro("prune --older-than 0s", "Deleted {done:,} runs"),
    "aro erase": aro("erase --label customer=c-1 --by legal --yes", "Erased {runs:,} runs"),
    "recorder.erase()": Scene.erased,
}
ON_LONGER_RUNS: dict[str, Work] = {
    "recorder.export()": Scene.exported,
    "aro export": aro("export {last} -o out.json", "out.json: completed"),
    "aro export -o FILE.jsonl": aro("export {last} -o out.jsonl", "out.jsonl: completed"),
    "aro export -o FILE.zip": aro("export {last} -o out.zip", "out.zip: completed"),
    "aro export --withhold": aro("export {last} -o out --withhold output --by legal", "withheld"),
    "aro verify FILE.zip": aro("verify evidence.zip", "evidence.zip: verified"),
    "aro report": aro("report artifacts/run.json -o page.html", ": verified"),
    "aro show": aro("show {last}", "desk, completed"),
    "aro diff": aro("diff {first} {last}", "@@"),
    "aro replay": Scene.replayed,
    "aro timestamp": Scene.timestamped,
    "aro push": Scene.pushed,
    **ON_BOTH,
}
ON_MORE_RUNS: dict[str, Work] = {
    "aro runs --limit N": aro("runs --limit {runs}", "{paused:.13}"),
    "aro status": aro("status", "Awaiting approval ({open})"),
    "aro approve": aro("approve {approval} --by finance", "is approved"),
    "aro reject": aro("reject {approval} --by finance", "is rejected"),
    "aro resolve": aro("resolve {doubt} --executed --by on-call", "is resolved"),
    "aro log head": aro("log head", '"signatures"'),
    "aro erase --run": aro("erase --run {last} --by legal --yes", "Erased 1 run,"),
    "aro export --all": aro("export --all -o all", "{last}.json: completed"),
    **ON_BOTH,
}


def growths(
    what: str, works: dict[str, Work], small: Scene, large: Scene, rounds: int
) -> Iterator[Growth]:
    def cost(work: Work, scene: Scene) -> Cost:
        with scene.fresh():
            return work(scene)

    def at_both_sizes(work: Work) -> tuple[float, float]:
        cost(work, small)  # to warm up
        variants = {"small": partial(cost, work, small), "large": partial(cost, work, large)}
        costs = interleave(variants, rounds, warm_up=False)
        return costs["small"].cpu, costs["large"].cpu

    for name, work in works.items():
        bare = at_both_sizes(Scene.bare) if work is Scene.replayed else None
        yield Growth(f"{what}: `{name}`", *at_both_sizes(work), bare=bare)


def run(bench: Bench) -> Iterator[Growth]:
    turns, runs, rounds = bench.size((20, 50, 2), (1, 2, 1))
    nothing = Job(RunnableLambda(str), lambda: "Refund it.", 0)
    # All are recorded first: a fork is not safe once a command has started a thread.
    longer = [Scene(shapes.turns(count), 2) for count in (turns, 10 * turns)]
    more = [Scene(nothing, count) for count in (runs, 10 * runs)]
    yield from growths(f"{turns} and {10 * turns} turns", ON_LONGER_RUNS, *longer, rounds)
    yield from growths(f"{runs} and {10 * runs:,} runs", ON_MORE_RUNS, *more, rounds)
