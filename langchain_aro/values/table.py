"""The values of one recorded run, with references and slices followed."""

from collections.abc import Iterable, Mapping
from typing import Any

from langchain_aro.errors import NotRestorableError

Node = Any
"""A value in its JSON form."""

ERASED = {"$erased": True}
UNSHOWN = "<a value that cannot be shown>"
MAX_ITEMS = 5_000_000
"""The most that one value may unfold to. References let a small file describe a huge value."""
_CHARACTERS_PER_ITEM = 64
_KEPT_ITEMS = 250_000


def tag_of(node: Mapping[str, Any]) -> str | None:
    if len(node) != 1:
        return None
    (key,) = node
    return key if key.startswith("$") else None


def is_reference(node: Node) -> bool:
    return type(node) is dict and "$ref" in node


def in_order(node: Mapping[str, Any]) -> Iterable[str]:
    """The keys of a recorded dict, in the order that it had."""
    keys = sorted(node.keys() - {"$order"})
    return [keys[place] for place in node["$order"]] if "$order" in node else keys


class _RecentLists:
    """The lists that were last unfolded. All of a run's would take the square of its length."""

    def __init__(self) -> None:
        self._newer: dict[int, list[Any]] = {}
        self._older: dict[int, list[Any]] = {}
        self._size = 0

    def get(self, number: int) -> list[Any] | None:
        return self._newer.get(number, self._older.get(number))

    def keep(self, number: int, items: list[Any]) -> None:
        if number in self._newer:
            return
        if self._size > _KEPT_ITEMS:
            self._older, self._newer, self._size = self._newer, {}, 0
        self._newer[number] = items
        self._size += len(items)


class ValueTable:
    """Give it a run's events, in order."""

    def __init__(self, events: Iterable[Mapping[str, Any]] = ()) -> None:
        self.nodes: list[Any] = []
        self._lists = _RecentLists()
        self._made: list[Node] = []
        self._budget = 0
        for event in events:
            self.add(event)

    def add(self, event: Mapping[str, Any]) -> None:
        self.nodes += (ERASED if pair is None else pair[1] for pair in event.get("values", ()))

    def resolve(self, node: Any) -> Any:
        """What a reference or a `$seq` stands for, one level deep. Any other node is itself."""
        if type(node) is dict and "$ref" in node:
            number = node["$ref"]
            node = self.nodes[number]
            if _is_seq(node):
                return self._list(number)
        return self._joined(node["$seq"], {}) if _is_seq(node) else node

    def inline(self, node: Any) -> Any:
        """The node with every reference replaced, so that it can be restored without this table."""
        node = self.resolve(node)
        if type(node) is dict:
            return {key: self.inline(item) for key, item in node.items()}
        return [self.inline(item) for item in node] if type(node) is list else node

    def readable(self, node: Any) -> Any:
        """Plain JSON for people: no tags, and an object as its fields beside `$type`."""
        self._budget = MAX_ITEMS
        try:
            return self._readable(node)
        except (
            AttributeError,
            LookupError,
            NotRestorableError,
            RecursionError,
            TypeError,
            ValueError,
        ):
            return UNSHOWN

    def _readable(self, node: Any) -> Any:
        node = self.resolve(node)
        if type(node) not in (list, dict):
            return node
        self._budget -= len(node)
        if self._budget < 0:
            raise NotRestorableError("it is too large")
        if type(node) is list:
            return [self._readable(item) for item in node]
        tag = tag_of(node)
        if tag is None:
            return {key: self._readable(node[key]) for key in in_order(node)}
        body = node[tag]
        match tag:
            case "$object":
                return {"$type": body[0], **self._readable(body[1])}
            case "$enum" | "$subclass":
                return self._readable(body[1])
            case "$join":
                return self._text(body)
            case "$dict":
                pairs = self._readable(body)
                return pairs if type(pairs) is str else {str(k): v for k, v in map(as_pair, pairs)}
            case "$error":
                return f"{self._readable(body['type'])}: {self._readable(body['text'])}"
            case "$float" if body[-1].isdigit():
                return float(body)
            case "$int" if len(body) < 1000:
                return int(body, 16)
            case "$opaque":
                return f"<{self._readable(body)}>"
            case "$erased":
                return "[ERASED]"
        return self._readable(body)

    def _text(self, parts: list[Any]) -> str:
        texts = [text for text in self._readable([*parts]) if type(text) is str]
        self._budget -= sum(map(len, texts)) // _CHARACTERS_PER_ITEM
        if self._budget < 0:
            raise NotRestorableError("it is too large")
        return "".join(texts)

    def _list(self, number: int) -> list[Any]:
        """Unfold without recursion: a history is a chain of slices as long as the run."""
        lists: dict[int, list[Any]] = {}
        sources: dict[int, set[int]] = {}
        pending = [number]
        while pending:
            top = pending.pop()
            if (known := self._lists.get(top)) is not None:
                lists[top] = known
                self._lists.keep(top, known)
            elif top not in sources:
                sources[top] = self._sources(top)
                pending += sources[top]
        order = sorted(sources)
        last_use = {source: top for top in order for source in sources[top]}
        for top in order:
            lists[top] = self._joined(self.nodes[top]["$seq"], lists)
            self._lists.keep(top, lists[top])
            for source in sources[top]:
                if last_use[source] == top:
                    del lists[source]
        return lists[number]

    def _sources(self, number: int) -> set[int]:
        """The lists that this one has slices of."""
        sources = {part["$slice"][0] for part in self.nodes[number]["$seq"] if _is_slice(part)}
        if any(not 0 <= source < number for source in sources):
            raise NotRestorableError("it has a slice of a later value")
        return {source for source in sources if _is_seq(self.nodes[source])}

    def _references(self, start: int, stop: int, room: int) -> list[Node]:
        """Each is made once, and only for a value that exists, so a small file stays small."""
        if not 0 <= start < stop or stop - start > room:
            raise NotRestorableError("it is too large")
        made = self._made
        if stop > len(made):
            _ = self.nodes[stop - 1]
            made += ({"$ref": number} for number in range(len(made), stop))
        return made[start:stop]

    def _joined(self, parts: list[Any], lists: Mapping[int, list[Any]]) -> list[Any]:
        items: list[Any] = []
        for part in parts:
            if type(part) is dict and "$refs" in part:
                start, stop = part["$refs"]
                items += self._references(start, stop, room=MAX_ITEMS - len(items))
                continue
            if not _is_slice(part):
                items.append(part)
                continue
            source, start, stop = part["$slice"]
            if len(items) + stop - start > MAX_ITEMS:
                raise NotRestorableError("it is too large")
            if _is_seq(self.nodes[source]):
                items += (lists[source] if source in lists else self._list(source))[start:stop]
            else:
                items += [ERASED] * (stop - start)
        return items


def as_pair(pair: Any) -> tuple[Any, Any]:
    """An erased slice of a wide dict leaves a mark in place of each of its pairs."""
    return (pair, pair) if type(pair) is str else (pair[0], pair[1])


def _is_seq(node: Any) -> bool:
    return type(node) is dict and "$seq" in node


def _is_slice(node: Any) -> bool:
    return type(node) is dict and "$slice" in node
