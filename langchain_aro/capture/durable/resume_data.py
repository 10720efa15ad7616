"""What a wrapped run keeps privately in the ledger, secrets included, so that it can be resumed."""

from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec
from langchain_core.runnables import RunnableConfig
from msgspec import UNSET

from langchain_aro.errors import NotRestorableError
from langchain_aro.journal.stored import read_events
from langchain_aro.ledger.records import PrivateRecord, record_in
from langchain_aro.ledger.runs import private_id
from langchain_aro.store import Store
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import private_copy
from langchain_aro.values.table import Node, ValueTable

_R = TypeVar("_R", bound=PrivateRecord)
_CONFIG_KEYS = ("metadata", "tags", "recursion_limit", "max_concurrency", "run_name")
_CALL_OPTIONS = ("context", "durability", "interrupt_before", "interrupt_after")


class FirstRequest(PrivateRecord):
    """The request that started the run."""

    stored_as = "opening"

    input: Node = None
    state: Node = None
    run_key: str | None = None
    thread_id: Node = None
    is_async: bool = False


class Settings(PrivateRecord):
    """The config and context, which can hold credentials. They go when the run completes."""

    stored_as = "settings"

    config: Node = None
    options: Node = None

    @classmethod
    def of(cls, config: RunnableConfig, options: Mapping[str, Any]) -> "Settings":
        given: dict[str, Any] = {key: value for key, value in config.items() if key in _CONFIG_KEYS}
        given["metadata"] = dict(given.get("metadata") or {})
        configurable = config.get("configurable", {})
        given["configurable"] = {k: v for k, v in configurable.items() if not k.startswith("__")}
        stored = {key: options[key] for key in _CALL_OPTIONS if key in options}
        return cls(config=private_copy(given), options=private_copy(stored))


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
    if b'{"$ref":' in claim.data:
        whole = ValueTable(read_events(store, run_id)).inline(msgspec.json.decode(claim.data))
        claim = claim._replace(data=msgspec.json.encode(whole))
    return record_in(claim, kind)


def restored(node: Node, what: str, run_id: str) -> Any:
    try:
        return restore(node)
    except NotRestorableError as error:
        raise NotRestorableError(
            f"The {what} of run {run_id} cannot be restored: {error}. Call the wrapper again with"
            " the run's own input and run_key."
        ) from None
