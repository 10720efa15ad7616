"""Where runs and claims are kept. A store supplies a few atomic operations and no policy."""

from langchain_aro.store.protocol import (
    ANY,
    Batch,
    Chunk,
    Claim,
    Label,
    Put,
    Query,
    Seal,
    Sealing,
    Store,
)
from langchain_aro.store.sql import SQLReads
from langchain_aro.store.states import Kind, State

__all__ = [
    "ANY",
    "Batch",
    "Chunk",
    "Claim",
    "Kind",
    "Label",
    "Put",
    "Query",
    "SQLReads",
    "Seal",
    "Sealing",
    "State",
    "Store",
]
