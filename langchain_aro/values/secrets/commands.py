"""Secrets on a command line, whether it is one text, a list of arguments, or that list as text."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from langchain_aro.values.secrets.named import COMMA, LOOK, NAME_END, QUOTE, before, skip, value_at
from langchain_aro.values.secrets.names import Names
from langchain_aro.values.secrets.scan import Finder, Scanner, Span

_FLAG_START = r"""(?<![^\s"'])"""
_FLAG_END = rf"(?:[ \t]|{QUOTE},)"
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


def _short_flag(
    commands: str, flag: str, *, has_user: bool = False, joined: bool = False
) -> Finder:
    """A flag that takes a password only in these commands, perhaps as `user:password`."""
    command = re.compile(rf"(?:{commands})\b[^|;&]*\Z")
    ending = re.compile(rf"{_FLAG_START}(?:{flag})\Z")

    def read(text: str, end: int, names: Names) -> Span | None:
        if not before(ending, text, end) or not command.search(text, max(end - 4 * LOOK, 0), end):
            return None
        start = end if joined else skip(_NEXT, text, end)
        if joined and re.match(rf"{QUOTE}[,\]]", text[end : end + 9]):
            return None
        span = value_at(
            text,
            start,
            lambda given: given[:1] not in "-$" and (":" in given or not has_user),
            _ARGUMENT,
        )
        return (text.index(":", *span) + 1, span[1]) if span and has_user else span

    return Finder(rf"""[\s"'](?:{flag})""", read)


COMMANDS = [
    Finder(rf"(?i)-[\w.-]*{NAME_END}{_FLAG_END}", _after_long_flag),
    _short_flag("curl", "-[sSLkfiv]*[uU]|--user|--proxy-user", has_user=True),
    _short_flag("https?(?!:)|xh", "-a", has_user=True),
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
