"""The public API as a type checker sees it. `make lint` checks this file, and nothing runs it.

Strict mypy reports an ignore that is not needed, so each one shows that a mistake is caught.
"""

from collections.abc import AsyncIterator, Iterator
from datetime import datetime, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any, assert_type

from langchain_core.language_models import BaseChatModel
from langchain_core.runnables import Runnable
from langchain_core.tools import BaseTool, StructuredTool
from starlette.applications import Starlette

import langchain_aro as aro
from langchain_aro import aetheris, store, testing


async def wrapping(chain: Runnable[int, str]) -> None:
    recorder = aro.ARORecorder("shop", Path("artifacts"), redact="ssn", lease=timedelta(seconds=5))
    durable = recorder.wrap(chain, "support", safe_to_repeat=["track"])
    assert_type(durable, aro.DurableRunnable[int, str])
    assert_type(durable.invoke(1), str)
    assert_type(await durable.ainvoke(1), str)
    assert_type(durable.stream(1), Iterator[str])
    assert_type(durable.astream(1), AsyncIterator[str])
    assert_type(durable.batch([1]), list[str])
    assert_type(durable.recover()[0].run_id, str)
    with durable.recovering(every=timedelta(seconds=1)):
        assert_type(await recorder.adrain(), bool)
    durable.invoke("1")  # type: ignore[arg-type]
    recorder.wrap(chain)  # type: ignore[call-arg]


async def recording(recorder: aro.ARORecorder, chain: Runnable[int, str]) -> None:
    handler = recorder.callback_handler("order-1")
    chain.invoke(1, {"callbacks": [handler]})
    assert_type(recorder.finalize(handler), aro.Artifact)
    assert_type((await recorder.afinalize()).path, Path)
    assert_type(recorder.flush(), bool)
    assert_type(recorder.store, store.Store)
    assert_type(aro.__version__, str)


def guarding(tool: StructuredTool) -> None:
    budget = aro.Budget("refunds", Decimal(500), sum="amount", window=timedelta(days=1))
    finance = aro.Approvers({"finance": Path("finance.pub")})

    @aro.guarded_tool(key="{order_id}", budgets=[budget], approve=True, approvers=finance)
    def refund(order_id: str, amount: int) -> str:
        raise aro.NotExecuted(aro.idempotency_key())

    assert_type(refund, BaseTool)
    assert_type(aro.guarded_tool(tool, not_executed_on=aro.MCPToolError), StructuredTool)
    assert_type(aro.read_only(tool), StructuredTool)
    assert_type(aro.idempotency_key(), str)
    aro.guarded_tool(tool, kye="{order_id}")  # type: ignore[call-overload]
    aro.guarded_tool(tool, scope="world")  # type: ignore[call-overload]
    aro.Budget("refunds", 5, over="ignore")  # type: ignore[arg-type]


async def steps() -> None:
    @aro.step
    def send(address: str) -> int:
        return len(address)

    @aro.step(safe_to_repeat=True)
    async def look_up(order: int) -> str:
        return str(order)

    assert_type(send("finance@example.com"), int)
    assert_type(await look_up(1), str)
    send(1)  # type: ignore[arg-type]


def deciding(recorder: aro.ARORecorder) -> None:
    ledger = assert_type(recorder.ledger, aro.Ledger)
    [call] = assert_type(ledger.in_doubt() + ledger.awaiting_approval(), list[aro.OpenCall])
    assert_type(call.decisions, list[aro.Decision])
    assert_type(ledger.resolve(call.id, by="finance", executed=True, result="refunded"), bool)
    assert_type(ledger.approve(call.id, by="finance", edit={"amount": 5}), bool)
    assert_type(ledger.budgets(), list[aro.BudgetUse])
    assert_type(ledger.disabled(), list[aro.Switch])
    [run] = assert_type(ledger.stuck_runs(), list[aro.StuckRun])
    assert_type(run.questions, list[aro.Question])
    assert_type(ledger.abandon(run.run_id, by="support"), bool)
    ledger.approve(call.id)  # type: ignore[call-arg]


def auditing(chain: Runnable[int, str]) -> None:
    assert_type(aro.verify_artifact("run.json"), aro.VerificationReport)
    assert_type(aro.replay(chain, Path("run.json")), aro.ReplayReport)
    effects = aro.Effects("artifacts", tool="refund", since=datetime.now())
    assert_type(list(effects), list[aro.EffectRecord])
    assert_type(effects.page(), aro.EffectPage)
    assert_type(effects.verify(), aro.EffectsReport)
    projects = aro.Projects("aro.db")
    assert_type(projects.runs(["shop"]), list[aro.RunSummary])
    assert_type(projects.conversation("shop", "order-1"), list[aro.Message])
    assert_type(projects.page("shop", "order-1"), aro.RunPage)
    assert_type(projects.log_state("shop"), aro.LogState | None)
    assert_type(projects.signer(), aro.Signer)


def errors(pause: aro.InDoubtError | aro.ApprovalRequiredError | aro.ToolDisabledError) -> None:
    assert_type(pause.call_id, str)
    _ours: list[type[aro.AROError]] = [
        aro.ConflictError,
        aro.DivergenceError,
        aro.NotRestorableError,
        aro.ShutdownError,
        aro.StoreError,
        aro.UsageError,
        aro.WaitTimeoutError,
        aetheris.AetherisError,
    ]
    _of_aetheris: list[type[Exception]] = [
        aetheris.AetherisAuthError,
        aetheris.AetherisConnectionError,
        aetheris.AetherisHTTPError,
        aetheris.AetherisNotFoundError,
        aetheris.AgentCallError,
        aetheris.ConfigError,
        aetheris.JobFailedError,
        aetheris.JobTimeoutError,
        aetheris.ManifestError,
        aetheris.PausedError,
        aetheris.RejectedError,
        aetheris.RequestError,
    ]
    _usage: type[ValueError] = aro.UsageError
    _warning: type[Warning] = aro.UnjournaledCallWarning


def plugins(activity: aro.Activity, statement: aro.Statement) -> None:
    @aro.hookimpl
    def aro_run_sealed(run_id: str) -> None: ...

    aro_run_sealed(1)  # type: ignore[arg-type]
    assert_type(activity.outcome, str | None)
    assert_type(statement.execution_hash, str)


def stores(ours: store.Store, reads: store.SQLReads, sealing: store.Sealing) -> None:
    [claim] = assert_type(ours.claims(store.Query(kind=store.Kind.CALL)), list[store.Claim])
    put = store.Put(claim._replace(state=store.State.DONE), store.ANY)
    chunk, label = store.Chunk("run", 0, b"{}"), store.Label("user", "7", "run", 0.0)
    batch = store.Batch(puts=[put], chunks=[chunk], labels=[label], sealing=sealing)
    assert_type(ours.commit(batch), str | None)
    assert_type(reads.last_seal("shop"), store.Seal | None)

    class TestOurStore(testing.StoreConformance): ...


def crash_testing(chain: Runnable[int, str]) -> None:
    _model: type[BaseChatModel] = testing.ScriptedModel
    testing.effect("refund A1")
    report = testing.crash_test(lambda recorder: recorder.wrap(chain, "support"), 1)
    assert_type(report, testing.CrashReport)
    assert_type(report.ok, bool)


async def calling_aetheris() -> None:
    job = assert_type(aetheris.AetherisClient().run("support", "Hello"), aetheris.Job)
    assert_type(job.wait().status, aetheris.JobStatus)
    assert_type(await aetheris.AsyncAetherisClient().run("support", "Hello"), aetheris.AsyncJob)
    aro.ARORecorder("shop", plugins=[aetheris.AetherisPush()])
    assert_type(aetheris.AetherisRuntimeContext().job_id, str)
    _model: type[BaseChatModel] = aetheris.AetherisChatModel
    _tool: type[BaseTool] = aetheris.AetherisRuntimeTool
    _agent: Runnable[Any, Any] = aetheris.ExternalAgent("http://127.0.0.1:9000")


def serving_aetheris(chain: Runnable[Any, Any], verdict: aetheris.Verdict) -> None:
    manifest = aetheris.EmbeddedAgentManifest("support", "langgraph")
    limits = aetheris.Limits(max_concurrency=8)
    assert_type(aetheris.create_app(aetheris.AetherisLangGraphAdapter(chain)), Starlette)
    assert_type(aetheris.create_embedded_app(manifest, limits=limits), Starlette)
    assert_type(aetheris.create_ingest_app(), Starlette)
    aetheris.serve(aetheris.AetherisLangChainAdapter(chain), port=9000)
    aetheris.serve_embedded(manifest)
    aetheris.serve_ingest()
    aetheris.serve_jobs({"support": aetheris.compile_manifest(manifest)})
    aetheris.serve_jobs(aetheris.read_config("agents.yaml").agents)
    aetheris.serve(chain, port="9000")  # type: ignore[arg-type]
    aetheris.write_evidence_zip("run.json", "run.zip")
    assert_type(aetheris.verify_evidence_zip("run.zip"), aro.VerificationReport)
    assert_type(aetheris.verify_receipt("receipt").ok, bool)
    assert_type(verdict.ok, bool)
