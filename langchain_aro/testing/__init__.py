"""Tools for testing agents and stores."""

import sys
from typing import TYPE_CHECKING

from langchain_aro._lazy import importer

if TYPE_CHECKING:
    from langchain_aro.testing.conformance import StoreConformance
    from langchain_aro.testing.crash import crash_test
    from langchain_aro.testing.crash_report import CrashReport
    from langchain_aro.testing.crash_witness import effect
else:
    # Loaded on first use, so that each tool needs only its own dependencies.
    __getattr__ = importer(
        __name__,
        {
            "conformance": ["StoreConformance"],
            "crash": ["crash_test"],
            "crash_report": ["CrashReport"],
            "crash_witness": ["effect"],
        },
    )

if pytest := sys.modules.get("pytest"):  # so that a failure shows the values that differ
    pytest.register_assert_rewrite(f"{__name__}.conformance")

__all__ = [
    "CrashReport",
    "StoreConformance",
    "crash_test",
    "effect",
]
