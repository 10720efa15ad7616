"""A real compiled graph whose every run goes through the wrapper.

The server copies a graph for each request, and gives the copy its checkpointer and store. So the
graph is of a subclass of the user's, and each copy wraps itself.
"""

import asyncio
import logging
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from contextlib import aclosing, closing
from typing import Any, TypeVar

from langchain_core.runnables import Runnable, RunnableConfig
from langgraph.pregel import Pregel

from langchain_aro.capture.server.turn import Turn
from langchain_aro.capture.upstream.checkpoints import Graph
from langchain_aro.errors import UnsettledCallError, UsageError
from langchain_aro.ledger.project import Project
from langchain_aro.process.drivers import BLOCKING, Async, Driver, run_blocking

Wrap = Callable[[Graph], Runnable[Any, Any]]

_G = TypeVar("_G")
_END = object()

log = logging.getLogger("langchain_aro")


def server_graph(graph: Runnable[Any, Any], project: Project, name: str, wrap: Wrap) -> Graph:
    """`wrap` gives the wrapper of a copy of `graph`."""
    if not isinstance(graph, Pregel):
        raise UsageError(
            f"as_graph() needs a compiled graph, and this wrapper has a {type(graph).__name__}."
            " Make that a node of a StateGraph, and wrap the compiled graph."
        )
    plain = type(graph)

    def chunks(
        driver: Driver, copy: Graph, input: Any, config: Any, options: dict[str, Any]
    ) -> AsyncGenerator[Any, None]:
        copy = _as_a(plain, copy)
        turn = Turn(driver, project, name, copy, input, config or RunnableConfig())
        return _run(driver, turn, wrap(copy), options)

    def stream(self: Graph, input: Any, config: Any = None, **options: Any) -> Iterator[Any]:
        source = chunks(BLOCKING, self, input, config, options)
        try:
            while (chunk := run_blocking(anext(source, _END))) is not _END:
                yield chunk
        finally:
            run_blocking(source.aclose())

    async def astream(
        self: Graph, input: Any, config: Any = None, **options: Any
    ) -> AsyncIterator[Any]:
        async with aclosing(chunks(Async(), self, input, config, options)) as source:
            async for chunk in source:
                yield chunk

    served = type(plain.__name__, (plain,), {"stream": stream, "astream": astream})
    result: Graph = _as_a(served, graph)
    return result


def _as_a(kind: type[_G], graph: Graph) -> _G:
    copy = object.__new__(kind)
    vars(copy).update(vars(graph))
    return copy


async def _run(
    driver: Driver, turn: Turn, wrapper: Runnable[Any, Any], options: dict[str, Any]
) -> AsyncGenerator[Any, None]:
    """Stream the wrapped run. If it stops for a decision, go on to stream an interrupt."""
    question = await turn.begin()
    driver.raise_if_cancelled()
    if question is None:
        try:
            run = _stream(driver, wrapper, turn.input, turn.config, options)
            async with aclosing(run):
                async for chunk in run:
                    yield chunk
            return
        except asyncio.CancelledError:
            await turn.let_tools_finish()
            raise
        except Exception as error:
            if (question := await turn.question_after(error)) is None:
                raise
            if not isinstance(error, UnsettledCallError):  # nobody else hears of it
                log.warning("A tool raised, so thread %s waits", turn.thread_id, exc_info=error)
    asking, config = await turn.asking(question)
    driver.raise_if_cancelled()
    async with aclosing(_stream(driver, asking, None, config, options)) as source:
        async for chunk in source:
            yield chunk


async def _stream(
    driver: Driver,
    runnable: Runnable[Any, Any],
    input: Any,
    config: RunnableConfig,
    options: dict[str, Any],
) -> AsyncGenerator[Any, None]:
    if driver.is_async:
        source: Any = runnable.astream(input, config, **options)
        async with aclosing(source):
            async for chunk in source:
                yield chunk
    else:
        source = runnable.stream(input, config, **options)
        with closing(source):
            for chunk in source:
                yield chunk
