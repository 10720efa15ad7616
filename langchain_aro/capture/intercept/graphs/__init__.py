"""Getting between LangGraph and a graph's tasks and checkpoints."""
