"""A checked run's values, as people read them, at a cost that the file's size bounds."""

from array import array
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from tempfile import SpooledTemporaryFile
from typing import Any, cast

import msgspec

from langchain_aro.errors import AROError, NotRestorableError
from langchain_aro.values.table import ERASED, UNSHOWN, ValueTable

CUT = "\N{HORIZONTAL ELLIPSIS}"
ARGS_LENGTH = 100_000
_NOTE_LENGTH = 2_000
_NODE_COST = 16
_SPOOL_MEMORY = 1 << 24


class Spool(SpooledTemporaryFile[bytes]):
    """The values of a run of any size: past 16 MiB they wait in a temporary file with no name."""

    def __init__(self) -> None:
        super().__init__(_SPOOL_MEMORY)
        self._edges = array("Q", [0])

    def extend(self, values: list[msgspec.Raw]) -> None:
        try:
            for value in values:
                self._edges.append(self._edges[-1] + self.write(value))
        except OSError as error:
            raise AROError(f"Cannot use the temporary directory: {error}. Set TMPDIR.") from error

    def __getitem__(self, number: int) -> bytes:
        self.seek(self._edges[number])
        return self.read(self._edges[number + 1] - self._edges[number])


class _Nodes:
    """Values by number, each parsed only if it is asked for."""

    def __init__(self, pairs: Sequence[msgspec.Raw] | Spool) -> None:
        self._pairs = pairs
        self.bytes_parsed = 0

    def __getitem__(self, number: int) -> Any:
        return self._node(number)

    @cached_property
    def _node(self) -> Callable[[int], Any]:
        return lru_cache(maxsize=256)(self._parse)

    def _parse(self, number: int) -> Any:
        text = self._pairs[number]
        self.bytes_parsed += len(text)
        pair = msgspec.json.decode(text)
        return ERASED if pair is None else pair[1]


class Content(ValueTable):
    """Shows values cut to a length. References let a small file unfold without end, so all the
    values of one run also share an allowance."""

    def __init__(self, pairs: Sequence[msgspec.Raw] | Spool, size: int) -> None:
        super().__init__()
        self._pairs, self._lazy = pairs, _Nodes(pairs)
        self.nodes = cast(list[Any], self._lazy)
        self._allowance = 20_000_000 + 100 * size
        self._room = 0
        self.cut = False
        """Whether the value last shown was cut short, or unreadable."""
        self.erased = False
        """Whether a part of it was erased or withheld."""
        self._decimals: set[str] = set()

    def show(self, node: Any, length: int) -> Any:
        """Plain JSON for a node, of about `length` characters at most."""
        self._room, self.cut, self.erased = length, False, False
        self._decimals.clear()
        shown = self.readable(node)
        self._allowance -= length - self._room
        self.cut |= shown == UNSHOWN
        return shown

    def arguments(self, node: Any) -> tuple[Any, list[str]]:
        """A call's arguments, and the names of the exact decimals, which are shown as text."""
        shown = self.show(node, ARGS_LENGTH)
        named = shown.items() if type(shown) is dict else ()
        return shown, [name for name, v in named if type(v) is str and v in self._decimals]

    def text(self, node: Any) -> str | None:
        """A name or a note."""
        shown = self.show(node, _NOTE_LENGTH)
        return None if shown is None else str(shown)

    def whole(self, node: Any) -> Any:
        """The value that a reference names, as it was recorded. `None` if that is gone."""
        number = node.get("$ref") if type(node) is dict else None
        if type(number) is not int or number < 0 or self._allowance <= self._lazy.bytes_parsed:
            return None
        try:
            value = self.nodes[number]
            self._allowance -= len(self._pairs[number])
        except (LookupError, RecursionError, TypeError, ValueError):
            return None
        return None if value is ERASED else value

    def items(self, node: Any) -> list[Any]:
        """The nodes of a list, or else the one node."""
        try:
            found = super().resolve(node) if self._allowance > 0 else None
        except (NotRestorableError, LookupError, RecursionError, TypeError, ValueError):
            return [node]
        return found if type(found) is list else [node]

    def resolve(self, node: Any) -> Any:
        if self._room <= 0 or self._allowance <= self._lazy.bytes_parsed:
            self.cut = True
            return {CUT: None} if type(node) is dict else CUT
        node = super().resolve(node)
        if type(node) is dict and "$dict" in node and super().resolve(node["$dict"]) is ERASED:
            node = ERASED  # A wide dict's pairs are a value of their own.
        room, self._room = self._room, self._room - _NODE_COST
        if node is ERASED:
            self.erased = True
        elif type(node) is dict:
            self._room -= sum(map(len, node)) + len(node)
            if type(decimal := node.get("$decimal")) is str:
                self._decimals.add(decimal)
        elif type(node) is str:
            self._room -= min(len(node), room)
            if len(node) > room:
                self.cut = True
                return node[:room] + CUT
        elif type(node) is list and len(node) > (most := room // _NODE_COST + 1):
            self.cut = True
            return [*node[:most], CUT]
        return node

    def _joined(self, parts: list[Any], lists: Mapping[int, list[Any]]) -> list[Any]:
        items = super()._joined(parts, lists)
        self._allowance -= len(items)
        if self._allowance < 0:
            raise NotRestorableError("it is too large")
        return items
