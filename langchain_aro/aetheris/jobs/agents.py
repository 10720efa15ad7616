"""A served agent, and its jobs: each is a wrapped run, whose id is the job's."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from langchain_core.messages import AIMessage
from langchain_core.runnables import Runnable

from langchain_aro import ARORecorder, DurableRunnable
from langchain_aro.aetheris.manifest.graph import Progress
from langchain_aro.aetheris.manifest.nodes import plain
from langchain_aro.aetheris.receipt import receipt_metadata
from langchain_aro.aetheris.remote.agent import ExternalAgent
from langchain_aro.aetheris.serving.adapters import AetherisLangChainAdapter
from langchain_aro.aetheris.serving.agent import Servable, adapter_for
from langchain_aro.aetheris.wire import JOB_PREFIX
from langchain_aro.capture.hosting import HostedRun, head_of

AGENT_ID = re.compile(r"\w[\w.-]{0,99}")


@dataclass(frozen=True)
class Deferred:
    """An agent whose manifest has to come from a service, which may not be up yet."""

    load: Callable[[], Awaitable[Runnable[Any, Any]]]


class Agent:
    """An agent of the job API. One that is wrapped, or has an adapter, keeps its recorder."""

    def __init__(self, id: str, given: Servable, recorder: ARORecorder) -> None:
        self.id = id
        if isinstance(given, AetherisLangChainAdapter | DurableRunnable):
            self.adapter = adapter_for(given)
        else:
            # Not the bare id: the service that a job calls can have that name in the same store,
            # and its runs would be listed, and recovered, as jobs.
            self.adapter = adapter_for(given, recorder=recorder, name=JOB_PREFIX + id)
        self.hosted = self.adapter.agent
        self.runs, self.name = self.hosted.runs, self.hosted.name
        head = head_of(self.hosted.durable)
        self.is_manifest = getattr(getattr(head, "builder", None), "state_schema", None) is Progress
        self.is_external = isinstance(head, ExternalAgent)

    def reply_of(self, run: HostedRun) -> dict[str, Any]:
        """What a completed job gave: `answer` is text, and `output` a manifest's JSON as it is."""
        output = run.output()
        answer = self.adapter.answer_in(output)
        has_own = self.is_external and isinstance(output, AIMessage)
        metadata = output.response_metadata if has_own and output else {}
        sealed = run.seal()
        # An agent from `serve()` has sent the receipt of its own run, which says more.
        metadata = (receipt_metadata(sealed) if sealed else {}) | metadata
        shown = plain(output.get("output")) if self.is_manifest and output else answer
        return {"answer": answer, "output": shown, "metadata": plain(metadata)}
