"""Secrets that follow their name in a text: JSON, a repr, YAML, XML, a header, a URL or prose."""

import re
from collections.abc import Callable

from langchain_aro.values.secrets.cues import REACH
from langchain_aro.values.secrets.names import ENDING, SUFFIX, Names, Test, is_unusual, stands_out
from langchain_aro.values.secrets.scan import Finder, Span

LOOK = 256
"""How far around a cue a text is read before anything is known to be a secret."""

# JSON inside JSON has backslashes before its quotes.
QUOTE = r"""\\{0,7}["']"""
_SPACE = r"(?:\s|\\{1,4}[nrt])*"
COMMA = rf"{QUOTE},{_SPACE}"
"""From the end of one text in a list to the start of the next."""
_JOINT = rf"(?:{QUOTE}\]?)?[ \t]{{0,8}}[:=]"
NAME_END = rf"{ENDING}s?(?:[_-]?{SUFFIX})?"

NAME_FIELDS = (
    *("name", "key", "header", "field", "variable", "label"),
    *("parameterkey", "parametername", "optionname", "headername"),
)
VALUE_FIELDS = ("value", "values", "val", "parametervalue", "headervalue")
"""The fields, in lower case, of an object that holds a name and its value."""

# Group 1 is part of the closing quote too.
_QUOTED = re.compile(r"""[bur]?(\\{0,7}+)(["'])((?:\1\\(?:\1[\\"']|.)|(?!\1\2).)*+)""")
_BRACKET = re.compile(r"""[\[\]{}()]|\\{0,7}+["']""")
_BARE = re.compile(r"""[^\s&,;"'\\)\]}]+""")
# A password may hold punctuation. It ends there only if no word follows, or another name does.
_REST_OF_BARE = re.compile(rf"(?:[&,;)\]}}](?=\w)(?![\w.%\[\]-]{{1,64}}+[=:]){_BARE.pattern})*+")
_CODE = re.compile(
    r"(?:None|null|[Tt]rue|[Ff]alse|str|string|int|bool|bytes)\b|[=\[{(*<`]|\$[({]"
    r"|[A-Za-z_][\w.]{0,64}+[(\[]|(?:self|this|args|config|settings|process)\.[A-Za-z_]"
)
_WORD = re.compile(r"[^\W\d_]{1,15}[.!?:’]*")  # noqa: RUF001 - a typographic apostrophe
_WORDS = re.compile(r"""[^\s\[\]{}(),:"'\\]+""")
_LINE_END = re.compile(rf"[ \t]{{0,8}}(?:[\r\n#]|\\+[rn]|\Z|{QUOTE}(?:[,\]}}]|\Z))")
_GAP = re.compile(r">?[ \t]*+")
_HEADERS = {
    "authorization": re.compile(
        r"""[A-Za-z0-9-]{1,32} (?![a-z]{1,15}\b(?![=-])|\$)([^\r\n"'\\]{8,})"""
    ),
    "cookie": re.compile(r"""([\w.-]{1,64}=[^\r\n"'\\]*)"""),
}
_NAME = r"(?:(?<![\w\\-])|(?<=\\[nrt]))([\w-]++)"


def before(pattern: re.Pattern[str], text: str, end: int) -> re.Match[str] | None:
    """A match of a pattern that ends in `\\Z`, in the short stretch that ends at `end`."""
    return pattern.search(text, max(end - REACH, 0), end)


def value_at(text: str, start: int, test: Test, bare: re.Pattern[str] = _BARE) -> Span | None:
    """Where the quoted or bare value lies, if it is a secret."""
    for pattern, group in (_QUOTED, 3), (bare, 0):
        if found := pattern.match(text, start, start + LOOK):
            whole = pattern.match(text, start) if test(found[group]) else None
            return whole.span(group) if whole else None
    return None


_ASSIGNED = re.compile(rf"(?:([A-Za-z]{{2,12}})[ .])?{_NAME}({_JOINT})\Z")


def _assigned(text: str, end: int, names: Names) -> Span | None:
    if not (found := before(_ASSIGNED, text, end)):
        return None
    word, name, joint = found.groups()
    # Only before a colon does the word before belong to the name, as in `API key:`.
    test = names.test_for(name, after=word if joint[-1] == ":" else None)
    return assigned_value(text, end, name, joint, test) if test else None


def assigned_value(text: str, end: int, name: str, joint: str, test: Test) -> Span | None:
    """The secret after `name` and `joint`, which ends in a colon or an equals sign."""
    is_member, name = joint[0] in "\\\"'", name.lower()
    start = skip(_GAP, text, end)
    if is_member:
        start = skip(_SPACES, text, start)
    if quoted := _QUOTED.match(text, start, start + LOOK):
        # In `input("Password: ")` the quote closes a text, and opens none.
        return None if start > end and quoted[3] == ")" else value_at(text, start, test)
    if is_member and text.startswith(("[", "{", "("), start):
        near = text[start : start + LOOK]
        is_secret = test(_WORDS.findall(near[: _end_of_brackets(near, 0)]))
        return (start, _end_of_brackets(text, start)) if is_secret else None
    for header, pattern in _HEADERS.items():
        if name.endswith(header) and (whole := pattern.match(text, start)):
            return whole.span(1)
    if _CODE.match(text, start) or not (span := value_at(text, start, test)):
        return None
    if is_member or (joint == "=" and start == end) or not _WORD.fullmatch(text, *span):
        rest = _REST_OF_BARE.match(text, span[1])
        return span[0], rest.end() if rest else span[1]
    # One word after a colon is prose, unless it is all that a line gives as a password or key.
    is_prose = name in ("secret", "secrets") and not is_unusual(text[slice(*span)])
    return None if is_prose or not _LINE_END.match(text, span[1]) else span


def _end_of_brackets(text: str, place: int) -> int:
    depth = 0
    while found := _BRACKET.search(text, place):
        place = found.end()
        if found[0] in "[{(":
            depth += 1
        elif found[0] in "]})":
            depth -= 1
            if depth == 0:
                return place
        elif quoted := _QUOTED.match(text, found.start()):
            place = quoted.end() + len(found[0])
    return len(text)


def is_paired_secret(name: str, value: object, test: Test) -> bool:
    """Whether two items are a header and its secret, and not two names as in `["pwd", "user"]`."""
    is_name = isinstance(value, str) and re.fullmatch(r"[a-z_]{1,24}", value)
    return test(value) and not (is_name and re.fullmatch(r"[a-z_]+", name))


_PAIR = re.compile(rf"[\[(]{_SPACE}b?{QUOTE}([\w-]+){QUOTE},\Z")
_PAIR_END = re.compile(rf"{QUOTE},?{_SPACE}[\])]")
_SPACES = re.compile(_SPACE)


def _paired(text: str, end: int, names: Names) -> Span | None:
    found = before(_PAIR, text, end)
    if not found or not (test := names.test_for(found[1])):
        return None
    start = skip(_SPACES, text, end)
    start += text.startswith("[", start)  # a header may have a list of values
    span = value_at(text, start, lambda value: is_paired_secret(found[1], value, test))
    return span if span and _PAIR_END.match(text, span[1], span[1] + LOOK) else None


def skip(pattern: re.Pattern[str], text: str, start: int) -> int:
    found = pattern.match(text, start, start + LOOK)
    return found.end() if found else start


def _field(fields: tuple[str, ...]) -> str:
    return rf"(?:\b|(?<=\\[nrt]))(?i:{'|'.join(fields)}){_JOINT}[ \t]*+"


_NAME_FIELD = re.compile(rf"{_field(NAME_FIELDS)}(?:{QUOTE})?((?:\w+ )?[\w./-]++)[^\w./-]\Z")
_VALUE_FIELD = re.compile(_field(VALUE_FIELDS))
_OTHER_OBJECT = re.compile(rf"[{{}}<>]|\n\s*- |{_field(NAME_FIELDS)}")


def _in_object(text: str, end: int, names: Names) -> Span | None:
    """As in `{"name": "DB_PASSWORD", "value": "..."}`, with the fields in any order."""
    found = before(_NAME_FIELD, text, end)
    if not found or not (test := names.test_for(found[1])):
        return None
    value = _VALUE_FIELD.search(text, end, end + LOOK)
    if not value or _OTHER_OBJECT.search(text, end - 1, value.start()):
        opening = text.rfind("{", max(end - 4 * LOOK, 0), end)
        is_open = opening >= 0 and not re.search(r"}\s*,", text[opening:end])
        value = _VALUE_FIELD.search(text, opening, found.start()) if is_open else None
    if not value:
        return None
    return value_at(text, value.end() + text.startswith("[", value.end()), test)


_TAG = re.compile(r"<(?:\w+:)?([\w.-]+)>\Z")
_CONTENT = re.compile(r"[^<\r\n]+")


def _tagged(text: str, end: int, names: Names) -> Span | None:
    found = before(_TAG, text, end)
    if not found or not (test := names.test_for(found[1])):
        return None
    is_closed = text.startswith("</", text.find("<", end, end + 16 * LOOK))
    return value_at(text, end, test, _CONTENT) if is_closed else None


_SPOKEN = re.compile(rf"(?:([A-Za-z]{{2,12}}) )?{_NAME}(?: is:?| to)? \Z")
_SENTENCE_WORD = re.compile(r"""[^\s"'\\,;]*[^\s"'\\,;.)]""")


def _spoken(text: str, end: int, names: Names) -> Span | None:
    """After a mere space: in prose, SQL, a netrc file or a Dockerfile."""
    found = before(_SPOKEN, text, end)
    if not found or not (test := names.test_for(found[2], after=found[1])):
        return None
    return value_at(text, end, lambda value: stands_out(value) and test(value), _SENTENCE_WORD)


def _in_quotes(text: str, end: int, names: Names) -> Span | None:
    return value_at(text, end, bool) if text.startswith("'", end) else None


NAMED = [
    Finder(rf"(?i){NAME_END}{_JOINT}", _assigned),
    Finder(rf"(?i){NAME_END}{QUOTE},", _paired),
    Finder(
        rf"""(?i)(?:{"|".join(NAME_FIELDS)})[\\"']* ?[:=][ \\"']*[\w./-]* ?{NAME_END}[\\"'\s,]""",
        _in_object,
    ),
    Finder(rf"(?i){ENDING}>", _tagged),
    Finder(
        r"(?i)(?:pass(?:word|phrase)|(?:_|auth|api |access )(?:key|token|secret))(?: is:?| to)? "
        r"|(?:token|secret) is ",
        _spoken,
    ),
    Finder(r"(?i)identified by ", _in_quotes),
]


def finder_for(name: str) -> Callable[[str], list[Span]]:
    """Finds the values of a name that the user wants hidden."""
    pattern = re.compile(rf"(?i)(?:(?<![\w-])|(?<=\\[nrt])){re.escape(name)}({_JOINT})")

    def spans(text: str) -> list[Span]:
        found, place = [], 0
        while cue := pattern.search(text, place):
            place = cue.end()
            if span := assigned_value(text, place, name, cue[1], bool):
                found.append(span)
                place = span[1]
        return found

    return spans
