"""A wrapped graph as the LangGraph server runs it: `as_graph()`."""

RUN_CLAIM = "__aro_run_claim"
"""The `configurable` entry that names the claim of a request's run. A `run_key` would do that too,
but would also become the scope of the run's guarded calls."""
