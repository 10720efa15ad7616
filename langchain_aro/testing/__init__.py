"""Tools for testing agents and stores."""

import sys
from typing import TYPE_CHECKING

from langchain_aro._lazy import importer

if TYPE_CHECKING:
    from langchain_aro.testing.conformance import StoreConformance
    from langchain_aro.testing.crash import crash_test
    from langchain_aro.testing.crash_report import CrashReport
    from langchain_aro.testing.crash_witness import effect
    from langchain_aro.testing.scripted import ScriptedModel
else:
    # Loaded on first use, so that each tool needs only its own dependencies.
    __getattr__ = importer(
        __name__,
        {
            "conformance": ["StoreConformance"],
            "crash": ["crash_test"],
            "crash_report": ["CrashReport"],
            "crash_witness": ["effect"],
            "scripted": ["ScriptedModel"],
        },
    )

if pytest := sys.modules.get("pytest"):  # so that a failure shows the values that differ
    pytest.register_assert_rewrite(f"{__name__}.conformance")

__all__ = [
    "CrashReport",
    "ScriptedModel",
    "StoreConformance",
    "crash_test",
    "effect",
]
