"""Work on a whole store: copying, encrypting and pruning it."""
