"""Stores each value of a run once, and a growing history as slices of the one before."""

import marshal
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from operator import is_not
from typing import Any

from langchain_aro.values import types
from langchain_aro.values.encode import Encoder, to_json
from langchain_aro.values.redact import Redactor
from langchain_aro.values.snapshot import count_unchanged, first, snapshot, unchanged
from langchain_aro.values.table import Node

_LONG_TEXT = 512
_LONG_KEY = 200
_LONG_LIST = 4
_LONG_DICT = 32
_NUMBERS = (int, float, bool, type(None))
_MEMO_LIMIT = 50_000
_STEADY_LIMIT = 16


class Steady(dict[str, Any]):
    """A value that is likely to equal an earlier one, as a model's settings with its tools do."""


@dataclass(slots=True)
class _List:
    """A list as it was when it became value `number`."""

    items: list[Any]
    snapshots: list[Any] = field(default_factory=list)
    keys: list[bytes] = field(default_factory=list)
    number: int = -1


@dataclass(slots=True)
class _Slice:
    source: _List
    start: int
    stop: int


class Interner(Encoder):
    """An encoder whose nodes refer to earlier values. New ones collect in `fresh`.

    Live objects can change between events, so one is spared the encoding only if it still equals
    the snapshot taken before. Copies are encoded, and then found by their content.
    """

    def __init__(self, redactor: Redactor) -> None:
        super().__init__(redactor)
        self.fresh: list[bytes] = []
        self._count = 0
        self._by_content: dict[bytes, int] = {}
        self._by_text: dict[str, Node] = {}
        self._by_bytes: dict[bytes, Node] = {}
        self._by_object: dict[int, tuple[Any, Node]] = {}
        self._by_members: dict[tuple[int, int], tuple[Any, Any]] = {}
        self._by_settings: dict[bytes, Node] = {}
        self._place_by_id: dict[int, tuple[_List, int]] = {}
        self._place_by_key: dict[bytes, tuple[_List, int]] = {}

    def reference(self, value: Any) -> Node:
        if type(value) is Steady:
            return self._steady(dict(value))
        node = self.encode(value)
        return node if type(node) is dict and "$ref" in node else self._store(node)

    def _steady(self, value: dict[str, Any]) -> Node:
        try:
            key = marshal.dumps(value)  # quick, and unlike `==` it sees types and order
        except ValueError:  # it holds more than plain data
            return self.reference(value)
        if key not in self._by_settings:
            if len(self._by_settings) >= _STEADY_LIMIT:
                self._by_settings.clear()
            self._by_settings[key] = self.reference(value)
        return self._by_settings[key]

    def forget(self) -> None:
        """Refer to none of the values so far, which keep their numbers."""
        memos = self._by_content, self._by_text, self._by_bytes, self._by_object, self._by_settings
        for memo in *memos, self._by_members, self._place_by_id, self._place_by_key:
            memo.clear()

    def recall(self, data: bytes | None) -> None:
        """Count a value that an earlier attempt stored. `None` is an erased one."""
        if data is not None:
            self._by_content[_key(data)] = self._count
        self._count += 1

    def _store(self, node: Node) -> Node:
        data = to_json(node)
        key = data if len(data) < _LONG_KEY else _key(data)
        number = self._by_content.get(key)
        if number is None:
            if len(self._by_content) >= _MEMO_LIMIT:
                for memo in self._by_content, self._by_text, self._by_bytes, self._by_object:
                    memo.clear()
            number = self._by_content[key] = self._count
            self._count += 1
            self.fresh.append(data)
        return {"$ref": number}

    def _text(self, text: str) -> Node:
        node = self._by_text.get(text)
        if node is None:
            if len(self._by_text) >= _MEMO_LIMIT:
                self._by_text.clear()
            is_long = len(text) >= _LONG_TEXT
            node = self._store(self._long_text(text)) if is_long else Encoder._text(self, text)
            self._by_text[text] = node
        return node

    def _long_text(self, text: str) -> Node:
        """LangChain shows callbacks an image that the run already holds as a `data:` URL."""
        node = Encoder._text(self, text)
        if node is text and text.startswith("data:"):
            start = text.find(",") + 1
            stored = self._by_text.get(text[start:])
            if (
                type(stored) is dict
                and "$ref" in stored
                and Encoder._text(self, content := text[start:]) is content
            ):
                return {"$join": [text[:start], stored]}
        return node

    def _bytes(self, data: bytes | bytearray) -> Node:
        if len(data) < _LONG_TEXT:
            return super()._bytes(data)
        if not isinstance(data, bytes):
            return self._store(super()._bytes(data))
        node = self._by_bytes.get(data)
        if node is None:
            node = self._by_bytes[data] = self._store(super()._bytes(data))
        return node

    def _object(self, value: Any, depth: int) -> Node:
        builtin = types.BUILTIN.get(type(value))
        if builtin is None or not builtin.shared:
            return Encoder._object(self, value, depth)
        known = self._by_object.get(id(value))
        if known is not None and unchanged(known[0], value):
            return known[1]
        cuts = self._cuts
        node = self._store(Encoder._object(self, value, depth))
        if cuts == self._cuts:
            if len(self._by_object) >= _MEMO_LIMIT:
                self._by_object.clear()
            self._by_object[id(value)] = snapshot(value), node
        return node

    def _list(self, items: list[Any], depth: int) -> Node:
        if len(items) < _LONG_LIST or type(items[0]) in _NUMBERS:
            return Encoder._list(self, items, depth)
        return self._sliced(items.copy(), self.encode, depth)

    def _pairs(self, mapping: Mapping[Any, Any], depth: int) -> Node:
        """A wide dict, such as a graph's state, is mostly the pairs that it had before."""
        if len(mapping) < _LONG_DICT:
            return super()._pairs(mapping, depth)
        if len(self._by_members) >= _MEMO_LIMIT:
            self._by_members.clear()
        addresses = zip(map(id, mapping), map(id, mapping.values()), strict=True)
        pairs = list(map(self._by_members.setdefault, addresses, mapping.items()))
        return self._sliced(pairs, self._pair, depth)

    def _sliced(self, items: list[Any], encode: Callable[[Any, int], Node], depth: int) -> Node:
        new, cuts = _List(items), self._cuts
        parts: list[_Slice | Node] = []
        starts: list[int] = []
        while (place := len(new.keys)) < len(new.items):
            item = new.items[place]
            starts.append(place)
            known = self._place_by_id.get(id(item))
            if known and (length := _unchanged_run(*known, new.items, place)) > 1:
                source, start = known
                new.snapshots += source.snapshots[start : start + length]
                new.keys += source.keys[start : start + length]
                _add_slice(parts, _Slice(source, start, start + length))
            else:
                node = encode(item, depth)
                new.snapshots.append(self._snapshot(item) if cuts == self._cuts else None)
                new.keys.append(_key(to_json(node)))
                self._add_item(parts, node, new.keys)
        match parts:
            case [_Slice(source, 0, stop)] if stop == len(source.keys):
                return {"$ref": source.number}
        node = self._store({"$seq": [_written(part) for part in parts]})
        new.number = node["$ref"]
        self._remember(new, starts, by_id=cuts == self._cuts)
        return node

    def _add_item(self, parts: list[_Slice | Node], node: Node, keys: list[bytes]) -> None:
        """As part of a slice, if it follows the item before it in an earlier list too."""
        last = parts[-1] if parts else None
        if type(last) is _Slice:
            if last.source.keys[last.stop : last.stop + 1] == keys[-1:]:
                last.stop += 1
                return
        elif parts and (known := self._place_by_key.get(keys[-2])):
            source, start = known
            if source.keys[start + 1 : start + 2] == keys[-1:]:
                parts[-1] = _Slice(source, start, start + 2)
                return
        parts.append(node)

    def _snapshot(self, item: Any) -> Any:
        known = self._by_object.get(id(item))
        return known[0] if known else snapshot(item)

    def _remember(self, stored: _List, starts: list[int], *, by_id: bool) -> None:
        """An item that is new, or that begins a slice, leads to its first place in this list.

        The others still lead to an earlier list, which holds them too.
        """
        if len(self._place_by_id) + len(self._place_by_key) > _MEMO_LIMIT:
            self._place_by_id.clear()
            self._place_by_key.clear()
        for place in reversed(starts):
            self._place_by_key[stored.keys[place]] = stored, place
            if by_id:
                self._place_by_id[id(stored.items[place])] = stored, place


def _unchanged_run(earlier: _List, start: int, items: list[Any], place: int) -> int:
    """How many items from `place` on are those of `earlier` from `start` on, as they were.

    It looks ever further ahead, so that a short run costs little in a long list.
    """
    length, reach = 0, 2
    while True:
        old, new = slice(start + length, start + length + reach), place + length
        live = items[new : new + reach]
        same = first(map(is_not, earlier.items[old], live), reach)
        same = count_unchanged(earlier.snapshots[old][:same], live[:same])
        length += same
        if same < reach:
            return length
        reach *= 16


def _add_slice(parts: list[_Slice | Node], more: _Slice) -> None:
    last = parts[-1] if parts else None
    if type(last) is _Slice and last.source is more.source and last.stop == more.start:
        last.stop = more.stop
    else:
        parts.append(more)


def _written(part: _Slice | Node) -> Node:
    return {"$slice": [part.source.number, part.start, part.stop]} if type(part) is _Slice else part


def _key(data: bytes) -> bytes:
    return data if len(data) < _LONG_KEY else b"#" + sha256(data).digest()
