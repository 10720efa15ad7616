"""A package's public names, each imported when it is first asked for."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module

_SERVER_EXTRA = ("httptools", "ruamel", "starlette", "uvicorn")


def importer(package: str, exports: Mapping[str, Sequence[str]]) -> Callable[[str], object]:
    """The package's `__getattr__`. `exports` has the names that each of its modules supplies."""
    homes = {name: module for module, names in exports.items() for name in names}

    def load(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        try:
            return getattr(import_module(f"{package}.{homes[name]}"), name)
        except ModuleNotFoundError as error:
            if (error.name or "").partition(".")[0] not in _SERVER_EXTRA:
                raise
            raise ModuleNotFoundError(
                f"{name} needs {error.name}. Install langchain-aro with its `server` extra.",
                name=error.name,
            ) from None

    return load
