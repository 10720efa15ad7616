"""An agent in another process: where it is, its token, and the limits on its reply."""

import os
from collections.abc import AsyncIterator
from dataclasses import dataclass

import httpx

from langchain_aro.aetheris import transport
from langchain_aro.aetheris.errors import AetherisError
from langchain_aro.process.durations import Duration, seconds

MAX_RESPONSE_BYTES = 10 << 20
TIMEOUT = 120.0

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

    def client(self) -> httpx.AsyncClient:
        """One for each call: a kept connection that the agent has closed would cause a doubt."""
        limit = seconds(self.timeout, "timeout")
        return httpx.AsyncClient(**transport.client_options(self.url, limit))

    async def capped(self, response: httpx.Response) -> Chunks:
        size = 0
        async for chunk in response.aiter_raw():
            if (size := size + len(chunk)) > self.max_response_bytes:
                raise Refusal(f"its reply is over the limit of {self.max_response_bytes} bytes")
            yield chunk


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
