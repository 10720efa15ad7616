"""Nobody is asked to approve a call whose deciding arguments they cannot see."""

from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any
from uuid import UUID

from langchain_aro.capture.matching.changes import VOLATILE
from langchain_aro.errors import UsageError
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.request import InFull
from langchain_aro.values.encode import Encoder
from langchain_aro.values.identity import Identity
from langchain_aro.values.redact import Redactor


def in_full(
    project: Project,
    supplied: Mapping[str, Any],
    declared: Mapping[str, Any],
    actual: Mapping[str, Any],
) -> InFull:
    """A default that is a secret, or an object that cannot be stored, is in the digest alone.

    A validator may put another value in a default's place, and that is the one to approve.
    """
    filled = {n: v for n, v in actual.items() if n in declared and not _differs_each_time(v)}
    shown, defaults = dict(supplied), {**declared, **filled}
    for name, value in defaults.items():
        encoder = Encoder(project.redactor)
        encoder.encode({name: value})
        if encoder.exact and not encoder.masked:
            shown.setdefault(name, value)
    used = Identity({name: supplied.get(name, value) for name, value in defaults.items()})
    return InFull(Encoder(project.redactor).encode(shown), project.digest("defaults", used.data))


def _differs_each_time(value: Any) -> bool:
    """A new id or the time of the call, which nobody could approve beforehand."""
    return isinstance(value, str | UUID | datetime) and bool(VOLATILE.fullmatch(str(value)))


def check_visible(
    tool: str, arguments: Mapping[str, Any], redactor: Redactor, excused: Collection[str]
) -> None:
    """A credential may be masked, since it says who acts and not what is done. Nothing else may."""
    shown, needed = Encoder(redactor), Encoder(redactor.for_sure_secrets())
    hidden = [
        name
        for name, value in arguments.items()
        if name not in excused and shown.encode({name: value}) != needed.encode({name: value})
    ]
    if hidden:
        raise UsageError(
            f"{tool} did not run, and nobody was asked to approve it: the approver would see"
            f" [REDACTED] in {', '.join(hidden)}. If that is no secret, give its name to"
            " ARORecorder(reveal=...), or take it out of redact=. If the approver can decide"
            f" without it, give guarded_tool approve_without={hidden!r}."
        )
