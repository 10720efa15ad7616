"""A receipt is a run's seal without its events: it proves which artifact the signer stands by."""

from langchain_aro.artifact.checking.examine import open_seal
from langchain_aro.artifact.checking.verdict import VerificationReport
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.seal import record_of
from langchain_aro.artifact.signing.trust import TrustedKeys, load_trust


def receipt_metadata(sealed: bytes) -> dict[str, str]:
    """All strings, since the runtime passes numbers through floats and sorts keys again."""
    record = record_of(sealed)
    return {
        "aro_run_id": record.header.run_id,
        "aro_execution_hash": record.run.execution_hash,
        "aro_signer": record.run.seal.signatures[0].keyid,
        "aro_receipt": sealed.decode(),
    }


def verify_receipt(receipt: str, *, trusted_keys: TrustedKeys | None = None) -> VerificationReport:
    """Check a reply's `aro_receipt`. The run's artifact must have the report's `execution_hash`."""
    trust = load_trust(trusted_keys)
    try:
        record = record_of(receipt.encode(errors="replace"))
        statement, signer = open_seal(record.run, record.header)
    except ArtifactError as error:
        return VerificationReport(status=error.status, errors=[str(error)])
    objection = trust.objection(signer)
    return VerificationReport(
        ok=objection is None,
        status="verified" if objection is None else "untrusted_signer" if signer else "unsigned",
        errors=[objection] if objection else [],
        intact=True,
        signer=signer,
        project=statement.header.project,
        run_id=statement.header.run_id,
        version=statement.header.version,
        run_status=statement.status,
        execution_hash=statement.execution_hash,
        event_count=statement.event_count,
    )
