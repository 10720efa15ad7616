"""The checks behind a verdict, and what a checked run shows."""
