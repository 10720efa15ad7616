"""Tools for testing agents and stores."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from langchain_aro.testing.conformance import StoreConformance
    from langchain_aro.testing.crash import crash_test
    from langchain_aro.testing.crash_report import CrashReport
    from langchain_aro.testing.crash_witness import effect
else:
    # Loaded on first use, so that each tool needs only its own dependencies.
    _HOMES = {
        "CrashReport": "crash_report",
        "StoreConformance": "conformance",
        "crash_test": "crash",
        "effect": "crash_witness",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        if name == "StoreConformance":  # so that a failure shows the values that differ
            import_module("pytest").register_assert_rewrite(f"{__name__}.conformance")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


__all__ = [
    "CrashReport",
    "StoreConformance",
    "crash_test",
    "effect",
]
