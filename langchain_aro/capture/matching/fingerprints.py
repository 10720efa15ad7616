"""What a step asked for, in a form that is the same on every attempt and in every call style."""

import difflib
import json
import re
from collections.abc import Container, Iterator, Sequence
from hashlib import sha256
from itertools import compress, count, islice, repeat
from operator import is_not, itemgetter, ne
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage

from langchain_aro.values.decode import restore
from langchain_aro.values.encode import Encoder
from langchain_aro.values.identity import Identity
from langchain_aro.values.redact import Redactor
from langchain_aro.values.snapshot import first, snapshot
from langchain_aro.values.table import ValueTable

View = list[Any]
"""A request as plain parts: one for each message of a prompt, else just one."""

VOLATILE = re.compile(
    r"""(\b[0-9a-f]{8}-?[0-9a-f]{4}-?[0-9a-f]{4}-?[0-9a-f]{4}-?[0-9a-f]{12}\b
    | \d{4}[-/]\d\d[-/]\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?
    | \b\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?:[ ]?[AP]M)?\b
    | \b\d\d?/\d\d?/\d{4}\b
    | (?<=datetime\.datetime\()\d{4}(?:,[ ]\d{1,6}){4,6}
    | \b(?:(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?|Sun)(?:day)?,?[ ])?
        (?:\d\d?[ ])?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}
        [ ]{1,2}(?:\d\d?,?[ ])?(?:\d\d:\d\d:\d\d[ ])?\d{4}\b
    | (?<![\w.])(?:1[7-9]|2\d)\d{8}(?:\.\d+|\d{3}|\d{6}|\d{9})?\b)""",
    re.IGNORECASE | re.VERBOSE,
)
"""UUIDs, dates, times of day, and Unix times."""

_PLAIN = {"role", "content"}
_DIFF_LINES = 40


def is_prompt(request: Any) -> bool:
    return type(request) is list and all(isinstance(item, BaseMessage) for item in request)


def view_of(kind: str, name: str, request: Any) -> View:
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


class Fingerprints:
    """Hashes only the messages that differ from those of the last prompt."""

    def __init__(self) -> None:
        self._last: tuple[list[Any], list[bytes]] = [], []

    def of(self, kind: str, name: str, request: Any) -> str:
        if kind != "model" or type(request) is not list:
            return fingerprint([digest(part) for part in view_of(kind, name, request)])
        keys, digests = (last[: len(request)] for last in self._last)
        changed = compress(count(), map(ne, keys, _essentials(request)))
        for place in [*changed, *range(len(keys), len(request))]:
            keys[place : place + 1] = map(snapshot, _essentials([request[place]]))
            digests[place : place + 1] = [digest(message_view(request[place]))]
        self._last = keys, digests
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
        return [part for part, _ in self._parts(index)]

    def fingerprint(self, index: int) -> str:
        return fingerprint(list(map(itemgetter(1), self._parts(index))))

    def volatile_tokens(self) -> set[str]:
        return set(VOLATILE.findall(json.dumps(self.table.nodes)))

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


def as_recorded(view: View, redactor: Redactor) -> View:
    shown: View = restore(Encoder(redactor).encode(view), lossy=True)
    return shown


def drift(recorded: View, live: View, known: Container[str]) -> tuple[int, list[str]] | None:
    """How far apart two prompts are, if they differ in timestamps and UUIDs alone.

    Returns how many of those differ, and the new ones among them that are `known` from elsewhere
    in the run. Such a one may be data, like an order's id, and not the time of day.
    """
    if len(recorded) != len(live):
        return None
    changes: list[str] = []
    for old, new in zip(recorded, live, strict=True):
        if old == new:
            continue
        before, after = (VOLATILE.split("\n".join(lines([part]))) for part in (old, new))
        if before[::2] != after[::2]:
            return None
        changes += [b for a, b in zip(before[1::2], after[1::2], strict=True) if a != b]
    return len(changes), [token for token in changes if token in known]


def lines(view: View) -> list[str]:
    """A request as text that is easy to compare by eye."""
    shown: list[str] = []
    for part in view:
        if isinstance(part, dict) and isinstance(part.get("content"), str) and "role" in part:
            shown += [f"{part['role']}: {line}" for line in part["content"].split("\n")]
            shown += [f"{part['role']}: calls {_json(call)}" for call in part.get("tool_calls", ())]
        else:
            shown += (part if isinstance(part, str) else _json(part, indent=2)).split("\n")
    return shown


def _json(value: Any, indent: int | None = None) -> str:
    readable = ValueTable().readable(json.loads(Identity(value).data))
    return json.dumps(readable, indent=indent, ensure_ascii=False)


def diff(recorded: View, live: View) -> str:
    changes = difflib.unified_diff(
        lines(recorded), lines(live), "recorded", "now", n=2, lineterm=""
    )
    shown = list(islice(changes, _DIFF_LINES + 1))
    shown[_DIFF_LINES:] = ["..."] if shown[_DIFF_LINES:] else []
    return "\n".join(_clipped(shown))


def _clipped(shown: list[str], width: int = 300) -> list[str]:
    """Long lines, cut down to the part around their first difference."""
    removed, added = ([s[1:] for s in shown[2:] if s.startswith(sign)] for sign in "-+")
    pairs = map(ne, removed[0], added[0]) if removed and added else ()
    start = max(first(pairs, 0) - width // 3, 0)
    clipped = []
    for line in shown:
        skip = start if line[0] in "-+" and len(line) > width else 0
        text = line[1 + skip :]
        clipped.append(line[0] + "..." * bool(skip) + text[:width] + "..." * (len(text) > width))
    return clipped
