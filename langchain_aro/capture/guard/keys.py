"""Making a call's business key from `key=`."""

import re
import string
import unicodedata
from collections.abc import Callable, Mapping, Sized
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from enum import Enum
from functools import lru_cache, partial
from operator import add
from typing import Any, NamedTuple

from langchain_aro.capture.guard.caller import NAMES, Caller
from langchain_aro.capture.intercept.tools.arguments import Parameters, call_with, parameters_of
from langchain_aro.errors import UsageError
from langchain_aro.ledger.calls.refusals import BadArguments
from langchain_aro.values.identity import Identity

_FAILURES = (AttributeError, LookupError, TypeError, ValueError)
_NAME_THEN_ACCESS = re.compile(r"([^.\[]*)(.*)", re.DOTALL)
_ACCESS = re.compile(r"\.([^.\[]+)|\[([^\]]+)\]")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_formatter = string.Formatter()


class Key(NamedTuple):
    """One call's key. Each spelling is the JSON text of a value."""

    exact: str
    folded: str | None
    """With no letter case. `None` if it is no text."""
    is_folded: bool
    """Whether keys that differ only in letter case are one key."""
    as_given: str
    """With its fields as they were spelled, as release 1.0.0 stored it."""
    other_cases: Callable[[], set[str]] = set
    """Gives it with its fields in upper case, and in lower."""
    caller: str = ""
    """The fields that name the caller, if there are several. Joined, two callers' may be alike."""


class KeyFormat:
    """A key such as `"refund:{order_id}"`. Spaces around a field, and letter case, do not count."""

    def __init__(self, template: str, tool: str, parameters: Parameters) -> None:
        try:
            self._parts = list(_formatter.parse(template))
        except ValueError as error:
            raise UsageError(f"The key {template!r} is not a format string: {error}.") from None
        if template in parameters.names:
            raise UsageError(
                f'The key {template!r} is the same for every call. Write "{{{template}}}".'
            )
        names = {split_field(field)[0] for _, field, _, _ in self._parts if field is not None}
        self._callers = names.intersection(NAMES).difference(parameters.names)
        self.needs = self.stripped = names - self._callers
        """The arguments that it is made from, and those whose outer spaces do not count."""
        for name in self.needs:
            if not name or (parameters.is_closed and name not in parameters.names):
                raise UsageError(
                    f"The key {template!r} names {{{name}}}, but the arguments of {tool} are"
                    f" {parameters.names}. It can also name the caller, as {{context.user_id}}"
                    " or {configurable.user_id}."
                )
        self.names_caller = bool(self._callers)
        self._caller_fields = [
            (index, field)
            for index, (_, field, _, _) in enumerate(self._parts)
            if field and split_field(field)[0] in self._callers
        ]
        self.caller_entries = {
            ".".join(re.findall(r"[^.\[\]]+", field)[:2]) for _, field in self._caller_fields
        }
        """Those that it names, such as `context.user_id`."""
        self._literals = [literal for literal, *_ in self._parts]
        self.words = re.findall(r"[^\W\d_]+", " ".join(self._literals).lower())

    def make(self, tool: str, arguments: Mapping[str, Any], caller: Caller) -> Key:
        given, fields = self._fields(tool, arguments, caller)
        text = self._joined(fields)
        exact, folded = _json(text), text.casefold()
        callers = {field: fields[index] for index, field in self._caller_fields}
        return Key(
            exact,
            exact if folded == text else _json(folded),
            is_folded=True,
            as_given=exact if given == fields else _json(self._joined(given)),
            other_cases=partial(self._in_other_cases, fields),
            caller=_json(callers) if len(callers) > 1 else "",
        )

    def _in_other_cases(self, fields: list[str]) -> set[str]:
        cases = ([case(field) for field in fields] for case in (str.upper, str.lower))
        return {_json(self._joined(each)) for each in cases if each != fields}

    def _joined(self, fields: list[str]) -> str:
        return "".join(map(add, self._literals, fields))

    def _fields(
        self, tool: str, arguments: Mapping[str, Any], caller: Caller
    ) -> tuple[list[str], list[str]]:
        """The text of each as it was given, and as it counts."""
        given, counted = [], []
        for _, field, spec, conversion in self._parts:
            if field is None:
                given.append("")
                counted.append("")
                continue
            name, access = split_field(field)
            is_callers = name in self._callers
            value = (caller.named if is_callers else arguments).get(name)
            value = member_of(value, access) if access else value
            plain = one_spelling(value)
            if plain is None or (isinstance(plain, Sized) and not plain):
                advice = "Give it in the context or config." if is_callers else "Give it a value."
                raise (UsageError if is_callers else BadArguments)(
                    f"{tool} did not run: {field} is part of its key, and is empty. {advice}"
                )
            try:
                spec = spec and _formatter.vformat(spec, (), arguments)
                text = _text(_formatter.convert_field(value, conversion), spec or "")
                given.append(text)
                if not (plain is value or spec):
                    text = _text(_formatter.convert_field(plain, conversion), "")
                counted.append(one_spelling(text))
            except _FAILURES as error:
                raise _cannot_be_made(tool, error) from error
        return given, counted


class KeyFunction:
    """A key that the user's function makes. It is used exactly as it is."""

    words = None

    def __init__(self, function: Callable[..., Any], parameters: Parameters) -> None:
        parameters.check("key", function, NAMES)
        self._function = function
        named = parameters_of(function)
        self._callers = set(named).intersection(NAMES).difference(parameters.names)
        self.needs = set(named).intersection(parameters.names)
        self.stripped: set[str] = set()
        self.caller_entries: set[str] = set()
        self.names_caller = bool(self._callers)

    def make(self, tool: str, arguments: Mapping[str, Any], caller: Caller) -> Key:
        try:
            named = {name: caller.named[name] for name in self._callers}
            made = call_with(self._function, {**arguments, **named})
        except _FAILURES as error:
            raise _cannot_be_made(tool, error) from error
        identity = Identity(made)
        if made is None or made == "" or isinstance(made, bool) or not identity.exact:
            raise BadArguments(f"{tool} did not run: its key must be text that is not empty.")
        exact = identity.data.decode()
        folded = _json(made.casefold()) if type(made) is str else None
        return Key(exact, folded, is_folded=False, as_given=exact)


@lru_cache(maxsize=1024)
def split_field(field: str) -> tuple[str, str]:
    match = _NAME_THEN_ACCESS.fullmatch(field)
    assert match is not None
    return match[1], match[2]


def member_of(value: Any, access: str) -> Any:
    """`None` where there is none. A dot also reaches into a dict, as a context may be either."""
    for attribute, item in _ACCESS.findall(access):
        found = None
        with suppress(*_FAILURES):
            if item or isinstance(value, Mapping):
                found = value[int(item) if item.isdecimal() else item or attribute]
            else:
                found = getattr(value, attribute)
        value = found
    return value


def one_spelling(value: Any) -> Any:
    """A key's field without what can differ between two sendings of one request."""
    if isinstance(value, str) and not isinstance(value, Enum):
        visible = value if value.isascii() else value.translate(_INVISIBLE)
        return unicodedata.normalize("NFC", visible).strip()
    if isinstance(value, set | frozenset):  # each process has its own order
        return sorted(value, key=_json)
    if isinstance(value, datetime) and value.tzinfo:
        return value.astimezone(UTC)
    return value


def _text(value: Any, spec: str) -> str:
    """`600` and `600.0` are one key, and so are dicts that differ in order alone."""
    if not spec and type(value) in (float, Decimal, dict, list):
        return _json(value)
    text = format(value, spec)
    if not isinstance(value, str) and text == object.__repr__(value):
        raise TypeError(f"a {type(value).__name__} shows only its address, so name its id")
    return text


def _json(value: Any) -> str:
    return Identity(value).data.decode()


def _cannot_be_made(tool: str, error: Exception) -> UsageError:
    return UsageError(
        f"{tool} did not run: its key cannot be made ({error!r})."
        " Check the tool's key= against its arguments."
    )
