"""A graph's tasks, through the private parts of LangGraph: their config, writes and bodies."""

import copy
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from langchain_core.runnables import Runnable, RunnableConfig
from langgraph._internal._config import ensure_config
from langgraph._internal._constants import (
    CONF,
    CONFIG_KEY_CALL,
    CONFIG_KEY_READ,
    CONFIG_KEY_RUNTIME,
    CONFIG_KEY_SCRATCHPAD,
    CONFIG_KEY_SEND,
    CONFIG_KEY_STREAM,
    RESUME,
    RETURN,
    TASKS,
)
from langgraph._internal._runnable import RunnableCallable, RunnableSeq
from langgraph.channels import BaseChannel, EphemeralValue, LastValue, UntrackedValue
from langgraph.config import get_config
from langgraph.constants import CONFIG_KEY_CHECKPOINTER, END
from langgraph.errors import ParentCommand
from langgraph.pregel import Pregel, _loop, _runner
from langgraph.pregel._messages import ensure_message_ids
from langgraph.pregel._read import PregelNode
from langgraph.pregel._write import ChannelWrite, ChannelWriteEntry
from langgraph.types import Command, PregelExecutableTask

Task = PregelExecutableTask
Write = tuple[str, Any]

RUNNERS = ("run_with_retry", "arun_with_retry")
"""The functions of `runner` through which every task runs."""
CACHE_READERS = (
    (_loop.SyncPregelLoop, "match_cached_writes"),
    (_loop.AsyncPregelLoop, "amatch_cached_writes"),
)
runner = _runner

_TO_NODE = "branch:to:"
_GONE = RunnableCallable(lambda _: None, trace=False)
_TASK_IDS = re.compile(r":[0-9a-f-]{36}|\|\d+(?=\||$)")


def without_task_ids(signal: ParentCommand) -> Command[Any]:
    """A command to a parent graph, in a form that holds in another attempt."""
    command: Command[Any] = signal.args[0]
    return replace(command, graph=command.graph and _TASK_IDS.sub("", command.graph))


def _scratchpad() -> Any:
    try:
        return get_config()[CONF].get(CONFIG_KEY_SCRATCHPAD)
    except RuntimeError:
        return None


def answers_given() -> str | None:
    """Which of its task's questions is being asked. Unlike an id, that holds in a new thread."""
    return str(len(scratchpad.resume)) if (scratchpad := _scratchpad()) else None


def skip_started(started: dict[str, int]) -> None:
    """LangGraph names subgraphs and tasks by count. The next must not get a skipped one's state."""
    if started and (scratchpad := _scratchpad()):
        for _ in range(started.get("subgraphs", 0)):
            scratchpad.subgraph_counter()
        for _ in range(started.get("tasks", 0)):
            scratchpad.call_counter()


def is_call(task: Task) -> bool:
    """Whether it is a `@task`, and not a node."""
    return task.path[-1] is True


def namespace_of(task: Task) -> str:
    return str(task.config["metadata"]["langgraph_checkpoint_ns"])


def questions_answered(task: Task) -> int:
    return len(task.config[CONF][CONFIG_KEY_SCRATCHPAD].resume)


def arguments_of(task: Task) -> Any:
    """A `@task`'s, as its callbacks report them."""
    return cast(RunnableSeq, task.proc).trace_inputs(task.input)  # type: ignore[misc]


def function_of(task: Task) -> Callable[..., Any]:
    """A `@task`'s own."""
    body: Any = cast(RunnableSeq, task.proc).steps[0]
    function: Callable[..., Any] = body.func or body.afunc
    return function


def channels_of(task: Task) -> Mapping[str, BaseChannel[Any, Any, Any]]:
    channels: Mapping[str, Any] = task.config[CONF][CONFIG_KEY_READ].args[1]
    return channels


def context_of(task: Task) -> Any:
    return task.config[CONF][CONFIG_KEY_RUNTIME].context


def replaced_by(task: Task) -> set[str]:
    """The channels that hold nothing but what this task has written."""
    channels = channels_of(task)
    return {name for name, _ in task.writes if isinstance(channels.get(name), LastValue)}


def final_writes(task: Task) -> list[Write] | None:
    """What a finished task wrote. `None` if some of it must never be saved.

    Its messages get their ids now, so that a later write which names one also fits on resume.
    """
    channels = channels_of(task)
    ensure_message_ids(channels, task.writes)
    if any(isinstance(channels.get(name), UntrackedValue) for name, _ in task.writes):
        return None
    return without_answers(task.writes)


def without_answers(writes: Iterable[Write]) -> list[Write]:
    """`interrupt()` writes the answers that it hands out."""
    return [(name, value) for name, value in writes if name != RESUME]


def targets(writes: Iterable[Write]) -> list[str]:
    """The channels through which these writes start other nodes."""
    found = [name for name, _ in writes if name.startswith((_TO_NODE, "join:"))]
    return found + [_TO_NODE + send.node for name, send in writes if name == TASKS]


def fixed_edges(task: Task) -> list[str]:
    """The nodes that this one leads to whatever it returns."""
    return sorted(
        entry.channel.removeprefix(_TO_NODE)
        for writer in task.writers
        if isinstance(writer, ChannelWrite)
        for entry in writer.writes
        if isinstance(entry, ChannelWriteEntry) and entry.channel.startswith(_TO_NODE)
    )


def returned_by(writes: Iterable[Write]) -> Any:
    """What a `@task` returned, or else a node's update of the state."""
    update: dict[str, Any] = {}
    for name, value in writes:
        if name in (RETURN, END, "__root__"):
            return value
        if isinstance(update.get(name), list) and isinstance(value, list):
            update[name] = [*update[name], *value]
        elif not name.startswith((_TO_NODE, "join:", "__")):
            update[name] = value
    return update


def streams_subgraph(task: Task) -> bool:
    """Whether the node is a graph whose own updates the caller is reading."""
    is_graph = isinstance(task.proc, RunnableSeq) and isinstance(task.proc.steps[0], Pregel)
    return is_graph and CONFIG_KEY_STREAM in task.config[CONF]


def watched(
    task: Task,
    configurable: dict[str, Any],
    *,
    on_send: Callable[[Sequence[Write]], None],
    on_chunk: Callable[[Any], None],
) -> dict[str, Any]:
    """The task's `configurable`, reporting what its code writes and what it streams."""
    send, runtime = (task.config[CONF][key] for key in (CONFIG_KEY_SEND, CONFIG_KEY_RUNTIME))

    def watched_send(writes: Sequence[Write]) -> None:
        on_send(writes)
        send(writes)

    def watched_writer(chunk: Any) -> None:
        on_chunk(chunk)
        runtime.stream_writer(chunk)

    return configurable | {
        CONFIG_KEY_SEND: watched_send,
        CONFIG_KEY_RUNTIME: runtime.override(stream_writer=watched_writer),
    }


def naming_calls(configurable: dict[str, Any], name: Callable[[], str]) -> dict[str, Any]:
    """Have each `@task` that is called named at once, in the order of the calls."""
    call = configurable[CONFIG_KEY_CALL]

    def named_call(*args: Any, callbacks: Any, recorded: object = None, **kwargs: Any) -> Any:
        callbacks = callbacks.copy()  # the called task's config holds this very object
        callbacks.aro_name = name() if recorded is None else recorded
        return call(*args, callbacks=callbacks, **kwargs)

    return configurable | {CONFIG_KEY_CALL: named_call}


def call_recorded(config: RunnableConfig, name: str, recorded: object) -> Any:
    """Start a `@task` that has no body, and `recorded` for its name. Gives its future."""

    def nothing() -> None: ...

    nothing.__name__ = name
    return config[CONF][CONFIG_KEY_CALL](
        nothing, ((), {}), callbacks=config["callbacks"], recorded=recorded
    )


def name_given_to(task: Task) -> Any:
    return getattr(task.config["callbacks"], "aro_name", None)


def send(writes: Sequence[Write]) -> None:
    """Write to the channels of the task that this code runs in."""
    if writes:
        get_config()[CONF][CONFIG_KEY_SEND](writes)


def with_body(task: Task, body: Callable[..., Any], abody: Callable[..., Any]) -> Task:
    """The task with another body. Callbacks still see it start and end, if they did before."""
    proc: Runnable[Any, Any] = RunnableCallable(body, abody, trace=False, recurse=False)
    if isinstance(task.proc, RunnableSeq):
        nothing = ChannelWrite([])
        proc = RunnableSeq(proc, nothing, name=task.proc.name, trace_inputs=task.proc.trace_inputs)
    return replace(task, proc=proc, timeout=None)


def with_nodes(graph: Pregel[Any, Any, Any, Any], names: Iterable[str]) -> Any:
    """A copy of a graph with more nodes, which only recorded writes lead to."""
    more = copy.copy(graph)
    more.nodes, more.channels = dict(graph.nodes), dict(graph.channels)
    more.trigger_to_nodes = triggers = dict(graph.trigger_to_nodes)
    for name in names:
        channel = _TO_NODE + name
        more.channels[channel], triggers[channel] = EphemeralValue(Any, guard=False), [name]
        writers: list[Any] = [ChannelWrite([])]
        more.nodes[name] = PregelNode(channels=[], triggers=[channel], bound=_GONE, writers=writers)
    return more


def is_gone(task: Task) -> bool:
    """Whether it is one of the nodes that `with_nodes` adds."""
    return isinstance(task.proc, RunnableSeq) and task.proc.steps[0] is _GONE


def trigger_of(task: Task) -> str:
    return _TO_NODE + task.name


def effective_config(
    graph: Pregel[Any, Any, Any, Any], config: RunnableConfig | None
) -> RunnableConfig:
    return ensure_config(graph.config, config)


def is_subgraph(config: RunnableConfig) -> bool:
    """Whether a graph that is called with this effective config saves under its parent's task."""
    return all(config[CONF].get(key) for key in (CONFIG_KEY_SCRATCHPAD, CONFIG_KEY_CHECKPOINTER))


def next_subgraph_number(config: RunnableConfig) -> int:
    return int(config[CONF][CONFIG_KEY_SCRATCHPAD].subgraph_counter())


def with_subgraph_number(
    given: RunnableConfig, effective: RunnableConfig, number: int
) -> RunnableConfig:
    scratchpad = replace(effective[CONF][CONFIG_KEY_SCRATCHPAD], subgraph_counter=lambda: number)
    return {**given, "configurable": {**given.get(CONF, {}), CONFIG_KEY_SCRATCHPAD: scratchpad}}
