"""What a wrapped run keeps privately in the ledger, secrets included, so that it can be resumed."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Literal, TypeVar

import msgspec
from langchain_core.runnables import RunnableConfig
from msgspec import UNSET

from langchain_aro.capture.durable.credentials import lock, may_hold_credentials, unlock
from langchain_aro.capture.recording.identity import Entries
from langchain_aro.capture.upstream.checkpoints import own_entries
from langchain_aro.errors import NotRestorableError
from langchain_aro.journal.stored import with_values
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import PrivateRecord, record_in
from langchain_aro.ledger.runs import private, private_id
from langchain_aro.store import Put, Store
from langchain_aro.store.encryption import is_encrypted
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import private_copy
from langchain_aro.values.table import Node

_R = TypeVar("_R", bound=PrivateRecord)
_CONFIG_KEYS = ("metadata", "tags", "recursion_limit", "max_concurrency", "run_name")
_SHOWN_AS = {"config": "config", "options": "context"}
_CALL_OPTIONS = ("context", "durability", "interrupt_before", "interrupt_after")


class FirstRequest(PrivateRecord):
    """The request that started the run."""

    stored_as = "opening"

    input: Node = None
    state: Node = None
    run_key: str | None = None
    thread_id: Node = None
    is_async: bool = False
    entries: Entries | None = None
    """Release 1.0.0 stored none."""
    is_amended: bool = False
    """`input` is more than the caller sent: it answers the calls that another run left open."""
    signs: list[str] = []
    """Digests that tell its agent from others, if that was given no name."""


class Settings(PrivateRecord):
    """The config and context, which can hold credentials. They go when the run completes."""

    stored_as = "settings"

    config: Node = None
    options: Node = None
    locked: dict[str, bytes] = {}
    """Either of the two, encrypted, if it may hold credentials and the store is plain."""

    @classmethod
    def of(
        cls, project: Project, run_id: str, config: RunnableConfig, options: Mapping[str, Any]
    ) -> "Settings":
        given: dict[str, Any] = {key: value for key, value in config.items() if key in _CONFIG_KEYS}
        given["metadata"] = dict(given.get("metadata") or {})
        configurable = own_entries(config)
        given["configurable"] = {k: v for k, v in configurable.items() if not k.startswith("__")}
        stored = {key: options[key] for key in _CALL_OPTIONS if key in options}
        settings = cls()
        for part, value in ("config", given), ("options", stored):
            node = private_copy(value)
            if is_encrypted(project.store) or not may_hold_credentials(value, project.redactor):
                setattr(settings, part, node)
            else:
                settings.locked[part] = lock(msgspec.json.encode(node), _place(part, run_id))
        return settings

    def restored(self, part: Literal["config", "options"], run_id: str) -> Any:
        node = getattr(self, part)
        if part in self.locked:
            node = msgspec.json.decode(unlock(self.locked[part], _place(part, run_id)))
        return restored(node, _SHOWN_AS[part], run_id)

    def if_restorable(self, part: Literal["config", "options"], run_id: str) -> Any:
        with suppress(NotRestorableError):
            return self.restored(part, run_id) or {}
        return {}


def renewed_settings(
    project: Project, run_id: str, config: RunnableConfig, options: Mapping[str, Any]
) -> list[Put]:
    """The write that stores what a later request brings, such as a new token, for recovery."""
    claim = project.store.claim(private_id(run_id, Settings.stored_as))
    if claim is None:
        return []
    stored = record_in(claim, Settings)
    config = stored.if_restorable("config", run_id) | {k: v for k, v in config.items() if v}
    options = stored.if_restorable("options", run_id) | dict(options)
    renewed = private(project, run_id, Settings.of(project, run_id, config, options))
    return [Put(renewed.claim, claim.version)]


def _place(part: str, run_id: str) -> str:
    """What the ciphertext is bound to, so it never changes."""
    return f"{_SHOWN_AS[part]} of run {run_id}"


class Outcome(PrivateRecord):
    """How the last attempt ended."""

    stored_as = "outcome"

    output: Node = UNSET
    style: str = ""
    """The options that shaped the output."""
    is_one_chunk: bool = False
    """Whether a stream of the run comes to just the output."""
    error: Node = UNSET


def style_of(options: Mapping[str, Any]) -> str:
    defaults = {"stream_mode": "values", "version": "v1", "output_keys": None}
    return "".join(
        f"{key}={options[key]};"
        for key, usual in defaults.items()
        if options.get(key, usual) != usual
    )


def load(store: Store, run_id: str, kind: type[_R]) -> _R:
    claim = store.claim(private_id(run_id, kind.stored_as))
    if claim is None:
        return kind()
    return record_in(claim._replace(data=with_values(store, run_id, claim.data)), kind)


def config_and_options(store: Store, run_id: str) -> tuple[RunnableConfig, dict[str, Any]]:
    """What a run is resumed with when no caller brings them."""
    settings = load(store, run_id, Settings)
    config: RunnableConfig = settings.restored("config", run_id) or RunnableConfig()
    return config, settings.restored("options", run_id) or {}


def restored(node: Node, what: str, run_id: str) -> Any:
    try:
        return restore(node)
    except NotRestorableError as error:
        raise NotRestorableError(
            f"The {what} of run {run_id} cannot be restored: {error}. Call the wrapper again with"
            " the run's own input and run_key."
        ) from None
