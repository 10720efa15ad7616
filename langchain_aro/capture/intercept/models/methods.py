"""The patches of a model's `generate`, `stream` and `stream_events`: a step for each prompt."""

import asyncio
import functools
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import aclosing, closing, nullcontext
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.outputs import LLMResult
from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import ensure_config

from langchain_aro.capture.intercept.models.call import Model, ModelCall, prompt_of
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.steps.current import (
    attempt_or_warning,
)
from langchain_aro.capture.upstream.copies import Method
from langchain_aro.process.drivers import BLOCKING, Driver, run_async, run_blocking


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
        return call.generated(await attempt.awaited(call.id, result) if driver.is_async else result)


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
        attempt = attempt_or_warning(model.get_name(), own.get("callbacks"))
        # A stream that fell back on `invoke` is a step already.
        if attempt is None or own.get("run_id") in attempt.intercepted:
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


def generate(original: Method, model: Model, *args: Any, **kwargs: Any) -> Any:
    if steps := _split(original, model, args, kwargs):
        return _joined([run_blocking(step(BLOCKING)) for step in steps])
    return original(model, *args, **kwargs)


async def agenerate(original: Method, model: Model, *args: Any, **kwargs: Any) -> Any:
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
    attempt = attempt_or_warning(model.get_name(), full.get("callbacks"))
    if attempt is None or full.get("run_id") in attempt.intercepted:
        return None, config
    prompt = prompt_of(model, given)
    call = await ModelCall.begin(
        driver,
        attempt,
        model,
        prompt,
        full.get("callbacks"),
        full.get("run_id"),
        options | {"metadata": full["metadata"]},
    )
    return call, {**full, "run_id": call.id}


def stream(
    original: Method, model: Model, input: Any, config: Any = None, **kwargs: Any
) -> Iterator[Any]:
    call, config = run_blocking(_begin_stream(BLOCKING, model, input, config, kwargs))
    if call is None:
        yield from original(model, input, config, **kwargs)
        return
    with call, closing(original(call.model, input, config, **kwargs)) as chunks:
        yield from map(call.with_usage, chunks)


async def astream(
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


def stream_events(
    original: Method, model: Model, input: Any, config: Any = None, **kwargs: Any
) -> Any:
    call = None
    if kwargs.get("version") == "v3":  # the others are built on `stream`
        call, config = run_blocking(_begin_stream(BLOCKING, model, input, config, kwargs))
    return original(call.model if call else model, input, config, **kwargs)


def astream_events(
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
