"""A step of a run, and the pool of those that earlier attempts left."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec import UNSET

from langchain_aro.capture.matching.fingerprints import View, view_of
from langchain_aro.capture.recording.spans import Span
from langchain_aro.ledger.records import Call, StepPlace, StoredCall, changed
from langchain_aro.store import Claim, State
from langchain_aro.values.decode import restore


class AttemptSpan(Span):
    """A span of a wrapped run, which also knows its place among the run's steps."""

    path: str = ""
    is_task: bool = False
    outer_task: "AttemptSpan | None" = None
    superstep: int | None = None
    step: "StepState | None" = None
    """The step that this span is."""
    within: "StepState | None" = None
    """The step that it is part of."""
    is_graph: bool = False

    @property
    def task(self) -> "AttemptSpan | None":
        """The innermost task of a graph that it is, or is in."""
        return self if self.is_task else self.outer_task


class StepRequest(NamedTuple):
    """A step that the running code wants to take."""

    kind: str
    name: str
    request: Any
    parent: AttemptSpan
    path: str
    variant: str = ""
    tool_call_id: str | None = None

    @property
    def view(self) -> View:
        return view_of(self.kind, self.name, self.request)


@dataclass(eq=False)
class StepState:
    id: str
    name: str
    state: str
    call: Call
    place: StepPlace
    claim: Claim | None = None
    """As last written."""
    parent: AttemptSpan | None = None
    """Where this attempt came by it."""
    replayed: bool = False
    has_effect: bool = False
    """Whether the step, not a guard, answers for an effect that must not be repeated."""
    repeatable: bool = True
    was_sent: bool = False
    """Its guard began the effect. The guard's claim can be ahead of the step's own state."""

    @property
    def is_done(self) -> bool:
        return self.state == State.DONE

    @property
    def took_place(self) -> bool:
        return self.state != State.RELEASED or self.was_sent

    @property
    def failed(self) -> bool:
        return self.is_done and self.call.error is not UNSET and "$error" in self.call.error

    def adopt(self, entry: StoredCall) -> None:
        self.claim, self.state = entry.claim, entry.state
        self.call = changed(entry.call, step=self.place)

    def questions(self) -> list[Any]:
        return [restore(question, lossy=True) for question in self.place.questions.values()]


class Pool:
    """Steps that this attempt has not come by yet, in the order that they were first taken."""

    def __init__(self) -> None:
        self._by_key: dict[Hashable, list[StepState]] = defaultdict(list)
        self._keys: dict[StepState, Hashable] = {}

    def __bool__(self) -> bool:
        return bool(self._keys)

    def steps(self) -> Iterable[StepState]:
        return self._keys.keys()

    def under(self, key: Hashable) -> list[StepState]:
        return self._by_key.get(key, [])

    def add(self, key: Hashable, step: StepState) -> None:
        self._keys[step] = key
        self._by_key[key].append(step)

    def remove(self, step: StepState) -> None:
        self._by_key[self._keys.pop(step)].remove(step)
