"""Whether a tool can tell who calls it, judged from its code and that of its helpers."""

import inspect
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import CodeType, FunctionType
from typing import Any

from langchain_core.language_models import BaseLanguageModel
from langchain_core.runnables import Runnable
from langchain_core.tools import BaseTool

from langchain_aro.values.types import hints_of

_TYPES = re.compile(r"RunnableConfig|Runtime\b")
_GETTERS = frozenset({"get_runtime", "get_config", "ensure_config"})
_DEPTH = 4


def reads_config(body: Callable[..., Any]) -> bool:
    """It is given the config or the runtime, fetches one, or runs a chain or graph, which may."""
    hints = " ".join(map(str, hints_of(_plain(body)).values()))
    if _TYPES.search(hints):
        return True
    level, seen = [body], set()
    for _ in range(_DEPTH):
        following: list[Callable[..., Any]] = []
        for each in level:
            function = _plain(each)
            if not (code := getattr(function, "__code__", None)) or function in seen:
                continue
            seen.add(function)
            names = _names_in(code)
            used = list(_used_by(function, getattr(each, "__self__", None), names))
            if not _GETTERS.isdisjoint(names) or any(map(_passes_it_on, used)):
                return True
            following += filter(_is_a_helper, used)
        level = following
    return False


def _plain(body: Any) -> Any:
    return inspect.unwrap(getattr(body, "func", body))  # through a partial and decorators


def _names_in(code: CodeType) -> set[str]:
    inner = (_names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)


def _used_by(function: Any, own: object, names: set[str]) -> Iterator[Any]:
    """The globals and outer variables that it names, and their attributes. No property is run."""
    values = [function.__globals__[name] for name in names & function.__globals__.keys()]
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # it has not been assigned yet
            values.append(cell.cell_contents)
    yield from values
    for value in own, *values:
        yield from (inspect.getattr_static(value, name, None) for name in names)


def _passes_it_on(value: object) -> bool:
    cls = type(value)  # a lazy proxy would be woken by `isinstance`
    return issubclass(cls, Runnable) and not issubclass(cls, BaseTool | BaseLanguageModel)


def _is_a_helper(value: Any) -> bool:
    if type(value) is not FunctionType:
        return False
    package = (value.__module__ or "").partition(".")[0]
    return not (
        package in sys.stdlib_module_names or package.startswith(("langchain", "langgraph"))
    )
