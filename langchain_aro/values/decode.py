"""Tagged JSON back to Python values. No constructor or validator of a named class is called."""

import copy
import enum
from collections import deque
from collections.abc import Callable
from typing import Any

from pydantic import BaseModel, SecretBytes, SecretStr

from langchain_aro.errors import NotRestorableError
from langchain_aro.values import types
from langchain_aro.values.exceptions import Lost, OnLoss, revive
from langchain_aro.values.fields import field_names, has_fields
from langchain_aro.values.scalars import LOADERS
from langchain_aro.values.table import Node, ValueTable, as_pair, in_order, tag_of

_COLLECTIONS: dict[str, Callable[[list[Any]], Any]] = {
    "$tuple": tuple,
    "$set": set,
    "$frozenset": frozenset,
    "$deque": deque,
}


def restore(
    node: Node, table: ValueTable | None = None, *, lossy: bool = False, whole: bool = False
) -> Any:
    """With `lossy`, what cannot be restored comes back as the text or fields that describe it.

    With `whole` too, what was redacted or erased is still an error.
    """
    try:
        return _Decoder(table or ValueTable(), lossy, whole).value(node)
    except (
        ArithmeticError,
        AttributeError,
        LookupError,
        RecursionError,
        TypeError,
        ValueError,
    ) as error:
        raise NotRestorableError(f"it does not fit today's types ({error})") from error


def restore_error(node: Node, *, strict: bool, on_loss: OnLoss) -> Any:
    """A recorded error, for code that may catch it. `on_loss` hears if it reads what is lost."""
    if tag_of(node) != "$error":
        return restore(node)
    recorded = node["$error"]
    parts = restore(recorded, lossy=True)
    for name, value in parts["attributes"].items():
        held = recorded["attributes"].get(name)
        if type(held) is dict and tag_of(held) == "$opaque":
            fields = parts.get("fields", {}).get(name, {})
            parts["attributes"][name] = Lost(value.strip("<>"), fields, on_loss)
    return revive(parts, strict=strict)


class _Decoder:
    """Restores the nodes of one value."""

    def __init__(self, table: ValueTable, lossy: bool, whole: bool) -> None:
        self._table = table
        self._lossy, self._whole = lossy, whole

    def value(self, node: Node) -> Any:
        if type(node) is list:
            return [self.value(item) for item in node]
        if type(node) is not dict:
            return node
        tag = tag_of(node)
        if tag is None:
            return {key: self.value(node[key]) for key in in_order(node)}
        body = node[tag]
        if loader := LOADERS.get(tag):
            return loader(self.value(body))
        if collection := _COLLECTIONS.get(tag):
            return collection(self.value(body))
        match tag:
            case "$ref" | "$seq":
                return self.value(self._table.resolve(node))
            case "$join":
                return "".join(self.value(body))
            case "$dict":
                pairs = self.value(body)
                return pairs if type(pairs) is str else dict(map(as_pair, pairs))
            case "$object" | "$enum" | "$subclass":
                return self._instance(tag, body[0], self.value(body[1]))
            case "$error":
                return revive(
                    _Decoder(self._table, lossy=True, whole=self._whole).value(body), strict=False
                )
            case "$secret":
                secret = self.value(body)
                return SecretStr(secret) if isinstance(secret, str) else SecretBytes(secret)
            case "$redacted":
                return self._lost(self.value(body), "part of it was redacted", self._whole)
            case "$erased":
                return self._lost("[ERASED]", "it was erased or withheld", self._whole)
            case "$opaque":
                what = self.value(body)
                return self._lost(f"<{what}>", f"it holds {what}, which is not recorded")
        raise NotRestorableError(f"it uses the unknown tag {tag!r}")

    def _lost(self, stand_in: Any, reason: str, needed: bool = False) -> Any:
        if self._lossy and not needed:
            return stand_in
        raise NotRestorableError(reason)

    def _instance(self, tag: str, name: str, content: Any) -> Any:
        cls = types.lookup(name)
        if cls is None:
            return self._lost(content, f"its class {name} is not known here: list it in types=")
        if tag == "$enum" and issubclass(cls, enum.Enum):
            return cls(content)
        if tag == "$object" and has_fields(cls):
            return _with_fields(cls, content)
        if tag == "$subclass" and issubclass(cls, base := type(content)):
            return _subclass(cls, base, content)
        raise NotRestorableError(f"{name} is no longer the kind of class that it was")


def _with_fields(cls: type, fields: dict[str, Any]) -> Any:
    if builtin := types.BUILTIN.get(cls):
        fields = {**{k: copy.copy(v) for k, v in builtin.defaults.items()}, **fields}
    if issubclass(cls, BaseModel):
        return _model(cls, fields)
    instance: Any = object.__new__(cls)
    for name in field_names(cls):
        object.__setattr__(instance, name, fields[name])
    return instance


def _model(cls: type[BaseModel], fields: dict[str, Any]) -> BaseModel:
    unset = fields.pop("__unset__", ())
    private = fields.pop("__private__", None)
    if private is None and cls.__private_attributes__:
        private = {
            name: attribute.get_default(call_default_factory=True)
            for name, attribute in cls.__private_attributes__.items()
        }
    given = fields.keys() - unset
    declared = {
        name: fields.pop(name)
        if name in fields or field.is_required()
        else field.get_default(call_default_factory=True)
        for name, field in cls.model_fields.items()
    }
    model = object.__new__(cls)
    object.__setattr__(model, "__dict__", declared)
    object.__setattr__(model, "__pydantic_fields_set__", given)
    if not cls.__pydantic_root_model__:
        extra = fields if cls.model_config.get("extra") == "allow" else None
        object.__setattr__(model, "__pydantic_extra__", extra)
        object.__setattr__(model, "__pydantic_private__", private)
    return model


def _subclass(cls: type, base: Any, content: Any) -> Any:
    if base not in (dict, list, set):
        return base.__new__(cls, content)
    instance = base.__new__(cls)
    if base is dict:
        for key, item in content.items():
            instance[key] = item
    else:
        base.__init__(instance, content)
    return instance
