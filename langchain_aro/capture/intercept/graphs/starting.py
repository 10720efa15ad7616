"""The checkpoints of a graph that a run starts, also from plain code or down a chain."""

import functools
from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing
from typing import Any

from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import ensure_config
from langgraph.constants import CONFIG_KEY_CHECKPOINTER
from langgraph.types import Command

from langchain_aro.capture.intercept.graphs.removed_nodes import with_recorded_nodes
from langchain_aro.capture.intercept.graphs.subgraphs import numbered
from langchain_aro.capture.steps.current import attempt_for
from langchain_aro.capture.steps.offline import OfflineAttempt
from langchain_aro.capture.upstream import checkpoints
from langchain_aro.capture.upstream.callbacks import parent_run_id
from langchain_aro.capture.upstream.checkpoints import Graph
from langchain_aro.capture.upstream.copies import Method
from langchain_aro.process.drivers import BLOCKING, Driver, run_async, run_blocking


def _offline_options(config: RunnableConfig | None, options: dict[str, Any]) -> dict[str, Any]:
    """For a graph with no checkpointer: a replay need not save its scratch thread at each step."""
    attempt = attempt_for((config or {}).get("callbacks"))
    if not isinstance(attempt, OfflineAttempt) or attempt.has_checkpointer:
        return options
    has_scratch = CONFIG_KEY_CHECKPOINTER in ensure_config(config)["configurable"]
    is_chosen = options.get("durability") or "checkpoint_during" in options
    return options | {"durability": "exit"} if has_scratch and not is_chosen else options


async def resume_inner_graph(
    driver: Driver, graph: checkpoints.Graph, given: Any, config: RunnableConfig | None
) -> tuple[Any, RunnableConfig]:
    """The input and config with which one that has a checkpointer goes on where it left off."""
    config = config or {}
    attempt = attempt_for(config.get("callbacks"))
    if attempt:
        attempt.has_checkpointer = True
    configurable = checkpoints.configurable_for(config, checkpoints.unbound(graph)[1])
    thread = checkpoints.Thread.of(driver, graph, configurable)
    if not (attempt and thread) or CONFIG_KEY_CHECKPOINTER in configurable:
        return given, config
    if isinstance(attempt, OfflineAttempt):
        scratch = {CONFIG_KEY_CHECKPOINTER: attempt.scratch_saver(graph)}
        return given, {**config, "configurable": config.get("configurable", {}) | scratch}

    full = ensure_config(config)
    parent = attempt.parent_of(parent_run_id(full.get("callbacks")))
    is_head = full["metadata"].get(checkpoints.MARK) == attempt.run.claim.id
    if is_head or parent.task or given is None or isinstance(given, Command):
        return given, config

    if thread.is_lasting:  # or a power cut could lose the run and keep its input in the thread
        await driver.run(attempt.run.sync)
    thread_id = str(configurable["thread_id"])
    attempt.inputs_given[thread_id] += 1
    mark = f"{attempt.run.claim.id}/{attempt.inputs_given[thread_id]}"
    config = {**config, "metadata": {**(config.get("metadata") or {}), checkpoints.MARK: mark}}
    latest = await thread.latest() if attempt.run.record.attempt > 1 else None
    has_input = latest is not None and (await thread.before_edits(latest)).run == mark
    # At a breakpoint, `None` would take the graph past it with nobody having said so.
    return None if has_input and not await thread.at_breakpoint() else given, config


def stream(
    original: Method, graph: Graph, input: Any, config: Any = None, **kwargs: Any
) -> Iterator[Any]:
    if graph.checkpointer:
        input, config = run_blocking(resume_inner_graph(BLOCKING, graph, input, config))
    else:
        kwargs = _offline_options(config, kwargs)
    config = numbered(graph, input, config)
    yield from original(with_recorded_nodes(graph, config), input, config, **kwargs)


async def astream(
    original: Method, graph: Graph, input: Any, config: Any = None, **kwargs: Any
) -> AsyncIterator[Any]:
    if graph.checkpointer:
        input, config = await run_async(
            functools.partial(resume_inner_graph, graph=graph, given=input, config=config)
        )
    else:
        kwargs = _offline_options(config, kwargs)
    config = numbered(graph, input, config)
    async with aclosing(
        original(with_recorded_nodes(graph, config), input, config, **kwargs)
    ) as chunks:
        async for chunk in chunks:
            yield chunk
