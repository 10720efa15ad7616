"""What really happened, in a file that outlives a kill, and the fault that is to happen next."""

import json
import os
import random
from collections import Counter
from hashlib import sha256
from itertools import count

from langchain_core.runnables.config import ensure_config

from langchain_aro.store.sqlite import SQLiteStore
from tests.support import die


class Injected(Exception):
    """A passing error that no code handles."""


def mix(label, *values, receipt=""):
    """A value is `shape:token`. The shape is the same in every run of a program.

    The token also depends on the receipts of calls, which no two calls share. So an effect whose
    input came from another call's result, or from a second call, does not match its record.
    """
    shapes, tokens = zip(*(value.split(":") for value in values), strict=True)
    parts = (label, shapes), (tokens, receipt)
    return ":".join(sha256(repr(part).encode()).hexdigest()[:8] for part in parts)


def shape(value):
    return value.partition(":")[0]


def who():
    """The branch that this code runs in. It is in no request, so equal calls stay equal."""
    return ensure_config()["configurable"].get("who", "")


class World:
    def __init__(self, folder, fault=None, release=0, seed=0):
        self.folder, self.release, self.cancel = folder, release, None
        self.ticks = count()
        self._fault, self._rng = fault, random.Random(seed)

    def note(self, *row):
        with open(self.folder / "world", "a") as log:
            log.write(json.dumps(row) + "\n")

    def rows(self, kind):
        path = self.folder / "world"
        rows = map(json.loads, path.read_text().splitlines() if path.exists() else ())
        return [row[1:] for row in rows if row[0] == kind]

    def has(self, kind, *row):
        return list(row) in self.rows(kind)

    def effects(self):
        return Counter((name, given) for name, given, _, _ in self.rows("effect"))

    def tick(self, where, *, only_kills=False):
        kind, at = self._fault or (None, None)
        if (only_kills and kind != "kill") or next(self.ticks) != at:
            return None
        self.note("fault", kind, where)
        if kind == "kill":
            die()
        if kind == "cancel":
            return self.cancel()
        raise Injected(where)

    def pause(self):
        """So that branches run in another order on each worker."""
        return self._rng.choice([0, 0, 0.001, 0.004])

    def call(self, name, given, *, is_random=True, key=None):
        """A call of a model or tool. One with an idempotency key is an effect."""
        self.tick(f"before {name}")
        result = mix((name, who()), given, receipt=os.urandom(4).hex() if is_random else "")
        if key is not None:
            self.note("effect", f"{name} {who()}", shape(given), key, result)
        self.tick(f"after {name}")
        return result


class MortalStore(SQLiteStore):
    """A kill can come before or after any commit too."""

    def __init__(self, world):
        super().__init__(world.folder / "aro.db")
        self.world = world

    def commit(self, batch):
        self.world.tick("before a commit", only_kills=True)
        conflict = super().commit(batch)
        self.world.tick("after a commit", only_kills=True)
        return conflict
