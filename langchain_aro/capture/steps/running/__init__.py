"""Running one call as a step: it takes its place, then replays or runs its body."""
