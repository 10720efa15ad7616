"""An artifact as bytes: writing it, and reading it however it was saved."""
