"""A manifest of nodes, and how it runs here as a graph."""
