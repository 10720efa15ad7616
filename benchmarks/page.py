"""Puts results into docs/performance.md, and draws its chart from the tables there."""

import os
import platform
import re
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import psutil

PAGE = Path(__file__).parent.parent / "docs" / "performance.md"

PACKAGES = [
    "langchain-aro",
    "langchain",
    "langchain-core",
    "langgraph",
    "langgraph-checkpoint-sqlite",
    "langgraph-checkpoint-postgres",
    "dbos",
    "openinference-instrumentation-langchain",
    "agent-evidence",
]

_BLOCK = re.compile(r"(?<=<!-- generated -->\n).*(?=<!-- end generated -->)", re.DOTALL)
_SECTION = re.compile(r"<!-- (\w+) -->\n(.*?)\n*(?=<!-- |\Z)", re.DOTALL)


def write(sections: Mapping[str, str], order: Sequence[str], page: Path = PAGE) -> None:
    """Replace these workloads' sections, and keep the others."""
    text = page.read_text(encoding="utf-8")
    old = _BLOCK.search(text)
    merged = {**dict(_SECTION.findall(old[0])), **sections, "machine": _machine()}
    if targets := list(_targets(merged.get(name, "") for name in order)):
        _draw(targets, page.with_suffix(".svg"))
        merged["chart"] = f"![Each result beside its target]({page.with_suffix('.svg').name})"
    names = [name for name in ("chart", "machine", *order) if name in merged]
    new = "".join(f"<!-- {name} -->\n{merged[name].strip()}\n\n" for name in names)
    page.write_text(text[: old.start()] + new + text[old.end() :], encoding="utf-8")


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
        f" {platform.python_version()} and SQLite {sqlite3.sqlite_version}.\n{', '.join(versions)}."
    )


def _targets(sections: Iterator[str]) -> Iterator[dict[str, str]]:
    """The table rows that have both a ratio and a target."""
    for table in re.findall(r"(?:^\|.*\n?)+", "\n\n".join(sections), re.MULTILINE):
        columns, _, *lines = (
            [cell.strip() for cell in line.strip("|").split("|")] for line in table.splitlines()
        )
        rows = (dict(zip(columns, line, strict=True)) for line in lines)
        yield from (row for row in rows if row.get("Times better") and row.get("Target"))


def _draw(rows: Sequence[Mapping[str, str]], path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure
    from matplotlib.ticker import LogLocator

    def column(name: str) -> list[float]:
        return [float(row[name].rstrip("x").replace(",", "")) for row in rows]

    labels = [f"{row['Work']}\nbeside {row.get('Beside')}".replace("`", "") for row in rows]
    ratios, targets = column("Times better"), column("Target")
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "aro", "font.size": 9}):
        figure = Figure(figsize=(8.5, 1.2 + 0.42 * len(rows)), layout="constrained")
        axes = figure.subplots()
        places = range(len(rows))
        axes.hlines(places, targets, ratios, color="#d0d7de", zorder=1)
        axes.axvline(1, color="#8c959f", linewidth=0.8, linestyle=":")
        axes.scatter(targets, places, marker="|", s=160, color="#24292f", label="target")
        for verdict, color, marker in ("met", "#1a7f37", "o"), ("MISSED", "#cf222e", "X"):
            own = [place for place in places if rows[place]["Verdict"] == verdict]
            if own:
                points = [ratios[place] for place in own], own
                axes.scatter(*points, s=50, color=color, marker=marker, label=verdict.lower())
        axes.set_yticks(places, labels)
        axes.secondary_yaxis("right").set_yticks(places, [row["Times better"] for row in rows])
        axes.set_xscale("log")
        axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
        axes.xaxis.set_major_formatter("{x:g}x")
        axes.xaxis.set_minor_formatter("")
        axes.set_xlabel("Times better than what it is beside")
        axes.set_ylim(len(rows) - 0.5, -0.5)
        figure.legend(loc="outside upper right", ncols=3, frameon=False)
        figure.savefig(path, metadata={"Date": None, "Creator": None})
