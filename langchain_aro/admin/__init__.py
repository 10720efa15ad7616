"""What operators do: list, decide, export, erase, prune and audit."""
