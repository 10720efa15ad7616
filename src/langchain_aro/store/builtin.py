"""The plugin that opens the stores which come with the package."""

from pathlib import Path

from langchain_aro.hookspecs import hookimpl
from langchain_aro.store.memory import MemoryStore
from langchain_aro.store.protocol import Store
from langchain_aro.store.sqlite import SQLiteStore


@hookimpl(trylast=True)
def aro_open_store(url: str, create: bool) -> Store | None:
    if url in ("memory://", ":memory:"):
        return MemoryStore()
    location = url.removeprefix("sqlite:///")
    if "://" in location:
        return None
    path = Path(location).expanduser()
    is_folder = path.is_dir() or not (path.suffix or path.exists())
    return SQLiteStore(path / "aro.db" if is_folder else path, create=create)
