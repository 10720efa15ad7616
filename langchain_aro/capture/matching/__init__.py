"""Which recorded step, if any, a call of a resumed run is."""
