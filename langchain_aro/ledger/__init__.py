"""Claims: who may run a run, a step or a guarded call, and what came of it."""
