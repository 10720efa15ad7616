"""Finding plugins and calling them."""

import logging
import os
from collections.abc import Iterable
from functools import cache, cached_property, partial
from importlib.metadata import EntryPoint, entry_points
from typing import Any
from urllib.parse import urlsplit

import pluggy

from langchain_aro import hookspecs
from langchain_aro.errors import AROError, StoreError
from langchain_aro.store import Store, builtin

GROUP = "langchain_aro"
DEFAULT_STORE = ".aro"
_KNOWN_STORES = {"postgres": "langchain-aro-postgres", "postgresql": "langchain-aro-postgres"}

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

    def __init__(self, given: Iterable[object] = ()) -> None:
        self.manager = pluggy.PluginManager(GROUP)
        self.manager.add_hookspecs(hookspecs)
        self.manager.register(builtin)
        self.hook = self.manager.hook
        for entry in installed():
            try:
                self._register(entry.load())
            except Exception as error:
                # Going on without it could mean going on without a redactor or an archive.
                raise PluginError(
                    f"The plugin {entry.name!r} ({entry.value}) failed to load: {error}."
                    " Repair or uninstall it."
                ) from error
        for plugin in given:
            self._register(plugin)

    def _register(self, plugin: object) -> None:
        if not self.manager.is_registered(plugin):
            self.manager.register(
                plugin, name=f"{self.manager.get_canonical_name(plugin)}@{id(plugin)}"
            )
            self.manager.check_pending()

    def open_store(self, location: str | os.PathLike[str] | Store | None, *, create: bool) -> Store:
        if isinstance(location, Store):
            return location
        url = store_location(location)
        store: Store | None = self.hook.aro_open_store(url=url, create=create)
        if store is None:
            scheme = urlsplit(url.partition("://")[0] + "://").scheme
            plugin = _KNOWN_STORES.get(scheme)
            fix = (
                f"Install {plugin} from a clone of the project: pip install ./plugins/{plugin}"
                if plugin
                else "Install a plugin that does, or give a path for SQLite."
            )
            raise StoreError(f"No installed plugin opens {scheme}:// stores. {fix}")
        return store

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


def _call(implementation: pluggy.HookImpl, **arguments: Any) -> Any:
    return implementation.function(*(arguments[name] for name in implementation.argnames))
