"""A wrapper that is called inside a wrapped run. It starts no run, and joins that one."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, closing
from typing import Any

from langchain_aro.capture.durable.request import Wrapped
from langchain_aro.capture.steps.safe_to_repeat import inside_wrapper

_END = object()


def invoke(wrapped: Wrapped, *args: Any, **kwargs: Any) -> Any:
    with inside_wrapper(wrapped.safe_to_repeat):
        return wrapped.runnable.invoke(*args, **kwargs)


async def ainvoke(wrapped: Wrapped, *args: Any, **kwargs: Any) -> Any:
    with inside_wrapper(wrapped.safe_to_repeat):
        return await wrapped.runnable.ainvoke(*args, **kwargs)


def stream(wrapped: Wrapped, *args: Any, **kwargs: Any) -> Iterator[Any]:
    """The code that reads the stream is outside the wrapper, so it is entered for each chunk."""

    def inner() -> Any:
        yield from wrapped.runnable.stream(*args, **kwargs)

    with closing(inner()) as chunks:
        while True:
            with inside_wrapper(wrapped.safe_to_repeat):
                chunk = next(chunks, _END)
            if chunk is _END:
                return
            yield chunk


async def astream(wrapped: Wrapped, *args: Any, **kwargs: Any) -> AsyncGenerator[Any, None]:
    chunks: Any = wrapped.runnable.astream(*args, **kwargs)
    async with aclosing(chunks):
        while True:
            with inside_wrapper(wrapped.safe_to_repeat):
                chunk = await anext(chunks, _END)
            if chunk is _END:
                return
            yield chunk
