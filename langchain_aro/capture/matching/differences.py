"""How a request differs from its record, for a person to read."""

import difflib
import json
from itertools import islice
from operator import ne
from typing import Any

from langchain_aro.capture.matching.fingerprints import View
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import Encoder
from langchain_aro.values.identity import Identity
from langchain_aro.values.redact import Redactor
from langchain_aro.values.snapshot import first
from langchain_aro.values.table import ValueTable

_DIFF_LINES = 40


def as_recorded(view: View, redactor: Redactor) -> View:
    """A live request as an event would show it."""
    shown: View = restore(Encoder(redactor).encode(view), lossy=True)
    return shown


def lines(view: View) -> list[str]:
    """A request as text that is easy to compare by eye."""
    shown: list[str] = []
    for part in view:
        if isinstance(part, dict) and isinstance(part.get("content"), str) and "role" in part:
            shown += [f"{part['role']}: {line}" for line in part["content"].split("\n")]
            shown += [f"{part['role']}: calls {_json(call)}" for call in part.get("tool_calls", ())]
        else:
            shown += (part if isinstance(part, str) else _json(part, indent=2)).split("\n")
    return shown


def _json(value: Any, indent: int | None = None) -> str:
    readable = ValueTable().readable(json.loads(Identity(value).data))
    return json.dumps(readable, indent=indent, ensure_ascii=False)


def diff(recorded: View, live: View) -> str:
    changes = difflib.unified_diff(
        lines(recorded), lines(live), "recorded", "now", n=2, lineterm=""
    )
    shown = list(islice(changes, _DIFF_LINES + 1))
    shown[_DIFF_LINES:] = ["..."] if shown[_DIFF_LINES:] else []
    return "\n".join(_clipped(shown))


def _clipped(shown: list[str], width: int = 300) -> list[str]:
    """Long lines, cut down to the part around their first difference."""
    removed, added = ([s[1:] for s in shown[2:] if s.startswith(sign)] for sign in "-+")
    pairs = map(ne, removed[0], added[0]) if removed and added else ()
    start = max(first(pairs, 0) - width // 3, 0)
    clipped = []
    for line in shown:
        skip = start if line[0] in "-+" and len(line) > width else 0
        text = line[1 + skip :]
        clipped.append(line[0] + "..." * bool(skip) + text[:width] + "..." * (len(text) > width))
    return clipped
