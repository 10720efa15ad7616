"""With `pytest -p tests.no_skips`, a test that lacks a program or a library fails."""

import re

import pytest

# The Aetheris runtime has no package that could be installed.
LACKS = re.compile(r"needs (?!the runtime)|could not import|not installed|missing")


def _fail_if_skipped(report):
    if report.skipped and not hasattr(report, "wasxfail") and LACKS.search(report.longrepr[2]):
        report.outcome, report.longrepr = "failed", f"No skip is allowed here. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))
