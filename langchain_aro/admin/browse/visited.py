"""A project that is opened by someone other than its workers."""

from functools import cached_property

from langchain_aro.artifact.signing.keyring import load_signer
from langchain_aro.artifact.signing.keys import Signer
from langchain_aro.ledger.project import Project


class VisitedProject(Project):
    """It loads a signing key only when something is sealed."""

    @cached_property
    def signer(self) -> Signer:
        """Never a new key: no auditor would trust it, and its seals stay in the log for good."""
        return load_signer(create=False)
