"""Listing the runs that need someone, and what an operator can decide about a run."""
