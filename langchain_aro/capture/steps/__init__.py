"""A wrapped run while it executes: its steps, and how they match its record."""
