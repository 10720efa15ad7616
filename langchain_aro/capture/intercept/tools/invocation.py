"""One call of a tool, on its way from LangChain to the body.

    journaled step (in a wrapped run) -> plugins' middleware -> guard -> body

All of it stands where the body stood, after the arguments were accepted, so callbacks, injection,
error handling and the formatting of the result stay LangChain's own.
"""

from asyncio import CancelledError
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, NoReturn, Protocol, cast
from uuid import UUID

from langchain_core.tools import BaseTool, StructuredTool, Tool, ToolException
from langchain_core.utils.uuid import uuid7
from langgraph.prebuilt import ToolRuntime
from pydantic import BaseModel

from langchain_aro.capture.intercept.tools import tool_results
from langchain_aro.capture.intercept.tools.arguments import Parameters, body_of
from langchain_aro.capture.matching.state import AttemptSpan
from langchain_aro.capture.recording.handler import SpanHandler
from langchain_aro.capture.recording.plain_objects import comparable, names_a_caller
from langchain_aro.capture.recording.spans import Span
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.steps.current import attempt_or_warning
from langchain_aro.capture.steps.running.claimed import Body
from langchain_aro.capture.steps.running.execute import BodyStep, Protection
from langchain_aro.capture.steps.safe_to_repeat import Safety, safety_of
from langchain_aro.capture.upstream import bodies, copies
from langchain_aro.capture.upstream.callbacks import (
    ambient_callbacks,
    handlers_of,
)
from langchain_aro.capture.upstream.copies import Method
from langchain_aro.errors import NotExecuted, UsageError
from langchain_aro.hookspecs import ToolMiddleware
from langchain_aro.ledger.calls.refusals import BadArguments, KeyTaken, Refusal
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Call
from langchain_aro.ledger.runs import OpenRun
from langchain_aro.process.drivers import BLOCKING, Driver, run_async, run_blocking
from langchain_aro.values import types
from langchain_aro.values.fields import has_fields

_STOCK_TOOLS = (BaseTool, StructuredTool, Tool)

for _cls in Refusal, BadArguments, KeyTaken:  # a resumed run raises them again
    types.learn(_cls)


class ToolGuard(Protocol):
    """What a call needs to know of its tool's guard."""

    @property
    def parameters(self) -> Parameters: ...

    @property
    def project_for(self) -> Callable[[Driver, OpenRun | None], Awaitable[Project]]: ...


class ToolInvocation:
    """Also the `ToolCall` that middleware sees."""

    project: Project
    """Known once the call has come to the middleware, which always includes the guard's."""

    def __init__(
        self,
        tool: BaseTool,
        given: Any,
        options: dict[str, Any],
        attempt: Attempt | None,
        guard: ToolGuard | None = None,
        cls: type[BaseTool] | None = None,
    ) -> None:
        self.original, self.given, self.attempt, self.guard = tool, given, attempt, guard
        self.tool = tool.name
        self.tool_call_id: str | None = options.get("tool_call_id")
        # AgentExecutor gives no call id, but it does give a colour.
        self.for_model = self.tool_call_id is not None or "color" in options
        self.span: Span | None = None
        self._values: tuple[tuple[Any, ...], dict[str, Any]] = (), {}
        self._has_started = False
        self._id = options["run_id"] = options.get("run_id") or uuid7()
        if attempt:
            attempt.intercepted[self._id] = None
        self._cls = cls or type(tool)
        self._call_copy: BaseTool | None = None
        self._is_accounted_for = False
        """Whether the call has reached us, or had its arguments refused."""

    def __enter__(self) -> BaseTool:
        self._call_copy = copies.call_copy(self.original, self._bodies(self._cls), self._cls)
        return self._call_copy

    def __exit__(self, _: object, failure: BaseException | None, __: object) -> None:
        call_copy, self._call_copy = self._call_copy, None  # its bodies lead back here
        assert call_copy is not None
        copies.keep_caches(self.original, call_copy, bodies.OF_TOOL)
        if self.attempt:
            self.attempt.intercepted.pop(self._id, None)
        if failure is None and not self._is_accounted_for:
            report_bypass(self.original, self.attempt)

    async def __aenter__(self) -> BaseTool:
        return self.__enter__()

    async def __aexit__(self, *failure: Any) -> None:
        try:
            if self.attempt and isinstance(failure[1], CancelledError):
                await self.attempt.gave_up_on(self._id, failure[1])
        finally:
            self.__exit__(*failure)

    def _bodies(self, cls: type[BaseTool]) -> dict[str, Any]:
        tool, fields = self.original, vars(self.original)

        def run(*args: Any, **kwargs: Any) -> Any:
            async def body() -> Any:
                return bodies.run_of(tool)(*args, **kwargs)

            return run_blocking(self._around(BLOCKING, body, args, kwargs))

        async def arun(*args: Any, **kwargs: Any) -> Any:
            def body() -> Any:
                return bodies.arun_of(tool)(*args, **kwargs)

            return await run_async(lambda driver: self._around(driver, body, args, kwargs))

        def parse(*args: Any, **kwargs: Any) -> Any:
            try:
                return bodies.parser_of(tool)(*args, **kwargs)
            except Exception:
                self._is_accounted_for = True  # LangChain may return the refusal as a result
                raise

        members: dict[str, Any] = {bodies.PARSE: parse}
        # A stock `_run` with no function only raises, which must not pass for a failed effect.
        is_offline = self.attempt is not None and self.attempt.is_offline
        if (
            is_offline
            or fields.get("func") is not None
            or bodies.RUN in fields
            or is_overridden(cls, bodies.RUN)
        ):
            members[bodies.RUN] = copies.like(bodies.run_of(tool), run)
        # A stock `_arun` with no coroutine calls `_run` in a thread, which holds the claim even
        # if it is cancelled.
        has_coroutine = issubclass(cls, StructuredTool | Tool) and fields.get("coroutine")
        if has_coroutine or bodies.ARUN in fields or is_overridden(cls, bodies.ARUN):
            members[bodies.ARUN] = copies.like(bodies.arun_of(tool), arun)
        return members

    @cached_property
    def _parameters(self) -> Parameters:
        return self.guard.parameters if self.guard else Parameters(self.original)

    @cached_property
    def args_as_given(self) -> Mapping[str, Any]:
        """As LangChain passed them, which for a JSON schema is untyped and without defaults."""
        return self._parameters.visible(*self._values, self.given)

    @cached_property
    def args(self) -> Mapping[str, Any]:
        schema = self._parameters.schema
        return (
            schema.defaults | schema.coerced(self.args_as_given) if schema else self.args_as_given
        )

    def what_tells_callers_apart(self) -> dict[str, Any] | None:
        """The injected arguments that may name a caller. `None` if the body cannot know its own."""
        given = self.given if isinstance(self.given, dict) else {}
        hidden = {n: v for n, v in self._values[1].items() if n in given and n not in self.args}
        injected = {
            name: value
            for name, value in hidden.items()
            if _may_name_a_caller(value) and value != self.tool_call_id
        }
        has_runtime = any(isinstance(value, ToolRuntime) for value in hidden.values())
        for value in hidden.values():
            state = value.state if isinstance(value, ToolRuntime) else value
            members = vars(state) if isinstance(state, BaseModel) else state
            if isinstance(members, Mapping):
                injected |= {f"state_{n}": v for n, v in members.items() if names_a_caller(n)}
        return injected if injected or has_runtime or self._parameters.reads_config else None

    @property
    def run_id(self) -> str | None:
        return self.span.recording.run.id if self.span else None

    async def _around(
        self, driver: Driver, body: Body, args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> Any:
        self._values, self._is_accounted_for = (args, kwargs), True
        self.span = span = self._find_span()
        if span:
            span.recording.hold(self)
        try:
            self._coerce(kwargs)
            chain = partial(self._from_the_top, driver, body)
            if self.attempt and isinstance(span, AttemptSpan):
                step = BodyStep(
                    self.attempt,
                    span,
                    chain,
                    self._protection(),
                    self.learn_types,
                    self.tool_call_id,
                    self.adapt,
                )
                return await step.run(driver)
            return await chain()
        except NotExecuted as refusal:
            if self._tells_of(refusal):
                raise self._as_tool_error(refusal) from refusal
            if isinstance(refusal, Refusal):
                raise refusal.for_code(str(refusal)) from refusal
            raise
        finally:
            if span and (work := span.recording.release(self)):
                await driver.run(work)

    def _coerce(self, kwargs: dict[str, Any]) -> None:
        """A guarded body gets the values that were checked, as it does from pydantic."""
        if self.guard and self._parameters.schema:
            kwargs.update({name: self.args[name] for name in self.args_as_given if name in kwargs})

    def _tells_of(self, refusal: NotExecuted) -> bool:
        """Whether it becomes a tool error. An unguarded body's own exceptions stay as they are."""
        if isinstance(refusal, BadArguments | KeyTaken):
            return self.for_model
        is_handled = self.for_model or bool(self.original.handle_tool_error)
        return is_handled and bool(self.guard or isinstance(refusal, Refusal))

    def _as_tool_error(self, refusal: NotExecuted) -> ToolException:
        own = False if isinstance(refusal, Refusal) else self.original.handle_tool_error
        if (call_copy := self._call_copy) is not None:  # else its caller has left
            vars(call_copy)["handle_tool_error"] = (
                partial(_handled, own) if callable(own) else own or True
            )
        return ToolException(str(refusal) or "The call was not carried out.")

    async def _from_the_top(self, driver: Driver, body: Body) -> Any:
        async def started() -> Any:
            self._has_started = True
            return await body()

        try:
            return await self._through_middleware(driver, started)
        except NotExecuted as refusal:
            is_middlewares = not (self.guard or self._has_started)
            if is_middlewares and (self.for_model or self.original.handle_tool_error):
                raise Refusal(str(refusal)) from refusal
            raise

    def _find_span(self) -> Span | None:
        if self.attempt:
            return self.attempt.spans.get(self._id) or self.attempt.orphan(self.tool)
        for handler in *handlers_of(ambient_callbacks()), *handlers_of(self.original.callbacks):
            if isinstance(handler, SpanHandler) and (span := handler.spans.get(self._id)):
                return cast(Span, span)
        return None

    def _protection(self) -> Protection:
        assert self.attempt is not None
        if self.guard:
            return Protection.GUARD
        is_unsafe = safety_of(self.original, self.attempt.safe_to_repeat) == Safety.UNSAFE
        return Protection.CLAIM if is_unsafe else Protection.NONE

    async def _through_middleware(
        self, driver: Driver, body: Body, chain: Sequence[ToolMiddleware] | None = None
    ) -> Any:
        if chain is None:
            run = self.span.recording.run if self.span else None
            if self.guard:
                self.project = await self.guard.project_for(driver, run)
            else:
                assert run is not None
                self.project = run.project
            chain = self.project.plugins.middleware
        inner = partial(self._through_middleware, driver, body, chain[1:]) if chain[1:] else body
        if driver.is_async:
            return await chain[0].awrap_tool_call(self, inner)
        return chain[0].wrap_tool_call(self, lambda: run_blocking(inner()))

    def learn_types(self) -> None:
        for body in body_of(self.original), bodies.arun_of(self.original):
            types.learn_return_type(body)

    def adapt(self, result: Any, call: Call, *, note: bool = False) -> Any:
        """A stored result as this call's own."""
        paired = self.original.response_format == "content_and_artifact"
        content, artifact = (
            result if paired and type(result) is tuple and len(result) == 2 else (result, None)
        )
        if tool_results.is_formatted(content):
            content = tool_results.readdressed(content, call.tool_call_id, self.tool_call_id, note)
        elif note:
            content = tool_results.with_note(content)
        return (content, artifact) if paired else content


def _may_name_a_caller(injected: object) -> bool:
    """An id, or a record such as a user. A graph's whole state differs at every call."""
    if has_fields(type(injected)):
        return not (isinstance(injected, ToolRuntime) or hasattr(injected, "messages"))
    if isinstance(injected, Mapping):
        return "messages" not in injected
    if isinstance(injected, str | int | UUID):
        return True
    return not isinstance(injected, Collection) and isinstance(comparable(injected), dict)


def _handled(handler: Callable[[ToolException], Any], error: ToolException) -> Any:
    """The handler of an MCP tool raises every error but its own again."""
    try:
        return handler(error)
    except ToolException:
        return str(error)


def is_overridden(cls: type[BaseTool], method: str) -> bool:
    """Whether the class has a method of its own in place of LangChain's."""
    return next(each for each in cls.__mro__ if method in vars(each)) not in _STOCK_TOOLS


def report_bypass(tool: BaseTool, attempt: Attempt | None) -> NoReturn:
    error = UsageError(
        f"{tool.name} returned without passing its guard or journal, so nothing kept it from"
        f" running twice or without approval. {type(tool).__name__} overrides a public method"
        " (invoke, run or their async forms) and does not call super(). Move that code into _run"
        " or _arun."
    )
    if attempt:
        attempt.stops.halt(error, attempt.root)
    raise error


def named_options(args: tuple[Any, ...], kwargs: dict[str, Any]) -> dict[str, Any]:
    names = "verbose", "start_color", "color", "callbacks"
    return dict(zip(names, args, strict=False)) | kwargs if args else kwargs


def run(original: Method, tool: BaseTool, tool_input: Any, *args: Any, **kwargs: Any) -> Any:
    options = named_options(args, kwargs)
    if not (attempt := attempt_or_warning(tool.get_name(), options.get("callbacks"))):
        return original(tool, tool_input, **options)
    with ToolInvocation(tool, tool_input, options, attempt) as call_copy:
        return original(call_copy, tool_input, **options)


async def arun(original: Method, tool: BaseTool, tool_input: Any, *args: Any, **kwargs: Any) -> Any:
    options = named_options(args, kwargs)
    if not (attempt := attempt_or_warning(tool.get_name(), options.get("callbacks"))):
        return await original(tool, tool_input, **options)
    async with ToolInvocation(tool, tool_input, options, attempt) as call_copy:
        return await original(call_copy, tool_input, **options)
