"""What stands before every served route: the token, the limits, and errors that leak nothing."""

import asyncio
import codecs
import functools
import hmac
import ipaddress
import logging
import os
import re
import secrets
import time
from collections.abc import AsyncIterator, Callable, Collection, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Match, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from langchain_aro import errors
from langchain_aro.aetheris.errors import AetherisError, NoRunError, PausedError, RequestError
from langchain_aro.aetheris.wire import describe, encode
from langchain_aro.capture.hosting import HostedAgent

logger = logging.getLogger("langchain_aro")

Model = TypeVar("Model", bound=BaseModel)

TOKEN_VARIABLE = "ARO_SERVE_TOKEN"

_BODY = "aro.body"
_LEAST_ROOM = 256 << 20
_BUSY = 503, "The server is busy, and did not start this request.", {"Retry-After": "1"}

# What a caller is told. An exception's own text can hold anything, so it goes only to the log.
_FAILURES: dict[type[Exception], tuple[int, str]] = {
    errors.InDoubtError: (
        409,
        "A call may or may not have had its effect. Someone must settle it.",
    ),
    errors.ApprovalRequiredError: (409, "A call waits for approval."),
    errors.ToolDisabledError: (409, "A call waits for its tool to be enabled."),
    errors.ConflictError: (
        409,
        "This key is in use for another request, or its run was abandoned or erased.",
    ),
    errors.DivergenceError: (409, "The agent has changed since this run began."),
    PausedError: (409, "The agent has paused, so it has no answer yet."),
    errors.ShutdownError: (503, "The server is stopping. Send the request again to go on."),
    errors.StoreError: (503, "The store is unavailable. Send the request again later."),
    errors.WaitTimeoutError: (504, "An earlier request with this key is still running."),
    Exception: (502, "The agent failed."),
}


@dataclass(frozen=True, kw_only=True)
class Limits:
    """How much a server takes on. Times are in seconds."""

    max_body_bytes: int = 10 << 20
    max_concurrency: int = 64
    queue_timeout: float = 60.0
    """How long a request past `max_concurrency` waits. The runtime never retries a 503."""
    read_timeout: float = 30.0
    """For a request's headers, and again for its body."""
    shutdown_timeout: float = 30.0

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if not value > 0:
                raise AetherisError(f"Limits.{name} must be above 0, not {value!r}.")


def build_app(
    routes: Sequence[BaseRoute],
    *,
    auth_token: str | None = None,
    limits: Limits | None = None,
    health_paths: Sequence[str] = ("/", "/health"),
    health_facts: Callable[[], dict[str, Any]] = dict,
    agents: Collection[HostedAgent] = (),
) -> Starlette:
    """An app that serves `routes` behind the gate. Only a GET of `health_paths` needs no token.

    When it stops, it drains what requests have left running of its `agents`.
    """
    limits = limits or Limits()
    token = os.environ.get(TOKEN_VARIABLE) if auth_token is None else auth_token
    if token is not None and not token.strip():
        raise AetherisError(f"The token is blank. Give auth_token= or {TOKEN_VARIABLE} a secret.")
    health = [Route(path, functools.partial(_health, health_facts)) for path in health_paths]

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        app.state.stop_by = None
        yield
        await asyncio.gather(*(agent.drain(time_to_stop(app)) for agent in agents))

    app = Starlette(
        lifespan=lifespan,
        routes=[*health, *routes],
        middleware=[Middleware(_Gate, token, limits, health)],
        exception_handlers={HTTPException: _refuse},
    )
    app.state.limits, app.state.stop_by = limits, None
    app.state.has_token = token is not None
    return app


def time_to_stop(app: Starlette) -> float:
    """What is left of `shutdown_timeout`, which every part of a shutdown shares."""
    if app.state.stop_by is None:
        app.state.stop_by = time.monotonic() + app.state.limits.shutdown_timeout
    return max(float(app.state.stop_by) - time.monotonic(), 0)


def json_response(
    body: Any, status: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    return Response(encode(body), status, headers, "application/json")


async def read_json(request: Request, shape: type[Model]) -> Model:
    """The body, which the gate has read."""
    # A web page can post any other type to loopback without the browser asking us first.
    if request.headers.get("content-type", "").split(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, "Send the body with Content-Type: application/json.")
    try:
        return shape.model_validate_json(request.scope[_BODY].removeprefix(codecs.BOM_UTF8))
    except ValidationError as error:
        raise RequestError(f"The body is not valid. {describe(error)}.") from None


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host.lower() == "localhost"


class _Gate:
    """Middleware that checks the token, reads the body, and bounds how many requests run at once.

    A request takes a slot only once its body has arrived, so a slow client holds up nobody.
    """

    def __init__(
        self, app: ASGIApp, token: str | None, limits: Limits, health: Sequence[Route]
    ) -> None:
        self._app = app
        self._digest = None if token is None else sha256(token.strip().encode()).digest()
        self._limits = limits
        self._health = health
        self._slots = asyncio.Semaphore(limits.max_concurrency)
        self._room = max(limits.max_concurrency * limits.max_body_bytes, _LEAST_ROOM)
        """Bytes that are left for the bodies of requests with no slot."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or self._asks_for_health(scope):
            await self._app(scope, receive, send)
            return
        request = Request(scope, receive)
        try:
            self._authenticate(request)
            scope[_BODY] = await self._admit(request)
            try:
                await self._app(scope, receive, send)
            finally:
                self._slots.release()
        except Exception as error:
            await (await _refuse(request, error))(scope, receive, send)
        except asyncio.CancelledError:
            if scope["app"].state.stop_by is None:
                raise
            cut_off = errors.ShutdownError("The request outlasted shutdown_timeout.")
            await (await _refuse(request, cut_off))(scope, receive, send)

    def _asks_for_health(self, scope: Scope) -> bool:
        if scope["method"] == "POST":
            return False
        return any(route.matches(scope)[0] is Match.FULL for route in self._health)

    def _authenticate(self, request: Request) -> None:
        if self._digest is None:
            bound = (request.scope.get("server") or ("",))[0]
            if not _is_local(bound, request.headers.get("host", bound)):
                raise HTTPException(
                    403, f"Only loopback is served without a token. Set {TOKEN_VARIABLE}."
                )
            return
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        # Digests are all one length, so the comparison does not give away the token's.
        offered = sha256(token.strip().encode("latin-1")).digest()
        if not hmac.compare_digest(offered, self._digest) or scheme.lower() != "bearer":
            raise HTTPException(
                401,
                "Send Authorization: Bearer with the right token.",
                {"WWW-Authenticate": "Bearer"},
            )

    async def _admit(self, request: Request) -> bytearray:
        """The body, once the request has a slot."""
        body = bytearray()
        try:
            await self._read(request, body)
            await self._take_slot()
        finally:
            self._room += len(body)
        return body

    async def _read(self, request: Request, body: bytearray) -> None:
        limit, timeout = self._limits.max_body_bytes, self._limits.read_timeout
        too_large = 413, f"The body is over the limit of {limit} bytes."
        declared = request.headers.get("content-length", "")
        if declared.isdecimal() and int(declared) > limit:
            raise HTTPException(*too_large)
        try:
            async with asyncio.timeout(timeout):
                async for chunk in request.stream():
                    if len(body) + len(chunk) > limit:
                        raise HTTPException(*too_large)
                    if len(chunk) > self._room:
                        raise HTTPException(*_BUSY)
                    body += chunk
                    self._room -= len(chunk)
        except (TimeoutError, ClientDisconnect):
            told = f"The body took over {timeout:g} s."
            raise HTTPException(408, told, {"Connection": "close"}) from None

    async def _take_slot(self) -> None:
        try:
            async with asyncio.timeout(
                self._limits.queue_timeout if self._slots.locked() else None
            ):
                await self._slots.acquire()
        except TimeoutError:
            raise HTTPException(*_BUSY) from None


@functools.lru_cache(64)
def _is_local(bound: str, host_header: str) -> bool:
    """Whether a request came in on loopback, and was not sent there by a proxy or rebound name."""
    if _address(bound) and not is_loopback(bound):
        return False
    named = re.sub(r":\d*\Z", "", host_header).strip("[]")
    return is_loopback(named) or named == bound


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


async def _health(facts: Callable[[], dict[str, Any]], request: Request) -> Response:
    return json_response({"status": "ok", **facts()})


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestError | NoRunError):
        error = HTTPException(400 if isinstance(error, RequestError) else 404, str(error))
    if isinstance(error, HTTPException):
        body = {"error": error.detail, "final": False}
        return json_response(body, error.status_code, error.headers)
    status, text = next(told for kind, told in _FAILURES.items() if isinstance(error, kind))
    reference = secrets.token_hex(6)
    logger.error(
        "Request %s (job %r) got %d",
        reference,
        request.headers.get("x-aetheris-job-id"),
        status,
        exc_info=error,
    )
    body = {"error": f"{text} The server's log has the details, under {reference}.", "final": False}
    if isinstance(error, errors.UnsettledCallError):
        body["call_id"] = error.call_id
    return json_response(body, status)
