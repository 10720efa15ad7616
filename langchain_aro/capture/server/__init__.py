"""A wrapped graph as the LangGraph server runs it: `as_graph()`."""

RETRY_KEY = "__aro_retry_key"
"""The `configurable` entry by which a server's retry finds its run. It scopes no guarded call."""
