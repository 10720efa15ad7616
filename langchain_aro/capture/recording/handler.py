"""The callback handler: from LangChain's callbacks to spans."""

import asyncio
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any, Protocol
from uuid import UUID
from weakref import WeakSet

from langchain_core.outputs import LLMResult
from langgraph.callbacks import GraphCallbackHandler, GraphInterruptEvent, GraphResumeEvent

from langchain_aro.capture.recording import model_details
from langchain_aro.capture.recording.spans import Recording, Span, Work
from langchain_aro.capture.upstream.callbacks import (
    Caller,
    configurable_of_caller,
    is_awaited_by_langchain,
)
from langchain_aro.capture.upstream.positions import call_position, is_task, position_of
from langchain_aro.errors import StoreError
from langchain_aro.journal.interner import Steady
from langchain_aro.ledger.leases import new_owner
from langchain_aro.ledger.names import checked_key, column_text
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.unfinalized import UnfinalizedRuns
from langchain_aro.process.drivers import Async, in_background
from langchain_aro.process.forks import PerProcess
from langchain_aro.values.redact import scrub


class _MayBlock:
    """A callback that returns its blocking work, which is then done off the event loop.

    A handler cannot simply be async, since sync runs swallow an async handler's errors, and moving
    every event to a thread costs more than recording it. So the callback is a coroutine function
    just when LangChain's async dispatcher is the one that asks for it.
    """

    def __init__(self, callback: Callable[..., Work | None], *, may_begin: bool = False) -> None:
        """One that `may_begin` a run first lets the handler get ready."""

        def right_here(*args: Any, **details: Any) -> None:
            if work := callback(*args, **details):
                work()

        async def off_the_loop(handler: "SpanHandler", /, *args: Any, **details: Any) -> None:
            driver = Async()
            if may_begin and (work := handler.getting_ready(details)):
                await driver.run(work)
            try:
                try:
                    if work := callback(handler, *args, **details):
                        await driver.run(work)
                finally:
                    driver.raise_if_cancelled()
            except asyncio.CancelledError as cancelled:
                # If this was a call's start, LangChain reports no end.
                if ending := handler._fail(cancelled, run_id=details.get("run_id")):
                    in_background(ending)
                raise

        self._right_here, self._off_the_loop = right_here, off_the_loop

    def __get__(self, handler: object, owner: type | None = None) -> Any:
        if is_awaited_by_langchain(sys._getframe(1)):
            return self._off_the_loop.__get__(handler, owner)
        return self._right_here.__get__(handler, owner)


_ready = PerProcess[WeakSet[Project]](WeakSet)


def _get_ready(project: Project) -> None:
    """Read what beginning a run needs: the store's clock, this process's name and the secret."""
    new_owner()
    project.store.now()
    with suppress(StoreError):  # the run meets it again when it first writes
        project.digest()
        _ready.get().add(project)


class SpanListener(Protocol):
    """Hears of each span of one run. A `Recording` does, and so does a wrapped run's `Attempt`."""

    def start(
        self, span: Any, position: str, payload: dict[str, Any], values: Mapping[str, Any]
    ) -> None: ...

    def before_tool(self, span: Any) -> Work | None: ...

    def finish(
        self, span: Any, payload: dict[str, Any], values: Mapping[str, Any]
    ) -> Work | None: ...

    def fail(self, span: Any, error: BaseException) -> Work | None: ...

    def graph_resumed(self, span: Any) -> Work | None: ...

    def raise_failure(self) -> None: ...


class SpanHandler(GraphCallbackHandler):
    """Turns callbacks into spans. A subclass says which run each belongs to."""

    raise_error = True
    run_inline = True
    ignore_chain = ignore_chat_model = ignore_llm = ignore_agent = False  # quicker than properties

    def __init__(self) -> None:
        self.spans: dict[UUID | None, Any] = {}

    def __deepcopy__(self, memo: object) -> "SpanHandler":
        return self

    def new_span(self, kind: str, name: str, details: Mapping[str, Any]) -> Span | None:
        """A span under the right parent, or `None` to ignore the call."""
        raise NotImplementedError

    def getting_ready(self, details: Mapping[str, Any]) -> Work | None:
        """What must be read before this call can begin a run."""
        return None

    def listener(self, span: Span) -> SpanListener:
        return span.recording

    def _start(
        self,
        kind: str,
        serialized: Mapping[str, Any] | None,
        details: Mapping[str, Any],
        payload: dict[str, Any],
        values: Mapping[str, Any],
    ) -> Span | None:
        span = self.new_span(kind, _name(kind, serialized, details), details)
        if span is None:
            return None
        span.id, span.tags = details["run_id"], details.get("tags") or ()
        self.spans[span.id] = span
        parent, metadata = span.parent, details.get("metadata") or {}
        if kind == "tool" or parent is None:  # these keep the run open
            give_up = partial(self._fail, asyncio.CancelledError(), run_id=span.id)
            span.caller = Caller(give_up, stays_in_task=kind == "tool")
        position = position_of(span.tags, metadata if kind == "chain" else None)
        outer = parent and parent.namespace
        span.namespace = metadata.get("langgraph_checkpoint_ns", outer)
        if outer and span.namespace != outer and kind == "chain" and not is_task(position):
            position = call_position(metadata)
        self.listener(span).start(span, position, payload, values)
        if span.recording.failure:
            self._or_fail(span, self.listener(span).raise_failure)
        return span

    def _or_fail(self, span: Span, work: Work) -> None:
        """LangChain reports no end for a call whose start raised."""
        try:
            work()
        except BaseException as error:
            self.on_chain_error(error, run_id=span.id)
            raise

    def _finish(
        self, run_id: UUID, payload: dict[str, Any], values: Mapping[str, Any]
    ) -> Work | None:
        span = self._closing(run_id)
        return self.listener(span).finish(span, payload, values) if span else None

    def _fail(self, error: BaseException, *, run_id: UUID | None, **_: Any) -> Work | None:
        span = self._closing(run_id)
        return self.listener(span).fail(span, error) if span else None

    def _closing(self, run_id: UUID | None) -> Span | None:
        span: Span | None = self.spans.pop(run_id, None)
        if span and (caller := span.caller):
            span.caller = None
            caller.forget()
        if span and span.parent is None:
            # A cancelled call may never report its end. A tool always does, however late.
            for other in span.recording.open.copy():
                if other.kind != "tool":
                    self.spans.pop(other.id, None)
        return span

    def _note(self, kind: str, run_id: UUID, payload: dict[str, Any], data: Any) -> None:
        if span := self.spans.get(run_id):
            span.recording.add(kind, payload | {"parent": span.index}, {"data": data})

    def _start_model(self, serialized: Any, request: Any, details: Mapping[str, Any]) -> None:
        params, metadata = details.get("invocation_params") or {}, details.get("metadata") or {}
        name, settings = (
            model_details.model_name(params, metadata),
            model_details.settings(params, metadata),
        )
        values = (
            {"input": request, "settings": Steady(settings)} if settings else {"input": request}
        )
        self._start("model", serialized, details, {"model": _plain(name)} if name else {}, values)

    def on_chain_start(self, serialized: Any, inputs: Any, **details: Any) -> None:
        if details.get("run_type") == "llm":  # a decision model
            self._start_model(serialized, inputs, details)
        else:
            self._start("chain", serialized, details, {}, {"input": inputs})

    def on_chat_model_start(self, serialized: Any, messages: Any, **details: Any) -> None:
        self._start_model(serialized, messages[0], details)

    def on_llm_start(self, serialized: Any, prompts: Any, **details: Any) -> None:
        self._start_model(serialized, prompts[0], details)

    def on_retriever_start(self, serialized: Any, query: str, **details: Any) -> None:
        self._start("retriever", serialized, details, {}, {"input": query})

    def _tool_start(self, serialized: Any, input_str: str, **details: Any) -> Work | None:
        inputs = details.get("inputs")
        span = self._start(
            "tool", serialized, details, {}, {"input": input_str if inputs is None else inputs}
        )
        work = self.listener(span).before_tool(span) if span else None
        return partial(self._or_fail, span, work) if span and work else None

    def _chain_end(self, outputs: Any, *, run_id: UUID, **details: Any) -> Work | None:
        values = {"output": outputs}
        if "inputs" in details:
            values["input"] = details["inputs"]
            if (span := self.spans.get(run_id)) and span.recording.was_abandoned(span):
                return self._fail(GeneratorExit(), run_id=run_id)
        return self._finish(run_id, {}, values)

    def _llm_end(self, response: LLMResult, *, run_id: UUID, **_: Any) -> Work | None:
        first, *others = model_details.replies(response) or [None]
        usage = model_details.usage(first, response)
        values = {"output": first, "alternatives": others} if others else {"output": first}
        return self._finish(run_id, {"usage": usage} if usage else {}, values)

    def _output(self, output: Any, *, run_id: UUID, **_: Any) -> Work | None:
        return self._finish(run_id, {}, {"output": output})

    on_tool_start: Any = _MayBlock(_tool_start)
    on_chain_end: Any = _MayBlock(_chain_end)
    on_llm_end: Any = _MayBlock(_llm_end)
    on_tool_end: Any = _MayBlock(_output)
    on_retriever_end: Any = _MayBlock(_output)
    on_chain_error: Any = _MayBlock(_fail)
    on_llm_error: Any = _MayBlock(_fail)
    on_tool_error: Any = _MayBlock(_fail)
    on_retriever_error: Any = _MayBlock(_fail)

    def on_agent_action(self, action: Any, *, run_id: UUID, **_: Any) -> None:
        self._note("agent_action", run_id, {}, action)

    def on_agent_finish(self, finish: Any, *, run_id: UUID, **_: Any) -> None:
        self._note("agent_finish", run_id, {}, finish)

    def on_custom_event(self, name: str, data: Any, *, run_id: UUID, **_: Any) -> None:
        self._note("custom", run_id, {"name": _plain(str(name))}, data)

    def on_interrupt(self, event: GraphInterruptEvent) -> None:
        if span := self.spans.get(event.run_id):
            span.recording.interrupts = event.interrupts

    def _resume(self, event: GraphResumeEvent) -> Work | None:
        span = self.spans.get(event.run_id)
        return self.listener(span).graph_resumed(span) if span else None

    on_resume: Any = _MayBlock(_resume)


class AROCallbackHandler(SpanHandler):
    """Records each root invocation as one run. Threads, tasks and forks can share it."""

    def __init__(self, project: Project, run_key: str | None) -> None:
        super().__init__()
        self.unfinalized = UnfinalizedRuns()
        self._project, self._run_key = project, run_key

    on_chain_start: Any = _MayBlock(SpanHandler.on_chain_start, may_begin=True)
    on_chat_model_start: Any = _MayBlock(SpanHandler.on_chat_model_start, may_begin=True)
    on_llm_start: Any = _MayBlock(SpanHandler.on_llm_start, may_begin=True)
    on_retriever_start: Any = _MayBlock(SpanHandler.on_retriever_start, may_begin=True)
    on_tool_start: Any = _MayBlock(SpanHandler._tool_start, may_begin=True)

    def getting_ready(self, details: Mapping[str, Any]) -> Work | None:
        if details.get("parent_run_id") in self.spans or self._project in _ready.get():
            return None
        return partial(_get_ready, self._project)

    @property
    def run_ids(self) -> list[str]:
        """Its runs that have not been finalized, oldest first: at most the last 1,000."""
        return self.unfinalized.ids()

    def only_run(self) -> str:
        """The one run that has not been finalized, or else its last."""
        return self.unfinalized.only(or_last=True)

    def new_span(self, kind: str, name: str, details: Mapping[str, Any]) -> Span | None:
        parent = self.spans.get(details.get("parent_run_id"))
        if parent and not parent.recording.run.is_inherited:
            return Span(parent.recording, kind, name, parent)
        metadata, given = details.get("metadata") or {}, configurable_of_caller()
        run_key = self._run_key or checked_key(given.get("run_key"))
        if "thread_id" in given:
            metadata = {"thread_id": given["thread_id"], **metadata}
        recording = Recording.begin(self._project, name, run_key, metadata)
        self._project.unfinalized.add(recording.run.id, self.unfinalized)
        return Span(recording, kind, name, None)


def _name(kind: str, serialized: Mapping[str, Any] | None, details: Mapping[str, Any]) -> str:
    own = serialized and (serialized.get("name") or (serialized.get("id") or [None])[-1])
    # A tool keeps its own name whatever the run is called: policies go by it.
    return _plain(str((own if kind == "tool" else None) or details.get("name") or own or kind))


@lru_cache(maxsize=1024)
def _plain(name: str) -> str:
    return column_text(scrub(name))
