"""What a run carries over from earlier runs of its thread: mostly the conversation so far.

Each such item is encoded alone, with no reference, so its bytes are the same in every run. That
lets the store keep it once (see `history.py`), and lets this process encode it once.
"""

import marshal
from functools import lru_cache
from typing import Any, NamedTuple

from langchain_aro.values import types
from langchain_aro.values.encode import Encoder, to_json
from langchain_aro.values.redact import Redactor
from langchain_aro.values.snapshot import ModelSnapshot, snapshot

_MEMORY = 1 << 24
_LARGEST = 1 << 18


class Carried(bytes):
    """The JSON of a value that refers to no other."""

    __slots__ = ()


class Encoded(NamedTuple):
    """A carried value as it is stored, and whether that holds it exactly."""

    data: Carried
    is_exact: bool
    copy: Any = None
    """For a message, the `then` of its snapshot."""


class _Recent(dict[bytes, Encoded]):
    """The encodings of recent messages. A checkpointer makes new objects of them for every run."""

    size = 0

    def add(self, key: bytes, encoded: Encoded) -> None:
        if self.size > _MEMORY:
            self.clear()
            self.size = 0
        self[key] = encoded
        self.size += len(key)


@lru_cache(maxsize=4)
def _recent_for(redactor: Redactor | None) -> _Recent:
    return _Recent()


def encode_carried(item: Any, redactor: Redactor | None) -> tuple[Encoded, Any]:
    """The item's encoding, and a snapshot of it."""
    builtin = types.BUILTIN.get(type(item))
    if builtin is None or not builtin.shared:
        return _alone(item, redactor)
    try:  # quick, and unlike `==` it sees types and order
        key = marshal.dumps((builtin.name, item.__dict__, item.__pydantic_extra__), 2)
    except ValueError:  # it holds more than plain data
        return _alone(item, redactor)
    lasting = redactor and redactor.lasting_for(key)
    if redactor and not lasting:
        return _alone(item, redactor)
    recent = _recent_for(lasting)
    if known := recent.get(key):
        return known, ModelSnapshot(item, known.copy)
    encoded, taken = _alone(item, redactor)
    if taken is not None and len(key) < _LARGEST:
        recent.add(key, encoded._replace(copy=taken.then))
    return encoded, taken


def _alone(item: Any, redactor: Redactor | None) -> tuple[Encoded, Any]:
    encoder = Encoder(redactor)
    data = Carried(to_json(encoder.encode(item)))
    return Encoded(data, encoder.exact), None if encoder.cuts else snapshot(item)
