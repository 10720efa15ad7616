"""One statement in one round trip, with a time limit."""

import itertools
import re
import select
import struct
import time
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from operator import call
from typing import Any

import psycopg
from psycopg import pq
from psycopg.adapt import Transformer

_PREPARED_LIMIT = 100
_TEXT, _BINARY = pq.Format.TEXT.value, pq.Format.BINARY.value
_FATAL_ERROR = pq.ExecStatus.FATAL_ERROR.value
_Dumper = Callable[[Any], bytes]
_DUMPERS: dict[type, _Dumper] = {bytes: bytes, float: struct.Struct(">d").pack, str: str.encode}


class Connection(psycopg.Connection[Any]):
    """Talks to libpq itself: a cursor would cost as much as the statement, and wait for ever."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._names: dict[str, bytes] = {}
        self._is_direct: bool | None = None
        # select() refuses descriptors from 1024 on.
        self._poller = select.poll() if hasattr(select, "poll") else None

    def __del__(self, *_: Any) -> None:
        """libpq closes it, and leaves alone one that was inherited through a fork."""

    @cached_property
    def _loader(self) -> psycopg.abc.Transformer:
        return Transformer()

    def ask(self, sql: str, parameters: Sequence[Any], deadline: float) -> list[tuple[Any, ...]]:
        """The rows of a statement."""
        result, loader = self.tell(sql, parameters, deadline), self._loader
        if not result.ntuples:
            return []
        loader.set_pgresult(result)
        return loader.load_rows(0, result.ntuples, tuple)

    def tell(self, sql: str, parameters: Sequence[Any], deadline: float) -> pq.abc.PGresult:
        """Run a statement whose placeholders are `?`. Bytes are `bytea`, and floats `float8`."""
        dumpers, formats = _sending(*map(type, parameters))
        values = list(map(call, dumpers, parameters))
        if name := self._names.get(sql) or self._prepare(sql, deadline):
            self.pgconn.send_query_prepared(name, values, formats, _BINARY)
        else:
            self.pgconn.send_query_params(_numbered(sql), values, None, formats, _BINARY)
        return self._result(deadline)

    def script(self, sql: str, deadline: float) -> pq.abc.PGresult:
        """Run statements that have no parameters."""
        self.pgconn.send_query(sql.encode())
        return self._result(deadline)

    def _prepare(self, sql: str, deadline: float) -> bytes | None:
        if self._is_direct is None:
            # A pooler makes up the process id that it announces, and shares its sessions.
            pid = self.script("SELECT pg_backend_pid()", deadline).get_value(0, 0)
            self._is_direct = pid == b"%d" % self.pgconn.backend_pid
        if not self._is_direct or len(self._names) >= _PREPARED_LIMIT:
            return None
        name = b"aro_%d" % len(self._names)
        self.pgconn.send_prepare(name, _numbered(sql))
        self._result(deadline)
        self._names[sql] = name
        return name

    def _result(self, deadline: float) -> pq.abc.PGresult:
        pgconn, last = self.pgconn, None
        if pgconn.flush():
            while pgconn.flush():
                self._wait(deadline, to_write=True)
        else:  # no answer has been read yet, and asking libpq would give up the GIL
            self._wait(deadline, to_write=False)
        while True:
            while pgconn.is_busy():
                self._wait(deadline, to_write=False)
            result = pgconn.get_result()
            if result is None:
                break
            if last is None or last.status != _FATAL_ERROR:
                last = result
        if last is None:
            raise psycopg.OperationalError("the server sent no answer")
        if last.status == _FATAL_ERROR:
            raise psycopg.errors.error_from_result(last)
        return last

    def _wait(self, deadline: float, *, to_write: bool) -> None:
        socket, left = self.pgconn.socket, max(deadline - time.monotonic(), 0)
        if self._poller is not None:
            self._poller.register(socket, select.POLLIN | (select.POLLOUT if to_write else 0))
            is_ready = bool(self._poller.poll(left * 1000))
        else:
            is_ready = any(select.select([socket], [socket] * to_write, [], left))
        if not is_ready:
            raise psycopg.OperationalError("the server did not answer in time")
        self.pgconn.consume_input()


@lru_cache(maxsize=256)
def _numbered(sql: str) -> bytes:
    numbers = itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql).encode()


@lru_cache(maxsize=256)
def _sending(*types: type) -> tuple[list[_Dumper], list[int]]:
    dumpers = [_DUMPERS.get(each, lambda value: f"{value}".encode()) for each in types]
    return dumpers, [_BINARY if each in (bytes, float) else _TEXT for each in types]
