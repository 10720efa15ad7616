"""Which wrapped run some code is part of."""

from dataclasses import dataclass

from langchain_core.callbacks import Callbacks

from langchain_aro.capture.steps.current import attempt_for
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import StoredCall
from langchain_aro.store import Kind, Query


@dataclass(frozen=True)
class CurrentRun:
    """The run that some code is part of, and the name of its wrapper."""

    id: str
    name: str
    _project: Project

    def seconds_since_sent(self, idempotency_key: str) -> float:
        """Since any attempt first sent a guarded call with this key. This blocks."""
        store = self._project.store
        claims = store.claims(Query(run_id=self.id, kind=Kind.CALL))
        calls = (StoredCall.of(claim).call for claim in claims)
        sent = (call.first_sent_at for call in calls if call.provider_key == idempotency_key)
        return store.now() - min(sent, default=0)


def current_run(callbacks: Callbacks) -> CurrentRun | None:
    """`None` outside a wrapped run."""
    attempt = attempt_for(callbacks)
    run = attempt.run if attempt else None
    return CurrentRun(run.id, run.claim.name, run.project) if run else None


def current_attempt(callbacks: Callbacks) -> object | None:
    """An object that lives as long as the attempt or replay that this code is in, if any."""
    return attempt_for(callbacks)
