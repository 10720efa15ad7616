"""A guarded tool cannot be told from the original."""

import copy
from typing import Annotated

import pytest
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.documents import Document
from langchain_core.messages import ToolMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import (
    BaseTool,
    InjectedToolCallId,
    StructuredTool,
    Tool,
    ToolException,
    tool,
)
from langchain_core.utils.function_calling import convert_to_openai_tool
from langchain_tests.integration_tests import ToolsIntegrationTests
from langchain_tests.unit_tests import ToolsUnitTests
from langgraph.prebuilt import InjectedState, InjectedStore, ToolRuntime
from langgraph.store.base import BaseStore
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command
from pydantic import BaseModel

from langchain_aro import UsageError, guarded_tool
from langchain_aro.capture.intercept.tools.tool_results import REPEAT_NOTE
from tests.capture.guard.calls import KEY, ORDER, PAID, asking, call, graph_of, on_a_loop, sync
from tests.support import count, events_of, happened, refund


def did(*seen):
    happened("body")
    return " ".join(map(str, seen))


class Schema(BaseModel):
    x: str


@tool(description="d")
def call_id(x: str, tool_call_id: Annotated[str, InjectedToolCallId]):
    return ToolMessage(did(x, tool_call_id), tool_call_id=tool_call_id)


@tool(description="d")
def state(x: str, state: Annotated[dict, InjectedState], db: Annotated[BaseStore, InjectedStore()]):
    return did(x, len(state["messages"]), type(db).__name__)


@tool(description="d")
def runtime(x: str, runtime: ToolRuntime):
    return did(x, runtime.tool_call_id)


@tool(description="d", args_schema=Schema)
def runtime_and_schema(x: str, runtime: ToolRuntime):
    return did(x, runtime.tool_call_id)


@tool(description="d")
def configured(x: str, config: RunnableConfig):
    return did(x, config["configurable"]["user"])


@tool(description="d", response_format="content_and_artifact", return_direct=True, extras={"a": 1})
def with_artifact(x: str):
    return did(x), [Document("page")]


@tool(description="d")
def command(x: str, runtime: ToolRuntime):
    return Command(update={"messages": [ToolMessage(did(x), tool_call_id=runtime.tool_call_id)]})


def _refuse(x: str):
    raise ToolException(did(x))


async def _remote(**arguments):
    return did(arguments)


class Plain(BaseTool):
    def _run(self, x: str, config: RunnableConfig, run_manager=None):
        return did(x, config["configurable"]["user"], type(run_manager).__name__)


class TwoSided(BaseTool):
    args_schema: type[BaseModel] = Schema

    def _run(self, x: str, config: RunnableConfig):
        return did("sync", x, config["configurable"]["user"])

    async def _arun(self, x: str, run_manager=None):
        return did("async", x, type(run_manager).__name__)


JSON_SCHEMA = {"type": "object", "properties": {"x": {"type": "string"}}}
SHAPES = [
    *(call_id, state, runtime, runtime_and_schema, configured, with_artifact, command),
    StructuredTool.from_function(_refuse, name="handled", description="d", handle_tool_error=True),
    StructuredTool(name="async_only", description="d", args_schema=JSON_SCHEMA, coroutine=_remote),
    Plain(name="plain", description="d"),
    TwoSided(name="two_sided", description="d"),
    Tool("legacy", did, "d"),
]
each_shape = pytest.mark.parametrize("original", SHAPES, ids=lambda shape: shape.name)


class Witness(BaseCallbackHandler):
    def __init__(self):
        self.seen = []

    def on_tool_start(self, serialized, input_str, **details):
        self.seen += serialized, details["inputs"]

    def on_tool_end(self, output, **details):
        self.seen.append(type(output))


def outcome(invoke, target, *handlers, x="a", id="call-1"):
    witness = Witness()
    config = {"callbacks": [witness, *handlers], "configurable": {"user": "u", "run_key": "k"}}
    graph = graph_of(target, store=InMemoryStore())
    try:
        message = invoke(graph, asking(call(target.name, {"x": x}, id)), config)["messages"][-1]
    except NotImplementedError as error:
        return str(error), witness.seen
    return message.model_dump(exclude={"id"}), witness.seen


@each_shape
def test_it_looks_the_same(original):
    guarded = guarded_tool(original)
    assert isinstance(guarded, type(original))
    assert convert_to_openai_tool(guarded) == convert_to_openai_tool(original)
    assert (guarded.args, repr(guarded)) == (original.args, repr(original))


@each_shape
@pytest.mark.parametrize("recorded", [False, True])
def test_it_acts_the_same(recorder, invoke, original, recorded):
    handlers = [recorder.callback_handler()] if recorded else []
    assert outcome(invoke, guarded_tool(original), *handlers) == outcome(invoke, original)
    if recorded and count("body"):
        assert events_of(recorder.finalize(), "effect")[0]["args"] in (
            {"x": "a"},
            {"tool_input": "a"},
        )


@pytest.mark.parametrize(
    ("invoke", "original"),
    [
        pytest.param(invoke, shape, id=f"{invoke.__name__}-{shape.name}")
        for invoke in (sync, on_a_loop)
        for shape in SHAPES
        if shape.name != "handled" and (invoke, shape.name) != (sync, "async_only")
    ],
)
def test_a_repeat_gets_the_first_result_under_its_own_id(invoke, original):
    guarded = guarded_tool(original)
    (first, _), (again, _) = outcome(invoke, guarded), outcome(invoke, guarded, id="call-2")
    note = "" if original.return_direct else f"\n\n{REPEAT_NOTE}"
    assert again == first | {"tool_call_id": "call-2", "content": first["content"] + note}
    assert count("body") == 1
    outcome(invoke, guarded, x="b")
    assert count("body") == 2


@pytest.mark.parametrize("id", ["x" * 500, "a\nb", ""])
def test_a_command_is_readdressed_whatever_the_first_id_was(id):
    guarded = guarded_tool(command)
    outcome(sync, guarded, id=id)
    assert outcome(sync, guarded, id="call-2")[0]["tool_call_id"] == "call-2"


@pytest.mark.parametrize(
    "derive",
    [
        copy.copy,
        copy.deepcopy,
        lambda guarded: guarded.model_copy(update={"description": "Another."}),
        lambda guarded: guarded.with_retry(),
        lambda guarded: guarded.with_config(tags=["a"]),
    ],
)
def test_the_guard_survives_copies_and_leaves_the_original_alone(invoke, derive):
    derived = derive(guarded_tool(refund, key=KEY))
    assert [invoke(derived, ORDER), invoke(derived, ORDER), count("refund")] == [PAID, PAID, 1]
    assert [invoke(refund, ORDER), count("refund")] == [PAID, 2]


def test_functions_and_decorators():
    @guarded_tool
    def bare(x: int):
        """Bare."""
        return did(x)

    @guarded_tool(key="{x}")
    async def keyed(x: int):
        return did(x)

    for _ in range(2):
        assert bare.invoke({"x": "1"}, {"configurable": {"run_key": 7}}) == "1"
        assert on_a_loop(keyed, {"x": 2}) == "2"
    assert (bare.name, bare.description, count("body")) == ("bare", "Bare.", 2)
    with pytest.raises(UsageError, match="guarded already"):
        guarded_tool(bare, scope="project")


class _Standard:
    @property
    def tool_constructor(self):
        return guarded_tool(refund, key=KEY)

    @property
    def tool_invoke_params_example(self):
        return dict(ORDER)


class TestStandardUnit(_Standard, ToolsUnitTests):
    pass


class TestStandardIntegration(_Standard, ToolsIntegrationTests):
    pass


@pytest.mark.parametrize("returns", [str, "NotImported"])
def test_a_body_is_given_the_config_just_when_it_is_unguarded(recorder, returns):
    class Page(BaseModel):
        page: int

    class Peek(BaseTool):
        name: str = "peek"
        args_schema: type[BaseModel] = Page
        description: str = "Says whether it has a config."

        def _run(self, page: int, config: RunnableConfig = None, run_manager=None) -> returns:
            return str((config is not None, run_manager is not None))

    guarded = guarded_tool(Peek(), scope="project", recorder=recorder)
    assert guarded.invoke({"page": 1}) == Peek().invoke({"page": 1}) == str((returns is str, True))
