"""What stays out of events: credential-named keys, secrets in text, and what the user adds."""

import inspect
import json
import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from pathlib import PurePath
from typing import Any

from langchain_aro.errors import AROError, UsageError
from langchain_aro.values.secrets.commands import COMMANDS, secret_arguments
from langchain_aro.values.secrets.named import NAMED, finder_for, is_paired_secret
from langchain_aro.values.secrets.names import MASK, Names
from langchain_aro.values.secrets.scan import Scanner, masked
from langchain_aro.values.secrets.shapes import SHAPES

__all__ = ["MASK", "Redaction", "RedactionError", "Redactor", "Rule", "rule_for", "scrub"]

Rule = Callable[[str | None, Any], Any]
"""Given a member's key (`None` for any text) and its value, what to record instead, or `None`."""

Redaction = str | re.Pattern[str] | Callable[[str], str | None] | Callable[[str, Any], Any]

_SCANNER = Scanner([*SHAPES, *COMMANDS, *NAMED])
_HEADER_NAME = re.compile(r"[\w-]{1,64}")
_MAY_ACT = re.compile(r"[\s`|;&<>]|\$\(")
_PATTERN_SYNTAX = re.compile(r"[\\\[*+?^|{]")
_KINDS_OF_RULE = (
    "redact= takes key names, compiled patterns, functions of a text, and functions of a key and"
    " its value"
)


class RedactionError(AROError):
    """A redaction rule failed, so the value cannot be recorded safely."""


class _Fixed(partial[Any]):
    """A rule that gives the same answer every time, which a user's function may not."""


class Redactor:
    """The default rules, then the user's. The default ones pass over the names in `reveal`."""

    def __init__(self, rules: Iterable[Rule] = (), reveal: Iterable[str] = ()) -> None:
        self._rules, self._reveal = tuple(rules), tuple(reveal)
        self._names = Names(self._reveal)
        self._is_fixed = all(type(rule) is _Fixed for rule in self._rules)

    def lasting_for(self, data: bytes) -> "Redactor | None":
        """One that always masks the texts in `data` as this one does now, to key a cache with."""
        return self if self._is_fixed else None

    def without_rules(self) -> "Redactor":
        """One that has only the default rules."""
        return _without_rules(Redactor, self._reveal)

    def for_sure_secrets(self) -> "Redactor":
        """One that masks only what is surely a credential, and nothing else."""
        return _without_rules(_SureSecrets, self._reveal)

    def watches(self, key: str) -> bool:
        """Whether `member` may change a value with this key."""
        return bool(self._rules) or self._names.test_for(key) is not None

    def member(self, key: str, value: Any) -> Any:
        """What to record in place of a named member. The value itself means no change."""
        test = self._names.test_for(key)
        if test and test(value):
            return MASK
        return self._apply(key, value) if self._rules else value

    def items(self, items: Sequence[Any]) -> dict[int, Any]:
        """What to record in place of some items of a header pair or of a command's arguments."""
        first = _as_argument(items[0])
        if len(items) == 2 and first[:1] != "-" and _HEADER_NAME.fullmatch(first):
            test, value = self._names.test_for(first), items[1]
            is_secret = test and is_paired_secret(first, value, test)
            if (shown := MASK if is_secret else self._apply(first, value)) is not value:
                return {1: shown}
        if not any(type(item) in (str, bytes) and item[:1] in ("-", b"-") for item in items):
            return {}
        argv = [*map(_as_argument, items)]
        found = secret_arguments(argv, self._names)
        return {index: argv[index][:start] + MASK for index, start in found}

    def text(self, text: str) -> str:
        """What to record for a text. The text itself means no change."""
        if self._rules and text.startswith(("{", "[")):
            text = self._members_in(text)
        if spans := _SCANNER.spans(text, self._names):
            text = masked(text, spans)
        return str(self._apply(None, text)) if self._rules else text

    def _members_in(self, text: str) -> str:
        """LangChain turns a tool's dict into JSON text, where rules must still find its members."""
        changed = False

        def redacted(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
            nonlocal changed
            shown = [(key, self._apply(key, value)) for key, value in pairs]
            changed = changed or shown != pairs
            return dict(shown)

        try:
            value, end = json.JSONDecoder(object_pairs_hook=redacted).raw_decode(text)
        except (RecursionError, ValueError):
            return text
        return json.dumps(value, ensure_ascii=False, default=str) + text[end:] if changed else text

    def _apply(self, key: str | None, value: Any) -> Any:
        for rule in self._rules:
            try:
                replacement = rule(key, value)
            except RedactionError:
                raise
            except Exception as error:
                raise _failed(f"raised {type(error).__name__}") from error
            if replacement is not None and not (type(value) is str and replacement == value):
                value = replacement
        return value


def _as_argument(item: Any) -> str:
    if type(item) is bytes:
        return item.decode("latin-1")
    is_text = type(item) is str or isinstance(item, PurePath)
    return str(item) if is_text or (type(item) is int and item.bit_length() < 128) else ""


class _SureSecrets(Redactor):
    """Leaves a guess alone, and a stretch of text that a shell could take for more than a word."""

    def __init__(self, reveal: Iterable[str]) -> None:
        super().__init__(reveal=reveal)
        self._names = Names(self._reveal, guesses=False)

    def text(self, text: str) -> str:
        spans = _SCANNER.spans(text, self._names)
        return masked(text, (span for span in spans if not _MAY_ACT.search(text, *span)))


@lru_cache(maxsize=16)
def _without_rules(kind: type[Redactor], reveal: tuple[str, ...]) -> Redactor:
    return kind(reveal=reveal)


def redactor_for(rules: Sequence[Rule], reveal: Sequence[str]) -> Redactor:
    """Recorders with no rules of their own share one, and so share what is cached for it."""
    return Redactor(rules, reveal) if rules else _without_rules(Redactor, tuple(reveal))


scrub = Redactor().text
"""A text with what the default rules find masked."""


def _failed(how: str) -> RedactionError:
    return RedactionError(
        f"A redaction rule {how}, so the run stops before it records something secret."
        f" Fix the rule: {_KINDS_OF_RULE}, which return what to record."
    )


def rule_for(redaction: Redaction) -> Rule:
    if isinstance(redaction, str):
        return _Fixed(_by_name(redaction))
    if isinstance(redaction, re.Pattern) and isinstance(redaction.pattern, str):
        return _Fixed(lambda key, text: redaction.sub(MASK, text) if key is None else None)
    if callable(redaction) and not inspect.iscoroutinefunction(redaction):
        if _accepts(redaction, "text"):
            return _by_text(redaction)
        if _accepts(redaction, "key", "value"):
            return _by_member(redaction)
    raise UsageError(f"{_KINDS_OF_RULE}, not {redaction!r:.80}.")


def names_to_reveal(given: Any) -> list[str]:
    names = [*given] if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not all(isinstance(n, str) and n and not _PATTERN_SYNTAX.search(n) for n in names):
        raise UsageError(f'reveal= takes names, such as ["share_token"], not {given!r:.80}.')
    return names


def _accepts(function: Callable[..., Any], *arguments: str) -> bool:
    try:
        inspect.signature(function).bind(*arguments)
    except (TypeError, ValueError):
        return False
    return True


def _by_name(name: str) -> Rule:
    if not name or _PATTERN_SYNTAX.search(name):
        raise UsageError(f"{name!r} is no key name. Give redact= a pattern as re.compile(...).")
    spans, lowered = finder_for(name), name.lower()
    return lambda key, value: (
        masked(value, spans(value)) if key is None else MASK if key.lower() == lowered else None
    )


def _by_text(rewrite: Callable[..., Any]) -> Rule:
    def rule(key: str | None, value: Any) -> Any:
        shown = rewrite(value) if key is None else None
        if not isinstance(shown, str | None):
            raise _failed(f"returned a {type(shown).__name__} for a text")
        return shown

    return rule


def _by_member(replace: Callable[..., Any]) -> Rule:
    def rule(key: str | None, value: Any) -> Any:
        shown = None if key is None else replace(key, value)
        if type(shown) is bool and shown is not value:
            raise _failed("answered yes or no")
        return shown

    return rule
