"""Matching a call of a resumed run to the step that an earlier attempt recorded for it.

A step is known by its frame, its path there, its branch, its request, and its order among equals.
All of these were written down, so in a faithful resume each call finds its step at once.

A call with no such step is new. A new effect may start only when the run has come by every effect
on record. None of those waited for a call that never finished, so if the run comes to a standstill
first, it has taken another path.
"""

import logging
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import filterfalse

from langchain_aro.capture.matching import changes, differences
from langchain_aro.capture.matching.fingerprints import Fingerprints, RecordedRequests, View
from langchain_aro.capture.matching.history import History
from langchain_aro.capture.matching.kept import KeptReplies
from langchain_aro.capture.matching.order import Order
from langchain_aro.capture.matching.revisits import Revisits
from langchain_aro.capture.matching.state import AttemptSpan, StepRequest, StepState
from langchain_aro.capture.upstream import positions
from langchain_aro.errors import DivergenceError
from langchain_aro.journal.stored import Event
from langchain_aro.ledger.leases import token
from langchain_aro.ledger.records import Call, StepPlace
from langchain_aro.store import State
from langchain_aro.values.redact import Redactor

Test = Callable[[StepState], bool]

WAY_OUT = (
    "No new effect was made. Roll back to the code that the run started with, or let it go on"
    " under this code with `aro accept RUN --by NAME`, or close it with `aro abandon`."
)

log = logging.getLogger("langchain_aro")


class Matcher:
    """Hands each call of one attempt its step."""

    needs_real_errors = True
    """Whether an error whose class is not loaded stops the run, or comes back as a stand-in."""

    def __init__(
        self, steps: Iterable[StepState], events: Sequence[Event], redactor: Redactor
    ) -> None:
        self.history = History(steps)
        self.begun_before = frozenset(self.history.steps.values())
        """The steps that earlier attempts left."""
        self.unstored: deque[StepState] = deque()
        """The steps whose place has been changed here, for the attempt to store."""
        self.lock = threading.RLock()
        self.went_live = False
        """Whether a call of this attempt has had no outcome on record."""
        self.records_tasks = not any(step.place.task for step in self.history.steps.values())
        """False for a run that release 1.0.0 began. Its tasks run again around their steps."""
        self.order, self.kept = Order(self.history, events), KeptReplies(self.history)
        self._revisits = Revisits(self.history, self.history.steps.values())
        self._events, self._redactor = events, redactor
        self._fingerprints, self._id_prefix = Fingerprints(), token()[:24]
        self._reworded: list[StepState] = []
        """The replies that this attempt has given to other prompts than their own."""
        self._moves: set[tuple[str | None, ...]] = set()

    @cached_property
    def recorded(self) -> RecordedRequests:
        return RecordedRequests(self._events)

    def first_position(self, now: str) -> str:
        """Where the wrapped runnable stood in its caller's chain when the run began."""
        starts = (event["payload"] for event in self._events if event["type"] == "chain_started")
        return next((each.get("position", "") for each in starts if "parent" not in each), now)

    def match(
        self, request: StepRequest, is_beside: Test, is_spoken_for: Test | None
    ) -> StepState | list[StepState]:
        """The call's step, or else the recorded steps that the run has to come by first.

        The call cannot wait for a step that `is_beside` it. `is_spoken_for` is given once the run
        stands still, and names the steps that some other code may come for all the same.
        """
        if request.fingerprint is None:
            request.fingerprint = self._fingerprints.of(request.kind, request.name, request.given)
        with self.lock:
            step = self.peek(request)
            if not (step and _asks_the_same(request, step)):
                self._refuse_if_given_away(request)
            if step:
                return self._take(step, request)
            # Another call may yet come for one of these. If none does, the code has moved.
            for step in filterfalse(is_beside, self._elsewhere(request)):
                move = _move(request, step)
                if not (is_spoken_for or move in self._moves):
                    return [step]
                if not (is_spoken_for and is_spoken_for(step)):
                    if request.branch is not None and request.kind == "task":
                        self._moves.add(move)
                    return self._take(step, request)
            if not request.has_effect:
                return self.begin(request)
            awaited = self.history.awaited() + self.kept.awaited(request)
            return list(filterfalse(is_beside, awaited)) or self.begin(request)

    def _refuse_if_given_away(self, request: StepRequest) -> None:
        """A call that was taken for this one, reworded, was a new call and got the wrong reply."""
        for step in self._reworded:
            if step.place.within == request.within and _asks_the_same(request, step):
                step.place.exact_only = True
                self.unstored.append(step)
                raise DivergenceError(
                    f"A new call of {step.name} was given the reply that the record has for a later"
                    " one. No new effect was made. Send the request again, or leave it to recovery:"
                    " the next attempt asks the model."
                )

    def refuse_repeat(self, effect: StepState) -> None:
        if node := self._revisits.repeating(effect):
            raise DivergenceError(
                f"The graph's edges have changed, and lead back to the node {node.name}, which has"
                f" already made this call to {effect.name}.\n{WAY_OUT}"
            )

    def unaccounted(self, frame: StepState | None) -> list[StepState]:
        with self.lock:
            return self.history.unaccounted(frame.place.ordinal if frame else None)

    def peek(self, request: StepRequest) -> StepState | None:
        """The step that is plainly this call's own."""
        place, same, changed = _place(request.kind, request.path), [], None
        for step in self._candidates(request):
            if _place(request.kind, step.place.scope) != place:
                continue
            is_same_branch = request.branch is not None and request.branch == step.place.branch
            if not (is_same_branch or None in (request.branch, step.place.branch)):
                continue
            if not _asks_the_same(request, step):
                is_current = not (step.place.optional or step.place.superseded)
                changed = changed or (step if is_same_branch and is_current else None)
            elif step.place.variant == request.variant:
                if request.tool_call_id in (None, step.call.tool_call_id):
                    return step
                same.append(step)
            elif is_same_branch and request.kind == "model":  # the model was replaced
                changed = changed or step
        if same:
            return same[0]
        if changed is None or self._is_still_asked(changed, request):
            return changed
        if not request.has_effect:
            self._supersede(changed)
            self.order.pass_over(changed)
        return None

    def _supersede(self, first: StepState) -> None:
        """A request has changed, so what followed it may never be asked for again.

        This attempt can still come by those steps. A later one must not take them for the new ones.
        """
        history, place = self.history, first.place
        acted_on = (effect.place.ordinal for effect in history.effects_after(first))
        since = max(acted_on, default=place.ordinal)
        for step in history.untaken(place.within):
            is_later = step.place.ordinal >= since and step.place.branch == place.branch
            holds_effect = step.has_effect or any(history.effects_in(step))
            has_no_result = step is not first and step in self.order.given_up and not step.is_done
            if is_later and not (holds_effect or has_no_result or step.place.superseded):
                step.place.superseded = True
                self.unstored.append(step)

    def _candidates(self, request: StepRequest) -> Iterator[StepState]:
        for step in self.history.untaken(request.within):
            # `update_state` moves a task that waits for an answer on to the next superstep.
            is_asking = step.is_task and step.place.questions and not step.is_done
            if step.place.kind == request.kind and (
                is_asking or not self.history.is_checkpointed(step)
            ):
                yield step

    def _elsewhere(self, request: StepRequest) -> Iterator[StepState]:
        """The steps that this call would be, if its path, its branch or its model had changed."""
        reworded = []
        for step in self._candidates(request):
            has_begun = step.took_place or any(self.history.effects_in(step))
            if step.place.optional or step.place.superseded or not has_begun:
                continue
            if step.is_task and _node(step.place.scope) != _node(request.path):
                continue
            if self.history.is_skipped(step):  # an earlier call got it from the checkpoint
                continue
            if _asks_the_same(request, step):
                if step.place.variant == request.variant or request.kind == "model":
                    yield step
            elif not request.has_effect and request.kind in ("model", "task"):
                reworded.append(step)
        for step in reworded:
            is_here = _place(step.place.kind, step.place.scope) == _place(
                request.kind, request.path
            )
            is_known = None not in (request.branch, step.place.branch)
            if is_here and is_known:
                continue  # it is another branch's, or `peek` has turned it down
            if self._is_still_asked(step, request) and changes.is_alike(
                *self._views(step, request)
            ):
                yield step
                return

    def _is_still_asked(self, step: StepState, request: StepRequest) -> bool:
        """Whether a prompt, or a task's input, that has changed keeps its recorded outcome."""
        if _asks_the_same(request, step):
            return True
        if request.has_effect or step.has_effect or request.kind not in ("model", "task"):
            return False
        if step.place.exact_only:
            return False
        if request.kind == "model" and step in self.order.given_up and not step.is_done:
            return True  # it has no reply that could be mistaken
        recorded, live = self._views(step, request)
        if not recorded or recorded == live:  # they differ in what was redacted
            return bool(recorded) and bool(self.history.effects_after(step))
        effects = self.history.effects_after(step)
        acted_on = [self.recorded.view(e.place.event) for e in effects if e.place.kind == "tool"]
        if changes.drops_a_subject(recorded, live, acted_on):
            return False
        if effects:
            return not (step.place.refuted and request.may_diverge)
        # Nothing rests on the reply, so it is kept only where it surely answers this question.
        if (drift := self._drift(step, request)) is not None:
            return request.is_fixed or not any(self._is_data(*pair) for pair in drift)
        if request.kind == "model" and not changes.is_reworded(recorded, live):
            return False
        is_reworded = request.is_fixed and not changes.differs_in_numbers_alone(recorded, live)
        return is_reworded and not self.went_live

    def _drift(self, step: StepState, request: StepRequest) -> list[tuple[str, str]] | None:
        return changes.drift(*self._views(step, request), self.recorded.time(_event_of(step)))

    def _is_data(self, old: str, new: str) -> bool:
        """A UUID that the run knows from elsewhere is some order's id, not a request's own."""
        return changes.is_uuid(old) and (old in self._all_text or new in self._all_text)

    @cached_property
    def _all_text(self) -> str:
        """What the run was given, and what its steps gave back."""
        table, events = self.recorded.table, self._events
        ends = (e for e in events if e["type"] in ("tool_finished", "retriever_finished"))
        nodes = [events[0]["payload"].get("input"), *(e["payload"].get("output") for e in ends)]
        return str([table.inline(node) for node in nodes])

    def _views(self, step: StepState, request: StepRequest) -> tuple[View, View]:
        live = differences.as_recorded(request.view, self._redactor)
        return self.recorded.view(_event_of(step)), live

    def begin(self, request: StepRequest) -> StepState:
        """A new step."""
        place = StepPlace(
            kind=request.kind,
            ordinal=self.history.next_ordinal,
            scope=request.path,
            fingerprint=request.fingerprint or "",
            branch=request.branch,
            variant=request.variant,
            within=request.within,
        )
        self.history.next_ordinal += 1
        # Ids in order share a page of the store's index. Those that people type differ early.
        is_shown = request.has_effect or request.kind == "tool"
        step_id = token() if is_shown else f"{self._id_prefix}{place.ordinal:08x}"
        step = StepState(step_id, request.name, State.RELEASED, Call(step=place), place)
        self.history.add(step)
        return self._take(step, request)

    def _take(self, step: StepState, request: StepRequest) -> StepState:
        self.history.take(step)
        if step.place.superseded:
            step.place.superseded = False
            self.unstored.append(step)
        if request.kind == "model" and not (step.took_place or step.has_effect):
            step.place.fingerprint = request.fingerprint or ""  # any reply will be to this prompt
        elif not _asks_the_same(request, step):
            log.info("A request to %s has changed, and keeps its recorded outcome", request.name)
            drift = self._drift(step, request)
            if drift is None or any(self._is_data(*pair) for pair in drift):
                self.kept.add(step)
                if request.kind == "model" and step.is_done:
                    self._reworded.append(step)
        step.parent, step.replayed = request.parent, step.is_done
        self.went_live = self.went_live or not (step.is_done or step.is_task)
        self.order.began(step)
        return step

    def led_to(self, span: AttemptSpan, step: StepState) -> bool:
        """Whether the record has the step inside an earlier call of this very chain."""
        events, index = self._events, step.place.event
        if span.frame is not self.history.frame_of(step) or not 0 <= index < len(events):
            return False
        while (index := events[index]["payload"].get("parent", -1)) >= 0:
            payload = events[index]["payload"]
            if (payload.get("name"), payload.get("position", "")) == (span.name, span.position):
                return True
        return False

    def divergence(
        self, request: StepRequest | None, awaited: Sequence[StepState]
    ) -> DivergenceError:
        """For a new effect that cannot start, or with `None`, for code that has ended early."""
        effects = [e for step in awaited for e in self.history.effects_in(step)] or awaited
        if request:
            return DivergenceError(f"{self.difference(request, effects)}\n{WAY_OUT}")
        shown = differences.diff(self.recorded.view(effects[0].place.event), [])
        return DivergenceError(
            f"The run has called {effects[0].name} before, and this attempt went on without that"
            f" call, so its outcome would be false:\n{shown}\n{WAY_OUT}"
        )

    def difference(self, request: StepRequest, awaited: Sequence[StepState]) -> str:
        def distance(step: StepState) -> tuple[bool, ...]:
            is_here = positions.at_any_step(step.place.scope) == positions.at_any_step(request.path)
            return step.name != request.name, not is_here, step.place.kind != request.kind

        nearest = min(awaited, key=distance)
        place = nearest.place
        diff = differences.diff(*self._views(nearest, request)) or (
            "The request reads the same, but it was made in another task or body, or for another"
            " input of its graph."
        )
        called = f"{request.kind} {request.name}"
        if (place.kind, nearest.name) == (request.kind, request.name):
            what = "prompt" if request.kind == "model" else "input"
            return f"The {what} of the {called} differs from its record:\n{diff}"
        return (
            f"The run now calls the {called} where its record has the {place.kind}"
            f" {nearest.name}:\n{diff}"
        )


def _asks_the_same(request: StepRequest, step: StepState) -> bool:
    """An empty fingerprint stands for any request of its own kind."""
    asked, recorded = request.fingerprint, step.place.fingerprint
    return request.kind == step.place.kind and (asked == recorded or "" in (asked, recorded))


def _place(kind: str, path: str) -> str:
    """A node is known by its turn, as new middleware shifts the numbers of supersteps."""
    return positions.at_any_step(path) if kind == "task" else positions.in_any_graph(path)


def _node(path: str) -> str:
    return positions.at_any_step(path.rpartition("/")[2])


def _move(request: StepRequest, step: StepState) -> tuple[str | None, ...]:
    """From where to where a graph has moved. Its other tasks have moved with it."""
    before, after = (path.rpartition("/")[0] for path in (step.place.scope, request.path))
    return before, step.place.branch, after, request.branch


def _event_of(step: StepState) -> int:
    return step.place.event if step.place.graph_event < 0 else step.place.graph_event
