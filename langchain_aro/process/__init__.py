"""Threads, waiting and forks. Nothing here knows what a run is."""
