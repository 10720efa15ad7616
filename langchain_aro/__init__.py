"""Crash-proof, idempotent and auditable LangChain and LangGraph agents."""

from typing import TYPE_CHECKING

from langchain_aro._lazy import importer
from langchain_aro._version import __version__
from langchain_aro.errors import (
    ApprovalRequiredError,
    AROError,
    ConflictError,
    DivergenceError,
    InDoubtError,
    NotExecuted,
    NotRestorableError,
    ShutdownError,
    StoreError,
    ToolDisabledError,
    UsageError,
    WaitTimeoutError,
)

if TYPE_CHECKING:
    from langchain_aro.admin.browse.projects import LogState, Projects
    from langchain_aro.admin.browse.search import RunSummary
    from langchain_aro.admin.decisions import Ledger
    from langchain_aro.admin.effects.checked import EffectsReport
    from langchain_aro.admin.effects.query import EffectPage, Effects
    from langchain_aro.admin.effects.record import EffectRecord
    from langchain_aro.admin.limits import BudgetUse, Switch
    from langchain_aro.admin.open_calls import OpenCall
    from langchain_aro.admin.runs.stuck import Question, StuckRun
    from langchain_aro.artifact.checking.decisions import Decision
    from langchain_aro.artifact.checking.verdict import VerificationReport
    from langchain_aro.artifact.page.conversation import Message
    from langchain_aro.artifact.page.embed import RunPage
    from langchain_aro.artifact.seal import Statement
    from langchain_aro.artifact.signing.approvers import Approvers
    from langchain_aro.artifact.signing.keys import Signer
    from langchain_aro.artifact.verify import verify_artifact
    from langchain_aro.capture.durable.replay import ReplayReport, replay
    from langchain_aro.capture.durable.runnable import DurableRunnable
    from langchain_aro.capture.guard.budget import Budget
    from langchain_aro.capture.guard.mcp import MCPToolError
    from langchain_aro.capture.steps.context import idempotency_key
    from langchain_aro.capture.steps.running.decorator import step
    from langchain_aro.capture.steps.safe_to_repeat import read_only
    from langchain_aro.capture.steps.unjournaled import UnjournaledCallWarning
    from langchain_aro.guarding import guarded_tool
    from langchain_aro.hookspecs import Activity, hookimpl
    from langchain_aro.recorder import ARORecorder, Artifact
else:
    # Loaded on first use, so that verifying a file does not wait for LangChain's import.
    __getattr__ = importer(
        __name__,
        {
            "artifact.page.embed": ["RunPage"],
            "artifact.page.conversation": ["Message"],
            "admin.decisions": ["Ledger"],
            "admin.browse.search": ["RunSummary"],
            "admin.browse.projects": ["LogState", "Projects"],
            "admin.effects.checked": ["EffectsReport"],
            "admin.effects.query": ["EffectPage", "Effects"],
            "admin.effects.record": ["EffectRecord"],
            "artifact.checking.decisions": ["Decision"],
            "admin.open_calls": ["OpenCall"],
            "artifact.signing.approvers": ["Approvers"],
            "admin.runs.stuck": ["Question", "StuckRun"],
            "artifact.signing.keys": ["Signer"],
            "artifact.seal": ["Statement"],
            "artifact.checking.verdict": ["VerificationReport"],
            "artifact.verify": ["verify_artifact"],
            "capture.steps.context": ["idempotency_key"],
            "capture.durable.replay": ["ReplayReport", "replay"],
            "capture.steps.unjournaled": ["UnjournaledCallWarning"],
            "capture.steps.safe_to_repeat": ["read_only"],
            "admin.limits": ["BudgetUse", "Switch"],
            "capture.guard.budget": ["Budget"],
            "capture.guard.mcp": ["MCPToolError"],
            "capture.steps.running.decorator": ["step"],
            "capture.durable.runnable": ["DurableRunnable"],
            "guarding": ["guarded_tool"],
            "hookspecs": ["Activity", "hookimpl"],
            "recorder": ["ARORecorder", "Artifact"],
        },
    )

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "AROError",
    "ARORecorder",
    "Activity",
    "ApprovalRequiredError",
    "Approvers",
    "Artifact",
    "Budget",
    "BudgetUse",
    "ConflictError",
    "Decision",
    "DivergenceError",
    "DurableRunnable",
    "EffectPage",
    "EffectRecord",
    "Effects",
    "EffectsReport",
    "InDoubtError",
    "Ledger",
    "LogState",
    "MCPToolError",
    "Message",
    "NotExecuted",
    "NotRestorableError",
    "OpenCall",
    "Projects",
    "Question",
    "ReplayReport",
    "RunPage",
    "RunSummary",
    "ShutdownError",
    "Signer",
    "Statement",
    "StoreError",
    "StuckRun",
    "Switch",
    "ToolDisabledError",
    "UnjournaledCallWarning",
    "UsageError",
    "VerificationReport",
    "WaitTimeoutError",
    "__version__",
    "guarded_tool",
    "hookimpl",
    "idempotency_key",
    "read_only",
    "replay",
    "step",
    "verify_artifact",
]
