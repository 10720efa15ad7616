"""Keeping the credentials in a run's config and context off the disk.

Recovery needs them, so they are stored, but under a key that stays on this machine. A run that has
none is stored plain, and any machine can recover it.
"""

import logging
import os
import re
from base64 import b64encode
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from cryptography.exceptions import InvalidTag

from langchain_aro.artifact.files import rename_if_new, write_file
from langchain_aro.artifact.gitignore import keep_out_of_git
from langchain_aro.artifact.signing.keyring import Keyring
from langchain_aro.errors import NotRestorableError, UsageError
from langchain_aro.store.encryption import Key, keys_in
from langchain_aro.values.encode import Encoder, Recorded, is_credential, private_copy
from langchain_aro.values.redact import MASK, RedactionError, Redactor
from langchain_aro.values.secrets.names import is_unusual
from langchain_aro.values.table import Node, tag_of

_KEY_FILE = "credentials.key"
_SHORTEST_CREDENTIAL = 8
_SHORT_WORD = re.compile(r"[A-Za-z]{0,7}")
_ORDINARY_NAME = re.compile(
    r"run_key|checkpoint_\w+|(.*[_-])?(id|name|user|tenant|model|provider|locale|language|region)",
    re.IGNORECASE,
)

log = logging.getLogger("langchain_aro")


def may_hold_credentials(settings: Mapping[str, Any], redactor: Redactor) -> bool:
    """Whether redaction would hide part of a config or of a call's options.

    `configurable` and the context are where people put keys, under any name. So all of both
    counts, except numbers, switches and the few names that are plainly something else.
    """
    encoder = Encoder(redactor)
    encoder.encode(dict(settings))
    return encoder.masked or bool(_unexplained(settings) or _hidden_texts(settings.get("context")))


def shown_context(context: object, redactor: Redactor) -> object:
    """A context as its run's first event shows it, with a mask for what may be a credential."""
    if not _hidden_texts(context):
        return context
    return Recorded(_hidden(Encoder(redactor).encode(context), has_entries=True))


def _hidden_texts(context: object) -> set[str]:
    node = private_copy(context)
    return {*texts_in(node)} - {*texts_in(_hidden(node, has_entries=True))}


def _hidden(node: Node, *, has_entries: bool = False) -> Node:
    """A short word, such as a plan or a currency, stays: replay may need it."""
    if isinstance(node, list):
        return [_hidden(part) for part in node]
    if isinstance(node, str):
        return node if _SHORT_WORD.fullmatch(node) else {"$redacted": MASK}
    if not isinstance(node, dict):
        return node
    match tag := tag_of(node):
        case None:
            return {
                name: part
                if name in ("$order", "__unset__") or (has_entries and _is_ordinary(name))
                else _hidden(part)
                for name, part in node.items()
            }
        case "$object" | "$subclass":
            return {tag: [node[tag][0], _hidden(node[tag][1], has_entries=has_entries)]}
        case "$dict":
            return {tag: [[key, _hidden(part)] for key, part in node[tag]]}
        case "$tuple" | "$set" | "$frozenset" | "$deque":
            return {tag: _hidden(node[tag])}
        case "$str" | "$bytes" | "$bytearray" | "$redacted":
            return {"$redacted": MASK}
    return node


def _is_ordinary(name: str) -> bool:
    return bool(_ORDINARY_NAME.fullmatch(name))


def _unexplained(config: Mapping[str, Any]) -> list[Any]:
    return [
        value
        for name, value in config.get("configurable", {}).items()
        if not (isinstance(value, int | float | None) or _is_ordinary(name))
        and not name.startswith("__")  # LangGraph's own
    ]


def without_credentials(
    error: BaseException, *, config: Mapping[str, Any], context: object, redactor: Redactor
) -> BaseException | Recorded:
    """What to store for an error. A provider that refuses a key often quotes it."""
    try:
        known = _credentials_in(config, context, redactor)
        said = "\n".join(texts_in(private_copy(error)))
        if quoted := sorted((text for text in known if text in said), key=len, reverse=True):
            pattern = re.compile("|".join(map(re.escape, quoted)))
            return Recorded(_masked(Encoder(redactor).encode(error), pattern))
    except RedactionError:
        return Recorded(Encoder().encode(RedactionError("A redaction rule failed on this error.")))
    return error


def quotable_credentials(
    config: Mapping[str, Any], context: object, redactor: Redactor
) -> frozenset[str]:
    """Those that the default rules know by name, and so would miss in the middle of a text."""
    given, default = _given(config, context), redactor.without_rules()
    if not is_credential(default, "", given):
        return frozenset()
    found = _with_bare_tokens(_hidden_in(given, default))
    return frozenset(
        text
        for text in found
        if " " not in text and is_unusual(text) and default.text(text) is text
    )


def _credentials_in(config: Mapping[str, Any], context: object, redactor: Redactor) -> set[str]:
    found = _hidden_in(_given(config, context), redactor) | _hidden_texts(context)
    return _with_bare_tokens(found.union(texts_in(private_copy(_unexplained(config)))))


def _given(config: Mapping[str, Any], context: object) -> list[object]:
    configurable = config.get("configurable", {})
    own = {name: value for name, value in configurable.items() if not name.startswith("__")}
    return [own, dict(config.get("metadata") or {}), context]


def _hidden_in(value: object, redactor: Redactor) -> set[str]:
    return {*texts_in(private_copy(value))} - {*texts_in(Encoder(redactor).encode(value))}


def _with_bare_tokens(found: set[str]) -> set[str]:
    """With what follows a word such as `Bearer`, and without what is too short to tell."""
    bare = (text.partition(" ")[2] for text in found if text.count(" ") == 1)
    return {text for text in found.union(bare) if len(text) >= _SHORTEST_CREDENTIAL}


def texts_in(node: Node) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, dict | list):
        for part in node.values() if isinstance(node, dict) else node:
            yield from texts_in(part)


def _masked(node: Node, pattern: re.Pattern[str]) -> Node:
    if isinstance(node, dict):
        return {key: _masked(part, pattern) for key, part in node.items()}
    if isinstance(node, list):
        return [_masked(part, pattern) for part in node]
    return pattern.sub(MASK, node) if isinstance(node, str) else node


def lock(data: bytes, place: str) -> bytes:
    """Encrypt for this machine. With no key and no way to make one, nothing is kept."""
    try:
        return _machine_key(create=True).encrypt(data, place.encode())
    except (OSError, UsageError) as error:
        _warn_once(getattr(error, "strerror", None) or str(error))
        return b""


def unlock(locked: bytes, place: str) -> bytes:
    try:
        return _machine_key(create=False).decrypt(locked, place.encode())
    except (OSError, UsageError, InvalidTag, ValueError):
        raise NotRestorableError(
            f"The {place} may hold credentials, so it was encrypted with the {_KEY_FILE} of the"
            " worker that began the run, which this one lacks. Call the wrapper again with the"
            " run's own input, run_key and credentials. To let any worker recover later runs, give"
            " them all one ARO_ENCRYPTION_KEY (see `aro store encrypt`)."
        ) from None


def _machine_key(*, create: bool) -> Key:
    path = Keyring().home / _KEY_FILE
    if create and not path.exists():
        keep_out_of_git(path.parent, names=[path.name])
        with suppress(FileExistsError):  # of all who find it missing, one makes it
            write_file(str(path), [b64encode(os.urandom(32)), b"\n"], rename=rename_if_new)
    return _parsed(path.read_bytes(), path)


@lru_cache(maxsize=4)
def _parsed(text: bytes, path: Path) -> Key:
    return keys_in(text.decode(errors="replace"), str(path))[0]


@lru_cache(maxsize=4)
def _warn_once(cause: str) -> None:
    log.warning(
        "Runs that have credentials can be resumed only by their callers, as there is no key to"
        " store those with. Set ARO_ENCRYPTION_KEY, or ARO_HOME to a writable folder. %s",
        cause,
    )
