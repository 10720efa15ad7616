"""Finding plugins and calling them."""

import logging
import os
import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property, partial
from importlib.metadata import EntryPoint, entry_points
from typing import Any

import pluggy

from langchain_aro import hookspecs
from langchain_aro.errors import AROError, StoreError
from langchain_aro.store import Store, builtin

GROUP = "langchain_aro"
DEFAULT_STORE = ".aro"
_STORE_PLUGINS = {"postgres": "langchain-aro-postgres", "postgresql": "langchain-aro-postgres"}
_ARTIFACT_PLUGINS = {"s3": "langchain-aro-s3"}

log = logging.getLogger("langchain_aro")


class PluginError(AROError):
    """A plugin cannot be loaded."""


@cache
def installed() -> tuple[EntryPoint, ...]:
    return tuple(entry_points(group=GROUP))


def store_location(given: str | os.PathLike[str] | None) -> str:
    return os.fspath(given or os.environ.get("ARO_STORE") or DEFAULT_STORE)


class Plugins:
    """The installed plugins, and those given to one recorder."""

    def __init__(self, given: Iterable[object] = (), *, discover: bool = True) -> None:
        self.manager = pluggy.PluginManager(GROUP)
        self.manager.add_hookspecs(hookspecs)
        self.manager.register(builtin)
        self.hook = self.manager.hook
        for entry in installed() if discover else ():
            try:
                self.register(entry.load())
            except Exception as error:
                # Going on without it could mean going on without a redactor or an archive.
                raise PluginError(
                    f"The plugin {entry.name!r} ({entry.value}) failed to load: {error}."
                    " Repair or uninstall it."
                ) from error
        for plugin in given:
            try:
                self.register(plugin)
            except Exception as error:
                name = getattr(plugin, "__name__", type(plugin).__name__)
                raise PluginError(f"The plugin {name} cannot be used: {error}.") from error

    def register(self, plugin: object) -> list[str]:
        """Returns the names of its hooks."""
        if isinstance(plugin, type):
            raise TypeError("it is a class, and a plugin is a module or an instance")
        if not self.manager.is_registered(plugin):
            name = f"{self.manager.get_canonical_name(plugin)}@{id(plugin)}"
            self.manager.register(plugin, name=name)
            self.manager.check_pending()
        if callers := self.manager.get_hookcallers(plugin):
            return sorted({caller.name for caller in callers})
        raise TypeError("none of its functions is marked with @hookimpl")

    def open_store(self, location: str | os.PathLike[str] | Store | None, *, create: bool) -> Store:
        if isinstance(location, Store):
            return location
        url = store_location(location)
        store: Store | None = self.hook.aro_open_store(url=url, create=create)
        if store is None:
            otherwise = "Install one that does, or give a path for SQLite."
            raise StoreError(_no_plugin(url, "stores", _STORE_PLUGINS, otherwise))
        return store

    def open_artifact(self, url: str) -> Any:
        """A context manager that gives a binary stream."""
        stream = self.hook.aro_open_artifact(url=url)
        if stream is None:
            raise PluginError(_no_plugin(url, "artifacts", _ARTIFACT_PLUGINS, "Download the file."))
        return stream

    @cached_property
    def middleware(self) -> list[hookspecs.ToolMiddleware]:
        """Outermost first."""
        return list(self.hook.aro_tool_middleware())

    def implementations(self, name: str) -> list[partial[Any]]:
        """Each plugin's side of a hook, to be called one by one with all of its arguments."""
        return [partial(_call, each) for each in reversed(getattr(self.hook, name).get_hookimpls())]

    def notify(self, name: str, **arguments: Any) -> None:
        """Tell each observer. One that fails harms neither the run nor the others."""
        for observer in self.implementations(name):
            try:
                observer(**arguments)
            except Exception:
                log.exception("A plugin failed in %s, and was ignored", name)


def _no_plugin(url: str, what: str, known: Mapping[str, str], otherwise: str) -> str:
    """Only the scheme is shown, as the rest may hold a password."""
    scheme = re.findall(r"([\w+.-]*)://", url)[0]
    fix = otherwise
    if plugin := known.get(scheme.partition("+")[0]):
        fix = f"Install {plugin} from a clone of the project: pip install ./plugins/{plugin}"
    return f"No installed plugin opens {scheme}:// {what}. {fix}"


def _call(implementation: pluggy.HookImpl, **arguments: Any) -> Any:
    return implementation.function(*(arguments[name] for name in implementation.argnames))
