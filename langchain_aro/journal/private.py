"""A value with its secrets, which refers to a run's values wherever they hold a part exactly."""

from collections.abc import Callable
from typing import Any

from langchain_aro.journal.carried import encode_carried
from langchain_aro.journal.interner import LONG_LIST, LONG_TEXT, Interner
from langchain_aro.journal.lists import Part, Slice, add_slice, node_of
from langchain_aro.values.encode import Encoder
from langchain_aro.values.snapshot import unchanged
from langchain_aro.values.table import Node

Share = Callable[[list[bytes]], Node]
"""Stores the items of a list in the thread's history, and returns what stands for the list."""

WORTH_AN_EVENT = 4096
_WORTH_SHARING = 4


class PrivateEncoder(Encoder):
    """`copied_much` says that it met a large text which the run does not hold yet."""

    def __init__(self, interner: Interner, share: Share | None = None) -> None:
        super().__init__()
        self.copied_much = False
        self._interner, self._share = interner, share

    def _stored(self, value: str | bytes) -> Node | None:
        interner = self._interner
        node = interner.by_text.get(value)
        self.copied_much |= node is None and len(value) >= WORTH_AN_EVENT
        return None if node is None or node["$ref"] in interner.inexact else node

    def _text(self, text: str) -> Node:
        return (len(text) >= LONG_TEXT and self._stored(text)) or super()._text(text)

    def _bytes(self, data: bytes | bytearray) -> Node:
        is_long = isinstance(data, bytes) and len(data) >= LONG_TEXT
        return (is_long and self._stored(bytes(data))) or super()._bytes(data)

    def _object(self, value: Any, depth: int) -> Node:
        known = self._interner.by_object.get(id(value))
        if known and known[1]["$ref"] not in self._interner.inexact and unchanged(known[0], value):
            return known[1]
        return super()._object(value, depth)

    def _list(self, items: list[Any], depth: int) -> Node:
        lists, inexact = self._interner.lists, self._interner.inexact
        if len(items) < LONG_LIST or lists.by_id.keys().isdisjoint(map(id, items)):
            return super()._list(items, depth)
        parts: list[Part] = []
        place = 0
        while place < len(items):
            same = lists.slice_at(items, place)
            if same and inexact.isdisjoint(same.keys):
                add_slice(parts, same)
            elif same and (shared := self._shared(items, same)):
                return shared
            elif same:
                for offset, key in enumerate(same.keys):
                    if key in inexact:
                        parts.append(self.encode(items[place + offset], depth))
                    else:
                        start = same.start + offset
                        add_slice(parts, Slice(same.source, start, start + 1))
            else:
                parts.append(self.encode(items[place], depth))
            place += same.stop - same.start if same else 1
        return node_of(parts)

    def _shared(self, items: list[Any], known: Slice) -> Node | None:
        """Or each run of a thread would copy every earlier message that has a secret."""
        masked = sum(map(self._interner.inexact.__contains__, known.keys))
        if self._share is None or masked < _WORTH_SHARING:
            return None
        return self._share([encode_carried(item, None)[0].data for item in items])
