"""Choosing the values that an export leaves out."""

from base64 import b64decode
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from langchain_aro.artifact.withholding import values_under
from langchain_aro.errors import UsageError
from langchain_aro.journal.stored import Event
from langchain_aro.values.table import ERASED, ValueTable, tag_of

_SPANS = ("chain", "model", "retriever", "tool")
_MEMBERS = (
    *("alternatives", "args", "by", "command", "context", "data", "error", "input", "interrupts"),
    *("labels", "note", "output", "resume", "run_key", "settings", "state", "thread_id"),
    *("edit", "signatures"),
)
_OF_SPANS = [f"{kind}.{member}" for kind in _SPANS for member in ("input", "output", "error")]
_ENVELOPE = (
    "id",
    "name",
    "response_metadata",
    "role",
    "status",
    "tool_call_id",
    "type",
    "usage_metadata",
)
_REFERENCES = ("$ref", "$refs", "$slice")
_NAMED_TAGS = ("$object", "$enum", "$subclass")


@dataclass(frozen=True)
class Choice:
    """`parts` name members of events, or are `all`. `texts` are looked for in every value."""

    parts: Sequence[str] = ()
    texts: Sequence[str] = ()

    def __post_init__(self) -> None:
        for part in self.parts:
            if part not in ("all", *_MEMBERS, *_OF_SPANS):
                raise UsageError(
                    f"Cannot withhold {part!r}. Choose all; or one of {', '.join(_MEMBERS)}; or"
                    f" the input, output or error of a {', '.join(_SPANS)}, as in tool.output."
                )
        if not all(text.strip() for text in self.texts):
            raise UsageError("A text to withhold is empty. Give the text, or leave the option out.")

    def __bool__(self) -> bool:
        return bool(self.parts or self.texts)

    def values_in(self, events: Sequence[Event]) -> set[int]:
        table = ValueTable(events)
        nodes = table.nodes
        self._refuse_names(events)
        if "all" in self.parts:
            return set(range(len(nodes)))
        chosen = values_under(events, self._members(events))
        # A message is stored anew once a graph gives it an id, and an argument once it is called.
        said = {leaf for number in chosen for leaf in _content(nodes[number])}
        chosen |= {
            number
            for number, node in enumerate(nodes)
            if not said.isdisjoint(_content(node)) or self._text_among(_leaves(node))
        }
        return chosen | values_under(events, self._joins_to_withhold(table, chosen))

    def _joins_to_withhold(self, table: ValueTable, chosen: set[int]) -> list[Any]:
        """Those in which a text stands across the parts, so that no part has all of it."""
        left = ValueTable()
        left.nodes = [ERASED if n in chosen else node for n, node in enumerate(table.nodes)]
        joins = ({"$ref": n} for n, node in enumerate(left.nodes) if "$join" in _leaves(node))
        return (
            [join for join in joins if self._text_among([left.readable(join)])]
            if self.texts
            else []
        )

    def _members(self, events: Sequence[Event]) -> Iterator[Any]:
        for event in events:
            kind = event["type"].partition("_")[0]
            for member, node in event["payload"].items():
                if member in self.parts or f"{kind}.{member}" in self.parts:
                    yield node

    def _text_among(self, leaves: Iterable[Any]) -> str | None:
        found = (t for leaf in leaves for t in self.texts if t.casefold() in str(leaf).casefold())
        return next(found, None) if self.texts else None

    def _refuse_names(self, events: Sequence[Event]) -> None:
        members = ("name", "tool", "model", "position")
        names = {event["payload"].get(member, "") for event in events for member in members}
        if text := self._text_among(names):
            raise UsageError(
                f"{text!r} cannot be withheld: it is in the name of a step, which the seal covers."
                " Export the run with that text, or not at all."
            )


def _leaves(node: Any) -> Iterator[Any]:
    """Every key, text and number that a value holds itself."""
    if type(node) is list:
        for item in node:
            yield from _leaves(item)
    elif type(node) is not dict:
        yield node
    elif (tag := tag_of(node)) in ("$bytes", "$bytearray", "$str"):
        yield b64decode(node[tag]).decode(errors="replace")
    elif tag == "$int" and len(node[tag]) < 1000:
        yield int(node[tag], 16)
    elif tag not in _REFERENCES:
        yield from node
        yield from _leaves(list(node.values()))


def _content(node: Any) -> Iterator[Any]:
    """The texts and numbers of a value, without the roles, ids and names that many share."""
    if type(node) is list:
        for item in node:
            yield from _content(item)
    elif type(node) is not dict:
        if type(node) is not bool and node not in ("", None):
            yield node
    elif (tag := tag_of(node)) in _NAMED_TAGS:
        yield from _content(node[tag][1])
    elif tag not in _REFERENCES:
        is_message = "content" in node or {"name", "args"} <= node.keys()
        shared = ("$order", *_ENVELOPE) if is_message else ("$order",)
        yield from _content([item for key, item in node.items() if key not in shared])
