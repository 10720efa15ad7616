"""Whose request a run is: the entries of its `configurable` and its context.

A later request with the same `run_key` must have the same entries. Otherwise two customers who
happen on one key would get each other's results.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from langchain_aro.capture.recording.plain_objects import attributes_of, callers_in, comparable
from langchain_aro.errors import ConflictError, UsageError
from langchain_aro.ledger.project import Project
from langchain_aro.values.encode import Encoder, is_credential
from langchain_aro.values.fields import has_fields
from langchain_aro.values.identity import Identity, given_fields
from langchain_aro.values.redact import MASK, Redactor
from langchain_aro.values.table import ValueTable

Entries = dict[str, str]
"""A digest for each entry, by a name such as `configurable.user_id` or `context.tenant`."""

_ANY_VALUE = ""
"""Stands for a credential, which may be renewed."""
_FRAMEWORK_NAMES = frozenset({"run_key", "run_id", "thread_id", "assistant_id", "graph_id"})
_FRAMEWORK_PREFIXES = ("__", "checkpoint_", "langgraph_", "langsmith_", "ls_")
_DEFAULT_RULES = Redactor()


def names_that_vary(given: Any) -> frozenset[str]:
    """Checks `wrap(varies=...)`."""
    names = [*given] if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not all(isinstance(name, str) and name for name in names):
        raise UsageError(f'varies= takes names, such as ["request_id"], not {given!r:.80}.')
    return frozenset(names)


def entries_of(project: Project, configurable: Mapping[str, Any], context: Any) -> Entries:
    values = {"configurable": configurable, "context": context}
    if has_fields(type(context)):
        values["context"] = given_fields(context)
    elif not (context is None or isinstance(context, Collection)):
        values["context"] = context if Identity(context).exact else attributes_of(context)
    entries = {}
    for place, members in values.items():
        if isinstance(members, Mapping):
            for name, given in members.items():
                if not _is_the_frameworks(str(name)) and (value := comparable(given)) is not None:
                    entries[f"{place}.{name}"] = _digest(project, str(name), value)
        elif (value := comparable(members)) is not None:
            entries[place] = _digest(project, place, value)
    return entries


def _is_the_frameworks(name: str) -> bool:
    return name in _FRAMEWORK_NAMES or name.startswith(_FRAMEWORK_PREFIXES)


def _digest(project: Project, name: str, value: Any) -> str:
    """Of a value that holds a credential, such as a dict of headers, the rest still counts."""
    if is_credential(project.redactor, name, value):
        shown = ValueTable().readable(Encoder(_DEFAULT_RULES).encode({name: value}))[name]
        if shown != MASK:
            value = shown
        elif callers := callers_in(value):  # such as auth={"user_id": ..., "token": ...}
            return _digest(project, "", callers)
        else:
            return _ANY_VALUE
    return project.digest(Identity(value).data)


def refuse_if_other(
    run_id: str, first: Entries, given: Entries, varies: Collection[str], *, may_omit: bool
) -> None:
    """With `may_omit` the request continues the run, and need not repeat every entry."""
    names = given.keys() if may_omit else given.keys() | first.keys()
    differing = sorted(
        name
        for name in names
        if first.get(name) != given.get(name)
        and _ANY_VALUE not in (first.get(name), given.get(name))
        and not (name in varies or _bare(name) in varies)
    )
    if differing:
        raise ConflictError(
            f"This run_key belongs to run {run_id}, which had another"
            f" {' and another '.join(differing)}. Use a new run_key for a new request. If it is"
            " the same request, name what may differ between its tries:"
            f" wrap(..., varies={sorted(set(map(_bare, differing)))})."
        )


def identifying(entries: Entries, varies: Collection[str]) -> Entries:
    """Without the credentials, and without the entries that may vary."""
    return {
        name: digest
        for name, digest in entries.items()
        if digest != _ANY_VALUE and not (name in varies or _bare(name) in varies)
    }


def _bare(name: str) -> str:
    return name.partition(".")[2] or name
