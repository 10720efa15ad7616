"""Secrets that are known by their shape, whatever stands before them."""

import re

from langchain_aro.values.secrets.names import Names, is_unusual
from langchain_aro.values.secrets.scan import Finder, Span

_TOKEN = r"[A-Za-z0-9_-]"
_ALNUM = r"[A-Za-z0-9]"


def _token(prefix: str, rest: str) -> Finder:
    """A prefix that starts a word, and is not deep in a file that is written as base64."""
    # In JSON text, a word may follow an escape such as `\\n`.
    start = r"(?:(?<![A-Za-z0-9+])(?<![A-Za-z0-9_-]{40}[_-])(?<![A-Za-z0-9+/]{64})|(?<=\\[nrt]))"
    return _after(re.escape(prefix), len(prefix), f"({start}{re.escape(prefix)}{rest})")


def _after(cue: str, length: int, pattern: str) -> Finder:
    """The pattern starts where the cue does, and its group is the secret."""

    def read(text: str, end: int, names: Names) -> Span | None:
        found = re.compile(pattern).match(text, end - length)
        return found.span(1) if found else None

    return Finder(cue, read)


def _literal(start: str, secret: str) -> Finder:
    return _after(re.escape(start), len(start), re.escape(start) + secret)


_URL_PASSWORD = re.compile(
    r"""[^\s/:"']*+:(?!\d{1,5}[/?#,])                        # a user, and no port
        ([^\s/"']+ | (?<!\[:)\w[\w+/=]{1,128}(?<!/))@         # base64 may have a slash
      | ([A-Za-z0-9_-]{20,}+)@""",
    re.VERBOSE,
)


def _url_password(text: str, end: int, names: Names) -> Span | None:
    """Or a long user name with no password, which is how a token goes in a URL."""
    found = _URL_PASSWORD.match(text, end)
    if found is None or (found[2] and not is_unusual(found[2])):
        return None
    return found.span(found.lastindex or 0)


def _before(cue: str, pattern: str) -> Finder:
    """The pattern ends where the cue does."""

    def read(text: str, end: int, names: Names) -> Span | None:
        found = re.compile(rf"{pattern}\Z").search(text, max(end - 160, 0), end)
        return found.span(1) if found else None

    return Finder(cue, read)


_LONG = (
    "sk- whsec_ lsv2_ github_pat_ glpat- tvly- ya29. pypi-AgE GOCSPX- xapp-1- hvs. pcsk_ sq0atp-"
)
_PLAIN = (
    "gsk_ hf_ npm_ pplx- xai- r8_ shpat_ shpss_ dop_v1_ dapi lin_api_ ntn_ sbp_ AGE-SECRET-KEY-"
)
_SIGNATURE = r"([\w%+/=~-]{16,})"

SHAPES = [
    *(_token(prefix, rf"(?![a-z-]{{16,80}}+(?!\w)){_TOKEN}{{16,}}") for prefix in _LONG.split()),
    *(_token(prefix, rf"{_ALNUM}{{30,}}") for prefix in _PLAIN.split()),
    *(_token(f"gh{kind}_", rf"{_ALNUM}{{20,}}") for kind in "pousr"),
    *(_token(f"{k}k_{mode}_", rf"{_TOKEN}{{8,}}") for k in "sr" for mode in ("live", "test")),
    *(_token(prefix, r"[A-Z0-9]{16}(?![A-Za-z0-9+])") for prefix in ("AKIA", "ASIA")),
    _token("AIza", rf"{_TOKEN}{{35}}(?![A-Za-z0-9+/])"),
    _token("SG.", rf"{_TOKEN}{{22}}\.{_TOKEN}{{43}}"),
    _token("xox", r"[abeprs]-[A-Za-z0-9-]{10,}"),
    _token("eyJ", rf"(?<![_-]eyJ){_TOKEN}{{8,}}+\.{_TOKEN}{{2,}}+\.{_TOKEN}*"),
    _after("[Bb]earer ", 7, r".earer (?![A-Z]?[a-z]{1,15}(?![\w~+/=-]))([\w.~+/=-]{8,})"),
    _literal("Basic ", r"(?![A-Z]?[a-z]+\b)([A-Za-z0-9+/]{12,}=*)"),
    _literal("-----BEGIN ", r"[A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----((?:[^-]|-(?!-)){16,}+)"),
    _after("[?&-]Signature=", 0, _SIGNATURE),
    _after("[?&](?:sig|key)=", 0, rf"(?=[\w%+/=~-]{{0,64}}\d){_SIGNATURE}"),
    _literal("hooks.slack.com/services/", r"([\w/]{16,})"),
    _literal("discord.com/api/webhooks/", r"\d{1,24}/([\w-]{16,})"),
    _literal("api.telegram.org/bot", r"\d{1,16}:([\w-]{16,})"),
    Finder("://", _url_password),
    _before(r"@tcp\(", r"""\w:([^\s"']+)@tcp\("""),
]
