"""A step of a wrapped run, the call that asks for one, and the span that it runs in."""

from dataclasses import dataclass
from typing import Any

from msgspec import UNSET

from langchain_aro.capture.matching.fingerprints import View, view_of
from langchain_aro.capture.recording.spans import Span
from langchain_aro.ledger.records import Call, StepPlace, StoredCall, changed
from langchain_aro.store import Claim, State


class AttemptSpan(Span):
    """A span of a wrapped run, which also knows its place among the run's steps."""

    position: str = ""
    path: str = ""
    item: str = ""
    """Which item of a batch it works on."""
    is_task: bool = False
    outer_task: "AttemptSpan | None" = None
    step: "StepState | None" = None
    """The step that this span is."""
    within: "StepState | None" = None
    """The step that it is part of."""
    subgraphs: set[int] = set()
    """For a task, LangGraph's numbers of the graphs that it has started."""
    is_graph: bool = False
    fingerprint: str | None = None
    """Of a graph's input, which tells its tasks from those of another call of that graph."""
    routes: dict[str, Any] = {}
    """For a graph that is replayed, the way that led to each node."""
    delegates: bool = False
    """It only waits for a call that callbacks report beside it, as `with_fallbacks` does."""

    @property
    def task(self) -> "AttemptSpan | None":
        """The innermost task of a graph that it is, or is in."""
        return self if self.is_task else self.outer_task

    @property
    def frame(self) -> "StepState | None":
        """The step that a call made here is part of: a task, or the body of a tool."""
        return self.step or self.within


@dataclass
class StepRequest:
    """A step that the running code wants to take."""

    kind: str
    name: str
    given: Any
    """The prompt, the arguments, or for a node the input of its graph."""
    parent: AttemptSpan
    path: str
    branch: str | None
    has_effect: bool = False
    variant: str = ""
    tool_call_id: str | None = None
    fingerprint: str | None = None
    """Of `given`. An empty one matches any."""
    is_fixed: bool = False
    """Whether the shape of a chain, and no loop or choice in plain code, leads to this call."""
    may_diverge: bool = False
    """Whether someone has accepted that the run leaves its record."""

    @property
    def view(self) -> View:
        return view_of(self.kind, self.name, self.given)

    @property
    def within(self) -> int | None:
        frame = self.parent.frame
        return frame.place.ordinal if frame else None


@dataclass(eq=False)
class StepState:
    """One step, as the store has it and as this attempt has come by it."""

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
    is_claimed: bool = False
    """Whether its own claim, and not a guard's, answers for an effect that may have happened."""
    was_sent: bool = False
    """Its guard began the effect. The guard's claim can be ahead of the step's own state."""
    only_asks_a_model: bool = False
    """It is an agent's model node, which ends as soon as it has the reply."""

    @property
    def is_done(self) -> bool:
        return self.state == State.DONE

    @property
    def is_task(self) -> bool:
        return self.place.kind == "task"

    @property
    def has_effect(self) -> bool:
        return self.place.kind == "tool" if self.place.effect is None else self.place.effect

    @property
    def took_place(self) -> bool:
        return self.state != State.RELEASED or self.was_sent

    @property
    def failed(self) -> bool:
        return self.is_done and self.call.error is not UNSET and "$error" in self.call.error

    def adopt(self, stored: StoredCall) -> None:
        self.claim, self.state = stored.claim, stored.state
        self.call = changed(stored.call, step=self.place)
