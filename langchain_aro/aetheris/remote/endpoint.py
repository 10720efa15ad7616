"""An agent in another process: where it is, its token, and the limits on its reply."""

import os
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from typing import Any

import httpx

from langchain_aro.aetheris import transport
from langchain_aro.aetheris.errors import AetherisError
from langchain_aro.process.durations import Duration, seconds

MAX_RESPONSE_BYTES = 10 << 20
TIMEOUT = 120.0

_MOST_REDIRECTS = 10

Chunks = AsyncIterator[bytes]


class Refusal(Exception):
    """The agent has replied, but not with an answer."""


@dataclass(frozen=True)
class Endpoint:
    """Where an agent is, and how it is called."""

    url: str
    token_env: str | None = None
    timeout: Duration = TIMEOUT
    framework: str = "generic"
    deduplicates_for: Duration | None = None
    max_response_bytes: int = MAX_RESPONSE_BYTES

    def __post_init__(self) -> None:
        transport.address_of(self.url)
        seconds(self.timeout, "timeout")
        if self.deduplicates_for is not None:
            seconds(self.deduplicates_for, "deduplicates_for")
        self.headers()

    def __str__(self) -> str:
        return transport.address_of(self.url)

    def headers(self) -> dict[str, str]:
        # Never compressed, so that the cap on a reply's size is a cap on memory too.
        headers = {"Accept-Encoding": "identity"}
        if self.token_env:
            headers["Authorization"] = f"Bearer {token_in(self.token_env)}"
        return headers

    @asynccontextmanager
    async def request(self, method: str, **options: Any) -> AsyncIterator[httpx.Response]:
        """The streamed response, after any redirects that keep the method and the origin."""
        limit = seconds(self.timeout, "timeout")
        # A client for each call: a kept connection that the agent has closed would cause a doubt.
        async with httpx.AsyncClient(**transport.client_options(self.url, limit)) as http:
            request = http.build_request(method, self.url, **options)
            for _ in range(_MOST_REDIRECTS):
                async with aclosing(await http.send(request, stream=True)) as response:
                    if response.next_request is None or response.next_request.method != method:
                        yield response
                        return
                if _origin(response.next_request) != _origin(request):
                    raise Refusal(
                        f"it redirects to another origin (HTTP {response.status_code}), which"
                        " would get the message. Configure the URL that it redirects to"
                    )
                request = response.next_request
        raise Refusal(f"it redirected {_MOST_REDIRECTS} times")

    async def capped(self, response: httpx.Response) -> Chunks:
        size = 0
        async for chunk in response.aiter_raw():
            if (size := size + len(chunk)) > self.max_response_bytes:
                raise Refusal(f"its reply is over the limit of {self.max_response_bytes} bytes")
            yield chunk


def _origin(request: httpx.Request) -> tuple[str, str, int | None]:
    return request.url.scheme, request.url.host, request.url.port


def token_in(variable: str) -> str:
    token = os.environ.get(variable, "").strip()
    if not (token and token.isprintable()):
        raise AetherisError(
            f"The environment variable {variable} is not set, or is not one line of text. Export"
            " the agent's token under that name, or remove token_env."
        )
    return token


async def whole(chunks: Chunks) -> bytes:
    return b"".join([chunk async for chunk in chunks])
