"""The HTML report: one page with no scripts, which loads nothing."""
