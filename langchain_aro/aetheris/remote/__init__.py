"""We call an agent in another process, as the runtime would."""
