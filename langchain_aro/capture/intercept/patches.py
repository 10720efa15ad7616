"""The only place that patches LangChain: a few public methods, once, on the first `wrap()`.

Outside a wrapped run each patch calls straight through.
"""

import asyncio
import functools
import inspect
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import aclosing, closing, nullcontext
from typing import Any

from langchain_core.decisions import BaseDecisionModel, ClassifierResponse
from langchain_core.language_models import BaseChatModel, BaseLLM
from langchain_core.outputs import LLMResult
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import ensure_config, var_child_runnable_config
from langchain_core.tools import BaseTool
from langchain_core.tracers.context import register_configure_hook
from langchain_core.utils.uuid import uuid7
from langgraph.pregel import Pregel

from langchain_aro.capture.intercept.graphs import fitted_options, resume_inner_graph
from langchain_aro.capture.intercept.models import Model, ModelCall, prompt_of
from langchain_aro.capture.intercept.tools import ToolInvocation
from langchain_aro.capture.recording.handler import SpanHandler
from langchain_aro.capture.steps.attempt import (
    Attempt,
    active_handler,
    attempt_for,
    open_attempts,
    warn_unjournaled,
)
from langchain_aro.capture.steps.execute import BodyStep
from langchain_aro.capture.steps.fingerprints import digest
from langchain_aro.capture.upstream import copies
from langchain_aro.capture.upstream.checkpoints import Graph
from langchain_aro.process.drivers import BLOCKING, Driver, run_async, run_blocking
from langchain_aro.values import types

Method = Callable[..., Any]

_installing = threading.Lock()
_installed = False


def install() -> None:
    global _installed
    with _installing:
        if _installed:
            return
        register_configure_hook(active_handler, inheritable=True)
        types.learn_annotation(ClassifierResponse)
        for cls, name, journaled in PATCHES:
            setattr(cls, name, _patched(vars(cls)[name], journaled))
        _installed = True


def _patched(original: Method, journaled: Method) -> Method:
    """A patch of the same kind as its method. `journaled` gets that method to call."""

    def choose(self: Any) -> Method:
        if not (active_handler.get() or open_attempts) or copies.is_call_copy(self):
            return original
        return functools.partial(journaled, original)

    def plain(self: Any, *args: Any, **kwargs: Any) -> Any:
        return choose(self)(self, *args, **kwargs)

    async def coroutine(self: Any, *args: Any, **kwargs: Any) -> Any:
        return await choose(self)(self, *args, **kwargs)

    return functools.wraps(original)(coroutine if inspect.iscoroutinefunction(original) else plain)


def attempt_or_warning(name: str, callbacks: Any) -> Attempt | None:
    """The wrapped run that a call is part of. A raw thread may have lost its way to one."""
    attempt = attempt_for(callbacks)
    if attempt is None and open_attempts and _is_adrift(callbacks):
        warn_unjournaled(
            f"{name} was called in a thread of its own while a wrapped run is open. If it is part"
            " of that run, it is repeated on resume: pass it the run's config, or start the thread"
            " with langchain_core's ContextThreadPoolExecutor."
        )
    return attempt


def _is_adrift(callbacks: Any) -> bool:
    if threading.current_thread() is threading.main_thread() or var_child_runnable_config.get():
        return False
    handlers = getattr(callbacks, "handlers", callbacks) or ()
    is_recorded = any(isinstance(handler, SpanHandler) for handler in handlers)
    return not is_recorded and getattr(callbacks, "parent_run_id", None) is None


def _attempt(thing: Any, callbacks: Any) -> Attempt | None:
    return attempt_or_warning(thing.get_name(), callbacks)


# Tools


def named_options(args: tuple[Any, ...], kwargs: dict[str, Any]) -> dict[str, Any]:
    names = "verbose", "start_color", "color", "callbacks"
    return dict(zip(names, args, strict=False)) | kwargs if args else kwargs


def _run(original: Method, tool: BaseTool, tool_input: Any, *args: Any, **kwargs: Any) -> Any:
    options = named_options(args, kwargs)
    if not (attempt := _attempt(tool, options.get("callbacks"))):
        return original(tool, tool_input, **options)
    with ToolInvocation(tool, tool_input, options, attempt) as call_copy:
        return original(call_copy, tool_input, **options)


async def _arun(
    original: Method, tool: BaseTool, tool_input: Any, *args: Any, **kwargs: Any
) -> Any:
    options = named_options(args, kwargs)
    if not (attempt := _attempt(tool, options.get("callbacks"))):
        return await original(tool, tool_input, **options)
    with ToolInvocation(tool, tool_input, options, attempt) as call_copy:
        return await original(call_copy, tool_input, **options)


# Models


async def _generate_one(
    driver: Driver,
    original: Method,
    attempt: Attempt,
    model: Model,
    prompt: Any,
    options: dict[str, Any],
) -> LLMResult:
    callbacks, run_id = options.get("callbacks"), options.get("run_id")
    with await ModelCall.begin(driver, attempt, model, prompt, callbacks, run_id, options) as call:
        result = original(call.model, [prompt], **options | {"run_id": call.id})
        return call.generated(await result if driver.is_async else result)


def _split(
    original: Method, model: Model, args: tuple[Any, ...], kwargs: dict[str, Any]
) -> list[Callable[[Driver], Awaitable[LLMResult]]]:
    """A step for each prompt, or none where the call is not ours to journal."""
    name = "messages" if isinstance(model, BaseChatModel) else "prompts"
    options = dict(zip((name, "stop", "callbacks"), args, strict=False)) | kwargs
    prompts = options.pop(name, None)
    steps: list[Callable[[Driver], Awaitable[LLMResult]]] = []
    for place, prompt in enumerate(prompts if isinstance(prompts, list) else ()):
        own = {key: _share(key, value, place) for key, value in options.items()}
        attempt = _attempt(model, own.get("callbacks"))
        # A stream that fell back on `invoke` is a step already.
        if attempt is None or own.get("run_id") in attempt.expected:
            return []
        steps.append(
            functools.partial(
                _generate_one,
                original=original,
                attempt=attempt,
                model=model,
                prompt=prompt,
                options=own,
            )
        )
    return steps


def _share(key: str, value: Any, place: int) -> Any:
    """One prompt's part of an option. A text LLM takes some as a list, with an item for each."""
    if key == "run_id":
        return value[place] if isinstance(value, list) else None if place else value
    if not (isinstance(value, list) and value):
        return value
    is_per_prompt = key in ("metadata", "run_name") or (
        key in ("callbacks", "tags")
        and (value[0] is None or isinstance(value[0], list) or hasattr(value[0], "handlers"))
    )
    return value[place] if is_per_prompt else value


def _joined(results: list[LLMResult]) -> LLMResult:
    if len(results) == 1:
        return results[0]
    return LLMResult(
        generations=[result.generations[0] for result in results],
        llm_output=functools.reduce(_merged, (result.llm_output or {} for result in results)),
        run=[run for result in results for run in result.run or ()],
    )


def _merged(first: dict[str, Any], second: dict[str, Any], adds: bool = False) -> dict[str, Any]:
    """Usage adds up, and anything else is as the first call reported it."""
    merged = second | first
    for key in first.keys() & second.keys():
        one, other = first[key], second[key]
        if isinstance(one, dict) and isinstance(other, dict):
            merged[key] = _merged(one, other, adds or "usage" in str(key))
        elif adds and type(one) is type(other) is int:
            merged[key] = one + other
    return merged


def _generate(original: Method, model: Model, *args: Any, **kwargs: Any) -> Any:
    if steps := _split(original, model, args, kwargs):
        return _joined([run_blocking(step(BLOCKING)) for step in steps])
    return original(model, *args, **kwargs)


async def _agenerate(original: Method, model: Model, *args: Any, **kwargs: Any) -> Any:
    steps = _split(original, model, args, kwargs)
    if len(steps) > 1:
        # As LangChain does, let every reply come in before an error is raised.
        results: list[Any] = await asyncio.gather(*map(run_async, steps), return_exceptions=True)
        if errors := [result for result in results if isinstance(result, BaseException)]:
            raise errors[0]
        return _joined(results)
    return await (run_async(steps[0]) if steps else original(model, *args, **kwargs))


async def _begin_stream(
    driver: Driver, model: Model, given: Any, config: RunnableConfig | None, options: dict[str, Any]
) -> tuple[ModelCall | None, RunnableConfig | None]:
    full = ensure_config(config)
    attempt = _attempt(model, full.get("callbacks"))
    if attempt is None or full.get("run_id") in attempt.expected:
        return None, config
    prompt = prompt_of(model, given)
    call = await ModelCall.begin(
        driver, attempt, model, prompt, full.get("callbacks"), full.get("run_id"), options
    )
    return call, {**full, "run_id": call.id}


def _stream(
    original: Method, model: Model, input: Any, config: Any = None, **kwargs: Any
) -> Iterator[Any]:
    call, config = run_blocking(_begin_stream(BLOCKING, model, input, config, kwargs))
    if call is None:
        yield from original(model, input, config, **kwargs)
        return
    with call, closing(original(call.model, input, config, **kwargs)) as chunks:
        yield from map(call.with_usage, chunks)


async def _astream(
    original: Method, model: Model, input: Any, config: Any = None, **kwargs: Any
) -> AsyncIterator[Any]:
    call, config = await run_async(
        lambda driver: _begin_stream(driver, model, input, config, kwargs)
    )
    with call or nullcontext():
        async with aclosing(
            original(call.model if call else model, input, config, **kwargs)
        ) as chunks:
            async for chunk in chunks:
                yield call.with_usage(chunk) if call else chunk


def _stream_events(
    original: Method, model: Model, input: Any, config: Any = None, **kwargs: Any
) -> Any:
    call = None
    if kwargs.get("version") == "v3":  # the others are built on `stream`
        call, config = run_blocking(_begin_stream(BLOCKING, model, input, config, kwargs))
    return original(call.model if call else model, input, config, **kwargs)


def _astream_events(
    original: Method, model: Model, input: Any, config: Any = None, **kwargs: Any
) -> Any:
    async def begin(driver: Driver) -> Any:
        call, own = await _begin_stream(driver, model, input, config, kwargs)
        return await original(call.model if call else model, input, own, **kwargs)

    return (
        run_async(begin)
        if kwargs.get("version") == "v3"
        else original(model, input, config, **kwargs)
    )


# Retrievers and decision models


def _reader(body_name: str) -> Method:
    """For an `invoke` or `ainvoke` whose work is done by the method `body_name`."""

    def journaled(
        original: Method, reader: Any, input: Any, config: Any = None, **kwargs: Any
    ) -> Any:
        full = ensure_config(config)
        if not (attempt := _attempt(reader, full.get("callbacks"))):
            return original(reader, input, config, **kwargs)
        # The request is just the query, but a filter or another model makes it another call.
        settings = {key: value for key, value in kwargs.items() if key != "run_id"}
        traits = [vars(reader).get(name) for name in ("model", "search_kwargs")]
        variant = digest([reader.get_name(), *traits, settings]).hex()
        run_id = full["run_id"] = kwargs["run_id"] = (
            kwargs.get("run_id") or full.get("run_id") or uuid7()
        )
        attempt.expected[run_id] = None
        method, is_async = getattr(reader, body_name), inspect.iscoroutinefunction(original)

        def replacement(*args: Any, **options: Any) -> Any:
            async def body() -> Any:
                return await method(*args, **options) if is_async else method(*args, **options)

            span = attempt.handler.spans[run_id]
            step = BodyStep(attempt, span, body, "none", lambda: None, variant=variant)
            return run_async(step.run) if is_async else run_blocking(step.run(BLOCKING))

        return original(copies.call_copy(reader, {body_name: replacement}), input, full, **kwargs)

    return journaled


# Graphs


def _graph_stream(
    original: Method, graph: Graph, input: Any, config: Any = None, **kwargs: Any
) -> Iterator[Any]:
    if graph.checkpointer:
        input, config = run_blocking(resume_inner_graph(BLOCKING, graph, input, config))
    else:
        kwargs = fitted_options(config, kwargs)
    yield from original(graph, input, config, **kwargs)


async def _graph_astream(
    original: Method, graph: Graph, input: Any, config: Any = None, **kwargs: Any
) -> AsyncIterator[Any]:
    if graph.checkpointer:
        input, config = await run_async(
            functools.partial(resume_inner_graph, graph=graph, given=input, config=config)
        )
    else:
        kwargs = fitted_options(config, kwargs)
    async with aclosing(original(graph, input, config, **kwargs)) as chunks:
        async for chunk in chunks:
            yield chunk


PATCHES: list[tuple[type, str, Method]] = [
    (BaseTool, "run", _run),
    (BaseTool, "arun", _arun),
    *(
        (cls, name, journaled)
        for cls in (BaseChatModel, BaseLLM)
        for name, journaled in [
            ("generate", _generate),
            ("agenerate", _agenerate),
            ("stream", _stream),
            ("astream", _astream),
        ]
    ),
    (BaseChatModel, "stream_events", _stream_events),
    (BaseChatModel, "astream_events", _astream_events),
    (BaseRetriever, "invoke", _reader("_get_relevant_documents")),
    (BaseRetriever, "ainvoke", _reader("_aget_relevant_documents")),
    (BaseDecisionModel, "invoke", _reader("_classify")),
    (BaseDecisionModel, "ainvoke", _reader("_aclassify")),
    (Pregel, "stream", _graph_stream),
    (Pregel, "astream", _graph_astream),
]
