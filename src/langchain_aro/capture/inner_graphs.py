"""The checkpoints of a graph that a run starts, also from plain code or down a chain."""

from typing import Any

from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import ensure_config
from langgraph.constants import CONFIG_KEY_CHECKPOINTER
from langgraph.types import Command

from langchain_aro.capture import threads
from langchain_aro.capture.rehearsal import Rehearsal
from langchain_aro.capture.session import session_for
from langchain_aro.ledger.drivers import Driver


def fitted_options(config: RunnableConfig | None, options: dict[str, Any]) -> dict[str, Any]:
    """For a graph with no checkpointer: a replay need not save its scratch thread at each step."""
    session = session_for((config or {}).get("callbacks"))
    if not isinstance(session, Rehearsal) or session.has_checkpointer:
        return options
    has_scratch = CONFIG_KEY_CHECKPOINTER in ensure_config(config)["configurable"]
    is_chosen = options.get("durability") or "checkpoint_during" in options
    return options | {"durability": "exit"} if has_scratch and not is_chosen else options


async def fitted_call(
    driver: Driver, graph: threads.Graph, given: Any, config: RunnableConfig | None
) -> tuple[Any, RunnableConfig]:
    """The input and config with which one that has a checkpointer goes on where it left off."""
    config = config or {}
    session = session_for(config.get("callbacks"))
    if session:
        session.has_checkpointer = True
    configurable = threads.configurable_for(config, threads.unbound(graph)[1])
    thread = threads.Thread.of(driver, graph, configurable)
    if not (session and thread) or CONFIG_KEY_CHECKPOINTER in configurable:
        return given, config
    if isinstance(session, Rehearsal):
        scratch = {CONFIG_KEY_CHECKPOINTER: session.scratch_saver(graph)}
        return given, {**config, "configurable": config.get("configurable", {}) | scratch}

    assert session.run is not None
    full = ensure_config(config)
    parent = session.parent_of(getattr(full.get("callbacks"), "parent_run_id", None))
    is_head = full["metadata"].get(threads.MARK) == session.run.claim.id
    if is_head or parent.task or given is None or isinstance(given, Command):
        return given, config

    thread_id = str(configurable["thread_id"])
    session.inputs_given[thread_id] += 1
    mark = f"{session.run.claim.id}/{session.inputs_given[thread_id]}"
    config = {**config, "metadata": {**(config.get("metadata") or {}), threads.MARK: mark}}
    latest = await thread.latest() if session.run.record.attempt > 1 else None
    has_input = latest is not None and (await thread.before_edits(latest)).run == mark
    # At a breakpoint, `None` would take the graph past it with nobody having said so.
    return None if has_input and not await thread.at_breakpoint() else given, config
