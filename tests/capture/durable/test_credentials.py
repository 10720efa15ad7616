"""A credential in the config or context never reaches the disk in the clear."""

import asyncio
import base64
import os
import re
from dataclasses import dataclass
from pathlib import Path

import pytest
from langchain.agents import create_agent
from langchain.tools import ToolRuntime
from langchain_core.runnables import RunnableConfig, RunnableLambda
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command, interrupt
from pydantic import SecretStr

from langchain_aro import ARORecorder, NotRestorableError, guarded_tool, read_only, verify_artifact
from langchain_aro.store import Query
from tests.admin.shop import aro_json
from tests.support import REQUEST, Scripted, count, die_once, happened, keyed, killed
from tests.wrapper.graphs import saver


@dataclass
class Context:
    tenant: str
    api_key: str = "CANARY-context-key"
    upstream: SecretStr | None = None


CONTEXT = Context("north", upstream=SecretStr("CANARY-context-secret"))
CONFIG = keyed(
    api_key="CANARY-key", headers={"X-Upstream": "CANARY-header"}, **{"x-session": "CANARY-session"}
) | {"metadata": {"access_token": "CANARY-token", "nested": {"password": "CANARY-password"}}}


def canaries():
    files = (path for path in Path().rglob("*") if path.is_file())
    return set(re.findall(rb"CANARY[\w-]*", b"".join(path.read_bytes() for path in files)))


def desk(during=die_once, checkpointer=None, **options):
    @tool
    def look_up(order_id: str, runtime: ToolRuntime[Context], config: RunnableConfig) -> str:
        """Look up an order."""
        during()
        if runtime.context == CONTEXT:
            happened("true context")
        if config["configurable"].get("x-session") == "CANARY-session":
            happened("true config")
        return runtime.context.tenant

    @guarded_tool(key="{order_id}")
    def refund(order_id: str, runtime: ToolRuntime[Context]) -> str:
        """Refund an order."""
        return "refunded"

    script = [[("look_up", {"order_id": "A1"})], [("refund", {"order_id": "A1"})], "Done."]
    agent = create_agent(
        Scripted(script=script),
        [look_up, refund],
        context_schema=Context,
        checkpointer=checkpointer,
    )
    return ARORecorder("shop", **options).wrap(agent, "desk", safe_to_repeat=["look_up"])


def crash(config=CONFIG, context=CONTEXT, **options):
    killed(lambda: desk(**options).invoke(REQUEST, config, context=context))


def got_the_credentials():
    return (count("true context"), count("true config")) == (1, 1)


@pytest.mark.parametrize("is_async", [False, True])
def test_this_machine_recovers_the_run_and_no_file_ever_holds_them(is_async):
    crash()
    assert canaries() == set()
    (recovery,) = asyncio.run(desk().arecover()) if is_async else desk().recover()
    assert (recovery.status, got_the_credentials()) == ("completed", True)
    ARORecorder("shop").finalize(recovery.run_id)
    assert canaries() == set()
    assert Path("home/credentials.key").stat().st_mode & 0o777 == 0o600


def test_a_run_that_is_only_recorded_stores_none(recorder):
    config = CONFIG | {"callbacks": [recorder.callback_handler()]}
    desk(during=str).wrapped.runnable.invoke(REQUEST, config, context=CONTEXT)
    recorder.finalize()
    assert (got_the_credentials(), canaries()) == (True, set())


@pytest.mark.parametrize("its_key", [None, base64.b64encode(bytes(32)), b"damaged"])
def test_a_worker_without_the_key_names_the_fix_and_a_retry_goes_on(its_key, caplog):
    crash()
    os.remove("home/credentials.key")
    if its_key:
        Path("home/credentials.key").write_bytes(its_key)
    (recovery,) = desk().recover()
    assert recovery.status == "not_restorable"
    assert "ARO_ENCRYPTION_KEY" in str(recovery.error)
    assert "ARO_ENCRYPTION_KEY" in caplog.text
    desk().invoke(REQUEST, CONFIG, context=CONTEXT)
    assert (got_the_credentials(), count("model"), canaries()) == (True, 3, set())


def test_any_machine_recovers_a_run_that_has_none(monkeypatch):
    ordinary = keyed(user_id="u-7", model="small", temperature=0.5) | {"metadata": {"to": "a"}}
    crash(ordinary, Context("north", api_key=None))
    monkeypatch.setenv("ARO_HOME", "elsewhere")
    assert [recovery.status for recovery in desk().recover()] == ["completed"]


def test_any_machine_with_the_key_of_an_encrypted_store_recovers_it(monkeypatch):
    monkeypatch.setenv("ARO_ENCRYPTION_KEY", base64.b64encode(os.urandom(32)).decode())
    crash()
    monkeypatch.setenv("ARO_HOME", "elsewhere")
    assert [recovery.status for recovery in desk().recover()] == ["completed"]
    assert (got_the_credentials(), canaries()) == (True, set())


def test_an_answer_gets_the_stored_context_only_with_the_key():
    durable = desk(during=lambda: interrupt("Sure?"), checkpointer=saver("memory"))
    config = keyed(thread_id="t")
    durable.invoke(REQUEST, config, context=CONTEXT)
    os.rename("home/credentials.key", "key")
    with pytest.raises(NotRestorableError, match="context of run"):
        durable.invoke(Command(resume=True), config)
    os.rename("key", "home/credentials.key")
    durable.invoke(Command(resume=True), config)
    assert (count("true context"), canaries()) == (1, set())


def test_with_no_folder_for_a_key_they_are_not_stored(recorder, monkeypatch, caplog):
    Path("a file").touch()
    monkeypatch.setenv("ARO_HOME", "a file/home")
    assert recorder.wrap(RunnableLambda(str), "echo").invoke(1, CONFIG) == "1"
    assert (canaries(), "only by their callers" in caplog.text) == (set(), True)


@pytest.mark.parametrize("quoted", ["CANARY-key", "CANARY-header", "CANARY-context-secret"])
def test_an_error_that_quotes_one_is_stored_without_it(quoted):
    def refuse():
        raise PermissionError(f"north was refused with {quoted}") from KeyError(quoted)

    with pytest.raises(PermissionError, match=quoted):
        desk(during=refuse).invoke(REQUEST, CONFIG, context=CONTEXT)
    artifact = ARORecorder("shop").finalize("ticket-1")
    assert "north was refused with [REDACTED]" in artifact.path.read_text()
    assert (verify_artifact(artifact.path).ok, canaries()) == (True, set())


@pytest.mark.parametrize("is_async", [False, True])
def test_a_result_that_quotes_one_is_recorded_without_it(is_async):
    """A tool's handled error is a message like any other, and goes on to the model."""
    quotes = "refused: CANARY-key, CANARY-context-key, CANARY-context-secret for acct_Zq7w2Xk9Lm4p"

    @tool
    def look_up(order_id: str) -> str:
        """Look up an order."""
        return quotes

    recorder = ARORecorder("shop")
    agent = RunnableLambda(lambda given, **_: look_up.invoke({"order_id": "A1"}))
    durable = recorder.wrap(agent, name="desk")
    config = keyed(api_key="CANARY-key", account="acct_Zq7w2Xk9Lm4p")
    for _ in range(2):  # the second is answered from the store
        if is_async:
            assert asyncio.run(durable.ainvoke("hi", config, context=CONTEXT)) == quotes
        else:
            assert durable.invoke("hi", config, context=CONTEXT) == quotes
    shown = recorder.finalize("ticket-1").path.read_text()
    assert "refused: [REDACTED], [REDACTED], [REDACTED] for acct_Zq7w2Xk9Lm4p" in shown
    assert "CANARY" not in shown


def quoting_desk(result, reply, protect=lambda plain: plain, **options):
    @tool
    def look_up(order_id: str):
        """Look up an order."""
        return result

    script = [[("look_up", {"order_id": "A1"})], reply, *["Noted."] * 9]
    agent = create_agent(Scripted(script=script), [protect(look_up)], **options)
    return ARORecorder("shop").wrap(agent, name="desk")


QUOTING = [
    "refused CANARY-key",
    {"error": "refused CANARY-key"},
    "refused CANARY-key" + " ." * 3000,
]


@pytest.mark.parametrize("result", QUOTING, ids=["text", "dict", "long"])
@pytest.mark.parametrize("renewed", [{}, {"api_key": "Zq7w2Xk9Lm4p"}])
def test_a_quote_stays_masked_in_its_thread_after_a_renewal_and_a_prune(result, renewed):
    checkpointer = InMemorySaver()
    first = keyed("0", thread_id="t", api_key="CANARY-key")
    quoting_desk(result, "Sorry.", checkpointer=checkpointer).invoke(REQUEST, first)
    assert aro_json("prune", "--older-than", "0s")["runs"] == 1
    for turn in "12345":
        chat = quoting_desk(result, "Sorry.", checkpointer=checkpointer)
        state = chat.invoke({"messages": ["And now?"]}, keyed(turn, thread_id="t", **renewed))
        shown = ARORecorder("shop").finalize(turn).path.read_text()
        assert "CANARY-key" in state["messages"][2].text
        assert ("refused [REDACTED]" in shown, "CANARY" in shown) == (True, False)


@pytest.mark.parametrize("result", QUOTING, ids=["text", "dict", "long"])
@pytest.mark.parametrize("protect", [lambda plain: plain, guarded_tool, read_only])
def test_a_quote_stays_masked_when_a_run_resumes_with_a_renewed_key(result, protect):
    chat = quoting_desk(
        result, lambda messages: die_once() or f"It said: {messages[-1].text}", protect
    )
    killed(lambda: chat.invoke(REQUEST, keyed(api_key="CANARY-key")))
    assert "CANARY-key" in chat.invoke(REQUEST, keyed(api_key="Zq7w2Xk9Lm4p"))["messages"][-1].text
    shown = ARORecorder("shop").finalize("ticket-1").path.read_text()
    assert ("It said: " in shown, "CANARY" in shown) == (True, False)
    aro_json("prune", "--older-than", "0s")
    assert ARORecorder("shop").store.claims(Query(kind="quote")) == []
