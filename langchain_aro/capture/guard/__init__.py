"""The guard: the same request to a tool has one effect."""
