"""Whether a named value is a secret. A name such as `password` settles it alone.

A name such as `token` or `stripe_key` has ordinary uses too, so the value is judged as well.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

MASK = "[REDACTED]"

Test = Callable[[Any], bool]
"""Whether a value is a secret, given the name that the test was chosen for."""


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


_PASSWORDS = "password passwd passphrase passcode"
_LOGINS = "authorization auth bearer jwt dsn cookie credential cred"
ENDING = _any_of(
    f"{_PASSWORDS} {_LOGINS} secret token key pass pwd pw psk pat cvv2? cvc sessionid"
    " mnemonic (?:seed|recovery)[_-]?phrase"
)
"""The last telling word of every name that may be a secret's."""
SUFFIX = _any_of(
    r"[0-9]{1,2} prod production dev staging test live new old value string hash base pem b64"
    " base64 confirm confirmation header"
)
"""What may follow that word, as in `DB_PASSWORD_PROD`."""

_CURSORS = _any_of(
    "page paging pagination next prev previous continuation continue cursor resume sync delta skip"
    " scroll change version sequence iterator position start end before after idempotency"
    " idempotence idempotent dedup deduplication client_request cancellation concurrency lock"
    " forward backward per max min bos eos pad unk sep cls mask stop special offset"
    " checkpoint starting marker batch record records result results chunk"
)
_IDENTIFIERS = _any_of(
    "primary foreign unique composite natural surrogate business sort range hash partition row"
    " shard index lookup join group cache idempotency dedup dedupe deduplication routing message"
    " object s3 blob file storage_object issue ticket project order customer entity record item"
    " run provider input output memory translation i18n map public pub publishable host start end"
    " evaluated next page correlation aggregation tenant pagination cursor continuation"
)
_KEY_OWNERS = _any_of(
    "api access account encryption decryption private secret signing subscription master hmac"
    " auth ssh"
)
_PASS_OWNERS = _any_of(
    "db database mysql pg postgres redis mongo smtp mail email ftp ssh ldap proxy admin root user"
    " login auth keystore store key mariadb sql oracle elastic neo4j kafka rabbit rabbitmq amqp mq"
    " imap sftp vpn wifi api app service"
)
_TOKEN_OWNERS = _any_of(
    "access refresh id api auth oauth bearer session secret security private personal bot app"
    " github gh gitlab slack vault hf npm csrf xsrf jwt reset"
)

_PLACEHOLDER = re.compile(
    rf"{re.escape(MASK)}|[*xX•]{{3,}}|\.\.\.|<[\w -]+>|\$[A-Z]+_[A-Z0-9_]+|\$\{{\w+\}}"
    r"|\$?\{\{[\w. ]+\}\}|"
)
_PATH = re.compile(
    r"(?:~|\.{0,2}|[A-Z]:)(?:[/\\]+[\w.-]{1,24})+[/\\]*|[\w./-]{1,64}\.(?:json|ya?ml|pem|txt)"
)
_ORDINARY_WORD = re.compile(
    r"""[^\W\d_]?[^\W\dA-Z_]{0,14}(?:[_'’-][^\W\dA-Z_]{1,12})?[.,!?:]*  # word, usd-coin
    | [$\d]?[a-z]{0,3}[A-Z]{1,6}\d{0,4}(?:[./-][A-Za-z\d]{1,4})?,?     # WBTC, stETH, USDC.e
    | [A-Z]{7,10} | <\|\w+\|>                                           # BABYDOGE, <|end|>
    | [-+$]?\d{1,5}(?:[.,]\d+)?%? | [oO][aA]uth2 | 0x[0-9a-fA-F]{40}     # a contract's address
    | \W{1,3}""",  # noqa: RUF001
    re.VERBOSE,
)
_TELLING = re.compile(r"(?i)^(?:bearer|basic|token) |[_-](?:secret|token|key|pass)|secret[_-]")
_KEY_TEXT = re.compile(r"[\w.:~+/=-]{12,}", re.ASCII)
_NOT_A_KEY = re.compile(r"(?:.*/)?[^/]*\.[a-z][a-z0-9]{1,6}|arn:.*|.*://.*")
_MIXED = re.compile(r"(?=.*[A-Za-z]{2})(?=.*\d)[^\s(\[/-]{7,}")
_PIECE = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_LONG_RUN = re.compile(r"[A-Za-z0-9]{8,}")
_WORD_OF_NAME = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_SCHEMA_KEYS = {"type", "title", "description", "format", "pattern", "minLength", "maxLength"}
_LOOK = 256
"""How much of a value is judged."""


def _is_given(value: Any) -> bool:
    if type(value) is str:
        return _PLACEHOLDER.fullmatch(value) is None
    if type(value) is dict and "type" in value and value.keys() <= _SCHEMA_KEYS:
        return False  # it describes an argument, as in a tool's schema
    return value is not None and type(value) is not bool


def is_unusual(value: Any) -> bool:
    """Whether it is anything but plain words, a ticker, a small number or a path."""
    if isinstance(value, int | float):
        return abs(value) >= 100_000
    if not _is_given(value):
        return False
    if not isinstance(value, str):
        return True
    start = value[:_LOOK]
    if _is_path(start):
        return False
    return bool(_TELLING.search(start)) or not all(map(_ORDINARY_WORD.fullmatch, start.split()))


def _is_path(text: str) -> bool:
    """Base64 can start with a slash too."""
    return _PATH.fullmatch(text) is not None and not is_random(text)


def is_random(value: Any) -> bool:
    """Whether it looks generated: one long word that keeps changing its kind of character."""
    if isinstance(value, bytes):
        return len(value) >= 16
    if not isinstance(value, str) or not _KEY_TEXT.fullmatch(start := value[:_LOOK]):
        return False
    return not _NOT_A_KEY.fullmatch(start) and any(map(_is_jumbled, _LONG_RUN.findall(start)))


def _is_jumbled(run: str) -> bool:
    pieces = _PIECE.findall(run)
    is_long = len(run) >= 24 and (len(pieces) == 1 or not run.isalpha())
    return is_long or (len(pieces) >= 3 and len(run) < 3.6 * len(pieces))


def _is_password(value: Any) -> bool:
    """`pass` is also a count or a verdict, and `PWD` a folder."""
    if isinstance(value, str):
        return len(value) > 5 and _is_given(value) and not _is_path(value[:_LOOK])
    return is_unusual(value)


def stands_out(value: Any) -> bool:
    """Whether it is random, or mixes letters and digits as a password that someone chose does."""
    is_mixed = isinstance(value, str) and _MIXED.fullmatch(value[:_LOOK])
    return bool(is_mixed) or is_random(value)


def _is_login(value: Any) -> bool:
    """An address is left to the scan of its text, which masks the password and shows the host."""
    is_address = isinstance(value, str) and re.search(r"://|@tcp\(|(?i:host|server)=", value)
    return not is_address and is_unusual(value)


def _holds(test: Test) -> Test:
    """A token may be described by an object, and there may be a list of them."""

    def holds(value: Any, depth: int = 2) -> bool:
        if depth and isinstance(value, Mapping | list | tuple):
            items = value.values() if isinstance(value, Mapping) else value
            return any(holds(item, depth - 1) for item in items)
        is_inside = depth < 2  # beside an amount or an address, only what stands out counts
        is_judged = stands_out(value) if is_inside else isinstance(value, str | bytes | int)
        return is_judged and test(value)

    return holds


_is_token, _is_key = _holds(is_unusual), _holds(is_random)

# The first that fits the end of a name decides. Words are joined by `_`, which may be left out.
_TESTS: list[tuple[str, Test | None]] = [
    (rf"(?:{_any_of(_PASSWORDS)}|secret)s?", _is_given),
    (r"\b(?:cvv|cvc|mnemonic)|(?:seed|recovery)_?phrase", _is_given),
    (rf"\b{_CURSORS}_?tokens?|\b{_IDENTIFIERS}_?keys?|\bkeys?(?<!_key)(?<!_keys)", None),
    (rf"(?:api_?|\b{_KEY_OWNERS}_?)keys?|\b{_TOKEN_OWNERS}_?token", _is_given),
    (rf"\b{_PASS_OWNERS}_?(?:pass|pwd|pw)", _is_given),
    (r"authorization|cookies?|credentials?|\b(?:auth|bearer|jwt|dsn|creds?)", _is_login),
    (r"(?:^pass|\bpwd|\bpw|\bpsk)", _is_password),
    (r"\bpass", stands_out),
    (r"token", _is_token),
    (r"\b(?:keys?|tokens|pat|sessionid)", _is_key),
]  # fmt: skip
_COMPILED = [
    (re.compile("(?:{})(?:_{})*\\Z".format(names.replace(r"\b", "(?<![a-z])"), SUFFIX)), test)
    for names, test in _TESTS
]


@lru_cache(maxsize=4096)
def _test_for(name: str) -> Test | None:
    words = "_".join(_WORD_OF_NAME.findall(name[-64:])).lower()
    return next((test for names, test in _COMPILED if names.search(words)), None)


class Names:
    """Chooses the test for a name. Without `guesses`, a token or key of no known kind has none."""

    def __init__(self, reveal: Iterable[str] = (), *, guesses: bool = True) -> None:
        self.revealed = frozenset(map(_spelled_plainly, reveal))
        self.guesses = guesses

    def test_for(self, name: str, after: str | None = None) -> Test | None:
        """In prose, the word that a name comes `after` may be a part of it: `API key`."""
        test = _test_for(f"{after} {name}" if after and name.isalpha() else name)
        if test is None or (self.revealed and _spelled_plainly(name) in self.revealed):
            return None
        return test if self.guesses or test not in (_is_token, _is_key, stands_out) else None


def _spelled_plainly(name: str) -> str:
    """`--share-token`, `shareToken` and `SHARE_TOKEN` are one name."""
    return re.sub(r"[\W_]", "", name).lower()
