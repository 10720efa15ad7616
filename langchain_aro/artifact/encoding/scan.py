"""One pass over a run's events: hash them, check each value, and compare the result with a seal."""

from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from typing import Annotated, Any, NamedTuple

import msgspec

from langchain_aro.artifact.faults import ArtifactError, TamperedError
from langchain_aro.artifact.seal import Statement
from langchain_aro.artifact.strict import UNREADABLE, cause, number, recanonicalize
from langchain_aro.artifact.transcript import MARK_BYTES, Header, Transcript, thinned

NULL = msgspec.Raw(b"null")
_AROUND_VALUES = len(b',"values":[]}')
_NOT_EMPTY = msgspec.Meta(min_length=1)


class Event(msgspec.Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True, gc=False):
    """An event with its values unparsed. The fields are in canonical order."""

    digests: Annotated[list[str], _NOT_EMPTY] | msgspec.UnsetType = msgspec.UNSET
    payload: dict[str, Any]
    timestamp: str
    type: str
    values: Annotated[list[msgspec.Raw], _NOT_EMPTY] | msgspec.UnsetType = msgspec.UNSET


decode_event = msgspec.json.Decoder(Event, float_hook=number).decode
encode_event = msgspec.json.Encoder(order="deterministic").encode


class Noted(NamedTuple):
    """An event that bears on a run's conduct."""

    number: int
    type: str
    timestamp: str
    payload: dict[str, Any]


class Scan:
    """What the events of a run add up to."""

    def __init__(self, header: Header) -> None:
        self.transcript = Transcript(header)
        self.missing: list[list[int]] = []
        """The numbers of the values that are null, as ranges `[from, to)`."""
        self.noted: list[Noted] = []
        self.size = 0
        self._first_bad_value: int | None = None

    def read(self, lines: Iterable[bytes], keep: Callable[[list[msgspec.Raw]], object]) -> None:
        """Take every event, and hand its values, in canonical form, to `keep`."""
        self.transcript.extend(self._bare(lines, keep))

    def _bare(
        self, lines: Iterable[bytes], keep: Callable[[list[msgspec.Raw]], object]
    ) -> Iterator[bytes]:
        transcript, unset, seen = self.transcript, msgspec.UNSET, 0
        wanted = {"run_started", "effect"}
        for line in lines:
            self.size += len(line)
            try:
                # A line that encodes back to itself is canonical, so it has no repeated key.
                event = decode_event(line)
                if encode_event(event) != line:
                    event = decode_event(line := recanonicalize(line))
                values, digests = event.values, event.digests
                if values is not unset or digests is not unset:
                    values, digests = values or [], digests or []
                    if len(values) == 1 == len(digests):  # most events; spares a second encoding
                        intact = sha256(values[0]).hexdigest() == digests[0]
                        line = line[: -len(values[0]) - _AROUND_VALUES] + b"}"
                    else:
                        intact = [sha256(value).hexdigest() for value in values] == digests
                        event.values = unset
                        line = encode_event(event)
                    if not intact:
                        self._look_closer(values, digests, seen)
                    keep(values)
                    seen += len(values)
            except UNREADABLE as error:
                index = transcript.count
                raise ArtifactError(f"Event {index} is damaged: {cause(error)}.", index) from None
            if event.type in wanted:
                payload = event.payload
                self.noted.append(Noted(transcript.count, event.type, event.timestamp, payload))
                if payload.get("source") == "middleware":  # Only spans tell what came of it.
                    wanted |= {"tool_started", "tool_finished", "tool_failed", "run_resumed"}
            yield line

    def _look_closer(self, values: list[msgspec.Raw], digests: list[str], first: int) -> None:
        """Tell values that were withheld or reformatted from ones that were changed."""
        intact = len(values) == len(digests)
        for at, (value, digest) in enumerate(zip(values, digests, strict=False)):
            if value != NULL:
                values[at] = msgspec.Raw(recanonicalize(bytes(value)))
                intact &= sha256(values[at]).hexdigest() == digest
            elif self.missing and self.missing[-1][1] == first + at:
                self.missing[-1][1] += 1
            else:
                self.missing.append([first + at, first + at + 1])
        if not intact and self._first_bad_value is None:
            self._first_bad_value = self.transcript.count

    def compare(self, statement: Statement) -> None:
        """Raise `TamperedError`, naming the first bad event, unless these are the sealed events."""
        faults = []
        if self.transcript.execution_hash != statement.execution_hash or (
            self.transcript.count != statement.event_count
        ):
            faults.append(self._departure(statement))
        if (index := self._first_bad_value) is not None:
            faults.append((index, f"A value in event {index} is not the one that was sealed."))
        if faults:
            index, message = min(faults)
            raise TamperedError(message, index)

    def _departure(self, statement: Statement) -> tuple[int, str]:
        ours, stride = bytes(self.transcript.marks), self.transcript.stride
        theirs, their_stride = statement.marks, statement.stride
        while stride < their_stride:
            ours, stride = thinned(ours), stride * 2
        while their_stride < stride:
            theirs, their_stride = thinned(theirs), their_stride * 2
        shared = min(len(ours), len(theirs)) // MARK_BYTES
        pairs = zip(memoryview(ours).cast("Q"), memoryview(theirs).cast("Q"), strict=False)
        good = next((at for at, (a, b) in enumerate(pairs) if a != b), shared) * stride

        found, sealed = self.transcript.count, statement.event_count
        counts = f" The seal covers {sealed} events, and the file has {found}."
        if good == found < sealed:
            return good, f"The events from {good} on were cut.{counts}"
        if good == sealed < found:
            return good, f"The events from {good} on were added.{counts}"
        which = f"Event {good}" if stride == 1 else f"One of events {good} to {good + stride - 1}"
        return good, f"{which} is not the one that was sealed.{counts if found != sealed else ''}"
