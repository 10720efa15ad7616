"""How a request comes to hold a run: a new one, or one that an earlier attempt left."""
