"""Secrets on a command line, whether it is one text, a list of arguments, or that list as text."""

import re
from bisect import bisect_right
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import accumulate

from langchain_aro.values.secrets.named import COMMA, LOOK, NAME_END, QUOTE, before, skip, value_at
from langchain_aro.values.secrets.names import Names, is_random
from langchain_aro.values.secrets.scan import Finder, Scanner, Span

_FLAG_START = r"""(?<![^\s"'])"""
_FLAG_END = rf"(?:[ \t=]|\\t|{QUOTE},)"
_NEXT = re.compile(rf"(?:{COMMA}|=|(?:\s|\\{{1,4}}(?:\n|[nt]))*)")
_ARGUMENT = re.compile(r"""[^\s"'\\;|&`]+""")
_LONG_FLAG = re.compile(rf"{_FLAG_START}--?(?!no-)([A-Za-z][\w.-]*+)({_FLAG_END})\Z")
_PROSE = re.compile("option|flag|argument|to|is|or|and|if|for|with|when|instead")


def _after_long_flag(text: str, end: int, names: Names) -> Span | None:
    found = before(_LONG_FLAG, text, end)
    if not found or not (test := names.test_for(found[1])):
        return None

    def is_secret(argument: str) -> bool:
        # A manual has `--password PASSWORD` and `the --password option`.
        is_about_it = _PROSE.fullmatch(argument) or argument == found[1].replace("-", "_").upper()
        return not (is_about_it or argument.startswith(("-", "$(", "<", "["))) and test(argument)

    return value_at(text, skip(_NEXT, text, found.start(2)), is_secret, _ARGUMENT)


_END_OF_ITEM = re.compile(rf"{QUOTE},")
# Quotes, and what a backslash protects. JSON writes a continued line with three backslashes.
_PROTECTED = re.compile(r"""(["'])(?:(?!\1).)*+\1|\\\r?\n|\\{3}(?:r\\)?n|\\[|;&]""", re.DOTALL)
_END_OF_COMMAND = re.compile(r"[|;\n]|&[&\s]|\\n")
_END_OF_LIST = re.compile(r"[\])]")


def _is_inside(command: re.Pattern[str], text: str, place: int, reach: int) -> bool:
    """Whether this command starts before `place`, and has not ended."""
    for found in deque(command.finditer(text, max(place - reach, 0), place), maxlen=3):
        item = _END_OF_ITEM.match(text, found.end())
        arguments = _PROTECTED.sub("", text[(item or found).end() : place])
        if not (_END_OF_LIST if item else _END_OF_COMMAND).search(arguments):
            return True
    return False


def _short_flag(commands: str, flag: str, *, sign: str = "", joined: bool = False) -> Finder:
    """A flag that takes a secret only in these commands, perhaps after a name and a `sign`."""
    command = re.compile(rf"(?:{commands})\b")
    ending = re.compile(rf"{_FLAG_START}(?:{flag})\Z")
    reach = LOOK * (16 if sign else 4)  # a request's body may come first

    def is_secret(given: str) -> bool:
        return given[:1] not in "-$" and sign in given

    def read(text: str, end: int, names: Names) -> Span | None:
        if not before(ending, text, end):
            return None
        if joined and re.match(rf"{QUOTE}[,\]]", text[end : end + 9]):
            return None
        start = end if joined else skip(_NEXT, text, end)
        if not value_at(text[start : start + LOOK], 0, is_secret, _ARGUMENT):
            return None
        if not _is_inside(command, text, end, reach):
            return None
        span = value_at(text, start, is_secret, _ARGUMENT)
        return _without_name(text, span, sign) if span and sign else span

    return Finder(rf"""[\s"'](?:{flag})""", read)


def _without_name(text: str, span: Span, sign: str) -> Span:
    """Many services take their key as the user's name, as in `curl -u KEY:`."""
    name, _, secret = text[slice(*span)].partition(sign)
    return span if not secret or is_random(name) else (span[1] - len(secret), span[1])


COMMANDS = [
    Finder(rf"(?i)-[\w.-]*{NAME_END}{_FLAG_END}", _after_long_flag),
    _short_flag("curl", "-[sSLkfiv]*[uU]|--user|--proxy-user", sign=":"),
    _short_flag("curl", "-b", sign="="),
    _short_flag("openssl", "-pass(?:in|out)?", sign="pass:"),
    _short_flag("https?(?!:)|xh", "-a", sign=":"),
    _short_flag(r"mysql\w*|mariadb|7z", "-p", joined=True),
    _short_flag(r"(?:docker|podman|helm|az|oc)\b.{1,24}login|mongo\w*|sshpass(?=\W+-p\Z)", "-p"),
    _short_flag("redis-cli", "-a"),
    _short_flag("sqlcmd|bcp|unzip|zip", "-P"),
    _short_flag(r"ldap\w+", "-w"),
]
_SCANNER = Scanner(COMMANDS)
_BREAK = re.compile(r"""[\s"'\\;|&`]""")


def secret_arguments(argv: Sequence[str], names: Names) -> Iterator[tuple[int, int]]:
    """The index of each argument that holds a secret, and where in it the secret starts."""
    words = [_BREAK.sub("_", argument[:LOOK]) or "-" for argument in argv]
    starts = [0, *accumulate(len(word) + 1 for word in words)]
    for start, _ in _SCANNER.spans(" ".join(words), names):
        index = bisect_right(starts, start) - 1
        yield index, start - starts[index]
