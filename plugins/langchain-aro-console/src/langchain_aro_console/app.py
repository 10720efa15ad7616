"""The ASGI application: who gets in, and which page answers."""

import logging
from collections.abc import Awaitable, Callable
from hashlib import sha256
from inspect import isawaitable
from os import PathLike

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.sessions import SessionMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from langchain_aro import AROError, Projects, Signer, StoreError, UsageError
from langchain_aro.store import Store
from langchain_aro_console import protection
from langchain_aro_console.addresses import checked_url, is_loopback
from langchain_aro_console.link import SecretLink
from langchain_aro_console.openid import SESSION_SECONDS, OpenID
from langchain_aro_console.pages import PAGES
from langchain_aro_console.pages.evidence import MOST_UPLOAD_BYTES
from langchain_aro_console.people import Person
from langchain_aro_console.problems import TO_THE_INBOX, Problem, not_found
from langchain_aro_console.rendering import asset, problem_page
from langchain_aro_console.visit import Console, Visit
from langchain_aro_console.waiting import Waiting

log = logging.getLogger("langchain_aro.console")

Authenticate = Callable[[Request], Person | Awaitable[Person | None] | None]
_MOST_FORM_BYTES = 1 << 20


def create_app(
    store: str | PathLike[str] | Store | None = None,
    *,
    url: str,
    authenticate: Authenticate | None = None,
    sign_in: OpenID | SecretLink | None = None,
    key: str | PathLike[str] | Signer | None = None,
    service: str = "console",
) -> ASGIApp:
    """The console for a store, to serve or to mount. `url` is where people open it.

    Give `sign_in`, or an `authenticate` that returns the `Person` behind a request, or `None`.
    `key` signs each decision for that person, in the name of `service`.
    """
    address = checked_url(url, "The console's url")
    if (authenticate is None) == (sign_in is None):
        raise UsageError("Say how people sign in: give either authenticate= or sign_in=.")
    if isinstance(sign_in, SecretLink) and not is_loopback(address.hostname):
        raise UsageError("A secret link is for this machine only. Use OpenID or authenticate=.")
    projects = Projects(store)
    projects.names()  # a store that cannot be read fails now, and not on the first page
    console = Console(projects, Waiting(projects), projects.signer(key), service, address, sign_in)
    return _App(console, authenticate)


class _App:
    """Checks the host, asks who is there, and sets the headers of every answer."""

    def __init__(self, console: Console, authenticate: Authenticate | None) -> None:
        self._console, self._authenticate = console, authenticate
        url = console.url
        sessions = Middleware(
            SessionMiddleware,
            secret_key=_cookie_secret(console),
            # Browsers share cookies between the ports of a host.
            session_cookie=f"aro_console_{url.port or ''}".rstrip("_"),
            max_age=SESSION_SECONDS,
            path=url.path or "/",
            https_only=url.scheme == "https",
        )
        self._pages = Starlette(
            routes=self._routes(),
            middleware=[sessions],
            exception_handlers=dict.fromkeys((Problem, HTTPException, AROError, 500), _explain),
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._pages(scope, receive, send)

        async def send_protected(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in protection.HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        request = Request(scope)
        if refusal := self._refusal(request):
            return await refusal(scope, receive, send_protected)
        # A copy, so that the session of an app that mounts this one stays that app's own.
        return await self._pages({**scope, "aro.request": request}, receive, send_protected)

    def _refusal(self, request: Request) -> Response | None:
        if not protection.is_our_host(request.headers.get("host", ""), self._console.url):
            return PlainTextResponse("Open the console at the address that it was given.", 400)
        length = request.headers.get("content-length", "")[:18]
        if length.isdecimal() and int(length) > MOST_UPLOAD_BYTES:  # the route would refuse tersely
            advice = f"The console takes up to {MOST_UPLOAD_BYTES >> 20} MiB. Use “aro verify”."
            return problem_page(request, Problem(413, "That is too large", advice, TO_THE_INBOX))
        return None

    def _routes(self) -> list[BaseRoute]:
        routes: list[BaseRoute] = [Route("/static/{name}", asset)]
        for method, path, view in PAGES:
            most = MOST_UPLOAD_BYTES if path == "/evidence/artifact" else _MOST_FORM_BYTES
            routes.append(Route(path, self._endpoint(view), methods=[method], max_body_size=most))
        if isinstance(openid := self._console.sign_in, OpenID):
            url = self._console.url.geturl()

            async def begin(request: Request) -> Response:
                return await openid.begin(request, url)

            async def finish(request: Request) -> Response:
                return await openid.finish(request, url)

            routes += [Route("/sign-in", begin), Route("/signed-in", finish)]
        return routes

    def _endpoint(
        self, view: Callable[[Visit], Response]
    ) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            person = await self._admit(request)
            if isinstance(person, Response):
                return person
            if request.method != "POST":
                visit = Visit(self._console, request, person, FormData())
                return await run_in_threadpool(view, visit)
            async with request.form(max_files=1) as form:
                protection.check_form(request, form, person.name, self._console.url)
                return await run_in_threadpool(view, Visit(self._console, request, person, form))

        return endpoint

    async def _admit(self, request: Request) -> Person | Response:
        if self._console.sign_in:
            return self._console.sign_in.admit(request)
        assert self._authenticate
        answer = await run_in_threadpool(self._authenticate, request.scope["aro.request"])
        person = await answer if isawaitable(answer) else answer
        if person is None:
            raise Problem(401, "You are not signed in", "Sign in, then open this page again.")
        if not isinstance(person, Person):
            raise TypeError(f"authenticate returns a Person or None, not {type(person).__name__}.")
        return person


def _cookie_secret(console: Console) -> str:
    if isinstance(console.sign_in, SecretLink):
        return console.sign_in.token
    # Ed25519 signs the same text the same way, so every process with the key has this secret.
    text = f"langchain-aro-console cookies for {console.url.geturl()}"
    return sha256(console.signer.sign(text.encode())).hexdigest()


def _explain(request: Request, error: Exception) -> Response:
    """The error page for anything that a page raised."""
    tell = "If it goes on, tell whoever runs this console."
    if isinstance(error, Problem):
        problem = error
    elif isinstance(error, HTTPException) and error.status_code in (404, 405):
        problem = not_found("page")
    elif isinstance(error, HTTPException):
        problem = Problem(400, "We could not read that form", "Open the page again.", TO_THE_INBOX)
    elif isinstance(error, StoreError):
        log.warning("The store failed: %s", error)
        advice = f"If you were deciding something, look whether it still waits. {tell}"
        problem = Problem(503, "We cannot reach the records just now", advice, TO_THE_INBOX)
    elif isinstance(error, AROError):
        problem = Problem(409, "That could not be done", str(error), TO_THE_INBOX)
    else:
        problem = Problem(500, "Something went wrong", f"Try again. {tell}", TO_THE_INBOX)
    return problem_page(request, problem)
