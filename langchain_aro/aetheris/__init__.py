"""Serve agents to an Aetheris runtime, call it, and hand it evidence. See docs/aetheris.md.

Names load on first use: the client needs no web server, and checking a ZIP needs no LangChain.
"""

from typing import TYPE_CHECKING

from langchain_aro._lazy import importer

if TYPE_CHECKING:
    from langchain_aro.aetheris.client.clients import (
        AetherisClient,
        AsyncAetherisClient,
        AsyncJob,
        Job,
    )
    from langchain_aro.aetheris.client.ingest import Verdict
    from langchain_aro.aetheris.client.push import AetherisPush
    from langchain_aro.aetheris.client.runtime_tools import (
        AetherisChatModel,
        AetherisRuntimeContext,
        AetherisRuntimeTool,
    )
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
    from langchain_aro.aetheris.jobs.app import serve_jobs
    from langchain_aro.aetheris.jobs.config import read_config
    from langchain_aro.aetheris.manifest.graph import compile_manifest
    from langchain_aro.aetheris.manifest.model import EmbeddedAgentManifest
    from langchain_aro.aetheris.receipt import verify_receipt
    from langchain_aro.aetheris.remote.agent import ExternalAgent
    from langchain_aro.aetheris.serving.access import Limits
    from langchain_aro.aetheris.serving.adapters import (
        AetherisLangChainAdapter,
        AetherisLangGraphAdapter,
    )
    from langchain_aro.aetheris.serving.agent import create_app, serve
    from langchain_aro.aetheris.serving.embedded import create_embedded_app, serve_embedded
    from langchain_aro.aetheris.serving.ingest_agent import create_ingest_app, serve_ingest
    from langchain_aro.aetheris.wire import JobStatus

    TimeoutError = JobTimeoutError  # not in `__all__`, where it would hide the built-in
else:
    __getattr__ = importer(
        __name__,
        {
            "serving.adapters": ["AetherisLangChainAdapter", "AetherisLangGraphAdapter"],
            "serving.agent": ["create_app", "serve"],
            "client.runtime_tools": [
                "AetherisChatModel",
                "AetherisRuntimeContext",
                "AetherisRuntimeTool",
            ],
            "client.clients": ["AetherisClient", "AsyncAetherisClient", "AsyncJob", "Job"],
            "serving.embedded": ["create_embedded_app", "serve_embedded"],
            "errors": [
                "AetherisAuthError",
                "AetherisConnectionError",
                "AetherisError",
                "AetherisHTTPError",
                "AetherisNotFoundError",
                "AgentCallError",
                "ConfigError",
                "JobFailedError",
                "JobTimeoutError",
                "ManifestError",
                "PausedError",
                "RejectedError",
                "RequestError",
                "TimeoutError",
            ],
            "evidence": ["verify_evidence_zip", "write_evidence_zip"],
            "remote.agent": ["ExternalAgent"],
            "serving.access": ["Limits"],
            "manifest.graph": ["compile_manifest"],
            "client.ingest": ["Verdict"],
            "serving.ingest_agent": ["create_ingest_app", "serve_ingest"],
            "jobs.app": ["serve_jobs"],
            "jobs.config": ["read_config"],
            "manifest.model": ["EmbeddedAgentManifest"],
            "client.push": ["AetherisPush"],
            "receipt": ["verify_receipt"],
            "wire": ["JobStatus"],
        },
    )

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
