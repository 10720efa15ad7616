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

__all__ = ["ANY", "Batch", "Chunk", "Claim", "Label", "Put", "Query", "Seal", "Sealing", "Store"]
