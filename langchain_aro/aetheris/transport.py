"""Talking to the runtime, written once for sync and async callers, as coroutines over a driver."""

import functools
import ssl
from collections.abc import Mapping
from typing import Any, Self, TypeVar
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
from langchain_aro.process.drivers import Driver

Model = TypeVar("Model", bound=BaseModel)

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
    """Where a runtime is, and how to be let in. Our own servers explain their refusals."""

    def __init__(
        self,
        driver: Driver,
        base_url: str,
        token: str | None,
        timeout: float,
        *,
        is_ours: bool = False,
    ) -> None:
        if "#" in base_url or ("?" in base_url and not is_ours):
            raise AetherisError(
                "A base URL takes no query or fragment. Remove the part from ? or # onwards."
            )
        base, mark, query = base_url.partition("?")  # a gateway before an agent may need it
        self._base_url, self._query = base.rstrip("/"), mark + query
        self._address = address_of(base_url).rstrip("/")
        self.driver, self.token, self._is_ours = driver, token, is_ours
        kind = httpx.AsyncClient if driver.is_async else httpx.Client
        self._http = kind(**client_options(base_url, timeout))

    async def request(
        self, method: str, path: str, body: Any = None, headers: Mapping[str, str] | None = None
    ) -> httpx.Response:
        """One exchange. A write is sent again only if the runtime cannot have acted on it."""
        sent = dict(headers or {})
        if self.token:
            sent["Authorization"] = f"Bearer {self.token.strip()}"
        if body is not None:
            sent["Content-Type"] = "application/json"
        request = self._http.build_request(
            method,
            self._base_url + path + self._query,
            headers={name.encode(): _header(name, value) for name, value in sent.items()},
            content=None if body is None else encode(body),
        )
        reads = method == "GET"
        pauses = iter(RETRY_PAUSES)
        while True:
            error: AetherisError
            try:
                response = await self._send(request)
            except httpx.RequestError as failure:
                left = not isinstance(failure, _NEVER_SENT)
                # Say the kind only: the text of a protocol error can quote a header.
                cause = type(failure).__name__ if left else str(failure) or "timed out"
                error = AetherisConnectionError(
                    f"No reply from {self._address} to {method} {path}: {cause}.", left
                )
                again = reads or not left
            else:
                if response.is_success:
                    return response
                error = _refusal(f"{method} {path}", response, advise=not self._is_ours)
                status = response.status_code
                again = status == 429 or (reads and status in (502, 503, 504))
            if not again or (pause := next(pauses, None)) is None:
                raise error
            await self.driver.sleep(pause)

    async def fetch(
        self,
        shape: type[Model],
        method: str,
        path: str,
        body: Any = None,
        headers: Mapping[str, str] | None = None,
    ) -> Model:
        response = await self.request(method, path, body, headers)
        try:
            return shape.model_validate_json(response.content)
        except ValidationError as error:
            raise AetherisError(
                f"The reply to {method} {path} is not an Aetheris reply ({describe(error)}). "
                f"Is {self._address} the runtime?"
            ) from None

    async def close(self) -> None:
        if isinstance(self._http, httpx.Client):
            self._http.close()
        else:
            await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _send(self, request: httpx.Request) -> httpx.Response:
        if isinstance(self._http, httpx.Client):
            return self._http.send(request)
        return await self._http.send(request)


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
    return "/api/" + "/".join(map(segment, parts))


def segment(id: str) -> str:
    if not id.strip("."):
        raise AetherisError(f"{id!r} cannot be an id.")
    return quote(id, safe="")


def client_options(url: str, timeout: float) -> dict[str, Any]:
    """For httpx. A proxy cannot reach this machine's loopback, and must not see its traffic."""
    is_local = httpx.URL(url).host in ("localhost", "127.0.0.1", "::1")
    return {"verify": tls(), "timeout": timeout, "trust_env": not is_local}


@functools.cache
def tls() -> ssl.SSLContext:
    """Shared, since loading the root certificates takes longer than most requests."""
    return httpx.create_ssl_context()


def _header(name: str, value: str) -> bytes:
    if not value.isprintable() or value != value.strip() or not value:
        raise AetherisError(f"{name} must be printable text, with no space at either end.")
    return value.encode()


def _refusal(what: str, response: httpx.Response, *, advise: bool) -> AetherisHTTPError:
    status = response.status_code
    kind, advice = _REFUSALS.get(status, (AetherisHTTPError, ""))
    return kind(
        f"{what} gave {status}: {response.text[:300].strip()!r}.{advice if advise else ''}", status
    )
