"""The runtime calls us: an agent, a manifest's nodes or the ingest agent, over HTTP."""
