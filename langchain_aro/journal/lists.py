"""A list as slices of earlier lists, so that a growing history is not stored again and again."""

from dataclasses import dataclass, field
from itertools import repeat
from operator import is_not
from typing import Any

from langchain_aro.values.snapshot import count_unchanged, first
from langchain_aro.values.table import Node

_LIMIT = 50_000


@dataclass(slots=True)
class StoredList:
    """A list as it was when it became value `number`."""

    items: list[Any]
    snapshots: list[Any] = field(default_factory=list)
    keys: list[Any] = field(default_factory=list)
    """Equal for items that are recorded alike."""
    number: int = -1


@dataclass(slots=True)
class Slice:
    """A range of the items of an earlier list."""

    source: StoredList
    start: int
    stop: int

    @property
    def keys(self) -> list[Any]:
        return self.source.keys[self.start : self.stop]


Part = Slice | range | Node
"""A range stands for references to the values with those numbers."""


class Lists:
    """Where each item stands in the lists that a run has stored."""

    def __init__(self) -> None:
        self.by_id: dict[int, tuple[StoredList, int]] = {}
        self._by_key: dict[Any, tuple[StoredList, int]] = {}

    def slice_at(self, items: list[Any], place: int) -> Slice | None:
        """The items from `place` on that are in an earlier list and as they were, if two or more.

        It looks ever further ahead, so that a short stretch costs little in a long list.
        """
        known = self.by_id.get(id(items[place]))
        if known is None:
            return None
        source, start = known
        length, reach = 0, 16
        while True:
            old, new = slice(start + length, start + length + reach), place + length
            live = items[new : new + reach]
            same = first(map(is_not, source.items[old], live), reach)
            same = count_unchanged(source.snapshots[old][:same], live[:same])
            length += same
            if same < reach:
                return Slice(source, start, start + length) if length > 1 else None
            reach *= 16

    def add_item(self, parts: list[Part], node: Node, keys: list[Any]) -> None:
        """As part of a slice, if it follows the item before it in an earlier list too."""
        last = parts[-1] if parts else None
        if type(last) is Slice:
            if last.source.keys[last.stop : last.stop + 1] == keys[-1:]:
                last.stop += 1
                return
        elif parts and type(last) is not range and (known := self._by_key.get(keys[-2])):
            source, start = known
            if source.keys[start + 1 : start + 2] == keys[-1:]:
                parts[-1] = Slice(source, start, start + 2)
                return
        parts.append(node)

    def remember(self, stored: StoredList, starts: list[int], *, by_id: bool) -> None:
        """An item that is new, or that begins a slice, leads to its first place in this list.

        The others still lead to an earlier list, which holds them too.
        """
        if len(self.by_id) + len(self._by_key) > _LIMIT:
            self.by_id.clear()
            self._by_key.clear()
        starts = starts[::-1]
        places = list(zip(repeat(stored), starts))
        self._by_key.update(zip(map(stored.keys.__getitem__, starts), places, strict=True))
        if by_id:
            self.by_id.update(
                zip(map(id, map(stored.items.__getitem__, starts)), places, strict=True)
            )


def add_slice(parts: list[Part], more: Slice) -> None:
    last = parts[-1] if parts else None
    if type(last) is Slice and last.source is more.source and last.stop == more.start:
        last.stop = more.stop
    else:
        parts.append(more)


def node_of(parts: list[Part]) -> Node:
    """A reference if the parts are all of an earlier list, and otherwise a `$seq`."""
    match parts:
        case [Slice(source, 0, stop)] if stop == len(source.keys):
            return {"$ref": source.number}
    written: list[Node] = []
    following = -1
    for part in parts:
        number = part.get("$ref", -2) if type(part) is dict else -2
        if type(part) is Slice:
            written.append({"$slice": [part.source.number, part.start, part.stop]})
        elif type(part) is range:
            written.append({"$refs": [part.start, part.stop]})
        elif number != following:
            written.append(part)
        elif "$refs" in written[-1]:
            written[-1]["$refs"][1] += 1
        else:
            written[-1] = {"$refs": [number - 1, number + 1]}
        following = number + 1
    return {"$seq": written}
