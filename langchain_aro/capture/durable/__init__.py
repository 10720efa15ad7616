"""One call of a wrapper, from the caller's request to the seal."""
