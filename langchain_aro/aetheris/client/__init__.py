"""We call the runtime: its job API, its tools and model, and its ingest agent."""
