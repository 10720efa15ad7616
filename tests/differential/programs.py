"""Random programs, as plain data that is easy to print. `build.py` turns one into a runnable."""

import random
from dataclasses import dataclass, replace
from itertools import count

LEAVES = ("tool", "tool", "step", "read", "model", "model", "plain", "guarded", "approved")
MAX_SIZE = 24


@dataclass(frozen=True)
class Program:
    body: tuple
    is_async: bool
    streams: bool
    deploys: bool
    """Each new worker runs a new release, with other prompts, models, tools and middleware."""
    saver: str | None
    durability: str | None
    is_functional: bool
    """Its outermost graph is written as an `@entrypoint`."""

    def uses(self, *kinds):
        return any(f"'{kind}'" in repr(self.body) for kind in kinds)


@dataclass(frozen=True)
class Place:
    """What the code around an expression allows."""

    depth: int
    may_ask: bool = False
    is_retried: bool = False


def generate(seed):
    rng = random.Random(seed)
    while True:
        maker = Maker(rng, is_async=rng.random() < 0.5)
        is_graph, depth = rng.random() < 0.6, rng.choice([1, 2, 2, 3])
        saver = rng.choice([None, None, "memory", "sqlite"]) if is_graph else None
        top = Place(depth, may_ask=bool(saver))
        body = maker.graph(top) if is_graph else maker.chain(top)
        if next(maker.sites) <= MAX_SIZE:
            durability = rng.choice([None, "sync", "exit"]) if saver else None
            streams, deploys = rng.random() < 0.3, rng.random() < 0.4
            is_functional = is_graph and rng.random() < 0.25
            return Program(body, maker.is_async, streams, deploys, saver, durability, is_functional)


class Maker:
    def __init__(self, rng, is_async):
        self.rng, self.is_async, self.sites = rng, is_async, count()

    def expression(self, around, **changes):
        place = replace(around, depth=around.depth - 1, **changes)
        if place.depth <= 0 and self.rng.random() < 0.75:
            return self.leaf(place)
        # A call that has lost answers at once when it is retried.
        timed = [self.race, self.timeout] * (self.is_async and not place.is_retried)
        kinds = [self.leaf, self.agent, *timed]
        if place.depth > 0:
            kinds += [self.chain, self.fan, self.fan, self.choice, self.loop, self.handled]
            kinds += [self.graph, *([] if place.is_retried else [self.retry])]
        return self.rng.choice(kinds)(place)

    def leaf(self, place):
        # A retry asks models and reads afresh, so how often it runs shows unless they are steady.
        return self.rng.choice(LEAVES), next(self.sites), not place.is_retried

    def chain(self, place):
        return "chain", *(self.expression(place) for _ in range(self.rng.randint(2, 3)))

    def fan(self, place):
        kind = self.rng.choice(["parallel", "batch", "map", "spawn", "spawn", "tasks"])
        return kind, self.rng.randint(2, 3), self.expression(place, may_ask=False)

    def choice(self, place):
        return "choice", self.expression(place), self.expression(place)

    def loop(self, place):
        return "loop", self.expression(place)

    def handled(self, place):
        first, second = (self.expression(place, may_ask=False) for _ in range(2))
        return self.rng.choice(["fallback", "catch"]), first, self.failing(), second

    def retry(self, place):
        return "retry", self.expression(place, may_ask=False, is_retried=True), self.failing()

    def failing(self):
        return self.rng.choice(["tool", "model", "plain"]), next(self.sites)

    def race(self, place):
        kinds = self.rng.choice(["tool", "read", "model"]), self.rng.choice(["read", "model"])
        return "race", next(self.sites), *kinds

    def timeout(self, place):
        return "timeout", next(self.sites), self.rng.choice(["read", "model"])

    def agent(self, place):
        names = ["act", "act", "save", "approved", *(["delegate"] if place.depth > 0 else [])]
        turns = [self.rng.choices(names, k=self.rng.randint(1, 2)) for _ in range(2)]
        turns = turns[: self.rng.randint(1, 2)]
        inner = self.expression(place, may_ask=False) if "delegate" in repr(turns) else None
        return "agent", next(self.sites), turns, inner

    def graph(self, place):
        return "graph", *(self.layer(place) for _ in range(self.rng.randint(1, 3)))

    def layer(self, place):
        kind = self.rng.choice(["one", "one", "two", "send", "cycle"])
        return kind, *(self.node(place, kind) for _ in range(2 if kind == "two" else 1))

    def node(self, place, layer):
        options = ["plain"] * 3 + ["cached"] * (layer == "one")
        options += ["policy"] * (not place.is_retried) + ["ask_first", "ask_last"] * place.may_ask
        option = self.rng.choice(options)
        changes = {"is_retried": True, "may_ask": False} if option == "policy" else {}
        return option, self.expression(place, **changes), self.failing()
