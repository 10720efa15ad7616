"""How each peer is set up. None of them listens on a port or sends anything."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated, Any

from langchain.agents import AgentState
from langgraph.channels import DeltaChannel
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph.message import _messages_delta_reducer

DBOS_FILE = "dbos.sqlite"


class DeltaState(AgentState):
    """As LangGraph documents it: a checkpoint holds only the new messages."""

    messages: Annotated[list, DeltaChannel(_messages_delta_reducer)]


@contextmanager
def sqlite_saver(path: str) -> Iterator[SqliteSaver]:
    with closing(sqlite3.connect(path, check_same_thread=False)) as connection:
        saver = SqliteSaver(connection)
        saver.setup()
        yield saver


@contextmanager
def launched_dbos() -> Iterator[None]:
    """DBOS on its default SQLite settings, with the workflows that are declared so far."""
    from dbos import DBOS

    DBOS(
        config={
            "name": "bench",
            "system_database_url": f"sqlite:///{Path(DBOS_FILE).absolute()}",
            "application_version": "1",
            "enable_otlp": False,
            "log_level": "ERROR",
        }
    )
    DBOS.launch()
    try:
        yield
    finally:
        DBOS.destroy()


@contextmanager
def openinference() -> Iterator[Any]:
    """Traces LangChain into the in-memory exporter that it yields."""
    from openinference.instrumentation.langchain import LangChainInstrumentor
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import SimpleSpanProcessor
    from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

    exporter, provider = InMemorySpanExporter(), TracerProvider(shutdown_on_exit=False)
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    LangChainInstrumentor().instrument(tracer_provider=provider, skip_dep_check=True)
    try:
        yield exporter
    finally:
        LangChainInstrumentor().uninstrument()
