"""Stores each value of a run once, and a growing history as slices of the one before."""

from hashlib import sha256
from itertools import compress, count
from operator import is_not
from typing import Any, NamedTuple

from langchain_aro.values import types
from langchain_aro.values.encode import Encoder, Node, to_json
from langchain_aro.values.redact import Redactor
from langchain_aro.values.snapshot import snapshot, unchanged

_LONG_TEXT = 512
_LONG_LIST = 4
_NUMBERS = (int, float, bool, type(None))
_MEMO_LIMIT = 50_000


class _List(NamedTuple):
    """A list as it was when it became value `number`."""

    number: int
    items: list[Any]
    snapshots: list[Any]


class Interner(Encoder):
    """An encoder whose nodes refer to earlier values. New ones collect in `fresh`.

    Live objects can change between events, so an earlier value is used again only for the same
    object, and only if it still equals the snapshot taken then.
    """

    def __init__(self, redactor: Redactor) -> None:
        super().__init__(redactor)
        self.fresh: list[bytes] = []
        self._count = 0
        self._by_content: dict[bytes, int] = {}
        self._by_text: dict[str, Node] = {}
        self._by_object: dict[int, tuple[Any, Node]] = {}
        self._by_first_item: dict[int, tuple[_List, int]] = {}

    def reference(self, value: Any) -> Node:
        node = self.encode(value)
        return node if type(node) is dict and "$ref" in node else self._store(node)

    def recall(self, data: bytes | None) -> None:
        """Count a value that an earlier attempt stored. `None` is an erased one."""
        if data is not None:
            self._by_content[_key(data)] = self._count
        self._count += 1

    def _store(self, node: Node) -> Node:
        data = to_json(node)
        key = _key(data)
        number = self._by_content.get(key)
        if number is None:
            if len(self._by_content) >= _MEMO_LIMIT:
                for memo in self._by_content, self._by_text, self._by_object:
                    memo.clear()
            number = self._by_content[key] = self._count
            self._count += 1
            self.fresh.append(data)
        return {"$ref": number}

    def _text(self, text: str) -> Node:
        if len(text) < _LONG_TEXT:
            return Encoder._text(self, text)
        node = self._by_text.get(text)
        if node is None:
            node = self._by_text[text] = self._store(Encoder._text(self, text))
        return node

    def _object(self, value: Any, depth: int) -> Node:
        builtin = types.BUILTIN.get(type(value))
        if builtin is None or not builtin.shared:
            return super()._object(value, depth)
        known = self._by_object.get(id(value))
        if known is not None and unchanged(known[0], value):
            return known[1]
        cuts = self._cuts
        node = self._store(super()._object(value, depth))
        if cuts == self._cuts:
            self._by_object[id(value)] = snapshot(value), node
        return node

    def _list(self, items: list[Any], depth: int) -> Node:
        if len(items) < _LONG_LIST or type(items[0]) in _NUMBERS:
            return self._items(items, depth)
        items, cuts = items.copy(), self._cuts
        parts: list[Node] = []
        snapshots: list[Any] = []
        starts = [0]
        while (place := len(snapshots)) < len(items):
            item = items[place]
            known = self._by_first_item.get(id(item))
            run = _shared_run(*known, items, place) if known else []
            if known and len(run) == len(items) == len(known[0].items):
                return {"$ref": known[0].number}
            if known and len(run) > 1:
                parts.append({"$slice": [known[0].number, known[1], known[1] + len(run)]})
                snapshots += run
                starts.append(place)
            else:
                parts.append(self._node(item, depth))
                snapshots.append(self._snapshot(item) if cuts == self._cuts else None)
        node = self._store({"$seq": parts})
        if cuts == self._cuts:
            self._remember(_List(node["$ref"], items, snapshots), starts)
        return node

    def _snapshot(self, item: Any) -> Any:
        known = self._by_object.get(id(item))
        return known[0] if known else snapshot(item)

    def _remember(self, stored: _List, starts: list[int]) -> None:
        """Index a list by the items where a later one is likely to join it."""
        if len(self._by_first_item) > 1024:
            self._by_first_item.clear()
        # The second item too: a prompt is often a new system message, then the history.
        for place in (*reversed(starts), 1, 0):
            self._by_first_item[id(stored.items[place])] = stored, place


def _shared_run(earlier: _List, start: int, items: list[Any], place: int) -> list[Any]:
    """The snapshots of the items from `place` on that `earlier` has from `start` on, unchanged."""
    old, new = earlier.items[start:], items[place:]
    length = next(compress(count(), map(is_not, old, new)), min(len(old), len(new)))
    taken = earlier.snapshots[start : start + length]
    if unchanged(taken, new[:length]):
        return taken
    same = (unchanged(*pair) for pair in zip(taken, new, strict=False))
    return taken[: next((index for index, ok in enumerate(same) if not ok), 0)]


def _key(data: bytes) -> bytes:
    return data if len(data) < 200 else b"#" + sha256(data).digest()
