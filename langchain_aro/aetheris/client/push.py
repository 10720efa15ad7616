"""A plugin that hands every sealed run to the runtime, in the background."""

import logging
from pathlib import Path

import msgspec

from langchain_aro.aetheris.client.clients import AetherisClient
from langchain_aro.aetheris.client.ingest import AGENT_ID, Verdict
from langchain_aro.aetheris.errors import AetherisAuthError
from langchain_aro.aetheris.transport import address_of
from langchain_aro.aetheris.wire import DEFAULT_URL, JOB_PREFIX
from langchain_aro.artifact.encoding.read import Parts, open_artifact
from langchain_aro.artifact.seal import Statement
from langchain_aro.hookspecs import Destination, hookimpl

logger = logging.getLogger("langchain_aro")

_TIMEOUT = 30.0


class AetherisPush:
    """Pass one in `ARORecorder(plugins=[...])`. A run has arrived once its job holds a verdict.

    `login` is a user name and password. It gets a new token whenever one has expired.
    """

    def __init__(
        self,
        base_url: str = DEFAULT_URL,
        *,
        agent_id: str = AGENT_ID,
        token: str | None = None,
        login: tuple[str, str] | None = None,
    ) -> None:
        self.name = f"aetheris:{address_of(base_url).rstrip('/')}/{agent_id}"
        self._client = AetherisClient(base_url, token=token, timeout=_TIMEOUT)
        self._agent_id = agent_id
        self._login = login

    @hookimpl
    def aro_destination(self) -> Destination:
        return self

    def send(self, artifact: Path, statement: Statement) -> list[str]:
        # Pushing an ingest job makes another, without end if this recorder records that too.
        if _name_of(artifact) in (JOB_PREFIX + AGENT_ID, JOB_PREFIX + self._agent_id):
            return []
        try:
            verdict = self._ingest(artifact)
        except AetherisAuthError:
            if self._login is None:
                raise
            self._client.login(*self._login)
            verdict = self._ingest(artifact)
        if not verdict.ok:
            logger.warning(
                "%s holds run %s as %s: %r",
                self.name,
                statement.header.run_id,
                verdict.status,
                verdict.errors,
            )
        # The runtime deletes nothing, so an erased artifact only joins the earlier ones.
        return [f"{self.name} (earlier jobs for run {verdict.run_id})"] if verdict.withheld else []

    def _ingest(self, artifact: Path) -> Verdict:
        job = self._client.ingest(artifact, agent_id=self._agent_id)
        return Verdict.of(job.wait(timeout=_TIMEOUT))


def _name_of(artifact: Path) -> object:
    """The name that a run started under. Erasure leaves it."""
    with open_artifact(artifact) as parts:
        assert isinstance(parts, Parts)
        return msgspec.json.decode(next(iter(parts.events)))["payload"].get("name")
