"""What a crash test found, by comparing each resumed run with one that was left alone."""

import dataclasses
import difflib
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from langchain_core.messages import BaseMessage
from msgspec import Struct

from langchain_aro.artifact.text import safe
from langchain_aro.capture.matching.changes import VOLATILE
from langchain_aro.capture.matching.differences import lines
from langchain_aro.capture.matching.fingerprints import message_view

_HARMLESS = frozenset({"doubt", "open doubt", "safe repeat"})
_DIFF_LINES = 30
_KILLS_SHOWN = 3


class Boundary(NamedTuple):
    """A place to kill the agent: just before or just after one commit."""

    commit: int
    """Counted from 1."""
    side: str
    """`before` or `after`."""


class Finding(NamedTuple):
    """One way in which a resumed run differed."""

    kind: str
    detail: str

    @property
    def is_fault(self) -> bool:
        return self.kind not in _HARMLESS


class Observation(Struct):
    """All that one trial did, before and after its kill."""

    killed_at: str | None = None
    commits: int = 0
    output: list[str] | None = None
    """`None` if the run did not get to its end."""
    effects: list[str] = []
    may_repeat: set[str] = set()
    model_calls: list[str] = []
    findings: list[Finding] = []


@dataclass(frozen=True)
class Trial:
    """One kill, and the resume after it."""

    boundary: Boundary
    commit: str
    """What that commit records."""
    findings: list[Finding]

    def __str__(self) -> str:
        return f"{self.boundary.side} commit {self.boundary.commit} ({self.commit})"


@dataclass(frozen=True, repr=False)
class CrashReport:
    """It is true exactly when `ok` is."""

    trials: list[Trial]

    @property
    def ok(self) -> bool:
        return not self.faults

    @property
    def findings(self) -> list[Finding]:
        return list(dict.fromkeys(each for trial in self.trials for each in trial.findings))

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_fault]

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        kills: dict[Finding, list[Trial]] = defaultdict(list)
        for trial in self.trials:
            for finding in trial.findings:
                kills[finding].append(trial)
        failed = sum(any(f.is_fault for f in trial.findings) for trial in self.trials)
        verdict = f"UNSAFE after {failed} of" if failed else "Safe after all"
        shown = [f"{verdict} {len(self.trials)} kills."]
        for finding in sorted(kills, key=lambda finding: not finding.is_fault):
            first, *rest = finding.detail.split("\n")
            shown += ["", f"{'FAULT' if finding.is_fault else 'note'} {finding.kind}: {first}"]
            shown += [f"    {line}" for line in rest]
            shown += [f"  killed {trial}" for trial in kills[finding][:_KILLS_SHOWN]]
            if more := len(kills[finding][_KILLS_SHOWN:]):
                shown.append(f"  and at {more} more")
        return "\n".join(map(safe, shown))


def differences(clean: Observation, seen: Observation) -> Iterator[Finding]:
    yield from seen.findings
    expected, made = Counter(clean.effects), Counter(seen.effects)
    for what in made - expected:
        kind = "safe repeat" if what in seen.may_repeat else "repeated effect"
        yield Finding(kind if expected[what] else "extra effect", _tally(what, made, expected))
    if seen.output is not None:  # a run that stopped has the rest of its effects still to come
        for what in expected - made:
            yield Finding("lost effect", _tally(what, made, expected))
    expected, made = Counter(clean.model_calls), Counter(seen.model_calls)
    for what in made - expected:
        yield Finding("repeated model call", _tally(what, made, expected))
    if clean.output is not None and seen.output not in (None, clean.output):
        changes = difflib.unified_diff(
            clean.output, seen.output or [], "left alone", "resumed", n=2, lineterm=""
        )
        shown = [textwrap.shorten(line, 200) if line[200:] else line for line in changes]
        yield Finding("different output", "\n".join(["", *islice(shown, _DIFF_LINES)]))


def _tally(what: str, made: Counter[str], expected: Counter[str]) -> str:
    return f"{what}: {made[what]} in all, against {expected[what]} with no crash"


def comparable(value: Any) -> list[str]:
    """A value as lines of text, without the ids and times that no two runs share."""
    return [VOLATILE.sub("…", line) for line in lines([_plain(value)])]


def call_text(name: str, args: Any) -> str:
    text = " ".join(map(str.strip, comparable(args)))
    return f"{name}({text.removeprefix('{').removesuffix('}').strip()})"


def _plain(value: Any) -> Any:
    if isinstance(value, BaseMessage):
        return message_view(value)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value
