"""Puts results into the tables of docs/performance.md.

The page decides what is a headline: a result replaces the row that has its name, and adds none.
"""

import os
import platform
import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import psutil

from benchmarks.harness import Limit, Result, Row, Table
from benchmarks.tables import figure, verdict

PAGE = Path(__file__).parent.parent / "docs" / "performance.md"

PACKAGES = [
    "langchain-aro",
    "langchain-core",
    "langgraph",
    "dbos",
    "openinference-instrumentation-langchain",
]


def write(results: Iterable[Result], page: Path = PAGE) -> None:
    # Tables of different widths may have a row of the same name.
    rows = {(str(cells[0]), len(cells)): cells for result in results for cells in _rows(result)}

    def replaced(line: re.Match[str]) -> str:
        cells = rows.get((line[1], line[0].count("|") - 1))
        return f"| {' | '.join(map(str, cells))} |" if cells else line[0]

    text = re.sub(r"(?m)^\| (.*?) \|.*", replaced, page.read_text(encoding="utf-8"))
    page.write_text(re.sub(r"(?m)^Measured on .*", _machine(), text), encoding="utf-8")


def _rows(result: Result) -> Iterator[Sequence[object]]:
    if isinstance(result, Table):
        yield from result.rows
    elif isinstance(result, Row) and result.advantage:
        ratio, target = figure(result.advantage, "x"), f"≥{figure(result.target, 'x')}"
        yield _cells(result, result.peer, ratio, target)
    elif isinstance(result, Limit):
        ratio, target = figure(result.ours / result.size, "x"), f"≤{figure(result.most, 'x')}"
        yield _cells(result, result.yardstick, ratio, target)


def _cells(result: Row | Limit, beside: str, ratio: str, target: str) -> Sequence[str]:
    judged = f"{target}, **missed**" if verdict(result) == "MISSED" else target
    return result.work, figure(result.ours, result.unit), beside, ratio, judged


def _machine() -> str:
    processor = platform.machine()
    with suppress(OSError, TypeError):
        processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[1]
    versions = []
    for package in PACKAGES:
        with suppress(metadata.PackageNotFoundError):
            versions.append(f"{package} {metadata.version(package)}")
    return (
        f"Measured on {os.cpu_count()} CPUs ({processor}) with"
        f" {psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()}, Python"
        f" {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {', '.join(versions)}."
    )
