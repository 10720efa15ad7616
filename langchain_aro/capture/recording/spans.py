"""One run as a tree of spans, written to its journal as events."""

import logging
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Any, Self
from uuid import UUID

from langgraph.errors import GraphBubbleUp, GraphInterrupt, ParentCommand
from langgraph.types import Command, Interrupt
from msgspec import Struct

from langchain_aro.capture.recording.reviews import note_reviews
from langchain_aro.capture.upstream.callbacks import Caller
from langchain_aro.capture.upstream.stop_signals import cause_of
from langchain_aro.errors import AROError, UnsettledCallError
from langchain_aro.journal.questions import open_questions
from langchain_aro.journal.stored import read_events
from langchain_aro.ledger import names
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Run
from langchain_aro.ledger.runs import OpenRun
from langchain_aro.store import Kind, Query, State
from langchain_aro.values.redact import RedactionError

Work = Callable[[], object]
"""Something that blocks, so that an async caller does it off the event loop."""

log = logging.getLogger("langchain_aro")


class Span(Struct, eq=False):
    """One call of a chain, model, tool or retriever, from its start to its end."""

    recording: "Recording"
    kind: str
    name: str
    parent: "Self | None"
    index: int | None = None
    id: UUID | None = None
    tags: Sequence[str] = ()
    request: Any = None
    namespace: str | None = None
    """Of the graph task that it is in."""
    caller: Caller | None = None
    marks: Mapping[str, Any] = MappingProxyType({})
    """Extra members for its closing event."""

    def __repr__(self) -> str:
        """Without its request, which is not redacted."""
        return f"<Span {self.kind} {self.name}>"

    def lineage(self) -> Iterator[Self]:
        span: Self | None = self
        while span is not None:
            yield span
            span = span.parent

    def is_inside(self, other: "Span") -> bool:
        return other in self.lineage()


def stop_reason(error: BaseException) -> str | None:
    """Why a span ended, where that was not a failure."""
    error = cause_of(error)
    if isinstance(error, UnsettledCallError):
        return "paused"
    if isinstance(error, GraphInterrupt):
        return "interrupted"
    if isinstance(error, ParentCommand):
        return "redirected"
    return (
        None
        if isinstance(error, Exception) and not isinstance(error, GraphBubbleUp)
        else "cancelled"
    )


_STATUS = {None: "failed", "cancelled": "cancelled", "redirected": "completed"}


class Recording:
    """Writes a run's spans as events, and knows which are still open."""

    def __init__(self, run: OpenRun, run_key: str | None, thread_id: str | None) -> None:
        self.run, self.run_key, self.thread_id = run, run_key, thread_id
        self.varies: frozenset[str] = frozenset()
        """The entries of its config and context that do not say who the caller is."""
        self.failure: AROError | None = None
        """Once set, nothing more starts."""
        self.interrupts: Sequence[Interrupt] | None = None
        self.as_stored: Callable[[BaseException], object] = lambda error: error
        """Takes the caller's credentials out of an error."""
        self.open: set[Span] = set()
        self._resumed = False
        self._approver: Any = None
        self._tools_seen: set[str] = set()
        self._busy: set[object] = set()
        self._when_idle: Work | None = None
        self._lock = threading.Lock()
        if thread_id:
            run.follow_thread(thread_id)

    @classmethod
    def begin(
        cls, project: Project, name: str, run_key: str | None, metadata: Mapping[str, Any]
    ) -> "Recording":
        run = OpenRun.new(project, name, Run())
        thread_id = metadata.get("thread_id")
        recording = cls(run, run_key, None if thread_id is None else str(thread_id))
        run.start_lazily()
        recording.announce(name, metadata, {})
        return recording

    def announce(self, name: str, metadata: Mapping[str, Any], values: dict[str, Any]) -> None:
        keys = {"run_key": self.run_key} if self.run_key else {}
        if self.thread_id:
            keys["thread_id"] = self.thread_id
        shown = metadata and {k: v for k, v in names.scalars_in(metadata).items() if k not in keys}
        self._approver = metadata.get("approver")
        if shown:
            values["labels"] = shown
        self.add("run_started", {"name": name}, values | keys)
        self.label({**shown, **keys})

    def label(self, values: Mapping[str, Any]) -> None:
        try:
            if values:
                self.run.label(values)
        except AROError as error:
            self.failure = self.failure or error

    def add(self, kind: str, payload: dict[str, Any], values: Mapping[str, Any]) -> int:
        try:
            return self.run.journal.add(kind, payload, values)
        except RedactionError as error:
            self.failure = self.failure or error
            return self.run.journal.add(kind, payload, {})

    def start(
        self, span: Span, position: str, payload: dict[str, Any], values: Mapping[str, Any]
    ) -> None:
        if span.kind == "tool":
            payload["tool"] = span.name
            self.hold(span)
            if span.name not in self._tools_seen:
                self._tools_seen.add(span.name)
                self.label({names.TOOL: span.name})
        else:
            payload["name"] = span.name
        if position:
            payload["position"] = position
        if span.parent and span.parent.index is not None:
            payload["parent"] = span.parent.index
        span.request = values["input"]
        self.open.add(span)
        span.index = self.add(f"{span.kind}_started", payload, values)

    def before_tool(self, span: Span) -> Work | None:
        return self.flush

    def finish(self, span: Span, payload: dict[str, Any], values: Mapping[str, Any]) -> Work | None:
        self._close(span, "finished", payload, values)
        if span.parent is None:
            return self._end(None)
        return self.release(span)

    def fail(self, span: Span, error: BaseException) -> Work | None:
        if reason := stop_reason(error):
            values = {"command": error.args[0]} if isinstance(error, ParentCommand) else {}
            self._close(span, "stopped", {"reason": reason}, values)
        else:
            self._close(span, "failed", {}, {"error": self.as_stored(cause_of(error))})
        if span.parent is None:
            return self._end(error)
        return self.release(span)

    def _close(
        self, span: Span, how: str, payload: dict[str, Any], values: Mapping[str, Any]
    ) -> None:
        self.open.discard(span)
        span.request = None
        if span.parent is None:
            self._busy.discard(span)
        if span.kind == "tool":
            payload["tool"] = span.name
        payload["span"] = span.index
        if span.marks:
            payload.update(span.marks)
        self.add(f"{span.kind}_{how}", payload, values)

    def was_abandoned(self, stream: Span) -> bool:
        """A chain reports a normal end when its consumer leaves, but its steps are still open."""
        if stream.parent is not None:
            return False
        return any(span.parent is stream and span.kind != "tool" for span in self.open.copy())

    def graph_resumed(self, span: Span) -> Work | None:
        self._resumed = self._resumed or span.parent is None
        self.interrupts = None
        is_answer = isinstance(span.request, Command) and isinstance(span.request.resume, dict)
        return partial(self._note_reviews, span.request.resume) if is_answer else None

    def _note_reviews(self, resume: Any) -> None:
        """The questions are in the run that this one picks up from."""
        try:
            if paused := self._paused_run():
                questions = open_questions(read_events(self.run.project.store, paused))
                note_reviews(self.run, questions, resume, self._approver)
        except AROError as error:
            self.failure = self.failure or error

    def flush(self) -> None:
        try:
            self.run.journal.commit()
        except AROError as error:
            self.failure = self.failure or error
            raise

    def raise_failure(self) -> None:
        if self.failure:
            raise self.failure

    def hold(self, token: object) -> None:
        """Keep the run open. A tool's body can outlive the caller who started it."""
        self._busy.add(token)

    @property
    def is_busy(self) -> bool:
        return bool(self._busy)

    def release(self, token: object) -> Work | None:
        if token not in self._busy:
            return None
        with self._lock:
            self._busy.discard(token)
            if self._busy:
                return None
            work, self._when_idle = self._when_idle, None
        return work and partial(_with_nobody_to_tell, work)

    def when_idle(self, work: Work) -> Work | None:
        """The work, if it can be done now. Otherwise the last body to leave does it."""
        self.run.ending = True
        for span in self.open.copy():
            if span.parent and (caller := span.caller) and caller.has_left():
                caller.give_up()
        with self._lock:
            if not self._busy:
                return work
            self._when_idle = work
            return None

    def ending(self, error: BaseException | None) -> tuple[str, dict[str, Any]]:
        """The run's status, and the values of its last event."""
        if isinstance(error, GraphInterrupt):
            self.interrupts = error.args[0]
        status = (
            State.COMPLETED if error is None else _STATUS.get(stop_reason(error), "interrupted")
        )
        if status in (State.COMPLETED, State.CANCELLED) and self.interrupts is not None:
            status = State.INTERRUPTED
        if isinstance(error, UnsettledCallError):
            self.run.record.waiting_on = error.call_id
        values: dict[str, Any] = {"interrupts": list(self.interrupts)} if self.interrupts else {}
        if status == State.FAILED or self.run.record.waiting_on:
            values["error"] = self.as_stored(error) if error else None
        return status, values

    def _end(self, error: BaseException | None) -> Work | None:
        def close() -> None:
            status, values = self.ending(error or self.failure)
            self.run.close(status, values, resumes=self._paused_run() if self._resumed else None)
            if error is None:  # something swallowed it on the way
                self.raise_failure()

        return self.when_idle(close)

    def _paused_run(self) -> str | None:
        """The run that left this thread where this one picked it up."""
        project = self.run.project
        thread = names.searchable({"thread_id": self.thread_id}, project.redactor)
        claims = project.store.claims(
            Query(project=project.name, kind=Kind.RUN, labels=thread, limit=2)
        )
        return next((c.run_id for c in claims if thread and c.run_id != self.run.id), None)


def _with_nobody_to_tell(work: Work) -> None:
    try:
        work()
    except AROError as error:
        log.error("A run could not be sealed: %s", error)
