"""Measures langchain-aro beside its peers and the physical floor: `python -m benchmarks`."""
