"""SIGKILL at a random moment of a run, then a restart: what is repeated, and what is lost?"""

import gc
import os
import random
import shutil
import signal
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, chdir, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks import survivors
from benchmarks.forks import Fork
from benchmarks.harness import Bench, Table, check, timed
from benchmarks.survivors import TURNS, Survivor, happened
from benchmarks.tables import figure

LANES = 4  # trials at a time, since each sleeps for much of its life


@dataclass(frozen=True)
class Trial:
    repeated_effects: int
    lost_effects: int
    repeated_journaled_replies: int
    repeated_replies: int
    outcome: str
    restart_seconds: float


@contextmanager
def copy_of_template() -> Iterator[None]:
    shutil.copytree("template", "trial")
    with chdir("trial"):
        yield
    shutil.rmtree("trial")


def start(survivor: Survivor, send: Callable[[object], None]) -> None:
    with survivor.opened() as finish:
        send("ready")
        finish()
        os._exit(0)  # so that any kill has landed in the run


def restart(survivor: Survivor, send: Callable[[object], None]) -> None:
    send(survivor.journaled_replies())
    began = time.perf_counter()
    with survivor.opened() as finish:
        send((finish(), time.perf_counter() - began))


def duration(survivor: Survivor) -> float:
    with copy_of_template(), Fork(partial(start, survivor)) as child:
        child.receive()
        with timed() as cost:
            child.process.join()
        check(len(happened("effect")) == TURNS, "a run that is left alone has every effect")
    return cost.wall


def trial(survivor: Survivor, delay: float) -> Trial | None:
    """None if the run ended before the kill."""
    with copy_of_template():
        with Fork(partial(start, survivor)) as victim:
            victim.receive()
            victim.process.join(delay)
        if victim.process.exitcode == 0:
            return None
        check(victim.process.exitcode == -signal.SIGKILL, "the run ended only by the kill")
        replied = happened("reply")
        with Fork(partial(restart, survivor)) as heir:
            journaled = heir.receive()
            try:
                outcome, seconds = heir.receive(poller=60)
            except (EOFError, TimeoutError):
                outcome, seconds = "stuck", float("inf")
        effects, replied_later = happened("effect"), happened("reply")[len(replied) :]
    return Trial(
        repeated_effects=len(effects) - len(set(effects)),
        lost_effects=TURNS - len(set(effects)),
        repeated_journaled_replies=sum(turn < journaled for turn in replied_later),
        repeated_replies=sum(turn in replied for turn in replied_later),
        outcome=outcome,
        restart_seconds=seconds,
    )


def lane(survivor: Survivor, kills: int, folder: Path, send: Callable[[object], None]) -> None:
    """Every trial is forked from this process, which has run the agent once."""
    (folder / "template").mkdir(parents=True)
    os.chdir(folder)
    with chdir("template"), survivor.opened():
        pass
    with copy_of_template():
        with survivor.opened() as finish:
            finish()
        check(survivor.journaled_replies() in (0, TURNS + 1), "the journal can be read")
    gc.freeze()
    # Wider than a run, so that its end is covered too.
    window = 1.5 * statistics.median(duration(survivor) for _ in range(3))
    while kills:
        if done := trial(survivor, random.uniform(0, window)):
            send(done)
            kills -= 1


def trials_of(survivor: Survivor, kills: int) -> list[Trial]:
    share = kills // LANES
    with ExitStack() as stack:
        lanes = [
            stack.enter_context(
                Fork(partial(lane, survivor, share, Path(survivor.name, str(each))))
            )
            for each in range(LANES)
        ]
        return [each.receive() for _ in range(share) for each in lanes]


def summary(name: str, trials: list[Trial]) -> dict[str, object]:
    outcomes = Counter(trial.outcome for trial in trials)
    return {
        "Protected by": name,
        "Kills": len(trials),
        "Effects repeated": sum(trial.repeated_effects for trial in trials),
        "Effects lost": sum(trial.lost_effects for trial in trials),
        "Journaled replies repeated": sum(trial.repeated_journaled_replies for trial in trials),
        "Any replies repeated": sum(trial.repeated_replies for trial in trials),
        "Finished": outcomes["finished"],
        "Listed in doubt": outcomes["in doubt"],
        "Stuck": outcomes["stuck"],
        "Restart": figure(statistics.median(trial.restart_seconds for trial in trials), "s"),
    }


def run(bench: Bench) -> Iterator[Table]:
    ours = [survivors.Wrapped(reconciles=True), survivors.Wrapped(reconciles=False)]
    rivals: list[Survivor] = []
    if bench.peers:
        rivals += [
            survivors.Checkpointed("sync"),
            survivors.Checkpointed("async"),
            survivors.Bare(),
        ]
    if bench.has("dbos"):
        rivals.insert(0, survivors.Workflow())
    own = [summary(each.name, trials_of(each, bench.size(1000, LANES))) for each in ours]
    lines = own + [summary(each.name, trials_of(each, bench.size(100, LANES))) for each in rivals]
    faults = ("Effects repeated", "Effects lost", "Journaled replies repeated", "Stuck")
    is_met = not (own[0]["Listed in doubt"] or any(line[each] for line in own for each in faults))
    yield Table(
        list(lines[0]),
        [list(line.values()) for line in lines],
        "Target: no effect repeated or lost, no journaled reply repeated, no run stuck, and with"
        f" `reconcile` none in doubt: {'met' if is_met else 'MISSED'}.",
    )
