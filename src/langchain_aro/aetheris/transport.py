"""Talking to the runtime, written once for sync and async callers.

An operation is a generator. It yields a `Request`, or seconds to pause, and is sent the response.
`drive` and `adrive` do the waiting.
"""

import asyncio
import functools
import ssl
import time
from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar
from urllib.parse import quote

import httpx
from pydantic import BaseModel, ValidationError

from langchain_aro.aetheris.errors import (
    AetherisAuthError,
    AetherisConnectionError,
    AetherisError,
    AetherisHTTPError,
    AetherisNotFoundError,
)
from langchain_aro.aetheris.wire import describe, encode

T = TypeVar("T")
Model = TypeVar("Model", bound=BaseModel)


@dataclass(frozen=True)
class Request:
    method: str
    url: str
    headers: dict[str, bytes] = field(repr=False)
    content: bytes | None = field(repr=False)
    timeout: float


Steps = Generator[Request | float, Any, T]

RETRY_PAUSES = (0.1, 0.4, 1.0)
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
_REFUSALS: dict[int, tuple[type[AetherisHTTPError], str]] = {
    401: (AetherisAuthError, " Pass a valid token, or call login()."),
    403: (
        AetherisAuthError,
        " The runtime's default role may not stop or export a job, or call a runtime tool."
        " Grant another in its table rbac_roles.",
    ),
    404: (AetherisNotFoundError, " Check the id, and that the agent is in agents.agents."),
}


class Connection:
    """Where a runtime is, and how to be let in. It holds no socket."""

    def __init__(self, base_url: str, token: str | None, timeout: float) -> None:
        if "?" in base_url or "#" in base_url:
            raise AetherisError("The runtime's URL takes no query or fragment.")
        self._base_url = base_url.rstrip("/")
        self.address = address_of(base_url).rstrip("/")
        self.token = token
        self.timeout = timeout

    def request(
        self, method: str, path: str, body: Any = None, headers: Mapping[str, str] | None = None
    ) -> Steps[httpx.Response]:
        """One exchange. A write is sent again only if the runtime cannot have acted on it."""
        sent = dict(headers or {})
        if self.token:
            sent["Authorization"] = f"Bearer {self.token.strip()}"
        if body is not None:
            sent["Content-Type"] = "application/json"
        request = Request(
            method,
            self._base_url + path,
            {name: _header(name, value) for name, value in sent.items()},
            None if body is None else encode(body),
            self.timeout,
        )
        reads = method == "GET"
        pauses = iter(RETRY_PAUSES)
        while True:
            outcome = yield request
            error: AetherisError
            if isinstance(outcome, httpx.RequestError):
                left = not isinstance(outcome, _NEVER_SENT)
                # Say the kind only: the text of a protocol error can quote a header.
                cause = type(outcome).__name__ if left else str(outcome) or "timed out"
                error = AetherisConnectionError(
                    f"No reply from {self.address} to {method} {path}: {cause}.", left
                )
                again = reads or not left
            elif outcome.is_success:
                response: httpx.Response = outcome
                return response
            else:
                error = _refusal(f"{method} {path}", outcome)
                status = outcome.status_code
                again = status == 429 or (reads and status in (502, 503, 504))
            if not again or (pause := next(pauses, None)) is None:
                raise error
            yield pause

    def fetch(
        self,
        shape: type[Model],
        method: str,
        path: str,
        body: Any = None,
        headers: Mapping[str, str] | None = None,
    ) -> Steps[Model]:
        response = yield from self.request(method, path, body, headers)
        try:
            return shape.model_validate_json(response.content)
        except ValidationError as error:
            raise AetherisError(
                f"The reply to {method} {path} is not an Aetheris reply ({describe(error)}). "
                f"Is {self.address} the runtime?"
            ) from None


def address_of(text: str) -> str:
    """Checks a URL, and gives it with no password or query, which can hold a secret."""
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host or (url.port or 0) > 65535:
        raise AetherisError("The URL must look like http://host:8080.")
    return f"{url.scheme}://{url.netloc.decode()}{url.path}"


def path_of(*parts: str) -> str:
    """An API path in which each part stays one segment."""
    for part in parts:
        if not part.strip("."):
            raise AetherisError(f"{part!r} cannot be an id.")
    return "/api/" + "/".join(quote(part, safe="") for part in parts)


@functools.cache
def tls() -> ssl.SSLContext:
    """Shared, since loading the root certificates takes longer than most requests."""
    return httpx.create_ssl_context()


def drive(http: httpx.Client, steps: Steps[T]) -> T:
    outcome: Any = None
    while True:
        try:
            step = steps.send(outcome)
        except StopIteration as finished:
            result: T = finished.value
            return result
        if isinstance(step, Request):
            try:
                outcome = http.request(**vars(step))
            except httpx.RequestError as error:
                outcome = error
        else:
            time.sleep(step)


async def adrive(http: httpx.AsyncClient, steps: Steps[T]) -> T:
    outcome: Any = None
    while True:
        try:
            step = steps.send(outcome)
        except StopIteration as finished:
            result: T = finished.value
            return result
        if isinstance(step, Request):
            try:
                outcome = await http.request(**vars(step))
            except httpx.RequestError as error:
                outcome = error
        else:
            await asyncio.sleep(step)


def _header(name: str, value: str) -> bytes:
    if not value.isprintable() or value != value.strip() or not value:
        raise AetherisError(f"{name} must be printable text, with no space at either end.")
    return value.encode()


def _refusal(what: str, response: httpx.Response) -> AetherisHTTPError:
    status = response.status_code
    kind, advice = _REFUSALS.get(status, (AetherisHTTPError, ""))
    return kind(f"{what} gave {status}: {response.text[:300].strip()!r}.{advice}", status)
