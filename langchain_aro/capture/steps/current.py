"""Giving a context variable a value for the length of a block."""

from contextvars import ContextVar
from typing import Generic, TypeVar

_T = TypeVar("_T")


class Setting(Generic[_T]):
    def __init__(self, variable: ContextVar[_T], value: _T) -> None:
        self._variable, self._value = variable, value

    def __enter__(self) -> None:
        self._token = self._variable.set(self._value)

    def __exit__(self, *_: object) -> None:
        self._variable.reset(self._token)
