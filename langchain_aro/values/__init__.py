"""The one codec, for audit and for replay: tagged JSON with a closed set of types."""
