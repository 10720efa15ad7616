"""The running hash of a run: its header, then each event without its values, a line each."""

from collections.abc import Iterable
from hashlib import sha256

import msgspec

VERSION = "1.1.0"
MARK_BYTES = 8
MAX_MARKS = 65_536

canonical = msgspec.json.Encoder(order="sorted").encode
"""RFC 8785, for the JSON that this format allows."""


class Header(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What names a run. It is the first line of the transcript."""

    project: str
    run_id: str
    created_at: str
    version: str = VERSION


class Transcript:
    """Hashes a run as it grows, in bounded memory.

    `marks` holds the start of the running hash after every `stride` events. They are signed, so a
    verifier can tell where an edited copy first departs from the original.
    """

    __slots__ = ("_hash", "count", "header", "marks", "stride")

    def __init__(self, header: Header) -> None:
        self.header = header
        self.count = 0
        self.stride = 1
        self.marks = bytearray()
        self._hash = sha256(canonical(header) + b"\n")

    def extend(self, bare_lines: Iterable[bytes]) -> None:
        """Take the RFC 8785 bytes of the next events, without `values` and without line feeds."""
        update, digest, stride = self._hash.update, self._hash.digest, self.stride
        for count, line in enumerate(bare_lines, self.count + 1):
            update(line + b"\n")
            self.count = count
            if count % stride == 0:
                self.marks += digest()[:MARK_BYTES]
                if count > MAX_MARKS * stride:
                    self.marks = bytearray(thinned(self.marks))
                    self.stride = stride = stride * 2

    @property
    def execution_hash(self) -> str:
        return self._hash.hexdigest()


def thinned(marks: bytes | bytearray) -> bytes:
    """The marks for twice the stride: every second one."""
    return memoryview(marks).cast("Q")[1::2].tobytes()


class _Values(msgspec.Struct):
    """An event's `values`, left unparsed."""

    values: msgspec.Raw = msgspec.Raw()


_decode_values = msgspec.json.Decoder(_Values).decode


def bare(line: bytes) -> bytes:
    """A canonical event line without its `values`, which always sort last."""
    size = len(_decode_values(line).values)
    return line[: -size - len(b',"values":}')] + b"}" if size else line
