"""Writing an evidence ZIP that `aetheris verify` accepts."""

import io
import zipfile
from base64 import b64encode
from datetime import UTC, datetime
from hashlib import sha256

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from langchain_aro._version import __version__
from langchain_aro.aetheris.evidence import layout
from langchain_aro.aetheris.evidence.keys import trusted
from langchain_aro.aetheris.evidence.translate import translate
from langchain_aro.aetheris.evidence.unpack import read_within_limit
from langchain_aro.artifact.encoding.read import Source
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.files import StrPath, write_output
from langchain_aro.artifact.signing.keyring import load_signer
from langchain_aro.artifact.signing.keys import SigningKey, fingerprint
from langchain_aro.artifact.signing.trust import TrustedKeys
from langchain_aro.artifact.verify import read_verified


def write_evidence_zip(
    artifact: Source,
    path: StrPath,
    *,
    signing_key: SigningKey | None = None,
    trusted_keys: TrustedKeys | None = None,
) -> Ed25519PublicKey:
    """Write an artifact as a signed ZIP, with the artifact inside. Returns the key to check it by.

    The artifact must verify, by a trusted key or by the one that signs the ZIP: a new signature
    never vouches for a stranger's run.
    """
    signer = load_signer(signing_key)
    key = signer.public_key()
    native = read_within_limit(artifact)
    keys = [key, *trusted(trusted_keys).values()]
    report, run = read_verified(io.BytesIO(native), trusted_keys=keys)
    if not report.ok:
        raise ArtifactError(f"Only a verified artifact is exported. {' '.join(report.errors)}")

    events, ledger, metadata = translate(report, run)
    files = {
        layout.EVENTS: layout.ndjson(events),
        layout.LEDGER: layout.ndjson(ledger),
        layout.METADATA: _indented(metadata),
        layout.ARTIFACT: native,
    }
    now = layout.go_time(datetime.now(UTC).isoformat())
    producer = f"langchain-aro {__version__}"
    manifest = layout.Manifest(
        version=layout.VERSION,
        job_id=metadata.job_id,
        exported_at=now,
        event_count=len(events),
        ledger_count=len(ledger),
        first_event_hash=events[0].hash,
        last_event_hash=events[-1].hash,
        file_hashes={name: sha256(data).hexdigest() for name, data in files.items()},
        runtime_version=producer,
        schema_version=layout.VERSION,
    )
    content = layout.signed_content(manifest, events, ledger)
    if len(content) > (limit := getattr(signer, "max_message_bytes", None) or len(content)):
        raise ArtifactError(
            f"This format signs the whole trail, and the signer takes only {limit} bytes. "
            "Give a key file as signing_key."
        )
    proof = layout.Proof(
        job_id=metadata.job_id,
        root_hash=events[-1].hash,
        chain_validated=True,
        ledger_validated=True,
        generated_by=producer,
        signature=b64encode(signer.sign(content)).decode(),
        signed_at=now,
        signer_key_id=fingerprint(key),
    )
    files |= {layout.MANIFEST: _indented(manifest), layout.PROOF: _indented(proof)}
    if sum(map(len, files.values())) > layout.MAX_BYTES:
        raise ArtifactError(
            f"An evidence ZIP holds at most {layout.MAX_BYTES:,} bytes. Use 'jsonl'."
        )
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    write_output(path, [packed.getvalue()])
    return key


def _indented(record: msgspec.Struct) -> bytes:
    return msgspec.json.format(msgspec.json.encode(record)) + b"\n"
