"""Each kind of call is a step: made once, and answered from the journal after that."""

import asyncio
import inspect
from concurrent.futures import ThreadPoolExecutor

import pytest
from langchain.agents import create_agent
from langchain_classic.retrievers import EnsembleRetriever
from langchain_core.caches import InMemoryCache
from langchain_core.callbacks import UsageMetadataCallbackHandler
from langchain_core.decisions import BaseDecisionModel, ClassifierResponse
from langchain_core.decisions.types import Noul
from langchain_core.documents import Document
from langchain_core.language_models import LLM, BaseChatModel
from langchain_core.messages import AIMessage, AIMessageChunk, HumanMessage
from langchain_core.outputs import (
    ChatGeneration,
    ChatGenerationChunk,
    ChatResult,
    GenerationChunk,
    LLMResult,
)
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import RunnableLambda
from langchain_core.runnables.config import ensure_config, get_callback_manager_for_config

from langchain_aro import ARORecorder, UnjournaledCallWarning, replay
from tests.agents import book, model, refund
from tests.support import REQUEST, Scripted, count, die, events_of, happened, keyed, killed

pytestmark = pytest.mark.filterwarnings(
    "error::langchain_aro.UnjournaledCallWarning", "ignore:.*is in beta"
)


class Shouter(LLM):
    _llm_type = property(lambda _: "shouter")

    def _call(self, prompt, stop=None, run_manager=None, **kwargs):
        happened("model")
        return prompt.upper()

    def _generate(self, prompts, stop=None, run_manager=None, **kwargs):
        result = super()._generate(prompts, stop, run_manager, **kwargs)
        result.llm_output = {"token_usage": {"total_tokens": 7 * len(prompts)}, "model_name": "s"}
        return result

    def _stream(self, prompt, stop=None, run_manager=None, **kwargs):
        yield from (GenerationChunk(text=letter) for letter in self._call(prompt))


class Policies(BaseRetriever):
    def _get_relevant_documents(self, query, *, run_manager, shop="main"):
        happened("model")
        return [Document(f"{query} in {shop}", id="7", metadata={"pages": (1, 2)})]


class Triage(BaseDecisionModel):
    model: str = "triage"
    _provider = property(lambda _: "test")

    def _classify(self, state, questions):
        happened("model")
        answers = {name: {"type": "noul", "noul": 0.75} for name in questions}
        return ClassifierResponse.model_validate({"model": self.model, "answers": answers})


class Router(BaseChatModel):
    """A model that asks another."""

    _llm_type = property(lambda _: "router")

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        return ChatResult(generations=[ChatGeneration(message=ECHO.invoke(messages))])

    def _stream(self, messages, stop=None, run_manager=None, **kwargs):
        yield from (ChatGenerationChunk(message=chunk) for chunk in ECHO.stream(messages))


ECHO = model(lambda messages: f"You said {messages[-1].text}")
PROMPTS = [[HumanMessage("one")], [HumanMessage("two")], [HumanMessage("one")]]
QUESTION = {"state": "It broke", "questions": {"urgent": Noul(instructions="Is it urgent?")}}


async def joined(chunks):
    return "".join([getattr(chunk, "text", chunk) async for chunk in chunks])


def inherited():
    return {"callbacks": ensure_config()["callbacks"]}


def with_cache(call):
    def twice():
        llm = Shouter(cache=InMemoryCache())
        return [call(llm), call(llm)]

    return twice


async def async_with_cache():
    llm = Shouter(cache=InMemoryCache())
    return [await llm.ainvoke("a"), await llm.abatch(["a", "b"])]


def chat_with_cache():
    cached = ECHO.model_copy(update={"cache": InMemoryCache()})
    return [cached.invoke("one").text for _ in range(2)]


def unmetered(reply):
    """A v3 stream gives callbacks and caller one message, so a replayed one has no usage."""
    return reply.model_copy(update={"usage_metadata": None})


def v3(chat):
    stream = chat.stream_events("one", version="v3")
    return "".join(stream.text), unmetered(stream.output)


async def async_v3():
    stream = await ECHO.astream_events("one", version="v3")
    return await joined(stream.text), unmetered(await stream)


CALLS = {
    "llm": lambda: Shouter().invoke("a"),
    "llm-async": lambda: Shouter().ainvoke("a"),
    "llm-batch": lambda: Shouter().batch(["a", "b", "a"]),
    "llm-batch-async": lambda: Shouter().abatch(["a", "b", "a"]),
    "llm-batch-limited": lambda: Shouter().batch(["a", "b", "c"], {"max_concurrency": 2}),
    "llm-stream": lambda: "".join(Shouter().stream("abc")),
    "llm-stream-async": lambda: joined(Shouter().astream("abc")),
    "llm-generate": lambda: Shouter().generate(["a", "b"]),
    "llm-cache": with_cache(lambda llm: llm.invoke("a")),
    "llm-cache-batch": with_cache(lambda llm: llm.batch(["a", "b"])),
    "llm-cache-async": async_with_cache,
    "chat-generate": lambda: ECHO.generate(PROMPTS, **inherited()),
    "chat-generate-async": lambda: ECHO.agenerate(PROMPTS, **inherited()),
    "chat-batch": lambda: ECHO.batch(PROMPTS),
    "chat-cache": chat_with_cache,
    "chat-no-streaming": lambda: list(Scripted(script=["Hi"], disable_streaming=True).stream("a")),
    "chat-v3": lambda: v3(ECHO),
    "chat-v3-tool-call": lambda: v3(model([("refund", {"order_id": "A1"})]).bind(stop=["."])),
    "chat-v3-async": async_v3,
    "chat-in-chat": lambda: Router().invoke("one"),
    "chat-in-chat-async": lambda: Router().ainvoke("one"),
    "chat-in-chat-stream": lambda: "".join(chunk.text for chunk in Router().stream("one")),
    "chat-in-chat-stream-async": lambda: joined(Router().astream("one")),
    "retriever": lambda: Policies().invoke("refunds", shop="outlet"),
    "retriever-async": lambda: Policies().ainvoke("refunds"),
    "retriever-batch": lambda: Policies().batch(["refunds", "returns"]),
    "decision": lambda: Triage().invoke(QUESTION),
    "decision-async": lambda: Triage().ainvoke(QUESTION),
}
each_call = pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)


def plain(value):
    if isinstance(value, LLMResult):
        return [[plain(getattr(g, "message", g.text)) for g in each] for each in value.generations]
    if isinstance(value, AIMessage):
        return str(value.text), [call["args"] for call in value.tool_calls], value.usage_metadata
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def made(call):
    result = call()
    return plain(asyncio.run(result) if inspect.iscoroutine(result) else result)


def then_refund(call, between=lambda: None):
    """The effect goes live only if the call before it was matched with its record."""

    def body(_):
        result = made(call)
        between()
        return result, refund.invoke("A1")

    return RunnableLambda(body)


@each_call
def test_a_call_is_made_once_across_a_kill(call):
    expected, calls = made(call), count("model")

    def attempt(*between):
        return ARORecorder("shop").wrap(then_refund(call, *between), "a").invoke("go", keyed())

    killed(attempt, die)

    assert attempt() == (expected, "refunded A1")
    assert count("model") == 2 * calls


@each_call
def test_a_call_replays_from_the_artifact(recorder, call):
    expected = made(call), "refunded A1"
    assert recorder.wrap(then_refund(call), "a").invoke("go") == expected
    calls = count("model")

    report = replay(then_refund(call), recorder.finalize().path)

    assert report.ok, report.divergence
    assert (report.output, count("model")) == (expected, calls)


@pytest.mark.parametrize("name", [name for name in CALLS if name.startswith("chat")])
def test_replayed_usage_is_not_counted_again(recorder, name):
    agent, usage = recorder.wrap(then_refund(CALLS[name]), "a"), UsageMetadataCallbackHandler()
    agent.invoke("go", keyed() | {"callbacks": [usage]})
    tokens = usage.usage_metadata["scripted"]["total_tokens"]

    list(agent.stream("go", keyed() | {"callbacks": [usage]}))

    assert usage.usage_metadata["scripted"]["total_tokens"] == tokens > 0


def test_the_usage_of_several_prompts_adds_up(recorder):
    chain = RunnableLambda(lambda prompts: Shouter().generate(prompts).llm_output)

    assert recorder.wrap(chain, "a").invoke(["a", "b"]) == chain.invoke(["a", "b"])


def test_a_text_models_cache_is_shared_with_calls_outside_the_run(recorder):
    llm = Shouter(cache=InMemoryCache())
    llm.invoke("a", stop=["."])

    assert recorder.wrap(llm, "a").batch(["a", "b"], stop=["."]) == ["A", "B"]
    assert (llm.invoke("b", stop=["."]), count("model")) == ("B", 2)


def test_retrievals_that_differ_only_in_their_options_are_not_swapped():
    def attempt(shops, last):
        def body(_):
            return last({shop: Policies().invoke("refunds", shop=shop) for shop in shops})

        return ARORecorder("shop").wrap(RunnableLambda(body), "a").invoke("go", keyed())

    killed(attempt, ["main", "outlet"], lambda _: die())
    found = attempt(["outlet", "main"], dict)

    assert found["outlet"][0].page_content == "refunds in outlet"


def test_a_model_keeps_the_state_that_its_call_changes(recorder):
    class Counting(Scripted):
        calls: int = 0

        def _reply(self, messages):
            self.calls += 1
            return super()._reply(messages)

    counting = Counting(script=["Hi"])
    agent = recorder.wrap(counting, "a")
    agent.invoke("one")
    list(agent.stream("two"))

    assert counting.calls == 2


class Stepwise(Scripted):
    def _stream(self, messages, stop=None, run_manager=None, **kwargs):
        for word in "one", "two":
            happened("token")
            yield ChatGenerationChunk(message=AIMessageChunk(word))


def test_a_token_reaches_the_caller_before_the_next_is_made(recorder):
    chunks = recorder.wrap(Stepwise(script=[]), "a").stream("go")

    assert [(chunk.text, count("token")) for chunk in chunks][:2] == [("one", 1), ("two", 2)]


async def test_a_token_leaves_a_graph_while_the_model_is_still_at_work(recorder):
    arrived = asyncio.Event()

    class Waiting(Scripted):
        async def _astream(self, messages, stop=None, run_manager=None, **kwargs):
            yield ChatGenerationChunk(message=AIMessageChunk("one"))
            await asyncio.wait_for(arrived.wait(), 20)
            yield ChatGenerationChunk(message=AIMessageChunk("two"))

    agent, text = recorder.wrap(create_agent(Waiting(script=[])), "a"), ""
    async for chunk, _ in agent.astream(REQUEST, stream_mode="messages"):
        text += chunk.text
        arrived.set()

    assert text == "onetwo"


# Calls that escape


def in_thread(work):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(work).result()


@pytest.mark.parametrize("name", ["llm", "chat-generate", "chat-v3", "retriever", "decision"])
def test_a_call_in_a_raw_thread_is_reported(recorder, name):
    agent = recorder.wrap(RunnableLambda(lambda _: in_thread(lambda: made(CALLS[name]))), "a")

    with pytest.warns(UnjournaledCallWarning, match="pass it the run's config"):
        agent.invoke("go")


@pytest.mark.parametrize("config", [{}, {"callbacks": [UsageMetadataCallbackHandler()]}])
def test_a_tool_in_a_raw_thread_is_reported(recorder, config):
    chain = RunnableLambda(lambda _: in_thread(lambda: refund.invoke("A1", config)))

    with pytest.warns(UnjournaledCallWarning, match="refund"):
        recorder.wrap(chain, "a").invoke("go")


def test_a_step_in_a_raw_thread_is_reported(recorder):
    chain = RunnableLambda(lambda _: in_thread(lambda: book("A1")))

    with pytest.warns(UnjournaledCallWarning, match="book"):
        recorder.wrap(chain, "a").invoke("go")


def test_a_raw_thread_that_is_given_the_config_is_journaled(recorder):
    def body(_, config):
        return in_thread(lambda: (refund.invoke("A1", config), ECHO.invoke("one", config).text))

    agent = recorder.wrap(RunnableLambda(body), "a")

    assert [agent.invoke("go", keyed())] == list(agent.stream("go", keyed()))
    assert (count("refund A1"), count("model")) == (1, 1)


def test_a_model_that_goes_round_langchains_methods_is_reported(recorder):
    class Rogue(Scripted):
        def invoke(self, input, config=None, **kwargs):
            manager = get_callback_manager_for_config(ensure_config(config))
            (run,) = manager.on_chat_model_start({"name": "Rogue"}, PROMPTS[:1])
            reply = self._reply(PROMPTS[0])
            run.on_llm_end(LLMResult(generations=[[ChatGeneration(message=reply)]]))
            return reply

    with pytest.warns(UnjournaledCallWarning, match="Rogue"):
        recorder.wrap(Rogue(script=["Hi"]), "a").invoke("go")

    assert events_of(recorder.finalize(), "model_finished")[0]["unjournaled"] is True


def test_the_members_of_an_ensemble_retriever_are_replayed(recorder):
    """It overrides `invoke`, and calls its members' own."""
    ensemble = EnsembleRetriever(retrievers=[Policies(), Policies()])
    found = recorder.wrap(ensemble, "a").invoke("refunds")

    report = replay(ensemble, recorder.finalize().path)

    assert report.ok, report.divergence
    assert (report.output, count("model")) == (found, 2)
