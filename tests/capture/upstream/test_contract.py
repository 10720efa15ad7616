"""What `capture/` relies on in LangChain and LangGraph beyond their documented API.

Each test runs those libraries alone. If one fails after an upgrade, the release has moved
something, and the module that the test's docstring names has to follow.
"""

import asyncio
import contextlib
import inspect
import re
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest
from langchain_classic.agents import AgentExecutor
from langchain_core.caches import InMemoryCache
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.decisions import BaseDecisionModel
from langchain_core.language_models import BaseChatModel, BaseLLM, llms
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import (
    Runnable,
    RunnableBranch,
    RunnableLambda,
    RunnableParallel,
    RunnableSequence,
    RunnableWithFallbacks,
)
from langchain_core.runnables.config import ContextThreadPoolExecutor, var_child_runnable_config
from langchain_core.runnables.retry import RunnableRetry
from langchain_core.tools import BaseTool
from langgraph.callbacks import GraphCallbackHandler
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.config import get_config
from langgraph.errors import GraphBubbleUp
from langgraph.func import entrypoint, task
from langgraph.graph import START, StateGraph
from langgraph.pregel import Pregel
from langgraph.pregel._loop import AsyncPregelLoop, SyncPregelLoop
from langgraph.types import Command, RetryPolicy, interrupt

from langchain_aro.capture.intercept.patches import PATCHES
from tests import agents
from tests.capture.intercept.test_steps import QUESTION, Policies, Shouter, Triage
from tests.support import Scripted, count

pytestmark = pytest.mark.filterwarnings("ignore:.*is in beta", "ignore:.*is deprecated")

THREAD = {"configurable": {"thread_id": "1"}}
RUN_ID = uuid4()


def names(cls, method):
    assert method in vars(cls), f"{cls.__name__} no longer defines {method}"
    return inspect.signature(vars(cls)[method]).parameters


POSITIONAL = {
    (BaseTool, "run"): "tool_input verbose start_color color callbacks",
    (BaseChatModel, "generate"): "messages stop callbacks",
    (BaseChatModel, "stream"): "input config",
    (BaseChatModel, "stream_events"): "input config",
    (BaseLLM, "generate"): "prompts stop callbacks",
    (BaseLLM, "stream"): "input config",
    (BaseRetriever, "invoke"): "input config",
    (BaseDecisionModel, "invoke"): "input config",
    (Pregel, "stream"): "input config",
    (SyncPregelLoop, "match_cached_writes"): "",
    (AsyncPregelLoop, "match_cached_writes"): "",
    (Runnable, "batch"): "inputs config",
    (Runnable, "batch_as_completed"): "inputs config",
    (RunnableSequence, "batch"): "inputs config",
    (RunnableRetry, "batch"): "inputs config",
    (RunnableWithFallbacks, "batch"): "inputs config",
    (ContextThreadPoolExecutor, "submit"): "func",
    (ContextThreadPoolExecutor, "map"): "fn",
    (ThreadPoolExecutor, "submit"): "",
}


@pytest.mark.parametrize(("cls", "method"), [patch[:2] for patch in PATCHES])
def test_a_patched_method_has_the_parameters_that_its_patch_names(cls, method):
    """patches.py"""
    positional = [n for n, p in names(cls, method).items() if p.kind is p.POSITIONAL_OR_KEYWORD]
    assert " ".join(positional[1:]) == POSITIONAL[cls, method.removeprefix("a")]
    is_awaited = method in ("arun", "agenerate", "ainvoke", "abatch", "amatch_cached_writes")
    assert inspect.iscoroutinefunction(vars(cls)[method]) == is_awaited


# Each of these is patched, or gets to its work through one that is.
WAYS_IN = {
    BaseTool: "invoke run",
    BaseChatModel: "generate generate_prompt invoke stream stream_events",
    BaseLLM: "batch generate generate_prompt invoke stream",
    BaseRetriever: "invoke",
    BaseDecisionModel: "invoke",
}


@pytest.mark.parametrize("cls", WAYS_IN)
def test_there_is_no_new_way_to_make_a_call(cls):
    """patches.py. A method that is public and has an async form is a way to do the work."""
    public = [name for name in vars(cls) if name[0] != "_"]
    assert " ".join(sorted(name for name in public if f"a{name}" in public)) == WAYS_IN[cls]


@pytest.mark.parametrize(
    ("cls", "members"),
    [
        (BaseTool, "_run _arun"),
        (BaseChatModel, "_generate _agenerate _stream _astream"),
        (BaseChatModel, "_combine_llm_outputs _requires_finish_signal cache rate_limiter"),
        (BaseLLM, "_generate _agenerate _stream _astream _dict_for_compat cache"),
        (BaseRetriever, "_get_relevant_documents _aget_relevant_documents"),
        (BaseDecisionModel, "_classify _aclassify"),
        (AgentExecutor, "prep_outputs"),
    ],
)
def test_the_members_that_a_copy_replaces_exist(cls, members):
    """bodies.py, live_models.py, attempt.py"""
    assert [m for m in members.split() if not hasattr(cls, m) and m not in cls.model_fields] == []


class Reached(Exception):
    pass


def finished(result):
    """The result of a call, whether it is lazy, async or neither."""

    async def drained():
        value = await result if inspect.isawaitable(result) else result
        if inspect.isasyncgen(value):
            return [chunk async for chunk in value]
        return await value if inspect.isawaitable(value) else value

    if inspect.isawaitable(result) or inspect.isasyncgen(result):
        return asyncio.run(drained())
    return list(result) if inspect.isgenerator(result) else getattr(result, "output", result)


CHAT = Scripted(script=["Hi"])
BODIES = [
    (agents.refund, "invoke", "_run"),
    (agents.refund, "ainvoke", "_run"),  # in a thread, since it has no coroutine
    (agents.refund.model_copy(update={"coroutine": asyncio.sleep}), "ainvoke", "_arun"),
    *(
        (model, call, body)
        for model in (CHAT, Shouter())
        for call, body in [
            ("invoke", "_generate"),
            ("ainvoke", "_agenerate"),
            ("stream", "_stream"),
            ("astream", "_astream"),
        ]
    ),
    (CHAT, "stream_events", "_stream"),
    (CHAT, "astream_events", "_astream"),
    (CHAT, "stream_events", "_stream_chat_model_events"),
    (CHAT, "astream_events", "_astream_chat_model_events"),
    (Policies(), "invoke", "_get_relevant_documents"),
    (Policies(), "ainvoke", "_aget_relevant_documents"),
    (Triage(), "invoke", "_classify"),
    (Triage(), "ainvoke", "_aclassify"),
]


class Starts(BaseCallbackHandler):
    run_inline = True

    def __init__(self):
        self.seen = []

    def note(self, *_, **details):
        self.seen.append(details)

    on_chain_start = on_chat_model_start = on_llm_start = on_retriever_start = on_tool_start = note

    def __getitem__(self, name):
        return next(details for details in self.seen if details.get("name") == name)

    @property
    def config(self):
        return {"callbacks": [self], **THREAD}


@pytest.mark.parametrize(
    ("thing", "method", "body"), BODIES, ids=lambda v: v if type(v) is str else type(v).__name__
)
def test_a_body_is_looked_up_on_the_instance_after_a_start_under_the_given_id(thing, method, body):
    """copies.py, patches.py"""

    def replacement(*_, **__):
        raise Reached

    copy, starts = thing.model_copy(), Starts()
    vars(copy)[body] = replacement
    given = QUESTION if isinstance(thing, Triage) else "A1"
    options = {"version": "v3"} if method.endswith("events") else {}
    options |= {"run_id": RUN_ID} if isinstance(thing, Policies) else {}

    with pytest.raises(Reached):
        finished(getattr(copy, method)(given, starts.config | {"run_id": RUN_ID}, **options))

    assert [details["run_id"] for details in starts.seen] == [RUN_ID]
    assert (starts.seen[0].get("run_type") == "llm") == isinstance(thing, Triage)


def test_a_text_models_cache_key():
    """live_models.py"""
    llm = Shouter(cache=InMemoryCache())
    llm.invoke("a")

    found, _, missing, _ = llms.get_prompts(
        llm._dict_for_compat() | {"stop": None}, ["a"], llm.cache
    )

    assert (found[0][0].text, missing) == ("A", [])


def test_a_structured_call_names_its_schema():
    """models/call.py"""
    options = CHAT.model_copy()
    vars(options)["bind_tools"] = lambda tools, **given: CHAT.bind(**given)

    bound = options.with_structured_output(agents.Decision).first

    assert bound.kwargs["ls_structured_output_format"]["schema"] is agents.Decision


def test_an_executor_gives_a_tool_a_colour_and_no_call_id():
    """tools/invocation.py"""
    starts = Starts()
    agents.executor().invoke(agents.ORDER, starts.config)

    (tool,) = (details for details in starts.seen if "color" in details and "inputs" in details)
    assert tool["tool_call_id"] is None


async def test_async_callbacks_are_looked_up_from_a_coroutine_of_the_manager():
    """handler.py"""
    lookups = []

    class Handler(BaseCallbackHandler):
        run_inline = True

        @property
        def on_chain_end(self):
            caller = sys._getframe(1)
            is_coroutine = bool(caller.f_code.co_flags & inspect.CO_COROUTINE)
            lookups.append((caller.f_globals["__name__"], is_coroutine))
            return lambda *_, **__: None

    RunnableLambda(str).invoke(1, {"callbacks": [Handler()]})
    await RunnableLambda(str).ainvoke(1, {"callbacks": [Handler()]})

    assert lookups == [("langchain_core.callbacks.manager", each) for each in (False, True)]


def test_a_handler_that_raises_stops_a_tool_and_is_logged_by_its_repr(caplog):
    """handler.py, stop_signals.py"""

    class Handler(BaseCallbackHandler):
        raise_error = True

        def on_tool_start(self, *_, **__):
            raise Reached

    with pytest.raises(Reached):
        agents.refund.invoke("A1", {"callbacks": [Handler()]})

    (record,) = caplog.records
    assert (record.name, count("refund A1")) == ("langchain_core.callbacks.manager", 0)
    assert "Reached()" in record.args


def test_a_body_can_read_the_run_that_it_is_in():
    """attempt.py"""
    inner = RunnableLambda(lambda _: var_child_runnable_config.get()["callbacks"].parent_run_id)

    assert inner.invoke(1, {"run_id": RUN_ID}) == RUN_ID


def test_a_chain_tags_its_members_with_their_places():
    """positions.py, handler.py"""
    starts, divisors = Starts(), iter([0, 1])
    flaky = RunnableLambda(lambda _: 1 / next(divisors))
    branch = RunnableBranch((bool, flaky.with_retry(wait_exponential_jitter=False)), str)

    (RunnableParallel(key=str) | branch).invoke(1, starts.config)

    tags = {tag for details in starts.seen for tag in details["tags"]}
    assert tags >= {"seq:step:2", "map:key:key", "condition:1", "branch:1", "retry:attempt:2"}


def graph_of(*nodes, **options):
    graph = StateGraph(agents.Case)
    for node in nodes:
        graph.add_node(node, **options).add_edge(START, node.__name__)
    return graph.compile(InMemorySaver())


def test_a_graph_tags_its_tasks_with_their_places():
    """positions.py, tasks.py"""
    starts = Starts()
    agents.send().invoke(agents.ORDER, starts.config)

    first, second = (details for details in starts.seen if details["name"] == "pay")
    metadata = first["metadata"]
    assert "graph:step:1" in first["tags"]
    assert (metadata["langgraph_step"], metadata["langgraph_node"]) == (1, "pay")
    assert {details["metadata"]["langgraph_path"][1] for details in (first, second)} == {0, 1}
    assert re.fullmatch("pay:[0-9a-f-]{36}", metadata["langgraph_checkpoint_ns"])


def test_a_task_of_the_functional_api_has_a_namespace_of_its_own():
    """handler.py"""
    starts = Starts()
    agents.functional().invoke(agents.ORDER, starts.config)

    outer, inner = (starts[n]["metadata"]["langgraph_checkpoint_ns"] for n in ("workflow", "pay"))
    assert outer != inner


def test_a_tasks_scratchpad_counts_its_answers_subgraphs_and_calls():
    """tasks.py"""
    inner, nothing = StateGraph(agents.Case).add_node("n", lambda _: {}), task(lambda: None)
    inner = inner.add_edge(START, "n").compile()

    @entrypoint(checkpointer=InMemorySaver())
    def workflow(case):
        interrupt("Sure?")
        inner.invoke(case)
        nothing().result()
        pad = get_config()["configurable"]["__pregel_scratchpad"]
        return pad.resume, pad.subgraph_counter(), pad.call_counter()

    (asked,) = workflow.invoke(agents.ORDER, THREAD)["__interrupt__"]

    assert re.fullmatch("[0-9a-f]{32}", asked.id)
    assert workflow.invoke(Command(resume={asked.id: "yes"}), THREAD) == (["yes"], 1, 1)


def test_a_graph_tells_a_handler_of_pauses_and_saves_the_callers_metadata():
    """handler.py, checkpoints.py"""
    events = []

    class Handler(GraphCallbackHandler):
        def on_interrupt(self, event):
            events.append([asked.value for asked in event.interrupts])

        def on_resume(self, event):
            events.append(event.run_id)

    def ask(_):
        return {"log": [interrupt("Sure?")]}

    graph, config = graph_of(ask), THREAD | {"callbacks": [Handler()], "metadata": {"mark": "m"}}
    graph.invoke(agents.ORDER, config)
    graph.invoke(Command(resume="yes"), config | {"run_id": RUN_ID})

    assert events == [["Sure?"], RUN_ID]
    assert graph.get_state(THREAD).metadata["mark"] == "m"


def test_a_signal_is_not_retried_or_saved_and_lets_the_tasks_beside_it_finish():
    """stop_signals.py"""
    tries, signalled = [], threading.Event()

    def stops(_):
        tries.append(1)
        signalled.set()
        raise GraphBubbleUp

    def beside(_):
        assert signalled.wait(20)
        return {"log": ["done"]}

    graph = graph_of(stops, beside, retry_policy=RetryPolicy(retry_on=Exception))
    with contextlib.suppress(GraphBubbleUp):
        graph.invoke(agents.ORDER, THREAD)

    state = graph.get_state(THREAD)
    assert (tries, state.next, state.values["log"]) == ([1], ("stops",), ["done"])


@pytest.mark.parametrize("method", ["stream", "astream"])
def test_a_graph_builds_v3_events_on_its_own_stream(method):
    """runnable.py"""

    def replacement(*_, **__):
        raise Reached

    graph = agents.plain_agent()
    vars(graph)[method] = replacement

    with pytest.raises(Reached):
        finished(getattr(graph, f"{method}_events")(agents.REQUEST, version="v3"))
