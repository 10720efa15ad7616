"""The bodies of a model's copy for a live call. The model itself does the work.

Whatever it calls on the way, such as another model, is part of its step. A resumed run that skips
the body must not wait for those calls to be made again.
"""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

from langchain_core.globals import get_llm_cache
from langchain_core.language_models import BaseLanguageModel, BaseLLM, llms
from langchain_core.outputs import LLMResult

from langchain_aro.capture.upstream import copies

Method = Callable[..., Any]
Inside = Callable[[], AbstractContextManager[None]]

_END = object()


def live_bodies(model: BaseLanguageModel[Any], inside: Inside) -> dict[str, Any]:
    members: dict[str, Any] = {
        name: partial(around, inside, body)
        for name, around in _STREAMS
        # Pydantic is slow to say that an instance lacks an attribute.
        if (hasattr(type(model), name) or name in vars(model)) and (body := getattr(model, name))
    }
    generate, agenerate = bodies = [getattr(model, name) for name in ("_generate", "_agenerate")]
    if isinstance(model, BaseLLM) and _has_cache(model):
        # LangChain reports no hit of this cache, and a miss under a run id of its own.
        members["cache"] = False
        bodies = [partial(_cached, model), partial(_acached, model)]
    return members | {
        "_generate": copies.like(generate, partial(_call, inside, bodies[0])),
        "_agenerate": copies.like(agenerate, partial(_acall, inside, bodies[1])),
    }


def _call(inside: Inside, body: Method, /, *args: Any, **kwargs: Any) -> Any:
    with inside():
        return body(*args, **kwargs)


async def _acall(inside: Inside, body: Method, /, *args: Any, **kwargs: Any) -> Any:
    with inside():
        return await body(*args, **kwargs)


def _stream(inside: Inside, body: Method, /, *args: Any, **kwargs: Any) -> Iterator[Any]:
    chunks = iter(_call(inside, body, *args, **kwargs))
    while (chunk := _call(inside, next, chunks, _END)) is not _END:
        yield chunk


async def _astream(
    inside: Inside, body: Method, /, *args: Any, **kwargs: Any
) -> AsyncIterator[Any]:
    chunks = aiter(body(*args, **kwargs))
    while (chunk := await _acall(inside, anext, chunks, _END)) is not _END:
        yield chunk


_STREAMS: list[tuple[str, Method]] = [
    ("_stream", _stream),
    ("_astream", _astream),
    ("_stream_chat_model_events", _stream),
    ("_astream_chat_model_events", _astream),
]


def _has_cache(model: BaseLLM) -> bool:
    return get_llm_cache() is not None if model.cache is None else model.cache is not False


def _cached(model: BaseLLM, prompts: list[str], stop: Any, **options: Any) -> LLMResult:
    params = model._dict_for_compat() | {"stop": stop}
    found, key, missing, _ = llms.get_prompts(params, prompts, model.cache)
    if not missing:
        return LLMResult(generations=[found[0]])
    result = model._generate(prompts, stop=stop, **options)
    llms.update_cache(model.cache, found, key, missing, result, prompts)
    return result


async def _acached(model: BaseLLM, prompts: list[str], stop: Any, **options: Any) -> LLMResult:
    params = model._dict_for_compat() | {"stop": stop}
    found, key, missing, _ = await llms.aget_prompts(params, prompts, model.cache)
    if not missing:
        return LLMResult(generations=[found[0]])
    result = await model._agenerate(prompts, stop=stop, **options)
    await llms.aupdate_cache(model.cache, found, key, missing, result, prompts)
    return result
