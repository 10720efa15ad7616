"""Exceptions as data. What comes back reads as the original did: its text reaches prompts."""

from collections.abc import Callable
from typing import Any

from langchain_aro.values import types


def describe(error: BaseException) -> dict[str, Any]:
    cls = type(error)
    lineage = getattr(cls, "_stands_in_for", None) or [
        types.learn(base) for base in cls.__mro__ if issubclass(base, BaseException)
    ]
    attributes = {key: value for key, value in vars(error).items() if not key.startswith("__")}
    return {
        "type": lineage[0],
        "bases": [name for name in lineage[1:] if name not in ("Exception", "BaseException")],
        "text": _attempt(str, error),
        "repr": _attempt(repr, error),
        "args": list(error.args),
        "attributes": attributes,
    }


def _attempt(render: Callable[[object], str], error: BaseException) -> str:
    try:
        return render(error)
    except Exception:
        return type(error).__name__


def revive(parts: dict[str, Any]) -> BaseException:
    """The exception itself if the program names its class, else a stand-in for it.

    No constructor runs: many need arguments that the exception does not keep.
    """
    lineage = [parts["type"], *parts["bases"]]
    for name in [*lineage, "Exception"]:
        cls = types.lookup(name)
        if cls is None or not issubclass(cls, Exception):
            continue
        try:
            if name == lineage[0]:
                error = _instance(cls, parts)
                if (_attempt(str, error), _attempt(repr, error)) == (parts["text"], parts["repr"]):
                    return error
            return _instance(_stand_in(cls, lineage, parts), parts)
        except TypeError:  # a final class, or one that only its own code can make
            continue
    raise AssertionError("Exception itself can always be made")


def _stand_in(base: type, lineage: list[str], parts: dict[str, Any]) -> type[Exception]:
    module, _, name = lineage[0].rpartition(".")
    members = {
        "__module__": module or "builtins",
        "__str__": lambda _: parts["text"],
        "__repr__": lambda _: parts["repr"],
        "_stands_in_for": lineage,
    }
    return type(name, (base,), members)


def _instance(cls: type[Exception], parts: dict[str, Any]) -> Exception:
    native = next(
        base
        for base in cls.__mro__
        if vars(base).get("__module__") in (None, "builtins")
        and not hasattr(base, "_stands_in_for")
    )
    error: Exception = native.__new__(cls)  # type: ignore[call-overload]
    if issubclass(native, OSError):
        OSError.__init__(error, *parts["args"])
    error.args = tuple(parts["args"])
    vars(error).update(parts["attributes"])
    return error
