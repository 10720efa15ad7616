"""Results as tables of text."""

from collections.abc import Sequence
from itertools import groupby

from benchmarks.harness import Growth, Limit, Result, Row, Table

SCALES = {
    "s": [(1, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")],
    "B": [(1e9, "GB"), (1e6, "MB"), (1e3, "KB"), (1, "B")],
}


def figure(value: float | None, unit: str = "") -> str:
    if value is None:
        return ""
    scales = SCALES.get(unit, [(1, unit)])
    scale, name = next((each for each in scales if abs(value) >= each[0]), scales[-1])
    value /= scale
    digits = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    return f"{digits}{name}" if name in ("", "x", "/s") else f"{digits} {name}"


def verdict(row: Row | Limit) -> str:
    if isinstance(row, Limit):
        return "met" if row.ours <= row.most * row.size else "MISSED"
    if row.target is None:
        return ""
    if row.advantage is None:
        return "peer not run" if row.theirs is None else "lost in noise"
    return "met" if row.advantage >= row.target else "MISSED"


def _row(row: Row) -> dict[str, str]:
    return {
        "Work": row.work,
        "Ours": figure(row.ours, row.unit),
        "Beside": row.peer,
        "Theirs": figure(row.theirs, row.unit),
        "Floor": figure(row.floor, row.unit),
        "Times better": figure(row.advantage, "x"),
        "Target": figure(row.target, "x"),
        "Verdict": verdict(row),
    }


def _trend(growth: Growth) -> str:
    if not growth.too_fast:
        return "linear"
    if growth.bare and Growth("", *growth.bare, factor=growth.factor).too_fast:
        return "FASTER THAN INPUT, as is bare"
    return "FASTER THAN INPUT"


def _growth(growth: Growth) -> dict[str, str]:
    bare_small, bare_large = growth.bare or (None, None)
    return {
        "Work": growth.work,
        "Small": figure(growth.small, growth.unit),
        "Large": figure(growth.large, growth.unit),
        "Bare small": figure(bare_small, growth.unit),
        "Bare large": figure(bare_large, growth.unit),
        "Large over bare": figure(bare_large and growth.large / bare_large, "x"),
        "Input grew": figure(growth.factor, "x"),
        "Cost grew": figure(growth.large / growth.small, "x") if growth.small > 0 else "",
        "Verdict": _trend(growth),
    }


def _limit(limit: Limit) -> dict[str, str]:
    return {
        "Work": limit.work,
        "Ours": figure(limit.ours, limit.unit),
        "Beside": limit.yardstick,
        "That": figure(limit.size, limit.unit),
        "Times that": figure(limit.ours / limit.size, "x"),
        "At most": figure(limit.most, "x"),
        "Verdict": verdict(limit),
    }


def tables_of(results: Sequence[Result]) -> list[Table]:
    """Neighbouring results of one kind share a table, which leaves out its empty columns."""
    tables: list[Table] = []
    for kind, group in groupby(results, type):
        if kind is Table:
            tables.extend(group)
            continue
        lines = list(map({Row: _row, Growth: _growth, Limit: _limit}[kind], group))
        columns = [column for column in lines[0] if any(line[column] for line in lines)]
        tables.append(Table(columns, [[line[column] for column in columns] for line in lines]))
    return tables


def markdown(title: str, results: Sequence[Result]) -> str:
    """A section whose columns line up, so that it reads in a terminal too."""
    parts = [f"### {title}"]
    for table in tables_of(results):
        lines = [[str(cell) for cell in line] for line in (table.columns, *table.rows)]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        lines.insert(1, ["-" * width for width in widths])
        parts.append("\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines))
        if table.note:
            parts.append(table.note)
    return "\n\n".join(parts) + "\n"
