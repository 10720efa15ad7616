"""What stays out of events: credential-named keys, and secrets with a known shape."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from langchain_aro.errors import AROError

MASK = "[REDACTED]"

Rule = Callable[[str | None, Any], Any]
"""Given a member's key (`None` for any text) and its value, what to record instead, or `None`."""

_CREDENTIAL = (
    r"(?:api[_-]?key|access[_-]?key|secret[_-]?key|private[_-]?key|signing[_-]?key"
    r"|subscription[_-]?key|secret|password|passwd|passphrase|authorization|cookie|credential"
    r"|(?<!page_)(?<!page)(?<!next_)(?<!next)token(?!s))s?"
)
_CREDENTIAL_KEY = re.compile(_CREDENTIAL + r"\Z|\A(?:auth|pwd|cvv|cvc)\Z", re.IGNORECASE)

# Each pattern starts with a literal, which the engine finds quickly, and none can rescan its
# input. The first group is kept.
_TOKEN = r"[A-Za-z0-9_-]"
_SHAPES = {
    "sk-": rf"()sk-(?<![A-Za-z0-9]sk-){_TOKEN}{{16,}}",
    "k_live_": rf"(k_live_)(?<=[sr]k_live_){_TOKEN}{{8,}}",
    "k_test_": rf"(k_test_)(?<=[sr]k_test_){_TOKEN}{{8,}}",
    "whsec_": rf"()whsec_{_TOKEN}{{16,}}",
    "lsv2_": rf"()lsv2_{_TOKEN}{{16,}}",
    "github_pat_": rf"()github_pat_{_TOKEN}{{20,}}",
    "glpat-": rf"()glpat-{_TOKEN}{{16,}}",
    "gsk_": r"()gsk_[A-Za-z0-9]{30,}",
    "hf_": r"()hf_[A-Za-z0-9]{30,}",
    "xox": r"()xox[abeprs]-[A-Za-z0-9-]{10,}",
    **{f"gh{kind}_": rf"()gh{kind}_[A-Za-z0-9]{{20,}}" for kind in "pousr"},
    # Bounded on both sides, so that a stretch of base64 is not taken for a key.
    "AKIA": r"()AKIA(?<![A-Za-z0-9+/]AKIA)[A-Z0-9]{16}(?![A-Za-z0-9+/])",
    "ASIA": r"()ASIA(?<![A-Za-z0-9+/]ASIA)[A-Z0-9]{16}(?![A-Za-z0-9+/])",
    "AIza": rf"()AIza(?<![A-Za-z0-9+/]AIza){_TOKEN}{{35}}(?![A-Za-z0-9+/])",
    "eyJ": rf"()eyJ(?<!{_TOKEN}eyJ){_TOKEN}{{8,}}+\.{_TOKEN}{{2,}}+\.{_TOKEN}*",
    "earer ": r"(earer )(?<=[Bb]earer )(?![a-z]+(?![\w~+/=-]))[\w.~+/=-]{8,}",
    "Basic ": r"(Basic )(?![A-Z]?[a-z]+\b)[A-Za-z0-9+/]{12,}=*",
    "PRIVATE KEY-": r"(PRIVATE KEY-----)(?:\\n|\s)(?:[^-]|-(?!-)){16,}+",
    "://": r"(://[^\s/:@\"']{0,256}+:)[^\s/\"']{1,256}(?=@)",
}
_PATTERNS = [(marker, re.compile(shape)) for marker, shape in _SHAPES.items()]
_ANY_MARKER = re.compile("|".join(map(re.escape, _SHAPES)) + "|[=:]")

# A credential named inside text: JSON that a tool returned, a repr, a query string, a header.
_NAME_MARKERS = (
    "key",
    "secret",
    "passw",
    "passphrase",
    "authoriz",
    "cookie",
    "credential",
    "token",
)
_ASSIGNMENT = re.compile(
    rf"""({_CREDENTIAL}(?:\\?["'])?[ ]?[:=][ ]?(?:\\?(["']))?)
    (?(2) (?:(?!\\?\2)(?:\\.|[^\n]))++
        | (?:(?<==)|(?=[A-Za-z]{{0,64}}+[^\sA-Za-z.,;)}}]))(?![\[{{(])[^\s&,;"')}}]{{4,}}+ )""",
    re.IGNORECASE | re.VERBOSE,
)


class RedactionError(AROError):
    """A redaction rule failed, so the value cannot be recorded safely."""


@lru_cache(maxsize=4096)
def names_a_credential(key: str) -> bool:
    return _CREDENTIAL_KEY.search(key[-32:]) is not None


def scrub(text: str) -> str:
    """The text with its secrets masked; the very same object if it has none."""
    if len(text) < 200 and not _ANY_MARKER.search(text):
        return text
    clean = text
    for marker, pattern in _PATTERNS:
        if marker in clean:
            clean = pattern.sub(rf"\1{MASK}", clean)
    if ":" in clean or "=" in clean:
        lowered = clean.lower()
        if any(marker in lowered for marker in _NAME_MARKERS):
            clean = _ASSIGNMENT.sub(rf"\1{MASK}", clean)
    return text if clean == text else clean


class Redactor:
    """The default rules, then the user's."""

    def __init__(self, rules: Iterable[Rule] = ()) -> None:
        self._rules = tuple(rules)
        self.text: Callable[[str], str] = self._text if self._rules else scrub

    def member(self, key: str, value: Any) -> Any:
        """What to record in place of a named member. The value itself means no change."""
        if names_a_credential(key) and value is not None and type(value) is not bool:
            return MASK
        return self._apply(key, value) if self._rules else value

    def _text(self, text: str) -> str:
        return str(self._apply(None, scrub(text)))

    def _apply(self, key: str | None, value: Any) -> Any:
        for rule in self._rules:
            try:
                replacement = rule(key, value)
            except Exception as error:
                raise RedactionError(
                    f"A redaction rule raised {type(error).__name__}, so the run stops before it"
                    " records something secret. Fix the rule."
                ) from error
            if replacement is not None and not (type(value) is str and replacement == value):
                value = replacement
        return value


Redaction = str | re.Pattern[str] | Callable[[str], str]


def rule_for(redaction: Redaction) -> Rule:
    """The rule that hides a key by name, masks a pattern, or rewrites text."""
    if isinstance(redaction, str):
        name = redaction.lower()
        return lambda key, _: MASK if key is not None and key.lower() == name else None
    if isinstance(redaction, re.Pattern):
        return lambda key, text: redaction.sub(MASK, text) if key is None else None
    if callable(redaction):
        return lambda key, text: redaction(text) if key is None else None
    raise TypeError(
        f"redact= takes key names, compiled patterns and functions, not {type(redaction).__name__}."
    )
