"""What a workload is written with.

A workload is a module with `run(bench)`, which yields `Result`s and has a line
in `__main__.WORKLOADS`. It gets a process of its own and an empty working directory.
"""

import gc
import importlib.util
import statistics
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import astuple, dataclass
from operator import sub
from typing import TypeVar

T = TypeVar("T")

# A cost may grow this much more than its input before it is flagged: caches and noise do as much.
GROWTH_ALLOWANCE = 1.5


@dataclass(frozen=True)
class Bench:
    quick: bool = False
    peers: bool = True

    def size(self, full: T, quick: T) -> T:
        return quick if self.quick else full

    def has(self, module: str) -> bool:
        """Whether to run the peer that this top-level module belongs to."""
        return self.peers and importlib.util.find_spec(module) is not None


@dataclass(frozen=True)
class Row:
    """One figure of ours. `unit` is "s", "B", "/s" (where more is better) or any other word."""

    work: str
    ours: float
    unit: str = "s"
    peer: str = ""
    theirs: float | None = None
    floor: float | None = None
    target: float | None = None  # the least `advantage` that will do

    @property
    def advantage(self) -> float | None:
        """How many times better than the peer. None where noise has swallowed a figure."""
        if self.theirs is None or min(self.ours, self.theirs) <= 0:
            return None
        return self.ours / self.theirs if self.unit == "/s" else self.theirs / self.ours


@dataclass(frozen=True)
class Growth:
    """The cost of one job at two sizes, the second `factor` times the first."""

    work: str
    small: float
    large: float
    unit: str = "s"
    factor: float = 10
    bare: tuple[float, float] | None = None  # the same two jobs without us

    @property
    def too_fast(self) -> bool:
        return self.large > self.small * self.factor * GROWTH_ALLOWANCE


@dataclass(frozen=True)
class Limit:
    """A figure that may be at `most` so many times a yardstick from the same run."""

    work: str
    ours: float
    unit: str
    yardstick: str
    size: float
    most: float


@dataclass(frozen=True)
class Table:
    """Results that fit none of the others."""

    columns: Sequence[str]
    rows: Sequence[Sequence[object]]
    note: str = ""


Result = Row | Growth | Limit | Table


@dataclass
class Cost:
    """Seconds. CPU time is that of all of this process's threads."""

    wall: float = 0.0
    cpu: float = 0.0

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(self.wall + other.wall, self.cpu + other.cpu)

    def __sub__(self, other: "Cost") -> "Cost":
        return Cost(self.wall - other.wall, self.cpu - other.cpu)

    def __truediv__(self, count: float) -> "Cost":
        return Cost(self.wall / count, self.cpu / count)


@contextmanager
def timed() -> Iterator[Cost]:
    """The cost of the block, filled in when it ends."""
    cost = Cost()
    wall, cpu = time.perf_counter(), time.process_time()
    yield cost
    cost.wall, cost.cpu = time.perf_counter() - wall, time.process_time() - cpu


def interleave(
    variants: Mapping[str, Callable[[], Cost]], rounds: int, *, warm_up: bool = True
) -> dict[str, Cost]:
    """Each variant's median cost. They take turns, and each round starts with the next one.

    A variant sets itself up, does its work under `timed()`, checks it, and returns the cost.
    """
    return {name: median(costs) for name, costs in _samples(variants, rounds, warm_up).items()}


def added_to(
    bare: Callable[[], Cost], variants: Mapping[str, Callable[[], Cost]], rounds: int
) -> dict[str, Cost]:
    """Each variant's median cost above that of `bare` in the same round, as machines drift."""
    samples = _samples({"": bare, **variants}, rounds, warm_up=True)
    return {name: median(map(sub, samples[name], samples[""])) for name in variants}


def median(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*map(astuple, costs), strict=True)))


def _samples(
    variants: Mapping[str, Callable[[], Cost]], rounds: int, warm_up: bool
) -> dict[str, list[Cost]]:
    names = list(variants)
    samples: dict[str, list[Cost]] = {name: [] for name in names}
    for turn in range(-1 if warm_up else 0, rounds):
        first = turn % len(names)
        for name in names[first:] + names[:first]:
            gc.collect()  # no variant pays for another's garbage
            cost = variants[name]()
            if turn >= 0:
                samples[name].append(cost)
    return samples


def check(done: object, what: str) -> None:
    """Refuse a figure for work that was not really done."""
    if not done:
        raise RuntimeError(f"The benchmark expected that {what}.")
