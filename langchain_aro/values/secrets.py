"""Finding secrets in text: those with a known shape, and those that follow their name.

Each pattern starts with a literal, which the engine finds quickly, and none can rescan its input.
"""

import re
import string
from collections.abc import Callable, Iterable
from functools import lru_cache

MASK = "[REDACTED]"

_CREDENTIAL = re.compile(
    r"""(?: (?:api|access|account|encryption|private|secret|signing|subscription)[_ -]?keys?
        | (?:secret|password|passwd|passphrase|authorization|cookie|credential)s?
        | (?<!page)(?<!next)(?<!page[_ -])(?<!next[_ -])(?<!per[_ -])token
        | (?<![a-z])(?:auth|pwd|cvv|cvc)
    )\Z""",
    re.IGNORECASE | re.VERBOSE,
)


@lru_cache(maxsize=4096)
def names_a_credential(key: str) -> bool:
    return _CREDENTIAL.search(key[-32:]) is not None


_TOKEN = r"[A-Za-z0-9_-]"


def _token(prefix: str, rest: str) -> tuple[str, str]:
    """A prefix that starts a word. In JSON text, a word may follow an escape such as `\\n`."""
    start = re.escape(prefix)
    return prefix, rf"(){start}(?:(?<![A-Za-z0-9+]{start})|(?<=\\[nrt]{start})){rest}"


# By a literal that must be present. The first group is kept.
_SHAPES = dict([
    *(_token(p, rf"{_TOKEN}{{16,}}") for p in ("sk-", "whsec_", "lsv2_", "github_pat_", "glpat-")),
    *(_token(p, rf"{_TOKEN}{{20,}}") for p in ("tvly-", "ya29.", "pypi-AgE")),
    *(_token(p, r"[A-Za-z0-9]{30,}") for p in ("gsk_", "hf_", "npm_", "pplx-", "xai-")),
    *(_token(f"gh{kind}_", r"[A-Za-z0-9]{20,}") for kind in "pousr"),
    # Bounded on both sides, so that a stretch of base64 is not taken for a key.
    *(_token(p, r"[A-Z0-9]{16}(?![A-Za-z0-9+]|/[A-Za-z0-9+/]{12})") for p in ("AKIA", "ASIA")),
    _token("AIza", rf"{_TOKEN}{{35}}(?![A-Za-z0-9+/])"),
    _token("SG.", rf"{_TOKEN}{{22}}\.{_TOKEN}{{43}}"),
    _token("xox", r"[abeprs]-[A-Za-z0-9-]{10,}"),
    _token("eyJ", rf"(?<![_-]eyJ){_TOKEN}{{8,}}+\.{_TOKEN}{{2,}}+\.{_TOKEN}*"),
    *(_token(f"{kind}k_{mode}_", rf"{_TOKEN}{{8,}}") for kind in "sr" for mode in ("live", "test")),
    ("earer ", r"(earer )(?<=[Bb]earer )(?![A-Z]?[a-z]{1,15}(?![\w~+/=-]))[\w.~+/=-]{8,}"),
    ("Basic ", r"(Basic )(?![A-Z]?[a-z]+\b)[A-Za-z0-9+/]{12,}=*"),
    ("-----BEGIN", r"(-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----)(?:[^-]|-(?!-)){16,}+"),
    ("://", r"""(://[^\s/:@"']*+:)(?!\d{1,5}[?#,])[^\s/"']+(?=@)"""),
    ("Signature=", r"(Signature=)(?<=[?&-]Signature=)[\w%+/=~-]{16,}"),
    ("sig=", r"(sig=)(?<=[?&]sig=)[\w%+/=~-]{16,}"),
    ("hooks.slack.com", r"(hooks\.slack\.com/services/)[\w/]{16,}"),
])  # fmt: skip
_SHORTEST_SHAPE = 15
_SHORTEST_FILE = 4096
_FILE_START = re.compile(r"(?:data:[a-z]{1,20}/[a-z+.-]{1,80};base64,)?(?=[A-Za-z0-9+/]{256})")
_BASE64 = f"{string.ascii_letters}{string.digits}+/".encode()


def _by_anchor() -> list[tuple[str, re.Pattern[str], list[tuple[str, re.Pattern[str]]]]]:
    """The shapes, grouped by a rare part of their literal. One quick scan rules out a group."""
    groups: dict[str, list[str]] = {}
    for marker in _SHAPES:
        anchor = next((char for char in "_-=:.AJBx" if char in marker), marker)
        groups.setdefault(anchor, []).append(marker)

    def around(anchor: str, marker: str) -> str:
        before, _, after = marker.partition(anchor)
        return f"(?<={re.escape(before + anchor)}){re.escape(after)}"

    return [
        (
            anchor,
            re.compile(f"{re.escape(anchor)}(?:{'|'.join(around(anchor, m) for m in markers)})"),
            [(marker, re.compile(_SHAPES[marker])) for marker in markers],
        )
        for anchor, markers in groups.items()
    ]


_GROUPS = _by_anchor()

# JSON inside JSON has backslashes before its quotes, so group 1 is part of the closing quote.
_QUOTED = re.compile(r"""[bur]?(\\{0,7}+)(["'])((?:\1\\(?:\1[\\"']|.)|(?!\1\2).)*+)""")
_BRACKET = re.compile(r"""[\[\]{}()]|\\{0,7}+["']""")
_BARE = re.compile(r"""[^\s&,;"'\\)\]}]+""")
_NOT_A_SECRET = re.compile(r"(?:None|null|[Tt]rue|[Ff]alse)\b|[=\[{(*]|[A-Za-z_][\w.]{0,64}+[(\[]")
_WORD = re.compile(r"[^\W\d_]{1,15}[.!?:’]*")  # noqa: RUF001 - a typographic apostrophe
_LINE_END = re.compile(r"[ \t]{0,8}(?:[\r\n]|\\[rn]|\Z)")
_NAME = re.compile(r"[\w-]+\Z")
_JOINT = re.compile(r"[^:=]*+[:=][ \t]*+")
_FOLD = bytes(range(256)).lower().replace(b"=", b":")
_ORDINARY_WORDS = ("secret", "secrets", "token", "cookie", "cookies", "credential", "credentials")
_HEADERS = {
    "authorization": re.compile(r"""[A-Za-z0-9-]{1,32} (?![a-z]{1,15}\b(?![=-]))[^\r\n"'\\]{8,}"""),
    "cookie": re.compile(r"""[\w.-]{1,64}=[^\r\n"'\\]*"""),
}


class NamedValues:
    """Masks what follows a name in text: JSON from a tool, a repr, a query string, a header."""

    def __init__(self, endings: Iterable[str], is_hidden: Callable[[str], bool]) -> None:
        self._is_hidden = is_hidden
        names = "|".join(re.escape(_backwards(ending).decode()) for ending in endings)
        # Read backwards it starts with a rare literal, which the engine finds quickly.
        self._assignment = re.compile(rf""":[ \t]{{0,8}}(["']\\{{0,7}})?(s?(?:{names}))""".encode())

    def mask(self, text: str) -> str:
        if ":" not in text and "=" not in text:
            return text
        parts: list[str] = []
        done, size = 0, len(text)
        for found in reversed(list(self._assignment.finditer(_backwards(text)))):
            name_start, name_end = size - found.end(), size - found.start(2)
            name = text[max(name_start - 32, 0) : name_end]
            if name_start < done or not self._is_hidden(name):
                continue
            joint = _JOINT.match(text, name_end)
            assert joint is not None
            if span := _secret_at(text, joint.end(), name.lower(), joint[0], bool(found[1])):
                parts += text[done : span[0]], MASK
                done = span[1]
        return "".join([*parts, text[done:]]) if parts else text


def _backwards(text: str) -> bytes:
    """A byte for each character, in lower case and with `:` for `=`."""
    return text.encode("ascii", "replace").translate(_FOLD)[::-1]


def _secret_at(
    text: str, start: int, name: str, joint: str, is_member: bool
) -> tuple[int, int] | None:
    """Where the value of a name lies. `is_member` says that the name stood in quotes."""
    if quoted := _QUOTED.match(text, start):
        return quoted.span(3) if quoted[3] else None
    if is_member and text.startswith(("[", "{", "("), start):
        return start, _end_of_brackets(text, start)
    for header, pattern in _HEADERS.items():
        if name.endswith(header) and (whole := pattern.match(text, start)):
            return whole.span()
    if _NOT_A_SECRET.match(text, start) or not (bare := _BARE.match(text, start)):
        return None
    if is_member or joint == "=" or not _WORD.fullmatch(bare[0]):
        return bare.span()
    # One word after a colon is prose, unless it is all that a line gives as a password or key.
    last_word = _NAME.search(name)
    is_prose = not last_word or last_word[0] in (*_ORDINARY_WORDS, "authorization")
    return None if is_prose or not _LINE_END.match(text, bare.end()) else bare.span()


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


_ENDINGS = (
    "key secret password passwd passphrase authorization auth cookie credential token pwd cvv cvc"
)
_CREDENTIALS = NamedValues(_ENDINGS.split(), lambda name: _CREDENTIAL.search(name) is not None)


def _is_base64(text: str) -> bool:
    """A file, such as an image. Only by chance could a stretch of it look like a key."""
    start = _FILE_START.match(text)
    if start is None or not text.isascii():
        return False
    return text[start.end() :].encode().rstrip(b"=").translate(None, _BASE64) == b""


def scrub(text: str) -> str:
    """The text with its secrets masked; the very same object if it has none."""
    if len(text) > _SHORTEST_FILE and _is_base64(text):
        return text
    clean = text
    if len(text) >= _SHORTEST_SHAPE or "@" in text:
        for anchor, any_marker, patterns in _GROUPS:
            if anchor in clean and any_marker.search(clean):
                for marker, pattern in patterns:
                    if marker in clean:
                        clean = pattern.sub(rf"\1{MASK}", clean)
    if ":" in clean or "=" in clean:
        clean = _CREDENTIALS.mask(clean)
    return text if clean == text else clean
