"""An open run: its events are buffered, their values stored once, and the whole is sealed."""
