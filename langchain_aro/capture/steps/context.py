"""What the body of a tool, model or step can know about the call that it is part of."""

from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar
from typing import Any, Generic, TypeVar

from langchain_aro.capture.matching.state import AttemptSpan
from langchain_aro.capture.steps.provider_keys import KeyFamily
from langchain_aro.errors import UsageError

_T = TypeVar("_T")

running_body: ContextVar[AttemptSpan | None] = ContextVar("aro_body", default=None)
_provider_key: ContextVar[str | KeyFamily | None] = ContextVar("aro_provider_key", default=None)


class setting(Generic[_T]):
    """Never hold this across a `yield`, where the value would leak to the consumer."""

    def __init__(self, variable: ContextVar[_T], value: _T) -> None:
        self._variable, self._value = variable, value

    def __enter__(self) -> None:
        self._token = self._variable.set(self._value)

    def __exit__(self, *_: object) -> None:
        self._variable.reset(self._token)


def idempotency_key() -> str:
    """The key to hand to the provider. Every attempt at the same effect gets the same one."""
    key = _provider_key.get()
    if key is None:
        raise UsageError(
            "idempotency_key() works only inside a guarded tool, or a tool or step of a"
            " wrapped run."
            " Call it there, and pass the key to the code that needs it."
        )
    return key.own if isinstance(key, KeyFamily) else key


def providing(key: str | KeyFamily | None) -> AbstractContextManager[None]:
    """With `None`, the key stays what it is."""
    return nullcontext() if key is None else setting(_provider_key, key)


def key_for_step(
    name: str, arguments: Any, *, has_effect: bool
) -> AbstractContextManager[KeyFamily | None]:
    """The provider key of a step inside a guarded tool. Any other step has none of this kind."""
    around = _provider_key.get()
    if isinstance(around, KeyFamily):
        return around.child(name, arguments, has_effect=has_effect)
    return nullcontext()
