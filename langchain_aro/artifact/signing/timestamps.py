"""RFC 3161 timestamps: an outside authority's word that a signature existed by a certain time."""

from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from cryptography import x509

from langchain_aro.artifact.faults import ArtifactError, TamperedError
from langchain_aro.artifact.files import StrPath
from langchain_aro.artifact.signing.envelope import Signed, from_base64
from langchain_aro.artifact.signing.keys import KeyLoadError
from langchain_aro.errors import AROError

try:
    import rfc3161_client as rfc3161
except ImportError:
    raise AROError("Timestamps need the `timestamps` extra of langchain-aro. Install it.") from None

_MAX_REPLY_BYTES = 1 << 18


def request_timestamp(signed: Signed, authority: str, *, timeout: float = 30) -> str:
    """Ask the authority at this URL to date a signature. It sees only a hash of that."""
    import httpx

    signature = _signature(signed)
    builder = rfc3161.TimestampRequestBuilder().hash_algorithm(rfc3161.HashAlgorithm.SHA256)
    request = builder.data(signature).build()
    reply = b""
    try:
        with httpx.stream(
            "POST",
            authority,
            content=request.as_bytes(),
            headers={"Content-Type": "application/timestamp-query"},
            timeout=timeout,
        ) as response:
            if response.status_code != httpx.codes.OK:
                raise AROError(f"The timestamp authority answered HTTP {response.status_code}.")
            for chunk in response.iter_bytes():
                reply += chunk
                if len(reply) > _MAX_REPLY_BYTES:
                    raise ValueError("the reply is too long")
        info = rfc3161.decode_timestamp_response(reply).tst_info
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise AROError(f"Cannot reach the timestamp authority: {error}.") from error
    except ValueError as error:
        raise AROError(f"The timestamp authority sent no timestamp: {error}.") from error
    if (info.nonce, info.message_imprint.message) != (request.nonce, sha256(signature).digest()):
        raise AROError("The timestamp authority answered another request.")
    return b64encode(reply).decode()


def load_roots(paths: Iterable[StrPath]) -> list[x509.Certificate]:
    roots = []
    for path in paths:
        try:
            roots += x509.load_pem_x509_certificates(Path(path).read_bytes())
        except OSError as error:
            raise KeyLoadError(f"Cannot read {path}: {error.strerror}.") from None
        except ValueError:
            raise KeyLoadError(f"{path} holds no certificate in PEM form.") from None
    return roots


def earliest_time(signed: Signed, tokens: Iterable[str], roots: list[x509.Certificate]) -> str:
    """The earliest time that an authority under one of these roots vouches for."""
    verifier = rfc3161.VerifierBuilder(roots=roots).build()
    times, causes = [], []
    for token in tokens:
        try:
            response = rfc3161.decode_timestamp_response(from_base64(token))
            verifier.verify_message(response, _signature(signed))
            times.append(response.tst_info.gen_time)
        except (ValueError, x509.InvalidVersion, rfc3161.VerificationError) as error:
            causes.append(str(error)[:200])
    if not times:
        raise TamperedError(f"No timestamp is from a given authority for this seal: {causes[0]}.")
    return min(times).strftime("%Y-%m-%dT%H:%M:%SZ")


def _signature(signed: Signed) -> bytes:
    if not signed.seal.signatures:
        raise ArtifactError("There is no signature to timestamp.")
    return from_base64(signed.seal.signatures[0].sig)
