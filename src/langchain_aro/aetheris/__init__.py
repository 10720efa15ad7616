"""Serve agents to an Aetheris runtime, call it, and hand it evidence. See docs/aetheris.md.

Names load on first use: the client needs no web server, and checking a ZIP needs no LangChain.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from langchain_aro.aetheris.adapters import AetherisLangChainAdapter, AetherisLangGraphAdapter
    from langchain_aro.aetheris.blackbox import create_app, serve
    from langchain_aro.aetheris.bridge import (
        AetherisChatModel,
        AetherisRuntimeContext,
        AetherisRuntimeTool,
    )
    from langchain_aro.aetheris.client import AetherisClient, AsyncAetherisClient, AsyncJob, Job
    from langchain_aro.aetheris.embedded import create_embedded_app, serve_embedded
    from langchain_aro.aetheris.errors import (
        AetherisAuthError,
        AetherisConnectionError,
        AetherisError,
        AetherisHTTPError,
        AetherisNotFoundError,
        AgentCallError,
        ConfigError,
        JobFailedError,
        JobTimeoutError,
        ManifestError,
        PausedError,
        RejectedError,
        RequestError,
    )
    from langchain_aro.aetheris.evidence import verify_evidence_zip, write_evidence_zip
    from langchain_aro.aetheris.external import ExternalAgent
    from langchain_aro.aetheris.gate import Limits
    from langchain_aro.aetheris.graph import compile_manifest
    from langchain_aro.aetheris.ingest import Verdict
    from langchain_aro.aetheris.ingest_agent import create_ingest_app, serve_ingest
    from langchain_aro.aetheris.jobs.app import serve_jobs
    from langchain_aro.aetheris.jobs.config import read_config
    from langchain_aro.aetheris.manifest import EmbeddedAgentManifest
    from langchain_aro.aetheris.push import AetherisPush
    from langchain_aro.aetheris.receipt import verify_receipt
    from langchain_aro.aetheris.wire import JobStatus

_HOMES = {
    "AetherisLangChainAdapter": "adapters",
    "AetherisLangGraphAdapter": "adapters",
    "create_app": "blackbox",
    "serve": "blackbox",
    "AetherisChatModel": "bridge",
    "AetherisRuntimeContext": "bridge",
    "AetherisRuntimeTool": "bridge",
    "AetherisClient": "client",
    "AsyncAetherisClient": "client",
    "AsyncJob": "client",
    "Job": "client",
    "create_embedded_app": "embedded",
    "serve_embedded": "embedded",
    "AetherisAuthError": "errors",
    "AetherisConnectionError": "errors",
    "AetherisError": "errors",
    "AetherisHTTPError": "errors",
    "AetherisNotFoundError": "errors",
    "JobFailedError": "errors",
    "JobTimeoutError": "errors",
    "ManifestError": "errors",
    "PausedError": "errors",
    "RequestError": "errors",
    "verify_evidence_zip": "evidence",
    "write_evidence_zip": "evidence",
    "Limits": "gate",
    "Verdict": "ingest",
    "create_ingest_app": "ingest_agent",
    "serve_ingest": "ingest_agent",
    "EmbeddedAgentManifest": "manifest",
    "AetherisPush": "push",
    "verify_receipt": "receipt",
    "JobStatus": "wire",
    "ExternalAgent": "external",
    "compile_manifest": "graph",
    "serve_jobs": "jobs.app",
    "read_config": "jobs.config",
    "AgentCallError": "errors",
    "ConfigError": "errors",
    "RejectedError": "errors",
}

__all__ = [
    "AetherisAuthError",
    "AetherisChatModel",
    "AetherisClient",
    "AetherisConnectionError",
    "AetherisError",
    "AetherisHTTPError",
    "AetherisLangChainAdapter",
    "AetherisLangGraphAdapter",
    "AetherisNotFoundError",
    "AetherisPush",
    "AetherisRuntimeContext",
    "AetherisRuntimeTool",
    "AgentCallError",
    "AsyncAetherisClient",
    "AsyncJob",
    "ConfigError",
    "EmbeddedAgentManifest",
    "ExternalAgent",
    "Job",
    "JobFailedError",
    "JobStatus",
    "JobTimeoutError",
    "Limits",
    "ManifestError",
    "PausedError",
    "RejectedError",
    "RequestError",
    "Verdict",
    "compile_manifest",
    "create_app",
    "create_embedded_app",
    "create_ingest_app",
    "read_config",
    "serve",
    "serve_embedded",
    "serve_ingest",
    "serve_jobs",
    "verify_evidence_zip",
    "verify_receipt",
    "write_evidence_zip",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    try:
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in ("ruamel", "starlette", "uvicorn"):
            raise
        raise ModuleNotFoundError(
            f"{name} needs {error.name}. Install langchain-aro with its `server` extra.",
            name=error.name,
        ) from None
