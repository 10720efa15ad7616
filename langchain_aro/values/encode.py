"""Any Python value as tagged JSON whose sorted msgspec output is RFC 8785."""

import enum
import re
from collections import OrderedDict, deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import product, repeat
from operator import is_
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from pydantic import BaseModel, SecretBytes, SecretStr

from langchain_aro.values import types
from langchain_aro.values.exceptions import describe
from langchain_aro.values.fields import fields_of, has_fields, per_class, without_defaults
from langchain_aro.values.redact import MASK, RedactionError, Redactor
from langchain_aro.values.scalars import SCALARS, to_base64
from langchain_aro.values.secrets.named import NAME_FIELDS, VALUE_FIELDS
from langchain_aro.values.table import Node

MAX_DEPTH = 50
MAX_REPEATS = 1_000_000
"""How many items may be walked again because one container is reached by several paths."""

to_json = msgspec.json.Encoder(order="sorted").encode

_SAFE_INTEGER = 2**53
_WIDE = 64
_UNSORTABLE = re.compile("[\ud800-\udfff\U00010000-\U0010ffff]")
_SIZED = frozenset({dict, list, tuple, set, frozenset, deque})
_WORDS = frozenset({str, bytes, type(Path())})
"""What a header pair or a command's arguments can start with."""
_BASES = (dict, list, tuple, set, frozenset, str, int, float, bytes)


class Recorded(NamedTuple):
    """A value that has been encoded already."""

    node: Node


class Encoder:
    """Turns values into nodes. It runs no iterator and no `repr`, and only a redactor can raise.

    `losses` counts the nodes that cannot be restored to an equal value, and `cuts` those of them
    where the walk was cut short. `masked` stays false while the redactor has changed nothing.
    """

    def __init__(self, redactor: Redactor | None = None) -> None:
        self.losses, self.masked = 0, False
        self._redactor = redactor
        self._shape_of = _shapes(redactor)
        self._walked: dict[int, Any] = {}
        """By address. Holding each value keeps a later one from getting the same address."""
        self._path: list[Any] = [None] * MAX_DEPTH
        """The containers around the value at hand, by depth."""
        self._cut_short: set[int] = set()
        self._repeats = self.cuts = 0

    @property
    def exact(self) -> bool:
        return not self.losses

    def encode(self, value: Any, depth: int = 0) -> Node:
        cls = type(value)
        if cls is not dict:
            if cls is str:
                return self._text(value)
            if cls is int:
                return value if -_SAFE_INTEGER < value < _SAFE_INTEGER else {"$int": hex(value)}
            if value is None or cls is bool:
                return value
            if cls is float:
                # Only here do Python, msgspec and ECMAScript all print a float alike.
                plain = 1e-4 <= abs(value) < 1e15 and not value.is_integer()
                return value if plain else {"$float": repr(value)}

        address = id(value)
        if not depth:  # a new value
            self._walked, self._cut_short, self._repeats = {}, set(), 0
        elif (address in self._walked or depth >= MAX_DEPTH) and (why := self._bar(value, depth)):
            return self._cut(why, depth)
        self._walked[address] = self._path[depth] = value
        try:
            if cls is dict:
                return self._dict(value, depth + 1)
            if cls is list:
                return self._list(self._shown(value, depth + 1), depth + 1)
            return _method_for(cls)(self, value, depth + 1)
        except RedactionError:
            raise
        except Exception:  # a hostile property, or another thread changing the value
            return self._cut(f"an unreadable {cls.__name__}", depth + 1)

    def _bar(self, value: Any, depth: int) -> str | None:
        """Why a value that is met again, or lies deep, is not walked."""
        if id(value) in self._walked:
            if any(map(is_, self._path[:depth], repeat(value))):
                return "a cycle"
            # Walking it again along every path through a tangle of cycles would never end.
            if id(value) in self._cut_short:
                return "shown in part already"
            cls = type(value)
            self._repeats += len(value) if type(cls) is type and cls in _SIZED else 1
            if self._repeats > MAX_REPEATS:
                return "repeated too often"
        return "nested too deeply" if depth >= MAX_DEPTH else None

    def _text(self, text: str) -> Node:
        shown = self._redactor.text(text) if self._redactor else text
        node: Node = shown
        if not (shown.isascii() or is_json_text(shown)):
            node = {"$str": to_base64(shown.encode(errors="surrogatepass"))}
        return node if shown is text else self._redacted(node)

    def _bytes(self, data: bytes | bytearray) -> Node:
        tag = SCALARS[type(data)].tag
        if self._redactor:
            with suppress(UnicodeDecodeError):  # an image is no text
                text = data.decode()
                if (shown := self._redactor.text(text)) is not text:
                    return self._redacted({tag: to_base64(shown.encode(errors="replace"))})
        return {tag: to_base64(data)}

    def _tuple(self, items: tuple[Any, ...], depth: int) -> Node:
        return {"$tuple": self._list(self._shown(list(items), depth), depth)}

    def _shown(self, items: list[Any], depth: int) -> list[Any]:
        """With a mask for each item that an earlier one names as a secret."""
        if not (self._redactor and len(items) > 1 and type(items[0]) in _WORDS):
            return items
        changed = self._redactor.items(items)
        if changed:
            items = items.copy()
            for index, shown in changed.items():
                items[index] = self._mask(shown, depth)
        return items

    def _mask(self, shown: Any, depth: int) -> Recorded:
        return Recorded(self._redacted(self.encode(shown, depth)))

    def _list(self, items: list[Any], depth: int) -> Node:
        return [self.encode(item, depth) for item in items]

    def _dict(self, mapping: Mapping[Any, Any], depth: int, *, ordered: bool = True) -> Node:
        shape = self._shape_of(*mapping) if len(mapping) <= _WIDE else _PAIRS
        is_object, order, is_watched, named = shape
        for name_key, value_key in named:
            name, value = mapping[name_key], mapping[value_key]
            if self._redactor and type(name) is str and type(value) is not Recorded:
                shown = self._redactor.member(name, value)
                if shown is not value:
                    mapping = {**mapping, value_key: self._mask(shown, depth)}
        if not is_object:
            return {"$dict": self._pairs(mapping, depth)}
        node = {}
        for key, value in mapping.items():
            if is_watched:
                node[key] = self._member(key, value, depth)
            elif type(value) is str:
                node[key] = self._text(value)
            elif type(value) is int and 0 <= value < _SAFE_INTEGER:
                node[key] = value
            else:
                node[key] = self.encode(value, depth)
        if order and ordered:
            node["$order"] = order
        return node

    def _pairs(self, mapping: Mapping[Any, Any], depth: int) -> Node:
        return [self._pair(pair, depth) for pair in mapping.items()]

    def _pair(self, pair: tuple[Any, Any], depth: int) -> Node:
        return [self.encode(pair[0], depth), self._member(*pair, depth)]

    def _member(self, key: Any, value: Any, depth: int) -> Node:
        if self._redactor and isinstance(key, str):
            shown = self._redactor.member(key, value)
            if shown is not value:
                return self._redacted(self.encode(shown, depth))
        return self.encode(value, depth)

    def _object(self, value: Any, depth: int) -> Node:
        cls, fields = type(value), fields_of(value)
        if builtin := types.BUILTIN.get(cls):
            name, fields = builtin.name, without_defaults(fields, builtin)
        else:
            name = types.learn(cls)
            if isinstance(value, BaseModel):
                fields = {**fields, **self._pydantic_state(value)}
        return {"$object": [name, self._dict(fields, depth, ordered=False)]}

    def _pydantic_state(self, model: BaseModel) -> dict[str, Any]:
        state: dict[str, Any] = {}
        if unset := type(model).model_fields.keys() - model.model_fields_set:
            state["__unset__"] = sorted(unset)
        if model.__pydantic_private__ and self._redactor:
            self.losses += 1
        elif model.__pydantic_private__:
            state["__private__"] = model.__pydantic_private__
        return state

    def _secret(self, secret: SecretStr | SecretBytes, depth: int) -> Node:
        if self._redactor:
            return self._redacted(MASK)
        return {"$secret": self.encode(secret.get_secret_value(), depth)}

    def _error(self, error: BaseException, depth: int) -> Node:
        return {"$error": {key: self.encode(part, depth) for key, part in describe(error).items()}}

    def _redacted(self, shown: Node) -> Node:
        self.losses += 1
        self.masked = True
        return shown if type(shown) is dict and "$redacted" in shown else {"$redacted": shown}

    def _opaque(self, description: str) -> Node:
        self.losses += 1
        return {"$opaque": self._text(description[:200])}

    def _cut(self, reason: str, depth: int) -> Node:
        self.cuts += 1
        self._cut_short.update(map(id, self._path[:depth]))
        return self._opaque(reason)


_Method = Callable[[Encoder, Any, int], Node]


@per_class
def _method_for(cls: type) -> _Method:
    if cls is Recorded:
        return lambda _, value, __: value.node
    if cls is bytes or cls is bytearray:
        return lambda self, value, _: self._bytes(value)
    if scalar := SCALARS.get(cls):
        if scalar.tag == "$path":  # the one scalar that holds free text
            return lambda self, value, _: {"$path": self._text(str(value))}
        return lambda _, value, __: {scalar.tag: scalar.dump(value)}
    if cls is tuple:
        return Encoder._tuple
    if cls is deque:
        return lambda self, value, depth: {"$deque": self._list(list(value), depth)}
    if cls is set or cls is frozenset:
        tag = f"${cls.__name__}"
        return lambda self, value, depth: {
            tag: sorted(Encoder._list(self, list(value), depth), key=to_json)
        }
    if plain := types.PLAIN.get(cls):
        return lambda self, value, depth: self.encode(_as_base(plain, value), depth)
    if issubclass(cls, SecretStr | SecretBytes):
        return Encoder._secret
    if issubclass(cls, enum.Enum):
        return lambda self, value, depth: {
            "$enum": [types.learn(cls), self.encode(value.value, depth)]
        }
    if issubclass(cls, BaseException):
        return Encoder._error
    if has_fields(cls):
        return lambda self, value, depth: self._object(value, depth)
    if issubclass(cls, type):
        return lambda self, value, _: self._opaque(f"the class {types.name_of(value)}")
    base = next((base for base in _BASES if issubclass(cls, base)), None)

    def subclass_or_opaque(self: Encoder, value: Any, depth: int) -> Node:
        if base is None or getattr(value, "__dict__", None):
            return self._opaque(types.name_of(cls))
        content = _as_base(base, value)
        if self._redactor and base is tuple and hasattr(cls, "_fields"):  # a named tuple
            members = zip(value._fields, content, strict=True)
            node = {"$tuple": [self._member(name, item, depth) for name, item in members]}
            return {"$subclass": [types.learn(cls), node]}
        return {"$subclass": [types.learn(cls), self.encode(content, depth)]}

    return subclass_or_opaque


def _as_base(base: Any, value: Any) -> Any:
    """What the built-in part of the value holds. A subclass's own `__iter__` may use it up."""
    if base is dict:
        return dict((OrderedDict if isinstance(value, OrderedDict) else dict).items(value))
    if base in _SIZED:
        return base(base.__iter__(value))
    return str.__str__(value) if base is str else base(value)


def is_json_text(text: str) -> bool:
    """Whether it has no lone surrogate."""
    try:
        return text.isascii() or bool(text.encode())
    except UnicodeEncodeError:
        return False


def private_copy(value: Any) -> Node:
    """A value with its secrets, for the ledger."""
    return value if type(value) is str and value.isascii() else Encoder().encode(value)


def is_credential(redactor: Redactor, name: str, value: Any) -> bool:
    """Whether a named entry, such as one of a config, is a credential or holds one.

    The user's rules have no say: what they hide is private, but opens no door.
    """
    encoder = Encoder(redactor.without_rules())
    encoder.encode({name: value})
    return encoder.masked


class _Shape(NamedTuple):
    """What follows from a dict's keys alone."""

    is_object: bool
    """Whether they can stand as they are in a JSON object."""
    order: list[int] | None = None
    is_watched: bool = False
    """Whether the redactor must see its members."""
    named: tuple[tuple[str, str], ...] = ()
    """The keys of a name and of its value, as in `{"name": "DB_PASSWORD", "value": ...}`."""


_PAIRS = _Shape(is_object=False)


@lru_cache(maxsize=16)
def _shapes(redactor: Redactor | None) -> Callable[..., _Shape]:
    def is_plain(key: Any) -> bool:
        if type(key) is not str or len(key) > 100 or key[:1] == "$" or _UNSORTABLE.search(key):
            return False
        return redactor is None or redactor.text(key) is key

    @lru_cache(maxsize=1024, typed=True)
    def shape_of(*keys: Any) -> _Shape:
        named = _named_values(keys) if redactor else ()
        if not all(map(is_plain, keys)):
            return _Shape(is_object=False, named=named)
        place = {key: index for index, key in enumerate(sorted(keys))}
        order = None if tuple(place) == keys else [place[key] for key in keys]
        if redactor is None:
            return _Shape(True, order)
        return _Shape(True, order, any(map(redactor.watches, keys)), named)

    return shape_of


def _named_values(keys: tuple[Any, ...]) -> tuple[tuple[str, str], ...]:
    def among(fields: tuple[str, ...]) -> list[str]:
        return [key for key in keys if type(key) is str and key.lower() in fields]

    return tuple(product(among(NAME_FIELDS), among(VALUE_FIELDS)))
