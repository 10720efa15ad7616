"""Finding plugins and calling them."""

import logging
import os
import re
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache, cached_property, partial
from importlib.metadata import EntryPoint, entry_points
from typing import Any

import pluggy

from langchain_aro import hookspecs
from langchain_aro.errors import AROError, StoreError
from langchain_aro.hookspecs import hookimpl
from langchain_aro.store import Store, builtin
from langchain_aro.store.encryption import EncryptingStore, EncryptionKeys, parse_keys
from langchain_aro.values.redact import Rule

GROUP = "langchain_aro"
DEFAULT_STORE = ".aro"
_STORE_METHODS = [name for name in vars(Store) if not name.startswith("_")]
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


class _Manager(pluggy.PluginManager):
    """Holds the built-in plugin, the installed ones, and then `stock`."""

    def __init__(
        self, loaded: Iterable[tuple[EntryPoint, object]], stock: Iterable[object]
    ) -> None:
        super().__init__(GROUP)
        self.shielded: set[pluggy.HookImpl] = set()
        self.add_hookspecs(hookspecs)
        self.register(builtin)
        for entry, plugin in loaded:
            with _loading(entry):
                self.add(plugin)
        for plugin in stock:
            self.add(plugin)

    def add(self, plugin: object) -> list[str]:
        if isinstance(plugin, type):
            raise TypeError("it is a class, and a plugin is a module or an instance")
        if not self.is_registered(plugin):
            self.register(plugin, name=f"{self.get_canonical_name(plugin)}@{id(plugin)}")
            self.check_pending()
        if callers := self.get_hookcallers(plugin):
            return sorted({caller.name for caller in callers})
        raise TypeError("none of its functions is marked with @hookimpl")


_shared: dict[tuple[int, ...], _Manager] = {}
"""By the ids of their plugins, which they keep alive. Building one costs more than a short run."""


class Plugins:
    """The installed plugins, and those given to one recorder.

    `stock` are the package's own, which last as long as the process.
    """

    def __init__(
        self, given: Iterable[object] = (), *, discover: bool = True, stock: Sequence[object] = ()
    ) -> None:
        loaded = []
        for entry in installed() if discover else ():
            with _loading(entry):
                loaded.append((entry, entry.load()))
        self._new_manager = partial(_Manager, loaded, stock)
        ids = *(id(plugin) for _, plugin in loaded), *map(id, stock)
        self._manager = _shared.get(ids) or _shared.setdefault(ids, self._new_manager())
        self._is_shared = True
        for plugin in given:
            try:
                self.register(plugin)
            except Exception as error:
                name = getattr(plugin, "__name__", type(plugin).__name__)
                raise PluginError(f"The plugin {name} cannot be used: {error}.") from error

    @property
    def hook(self) -> pluggy.HookRelay:
        return self._manager.hook

    def register(self, plugin: object) -> list[str]:
        """Returns the names of its hooks."""
        if self._is_shared:
            self._manager, self._is_shared = self._new_manager(), False
        return self._manager.add(plugin)

    def open_store(
        self,
        location: str | os.PathLike[str] | Store | None,
        *,
        create: bool,
        encryption_key: EncryptionKeys | None = None,
    ) -> EncryptingStore:
        """Every store is opened here, so none gets round encryption."""
        if isinstance(location, EncryptingStore) and encryption_key is None:
            return location
        keys = parse_keys(encryption_key)
        store = self._store_at(location, create)
        return EncryptingStore(store.inner if isinstance(store, EncryptingStore) else store, keys)

    def _store_at(self, location: str | os.PathLike[str] | Store | None, create: bool) -> Store:
        if not isinstance(location, str | os.PathLike | None):
            return _checked(location)
        url = store_location(location)
        store: Store | None = self.hook.aro_open_store(url=url, create=create)
        if store is None:
            otherwise = "Install one that does, or give a path for SQLite."
            raise StoreError(_no_plugin(url, "stores", _STORE_PLUGINS, otherwise))
        return _checked(store)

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

    @cached_property
    def redaction_rules(self) -> list[Rule]:
        """The redactors as one rule, or as none if there are none."""
        found = self.hook.aro_redact.get_hookimpls()
        if not found:
            return []
        # pluggy would show each of them the original, and one's answer would undo the others'.
        links = [each.plugin for each in reversed(found) if not _is_wrapper(each)]
        chain = _RedactorChain()
        self.register(chain)
        only, everyone = self._manager.subset_hook_caller, self._manager.get_plugins()
        chain.links = [only("aro_redact", [p for p in everyone if p is not link]) for link in links]
        wrapped_chain = only("aro_redact", links)
        return [lambda key, value: wrapped_chain(key=key, value=value)]

    def notify(self, name: str, **arguments: Any) -> None:
        """Tell the observers. One that fails harms neither the run nor the others."""
        hook = getattr(self.hook, name)
        for observer in hook.get_hookimpls():
            if observer not in self._manager.shielded:
                _shield(observer, name)
                self._manager.shielded.add(observer)
        hook(**arguments)


class _RedactorChain:
    """Gives each redactor what the one before it has left."""

    links: Sequence[pluggy.HookCaller] = ()

    @hookimpl
    def aro_redact(self, key: str | None, value: Any) -> Any:
        answer = None
        for link in self.links:
            if (replacement := link(key=key, value=value)) is not None:
                answer = value = replacement
        return answer


@contextmanager
def _loading(entry: EntryPoint) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # Going on without it could mean going on without a redactor or an archive.
        raise PluginError(
            f"The plugin {entry.name!r} ({entry.value}) failed to load: {error}."
            " Repair or uninstall it."
        ) from error


def _is_wrapper(implementation: pluggy.HookImpl) -> bool:
    return bool(implementation.wrapper or implementation.hookwrapper)


def _shield(observer: pluggy.HookImpl, hook: str) -> None:
    """Have an observer log its errors, since pluggy stops at the first."""
    function: Callable[..., Any] = observer.function

    def plain(*arguments: Any) -> None:
        with _logged(hook):
            function(*arguments)

    def wrapper(*arguments: Any) -> Generator[None, Any, Any]:
        steps: Generator[None, Any, Any] | None = None
        with _logged(hook):
            next(started := function(*arguments))
            steps = started
        results = yield
        if steps:
            with _logged(hook), suppress(StopIteration):
                steps.send(results)
        return results

    observer.function = wrapper if _is_wrapper(observer) else plain  # type: ignore[misc]


@contextmanager
def _logged(hook: str) -> Iterator[None]:
    try:
        yield
    except Exception:
        log.exception("A plugin failed in %s, and was ignored", hook)


def _checked(store: Store) -> Store:
    if missing := [name for name in _STORE_METHODS if not callable(getattr(store, name, None))]:
        raise StoreError(
            f"{type(store).__name__} is not a store: it lacks {'(), '.join(missing)}(). Give a"
            " path, a URL, or an object with every method of langchain_aro.store.Store."
        )
    return store


def _no_plugin(url: str, what: str, known: Mapping[str, str], otherwise: str) -> str:
    """Only the scheme is shown, as the rest may hold a password."""
    scheme = re.findall(r"([\w+.-]*)://", url)[0]
    fix = otherwise
    if plugin := known.get(scheme.partition("+")[0]):
        fix = f"Install {plugin} from a clone of the project: pip install ./plugins/{plugin}"
    return f"No installed plugin opens {scheme}:// {what}. {fix}"
