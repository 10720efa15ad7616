"""Running an app from `build_app` on uvicorn."""

import asyncio
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, Self, cast

import uvicorn
from starlette.applications import Starlette
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from langchain_aro.aetheris.errors import AetherisError
from langchain_aro.aetheris.serving.access import TOKEN_VARIABLE, Limits, is_loopback, time_to_stop

LOOPBACK = "127.0.0.1"

# Longer than Go's 90 s, so that the runtime never writes to a connection as we close it.
_KEEP_ALIVE = 120
# A sync agent holds a thread while it waits for others: its tools, its branches, the store.
_THREADS_PER_REQUEST = 4
_LAST_WORDS = 1.0
_TOO_SLOW = b"HTTP/1.1 408 Request Timeout\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class _Connection(HttpToolsProtocol):
    """Closes when a request's headers take too long. uvicorn would wait for them for ever."""

    def __init__(self, header_timeout: float, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._header_timeout = header_timeout
        self._header_timer: asyncio.TimerHandle | None = None
        self._unanswered = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timer()

    def data_received(self, data: bytes | memoryview) -> None:
        if not (self._unanswered or self._header_timer):
            self._start_timer()
        super().data_received(data)

    def on_headers_complete(self) -> None:
        self._stop_timer()
        self._unanswered += 1
        super().on_headers_complete()

    def on_response_complete(self) -> None:
        self._unanswered -= 1
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def _start_timer(self) -> None:
        self._header_timer = self.loop.call_later(self._header_timeout, self._give_up)

    def _stop_timer(self) -> None:
        if self._header_timer:
            self._header_timer.cancel()
            self._header_timer = None

    def _give_up(self) -> None:
        if not self.transport.is_closing():
            self.transport.write(_TOO_SLOW)
            self.transport.close()


class _Uvicorn(uvicorn.Server):
    """Starts the clock of a shutdown, and lets the requests that it cuts off say so."""

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        time_to_stop(cast(Starlette, self.config.app))
        await super().shutdown(sockets)
        if cut_off := self.server_state.tasks:
            await asyncio.wait(cut_off, timeout=_LAST_WORDS)


class Server(threading.Thread):
    """A server whose port is already open. `start()` serves in the background, `run()` here."""

    def __init__(self, app: Starlette, host: str, port: int) -> None:
        super().__init__(name="aro-server", daemon=True)
        if not (app.state.has_token or is_loopback(host)):
            raise AetherisError(
                f"Serving on {host or 'every address'} would let anyone there run the agent. Set "
                f"{TOKEN_VARIABLE} or auth_token=, and name the same token in the runtime's "
                "external.token_env."
            )
        self._limits: Limits = app.state.limits
        self._uvicorn = _Uvicorn(
            uvicorn.Config(
                app,
                log_config=None,
                access_log=False,
                server_header=False,
                proxy_headers=False,
                http=partial(_Connection, self._limits.read_timeout),  # type: ignore[arg-type]
                ws="none",
                timeout_keep_alive=_KEEP_ALIVE,
                timeout_graceful_shutdown=self._limits.shutdown_timeout,
            )
        )
        self._socket = _listen(host, port)
        address, self.port = self._socket.getsockname()[:2]
        self.url = f"http://{f'[{address}]' if ':' in address else address}:{self.port}"

    def run(self) -> None:
        threads = _THREADS_PER_REQUEST * self._limits.max_concurrency
        loops = self._uvicorn.config.get_loop_factory()
        with self._socket, asyncio.Runner(loop_factory=loops) as runner:
            # LangChain runs sync code on this pool, which by default has few threads.
            pool, loop = ThreadPoolExecutor(threads, "aro-agent"), runner.get_loop()
            loop.set_default_executor(pool)
            try:
                runner.run(self._uvicorn.serve([self._socket]))
            finally:
                # The runner would wait for the pool, however long a sync tool in it takes.
                loop.set_default_executor(ThreadPoolExecutor(1))
                pool.shutdown(wait=False)

    def stop(self) -> None:
        """Take no more requests, and give those in flight up to `shutdown_timeout`."""
        self._uvicorn.should_exit = True
        if self.is_alive():
            self.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


def run_app(app: Starlette, *, host: str, port: int, block: bool) -> Server:
    """Serve until Ctrl-C or SIGTERM or, without `block`, until `stop()`."""
    server = Server(app, host, port)
    if not block:
        server.start()
        return server
    print(f"[aro] Listening on {server.url}", file=sys.stderr, flush=True)
    with server, suppress(KeyboardInterrupt):
        if _loop_is_running():  # As in a notebook, where this thread cannot run another.
            server.start()
            server.join()
        else:
            server.run()
    return server


def _loop_is_running() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        raise AetherisError(f"Cannot listen on {host}:{port}: {error}. Choose another.") from None
    # Accepted sockets inherit this. Without it, each reply's body waits 40 ms behind its head.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
