"""Signed artifacts: write, read, verify, withhold and report. See docs/format.md."""
