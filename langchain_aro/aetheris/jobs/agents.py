"""A served agent, and its jobs: each is a wrapped run, whose id is the job's."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from langchain_core.messages import AIMessage
from langchain_core.runnables import Runnable
from msgspec import UNSET

from langchain_aro.aetheris.adapters import AetherisLangChainAdapter
from langchain_aro.aetheris.blackbox import Servable, adapter_for
from langchain_aro.aetheris.durable import head_of
from langchain_aro.aetheris.external import ExternalAgent
from langchain_aro.aetheris.graph import Progress
from langchain_aro.aetheris.nodes import plain
from langchain_aro.aetheris.receipt import receipt_metadata
from langchain_aro.aetheris.wire import JOB_PREFIX
from langchain_aro.capture.durable import resume_data
from langchain_aro.capture.durable.runnable import DurableRunnable
from langchain_aro.journal.stored import latest_seal
from langchain_aro.ledger.records import PrivateRecord
from langchain_aro.recorder import ARORecorder
from langchain_aro.values.decode import restore

AGENT_ID = re.compile(r"\w[\w.-]{0,99}")


class Ticket(PrivateRecord):
    """The message that a job was submitted with."""

    stored_as = "ticket"

    goal: str = ""


@dataclass(frozen=True)
class Deferred:
    """An agent whose manifest has to come from a service, which may not be up yet."""

    load: Callable[[], Awaitable[Runnable[Any, Any]]]


class Agent:
    """One that is wrapped already, or has an adapter, keeps its own recorder and name."""

    def __init__(self, id: str, given: Servable, recorder: ARORecorder) -> None:
        self.id = id
        if isinstance(given, AetherisLangChainAdapter | DurableRunnable):
            self.adapter = adapter_for(given)
        else:
            # Not the bare id: the service that a job calls can have that name in the same store,
            # and its runs would be listed, and recovered, as jobs.
            self.adapter = adapter_for(given, recorder=recorder, name=JOB_PREFIX + id)
        self.durable = self.adapter.agent.durable
        self.project, self.name = self.durable.wrapped.project, self.durable.wrapped.name
        head = head_of(self.durable)
        self.is_manifest = getattr(getattr(head, "builder", None), "state_schema", None) is Progress
        self._is_external = isinstance(head, ExternalAgent)

    def goal_of(self, job_id: str) -> str:
        return resume_data.load(self.project.store, job_id, Ticket).goal

    def reply_of(self, job_id: str) -> dict[str, Any]:
        """What a completed job gave: `answer` is text, and `output` a manifest's JSON as it is."""
        store = self.project.store
        stored = resume_data.load(store, job_id, resume_data.Outcome).output
        output = None if stored is UNSET else restore(stored, lossy=True)
        answer = self.adapter.answer_in(output)
        has_own = self._is_external and isinstance(output, AIMessage)
        metadata = output.response_metadata if has_own and output else {}
        sealed = latest_seal(store, self.project.name, job_id)
        # An agent from `serve()` has sent the receipt of its own run, which says more.
        metadata = (receipt_metadata(sealed) if sealed else {}) | metadata
        shown = plain(output.get("output")) if self.is_manifest and output else answer
        return {"answer": answer, "output": shown, "metadata": plain(metadata)}
