"""What stays out of events: credential-named keys, secrets in text, and what the user adds."""

import inspect
import json
import re
from collections.abc import Callable, Iterable
from typing import Any

from langchain_aro.errors import AROError, UsageError
from langchain_aro.values.secrets import MASK, NamedValues, names_a_credential, scrub

__all__ = ["MASK", "Redaction", "RedactionError", "Redactor", "Rule", "rule_for", "scrub"]

Rule = Callable[[str | None, Any], Any]
"""Given a member's key (`None` for any text) and its value, what to record instead, or `None`."""

Redaction = str | re.Pattern[str] | Callable[[str], str | None] | Callable[[str, Any], Any]

_PATTERN_SYNTAX = re.compile(r"[\\\[*+?^|{]")
_SHAPES = (
    "redact= takes key names, compiled patterns, functions of a text, and functions of a key and"
    " its value"
)


class RedactionError(AROError):
    """A redaction rule failed, so the value cannot be recorded safely."""


class Redactor:
    """The default rules, then the user's."""

    def __init__(self, rules: Iterable[Rule] = ()) -> None:
        self._rules = tuple(rules)
        self.text: Callable[[str], str] = self._text if self._rules else scrub

    def watches(self, key: str) -> bool:
        """Whether `member` may change a value with this key."""
        return bool(self._rules) or names_a_credential(key)

    def member(self, key: str, value: Any) -> Any:
        """What to record in place of a named member. The value itself means no change."""
        if names_a_credential(key) and value is not None and type(value) is not bool:
            return MASK
        return self._apply(key, value) if self._rules else value

    def _text(self, text: str) -> str:
        shown = self._members_in(text) if text.startswith(("{", "[")) else text
        return str(self._apply(None, scrub(shown)))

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


def _failed(how: str) -> RedactionError:
    return RedactionError(
        f"A redaction rule {how}, so the run stops before it records something secret."
        f" Fix the rule: {_SHAPES}, which return what to record."
    )


def rule_for(redaction: Redaction) -> Rule:
    if isinstance(redaction, str):
        return _by_name(redaction)
    if isinstance(redaction, re.Pattern) and isinstance(redaction.pattern, str):
        return lambda key, text: redaction.sub(MASK, text) if key is None else None
    if callable(redaction) and not inspect.iscoroutinefunction(redaction):
        if _accepts(redaction, "text"):
            return _by_text(redaction)
        if _accepts(redaction, "key", "value"):
            return _by_member(redaction)
    raise UsageError(f"{_SHAPES}, not {redaction!r:.80}.")


def _accepts(function: Callable[..., Any], *arguments: str) -> bool:
    try:
        inspect.signature(function).bind(*arguments)
    except (TypeError, ValueError):
        return False
    return True


def _by_name(name: str) -> Rule:
    if not name or _PATTERN_SYNTAX.search(name):
        raise UsageError(f"{name!r} is no key name. Give redact= a pattern as re.compile(...).")
    ends_with_name = re.compile(rf"(?:(?<![\w-])|(?<=\\[nrt])){re.escape(name)}\Z", re.IGNORECASE)
    in_text = NamedValues([name], lambda words: ends_with_name.search(words) is not None)
    lowered = name.lower()
    return lambda key, value: (
        in_text.mask(value) if key is None else MASK if key.lower() == lowered else None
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
