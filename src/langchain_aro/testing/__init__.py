"""Tools for testing agents and stores."""
