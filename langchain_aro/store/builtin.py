"""The plugin that opens the stores which come with the package."""

import os
import re
from pathlib import Path

from langchain_aro.errors import StoreError
from langchain_aro.hookspecs import hookimpl
from langchain_aro.store.memory import MemoryStore
from langchain_aro.store.protocol import Store
from langchain_aro.store.sqlite import SQLiteStore

_MANGLED_URL = re.compile(r"^[a-z][a-z0-9+]+:[/\\]|(^| )(host|dbname|password)=")


@hookimpl(trylast=True)
def aro_open_store(url: str, create: bool) -> Store | None:
    if url in ("memory://", ":memory:"):
        return MemoryStore()
    location = url.removeprefix("sqlite:///")
    if location.startswith("sqlite://"):
        raise StoreError(
            "Name a SQLite store by its path, or as sqlite:///path with three slashes."
        )
    if "://" in location:
        return None
    if _MANGLED_URL.search(location):
        # Each host would quietly get a store of its own, and repeat the others' effects.
        raise StoreError(
            "The store's location looks like a database address, but is not a URL. Give it as text"
            " (not as a Path), such as postgresql://user@host/database."
        )
    path = Path(os.path.expanduser(location))
    is_file = os.path.exists(path) or (path.suffix and not location.endswith(("/", os.sep)))
    is_folder = os.path.isdir(path) or not is_file
    return SQLiteStore(path / "aro.db" if is_folder else path, create=create)
