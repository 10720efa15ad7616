"""RFC 3161 timestamps: an outside authority's word that a signature existed by a certain time."""

from base64 import b64encode
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256, sha384, sha512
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
    raise AROError(
        "Timestamps need the `timestamps` extra. In a checkout of langchain-aro, run `pip"
        ' install ".[timestamps]"`.'
    ) from None

_MAX_REPLY_BYTES = 1 << 18
_CERTIFICATES_TAG = 0xA0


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
        info = _decode(reply).tst_info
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
            raise KeyLoadError(
                f"{path} holds no certificate in PEM form."
                " Give the timestamp authority's root certificate."
            ) from None
    return roots


def earliest_time(
    signed: Signed, tokens: Iterable[str], roots: list[x509.Certificate]
) -> str | None:
    """The earliest time that an authority under one of these roots vouches for.

    `None` if a token is for this seal, but no chain of certificates leads from it to a root.
    """
    verifier, signature = rfc3161.VerifierBuilder(roots=roots).build(), _signature(signed)
    times, faults, lacks_a_chain = [], [], False
    for token in tokens:
        try:
            response = _decode(from_base64(token))
            imprint = response.tst_info.message_imprint.message
            if imprint not in {hash_(signature).digest() for hash_ in (sha256, sha384, sha512)}:
                raise ValueError("it dates another signature")
            verifier.verify_message(response, signature)
            times.append(response.tst_info.gen_time)
        except (ValueError, x509.InvalidVersion, rfc3161.VerificationError) as error:
            lacks_a_chain |= "certificate verify error" in str(error)  # OpenSSL's words
            faults.append(str(error)[:200])
    if not (times or lacks_a_chain):
        raise TamperedError(f"No timestamp holds for this seal: {faults[0]}.")
    return min(times).strftime("%Y-%m-%dT%H:%M:%SZ") if times else None


def _decode(reply: bytes) -> rfc3161.TimeStampResponse:
    """The library wants the certificates in DER's order, which authorities need not keep.

    No signature covers their order, so they are sorted first.
    """
    with suppress(IndexError):  # it has none, or the library will say what else is wrong
        token = _members(reply)[1]
        signed_data = _members(_members(token)[1])[0]
        field = _members(signed_data)[3]
        if field[0] == _CERTIFICATES_TAG:
            certificates = _members(field)
            reply = reply.replace(b"".join(certificates), b"".join(sorted(certificates)), 1)
    return rfc3161.decode_timestamp_response(reply)


def _members(der: bytes) -> list[bytes]:
    """The encoded members of a DER sequence or set."""

    def content(at: int) -> tuple[int, int]:
        size, start = der[at + 1], at + 2
        if size < 0x80:
            return start, start + size
        after_size = start + size - 0x80
        return after_size, after_size + int.from_bytes(der[start:after_size])

    members, (at, end) = [], content(0)
    while at < end:
        _, after = content(at)
        members.append(der[at:after])
        at = after
    return members


def _signature(signed: Signed) -> bytes:
    if not signed.seal.signatures:
        raise ArtifactError(
            "There is no signature to timestamp. Only a signed artifact can have a timestamp."
        )
    return from_base64(signed.seal.signatures[0].sig)
