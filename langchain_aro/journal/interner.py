"""Stores each value of a run once, and refers to it from then on."""

import marshal
from collections.abc import Callable, Mapping
from hashlib import sha256
from itertools import compress, repeat
from operator import not_
from typing import Any

from langchain_aro.journal.carried import encode_carried
from langchain_aro.journal.joins import Texts
from langchain_aro.journal.lists import Lists, Part, StoredList, add_slice, node_of
from langchain_aro.values import types
from langchain_aro.values.encode import Encoder, is_json_text, to_json
from langchain_aro.values.redact import Redactor
from langchain_aro.values.snapshot import ModelSnapshot, snapshot, unchanged
from langchain_aro.values.table import Node, is_reference

LONG_TEXT = 512
LONG_LIST = 4
_LONG_KEY = 1024
_LONG_DICT = 32
_LONG_HISTORY = 8
_LONG_ITEM = 48
_NUMBERS = (int, float, bool, type(None))
_MEMO_LIMIT = 50_000
_STEADY_LIMIT = 16


class Steady(dict[str, Any]):
    """A value that is likely to equal an earlier one, as a model's settings with its tools do."""


class Interner(Encoder):
    """An encoder whose nodes refer to earlier values. New ones collect in `fresh`.

    Live objects can change between events, so one is spared the encoding only if it still equals
    the snapshot taken before. Copies are encoded, and then found by their content.
    """

    _redactor: Redactor

    def __init__(self, redactor: Redactor) -> None:
        super().__init__(redactor)
        self.fresh: list[bytes] = []
        self.has_thread = False
        self.lists = Lists()
        self.by_text: dict[str | bytes, Node] = {}
        self.by_object: dict[int, tuple[Any, Node]] = {}
        self.inexact: set[int | bytes] = set()
        """The numbers of the values, and the keys of list items, that cannot be restored."""
        self.last_history: list[Any] = []
        """Snapshots of the conversation as it was last seen, which spare taking them again."""
        self._count = 0
        self._texts = Texts()
        self._by_content: dict[bytes, int] = {}
        self._by_members: dict[tuple[int, int], tuple[Any, Any]] = {}
        self._by_settings: dict[bytes, Node] = {}
        self._is_output = self._has_carried = False

    def redact_with(self, redactor: Redactor) -> None:
        self._redactor = redactor

    def reference(self, value: Any, *, is_output: bool = False) -> Node:
        if type(value) is Steady:
            return self._steady(dict(value))
        self._is_output, losses = is_output, self.losses
        node = self.encode(value)
        return node if is_reference(node) else self._store(to_json(node), losses)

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
        self.lists, self._texts = Lists(), Texts()
        for memo in self._by_content, self.by_text, self.by_object, self._by_settings:
            memo.clear()

    def recall(self, data: bytes | None) -> None:
        """Count a value that an earlier attempt stored. `None` is an erased one."""
        if data is not None:
            self._by_content[_key(data)] = self._count
        self._count += 1

    def _store(self, data: bytes, losses: int) -> Node:
        """`losses` is the count from before the value was encoded."""
        key = data if len(data) < _LONG_KEY else _key(data)
        number = self._by_content.get(key)
        if number is None:
            if len(self._by_content) >= _MEMO_LIMIT:
                for memo in self._by_content, self.by_text, self.by_object:
                    memo.clear()
            number = self._by_content[key] = self._count
            self._count += 1
            self.fresh.append(data)
        if self.losses != losses:
            self.inexact.add(number)
        return {"$ref": number}

    def _again(self, reference: Node) -> Node:
        self.losses += reference["$ref"] in self.inexact
        return reference

    def _text(self, text: str) -> Node:
        node = self.by_text.get(text)
        if node is not None:
            return node if type(node) is str else self._again(node)
        if len(self.by_text) >= _MEMO_LIMIT:
            self.by_text.clear()
        if len(text) >= LONG_TEXT:
            node = self.by_text[text] = self._long_text(text)
        elif (node := Encoder._text(self, text)) is text:
            self.by_text[text] = text
        return node

    def _long_text(self, text: str) -> Node:
        # It is scanned whole, as a secret may lie across two of the texts that it quotes.
        losses, shown = self.losses, self._redactor.text(text)
        if not is_json_text(shown):
            return self._store(to_json(Encoder._text(self, text)), losses)
        is_masked = shown is not text
        join = self._texts.joined(shown, is_masked=is_masked)
        node = join.node if join else shown
        node = self._store(to_json(self._redacted(node) if is_masked else node), losses)
        self._texts.add(shown, node["$ref"], join.depth if join else 0, is_masked=is_masked)
        return node

    def _bytes(self, data: bytes | bytearray) -> Node:
        if len(data) < LONG_TEXT:
            return super()._bytes(data)
        if isinstance(data, bytes) and (node := self.by_text.get(data)):
            return self._again(node)
        losses = self.losses
        node = self._store(to_json(super()._bytes(data)), losses)
        if isinstance(data, bytes):
            self.by_text[data] = node
        return node

    def _object(self, value: Any, depth: int) -> Node:
        builtin = types.BUILTIN.get(type(value))
        if builtin is None or not builtin.shared:
            return Encoder._object(self, value, depth)
        known = self.by_object.get(id(value))
        if known is not None and unchanged(known[0], value):
            return self._again(known[1])
        cuts, losses = self.cuts, self.losses
        node = self._store(to_json(Encoder._object(self, value, depth)), losses)
        if cuts == self.cuts:
            if len(self.by_object) >= _MEMO_LIMIT:
                self.by_object.clear()
            self.by_object[id(value)] = snapshot(value), node
        return node

    def _list(self, items: list[Any], depth: int) -> Node:
        if len(items) < LONG_LIST or type(items[0]) in _NUMBERS:
            return Encoder._list(self, items, depth)
        return self._sliced(items.copy(), self.encode, depth, self._history_in(items))

    def _history_in(self, items: list[Any]) -> int:
        """How many items at the start of a list may come from an earlier run of the thread."""
        if not self.has_thread or len(items) < _LONG_HISTORY:
            return 0
        if self._is_output and id(items[0]) not in self.lists.by_id:  # new, unless it is a copy
            if not self._has_carried:
                return 0
            # A prompt template makes messages of a history that came in another form.
            if not types.name_of(type(items[-1])).endswith("Message"):
                first = encode_carried(items[0], self._redactor)[0]
                if _key(first.data) not in self._by_content:
                    return 0
        return len(items) - 1

    def _pairs(self, mapping: Mapping[Any, Any], depth: int) -> Node:
        """A wide dict, such as a graph's state, is mostly the pairs that it had before."""
        if len(mapping) < _LONG_DICT:
            return super()._pairs(mapping, depth)
        if len(self._by_members) >= _MEMO_LIMIT:
            self._by_members.clear()
        addresses = zip(map(id, mapping), map(id, mapping.values()), strict=True)
        pairs = list(map(self._by_members.setdefault, addresses, mapping.items()))
        return self._sliced(pairs, self._pair, depth, 0)

    def _sliced(
        self, items: list[Any], encode: Callable[[Any, int], Node], depth: int, history: int
    ) -> Node:
        lists, new, cuts, at_first = self.lists, StoredList(items), self.cuts, self.losses
        keys, snapshots = new.keys, new.snapshots
        parts: list[Part] = []
        starts: list[int] = []
        if history and (numbers := self._carry_all(new, history)):
            parts, starts = [numbers], list(range(len(numbers)))
        while (place := len(keys)) < len(items):
            item, losses = items[place], self.losses
            starts.append(place)
            is_new = id(item) not in lists.by_id
            if not is_new and (same := lists.slice_at(items, place)):
                snapshots += same.source.snapshots[same.start : same.stop]
                keys += same.keys
                self.losses += bool(self.inexact) and not self.inexact.isdisjoint(same.keys)
                add_slice(parts, same)
                continue
            if place < history and is_new and id(item) not in self.by_object:
                node, taken = self._carry(item, depth)
            else:
                node = encode(item, depth)
                taken = self._snapshot(item) if cuts == self.cuts else None
            snapshots.append(taken)
            keys.append(node["$ref"] if is_reference(node) else _key(to_json(node)))
            if self.losses != losses:
                self.inexact.add(keys[-1])
            lists.add_item(parts, node, keys)
        node = node_of(parts)
        if "$seq" in node:
            node = self._store(to_json(node), at_first)
        new.number = node["$ref"]
        lists.remember(new, starts, by_id=cuts == self.cuts)
        return node

    def _carry_all(self, new: StoredList, history: int) -> range | None:
        """As `_carry` for each, in the usual case: a conversation that the run has not met yet."""
        items = new.items[:history]
        if self._has_carried or not self.by_object.keys().isdisjoint(map(id, items)):
            return None
        if not types.BUILTIN.keys() >= set(map(type, items)):
            return None
        encodings, snapshots = zip(*map(encode_carried, items, repeat(self._redactor)), strict=True)
        values, are_exact, _ = zip(*encodings, strict=True)
        numbers = range(self._count, self._count + history)
        by_content = dict(zip(map(_key, values), numbers, strict=True))
        if len(by_content) < history or not by_content.keys().isdisjoint(self._by_content):
            return None
        if set(map(type, snapshots)) != {ModelSnapshot}:
            return None
        self._by_content |= by_content
        self._count, self._has_carried = numbers.stop, True
        self.fresh += values
        self.inexact.update(compress(numbers, map(not_, are_exact)))
        self.losses += not all(are_exact)
        nodes = [{"$ref": number} for number in numbers]
        self.by_object.update(zip(map(id, items), zip(snapshots, nodes, strict=True), strict=True))
        new.keys += numbers
        new.snapshots += snapshots
        self.last_history[:] = snapshots
        return numbers

    def _carry(self, item: Any, depth: int) -> tuple[Node, Any]:
        encoded, taken = encode_carried(item, self._redactor)
        if taken is None or len(encoded.data) < _LONG_ITEM:
            cuts, node = self.cuts, self.encode(item, depth)
            return node, taken if cuts == self.cuts else None
        losses, self._has_carried = self.losses, True
        self.losses += not encoded.is_exact
        node = self._store(encoded.data, losses)
        if type(taken) is ModelSnapshot:
            self.by_object[id(item)] = taken, node
        return node, taken

    def _snapshot(self, item: Any) -> Any:
        known = self.by_object.get(id(item))
        return known[0] if known else snapshot(item)


def _key(data: bytes) -> bytes:
    return data if len(data) < _LONG_KEY else b"#" + sha256(data).digest()
