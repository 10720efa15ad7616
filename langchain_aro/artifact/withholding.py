"""Leaving values out of a run, and the signed statement that accounts for them."""

from bisect import bisect_right
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal

from langchain_aro.artifact.encoding.scan import NULL, decode_event, encode_event
from langchain_aro.artifact.faults import ArtifactError, TamperedError
from langchain_aro.artifact.signing.envelope import (
    Closed,
    Count,
    InToto,
    Signed,
    now,
    open_envelope,
    parse_statement,
    sign,
    statement_bytes,
)
from langchain_aro.artifact.signing.keys import Signer
from langchain_aro.artifact.transcript import Header, Transcript, canonical

Action = Literal["withheld", "erased"]


class _Predicate(Closed, frozen=True):
    """What the statement says: which values were left out, by whom and why."""

    action: Action
    values: list[tuple[Count, Count]]
    by: str
    reason: str
    at: str


class Withholding(_Predicate, frozen=True):
    """Who left which values out, and why. `values` holds ranges `[from, to)` of value numbers."""

    signer: str | None


class Ranges:
    """A set of numbers, kept as sorted ranges `[from, to)` that do not touch."""

    def __init__(self, spans: Iterable[tuple[int, int]]) -> None:
        self._edges: list[int] = []
        for start, stop in sorted(spans):
            if self._edges and start <= self._edges[-1]:
                self._edges[-1] = max(stop, self._edges[-1])
            elif start < stop:
                self._edges += (start, stop)

    def __contains__(self, number: Any) -> bool:
        return bisect_right(self._edges, number) % 2 == 1

    def spans(self) -> list[tuple[int, int]]:
        return list(zip(self._edges[::2], self._edges[1::2], strict=True))


def sign_withholding(
    header: Header,
    values: Iterable[int],
    *,
    action: Action,
    by: str,
    reason: str,
    signer: Signer,
) -> bytes:
    """A statement that accounts for the absence of these values, for `artifact_blocks`.

    It is bound to the run's header and not to one seal, so it holds for later seals too. `by` and
    `reason` can never be erased: keep the erased person out of them.
    """
    if action not in ("withheld", "erased"):
        raise ArtifactError(f"The action is 'withheld' or 'erased', not {action!r}.")
    if not by.strip():
        raise ArtifactError("Say who is leaving these values out: `by` is empty.")
    ranges = Ranges((number, number + 1) for number in values).spans()
    if ranges and not 0 <= ranges[0][0] < ranges[-1][1] < 2**53:
        raise ArtifactError("Values are numbered from 0.")
    predicate = _Predicate(action, ranges, by, reason, now())
    payload = statement_bytes("withholding", header.run_id, _digest(header), predicate)
    return canonical(sign(payload, signer))


def open_withholding(signed: Signed, header: Header) -> Withholding:
    try:
        payload, signer = open_envelope(signed)
    except ArtifactError as error:
        raise type(error)(f"A withholding statement is bad. {error}") from None
    statement = parse_statement(payload, "withholding", InToto[_Predicate])
    if statement.subject[0].digest.sha256 != _digest(header):
        raise TamperedError("A withholding statement was made for another run.")
    said = statement.predicate
    return Withholding(said.action, said.values, said.by, said.reason, said.at, signer)


def values_under(events: Iterable[Mapping[str, Any]], nodes: Iterable[Any]) -> set[int]:
    """The numbers of all the values that hold a part of these nodes, such as payload members.

    A slice takes the whole list that it is cut from with it: better too much than too little.
    """
    values = [pair and pair[1] for event in events for pair in event.get("values", ())]
    found: set[int] = set()
    pending = list(nodes)
    while pending:
        node = pending.pop()
        if isinstance(node, list):
            pending += node
        elif isinstance(node, dict) and "$refs" in node:
            pending += ({"$ref": number} for number in range(*node["$refs"]))
        elif isinstance(node, dict):
            number = node["$slice"][0] if "$slice" in node else node.get("$ref")
            if number is None:
                pending += node.values()
            elif number not in found:
                found.add(number)
                pending.append(values[number])
    return found


def null_values(lines: Iterable[bytes], values: Container[int]) -> Iterator[bytes]:
    """A run's canonical event lines, from its first, with the values of these numbers null.

    A line that loses nothing is yielded as the same object.
    """
    first = 0
    for line in lines:
        event = decode_event(line)
        before = event.values or []
        after = [NULL if n in values else value for n, value in enumerate(before, first)]
        first += len(before)
        event.values = after
        yield line if after == before else encode_event(event)


def unaccounted(missing: Iterable[Sequence[int]], withholdings: Iterable[Withholding]) -> int:
    """How many values in the `missing` ranges none of these statements covers."""
    covered = Ranges(span for withholding in withholdings for span in withholding.values)
    return sum(number not in covered for span in missing for number in range(*span))


def _digest(header: Header) -> str:
    """The hash of the transcript before its first event."""
    return Transcript(header).execution_hash
