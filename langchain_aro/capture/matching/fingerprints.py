"""What a step asked for, in a form that is the same on every attempt and in every call style."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cached_property
from hashlib import sha256
from itertools import compress, count, repeat
from operator import is_not, itemgetter, ne
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage

from langchain_aro.values.decode import restore
from langchain_aro.values.identity import Identity
from langchain_aro.values.snapshot import first, snapshot
from langchain_aro.values.table import ValueTable

View = list[Any]
"""A request as plain parts: one for each message of a prompt, else just one."""

_LONG_PROMPT = 64
_CONVERSATIONS = 32
_PLAIN = {"role", "content"}


def is_prompt(request: Any) -> bool:
    return type(request) is list and all(isinstance(item, BaseMessage) for item in request)


def view_of(kind: str, name: str, request: Any) -> View:
    if kind in ("chain", "task"):
        return [{"input": request}]
    if kind != "model":
        return [{kind: name, "input": request}]
    return [message_view(item) for item in request] if is_prompt(request) else [request]


def message_view(message: BaseMessage) -> dict[str, Any]:
    """Without ids, metadata, or the form that one call style or another gave to its content."""
    view: dict[str, Any] = {"role": getattr(message, "role", message.type)}
    if isinstance(message, AIMessage):
        view = {"role": "ai", "content": str(message.text)}
        if message.tool_calls:
            view["tool_calls"] = [
                {"name": c["name"], "args": c["args"]} for c in message.tool_calls
            ]
    elif isinstance(message.content, str):
        view["content"] = message.content
    else:
        view["content"] = [
            {key: part for key, part in block.items() if key not in ("id", "index", "extras")}
            for block in message.content_blocks
        ]
    return view


def digest(part: Any) -> bytes:
    if type(part) is dict and part.keys() == _PLAIN and type(part["content"]) is str:
        data = f"\0{part['role']!r}{part['content']}".encode(errors="surrogatepass")
    else:
        data = Identity(part).data
    return sha256(data).digest()[:16]


def fingerprint(digests: Sequence[bytes]) -> str:
    return sha256(b"".join(digests)).hexdigest()[:32]


_by_opening: dict[str | None, tuple[list[Any], list[bytes]]] = {}
"""The last prompts of some long conversations, by the id of their first message."""


class Fingerprints:
    """Hashes only the messages that differ from those of the last prompt, even an earlier run's."""

    def __init__(self) -> None:
        self._last: tuple[list[Any], list[bytes]] = [], []

    def of(self, kind: str, name: str, request: Any) -> str:
        if kind != "model" or type(request) is not list:
            return fingerprint([digest(part) for part in view_of(kind, name, request)])
        opening = next(filter(None, (message.id for message in request[:2])), None)
        before = self._last if self._last[0] else _by_opening.get(opening, self._last)
        keys, digests = (last[: len(request)] for last in before)
        changed = compress(count(), map(ne, keys, _essentials(request)))
        for place in [*changed, *range(len(keys), len(request))]:
            keys[place : place + 1] = map(snapshot, _essentials([request[place]]))
            digests[place : place + 1] = [digest(message_view(request[place]))]
        self._last = keys, digests
        if opening and len(request) >= _LONG_PROMPT:
            if len(_by_opening) >= _CONVERSATIONS and opening not in _by_opening:
                _by_opening.clear()
            _by_opening[opening] = self._last
        return fingerprint(digests)


def _essentials(messages: list[BaseMessage]) -> Iterator[tuple[Any, ...]]:
    """All that a message's view depends on, with no Python call for each."""
    fields = list(map(vars, messages))
    names = "type", "role", "content", "tool_calls"
    return zip(*(map(dict.get, fields, repeat(name)) for name in names), strict=True)


class RecordedRequests:
    """The requests in a run's events."""

    def __init__(self, events: Sequence[dict[str, Any]], *, whole: bool = False) -> None:
        self.events = events
        self.table = ValueTable(events)
        self._whole = whole
        self._messages: dict[int, tuple[Any, bytes]] = {}
        self._last_prompt: tuple[list[Any], list[tuple[Any, bytes]]] = [], []

    def view(self, index: int) -> View:
        """Empty for a call that was cut off before its event was stored."""
        is_stored = 0 <= index < len(self.events)
        return [part for part, _ in self._parts(index)] if is_stored else []

    def tool_call(self, index: int) -> tuple[Any, Any]:
        """The input of the tool that started at an event, and its output."""
        if not 0 <= index < len(self.events):
            return None, None
        nodes = self.events[index]["payload"].get("input"), self._outputs.get(index)
        return self._restored(nodes[0]), self._restored(nodes[1])

    @cached_property
    def _outputs(self) -> dict[int, Any]:
        ends = (event["payload"] for event in self.events if event["type"] == "tool_finished")
        return {end["span"]: end.get("output") for end in ends}

    def time(self, index: int) -> datetime:
        return datetime.fromisoformat(self.events[index]["timestamp"])

    def fingerprint(self, index: int) -> str:
        return fingerprint(list(map(itemgetter(1), self._parts(index))))

    def _parts(self, index: int) -> list[tuple[Any, bytes]]:
        kind, payload = (
            self.events[index]["type"].removesuffix("_started"),
            self.events[index]["payload"],
        )
        node = self.table.resolve(payload.get("input"))
        if kind == "model" and type(node) is list:
            return self._prompt(node)
        name = payload.get("tool") or payload["name"]
        return [(part, digest(part)) for part in view_of(kind, name, self._restored(node))]

    def _prompt(self, nodes: list[Any]) -> list[tuple[Any, bytes]]:
        """Most of a prompt is the one before it, whose nodes are the very same objects."""
        before, parts = self._last_prompt
        shared = first(map(is_not, before, nodes), min(len(before), len(nodes)))
        parts = [*parts[:shared], *map(self._message, nodes[shared:])]
        self._last_prompt = nodes, parts
        return parts

    def _message(self, node: dict[str, Any]) -> tuple[Any, bytes]:
        known = self._messages.get(node.get("$ref", -1))
        if known is None:
            message = self._restored(node)
            part = message_view(message) if isinstance(message, BaseMessage) else message
            known = part, digest(part)
            if "$ref" in node:
                self._messages[node["$ref"]] = known
        return known

    def _restored(self, node: Any) -> Any:
        return restore(node, self.table, lossy=True, whole=self._whole)
