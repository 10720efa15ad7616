"""Opens `postgresql://` stores. The driver is imported only when one is asked for."""

import re

from langchain_aro import hookimpl
from langchain_aro.store import Store

_SCHEME = re.compile(r"postgres(ql)?(\+\w+)?://")


@hookimpl
def aro_open_store(url: str, create: bool) -> Store | None:
    scheme = _SCHEME.match(url)
    if scheme is None:
        return None
    from langchain_aro_postgres.store import PostgresStore

    return PostgresStore(f"postgresql://{url[scheme.end() :]}", create=create)
