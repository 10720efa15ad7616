"""Exceptions as data. What comes back reads as the original did: its text reaches prompts."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import is_dataclass
from inspect import ismemberdescriptor
from itertools import islice, pairwise
from typing import Any, NoReturn

from pydantic import BaseModel, ValidationError
from pydantic_core import InitErrorDetails, PydanticCustomError

from langchain_aro.errors import NotRestorableError
from langchain_aro.values import types

OnLoss = Callable[[NotRestorableError], NoReturn]

_MOST_CAUSES = 8


def describe(error: BaseException) -> dict[str, Any]:
    cls, lineage = type(error), _lineage(error)
    held = vars(error) | {
        name: getattr(error, name) for name in _slots(cls) if hasattr(error, name)
    }
    attributes = {key: value for key, value in held.items() if not key.startswith("__")}
    parts: dict[str, Any] = {
        "type": lineage[0],
        "bases": [name for name in lineage[1:] if name not in ("Exception", "BaseException")],
        "text": _attempt(str, error),
        "repr": _attempt(repr, error),
        "args": list(error.args),
        "attributes": attributes,
    }
    if isinstance(error, ValidationError):
        parts |= {
            "title": error.title,
            "errors": error.errors(include_url=False, include_context=False),
        }
    if isinstance(error, OSError):
        parts["os"] = _os_fields(error)
    if fields := {key: plain for key, value in attributes.items() if (plain := _numbers(value))}:
        parts["fields"] = fields
    if causes := list(map(_lineage, islice(_causes(error), _MOST_CAUSES))):
        parts["causes"] = causes
    return parts


def _lineage(error: BaseException) -> list[str]:
    cls = type(error)
    return getattr(cls, "_stands_in_for", None) or [
        types.learn(base) for base in cls.__mro__ if issubclass(base, BaseException)
    ]


def _causes(error: BaseException) -> Iterator[BaseException]:
    """Only their classes are kept. An error is often wrapped to hide what its cause says."""
    while error.__cause__ is not None:
        yield (error := error.__cause__)


def _slots(cls: type) -> list[str]:
    classes = (base for base in cls.__mro__ if "__slots__" in vars(base))
    return [
        name
        for base in classes
        for name, member in vars(base).items()
        if ismemberdescriptor(member)
    ]


def _os_fields(error: OSError) -> list[Any]:
    return [error.errno, error.strerror, error.filename]


def _numbers(thing: object) -> dict[str, Any]:
    """Those of an object that the codec leaves out, such as a response's `status_code`.

    Its text is left out too, as a request holds credentials.
    """
    if isinstance(thing, BaseModel | BaseException | type) or is_dataclass(thing):
        return {}
    fields = getattr(thing, "__dict__", {}).items()
    return {k: v for k, v in fields if type(v) in (int, float, bool) and not str(k).startswith("_")}


def _attempt(render: Callable[[object], str], error: BaseException) -> str:
    try:
        return render(error)
    except Exception:
        return type(error).__name__


class Lost:
    """Stands for an attribute of an error that could not be recorded, such as an HTTP response.

    It has the plain fields of the original. Asking it for more must not pass for another error.
    """

    def __init__(self, what: str, fields: dict[str, Any], on_loss: OnLoss) -> None:
        vars(self).update(fields, _what=what, _on_loss=on_loss)

    def __repr__(self) -> str:
        return f"<{self._what}>"

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        self._on_loss(
            NotRestorableError(
                f"The code reads `{name}` of a {self._what} in a replayed error, and that was not"
                " recorded. Catch the error inside the tool or step, and return plain data."
            )
        )


def revive(parts: dict[str, Any], *, strict: bool) -> BaseException:
    """An exception of the recorded class, if this process has loaded that class.

    Otherwise no `except` clause can be trusted to take the same way, so that is an error, or
    without `strict` a stand-in. No constructor runs: many need arguments that were not kept.
    """
    chain = [_revive(parts, strict), *map(_empty, parts.get("causes", ()))]
    for error, cause in pairwise(chain):
        object.__setattr__(error, "__cause__", cause)  # its class may be frozen
    return chain[0]


def _empty(lineage: list[str]) -> BaseException:
    for cls in filter(None, map(_loaded, lineage)):
        with suppress(TypeError, KeyError):  # it cannot exist without its content
            return _instance(cls, {"args": [], "attributes": {}})
    return Exception()


def _revive(parts: dict[str, Any], strict: bool) -> BaseException:
    lineage = [parts["type"], *parts["bases"]]
    for name in lineage[:1] if strict else [*lineage, "Exception"]:
        if (cls := _loaded(name)) is None:
            continue
        with suppress(TypeError):  # a final class, or one that only its own code can make
            if name == lineage[0]:
                error = _instance(cls, parts)
                if (_attempt(str, error), _attempt(repr, error)) == (parts["text"], parts["repr"]):
                    return error
            return _instance(_stand_in(cls, lineage, parts), parts)
    if _loaded(lineage[0]):
        fix = "which only its own code can make. Catch it inside the tool or step"
    else:
        fix = "which this process has not loaded. Import it, or name it in ARORecorder(types=...)"
    raise NotRestorableError(f"it raised {lineage[0]}, {fix}")


def _loaded(name: str) -> type[Exception] | None:
    """Found among the classes that exist, so that data never causes an import."""
    known = types.lookup(name)
    if known and "<locals>" not in name:
        return known if issubclass(known, Exception) else None
    found: type[Exception] | None = None
    pending, short_name = deque([Exception]), name.rpartition(".")[2]
    while pending:
        cls = pending.popleft()
        is_named = cls.__name__ == short_name and types.name_of(cls) == name
        if is_named and not hasattr(cls, "_stands_in_for"):
            found = cls  # a function that defines a class does so anew, and the newest is in use
        pending += type.__subclasses__(cls)
    return found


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
    args = parts["args"]
    error: Exception
    if issubclass(cls, ValidationError):
        error = cls.from_exception_data(parts["title"], list(map(_line, parts["errors"])))
    elif issubclass(cls, BaseExceptionGroup):
        error = BaseExceptionGroup.__new__(cls, *args)
    elif issubclass(cls, OSError):
        error = OSError.__new__(cls)
        fields = parts.get("os") or _os_fields(OSError(*args))
        for name, value in zip(("errno", "strerror", "filename"), fields, strict=True):
            if value is not None:  # its text shows a field that is set, even to None
                setattr(error, name, value)
    else:
        error = native.__new__(cls)  # type: ignore[call-overload]
        with suppress(TypeError):  # these fill fields of their own, such as `errno`
            native.__init__(error, *args)  # type: ignore[misc]
    error.args = tuple(args)
    vars(error).update(parts["attributes"])
    for name in vars(error).keys() & _slots(cls):
        object.__setattr__(error, name, vars(error).pop(name))
    return error


def _line(error: dict[str, Any]) -> InitErrorDetails:
    kind = PydanticCustomError(error["type"], error["msg"])
    return {"type": kind, "loc": tuple(error["loc"]), "input": error.get("input")}
