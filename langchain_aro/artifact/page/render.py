"""Verifying an artifact and writing its page."""

import json
import os
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Any, Unpack

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from langchain_aro.artifact.checking.content import Content
from langchain_aro.artifact.checking.examine import Examination, examine
from langchain_aro.artifact.encoding.read import Source, open_artifact
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.files import StrPath, write_output
from langchain_aro.artifact.page.conversation import conversation
from langchain_aro.artifact.page.timeline import Timeline
from langchain_aro.artifact.text import safe
from langchain_aro.artifact.verify import Requirements, VerificationReport, policy_of

_SECTION_CHARACTERS = 4_000_000
"""About how much recorded text a section holds. The longer the run, the less of each value."""


def write_page(
    path: Source, output: StrPath, **requirements: Unpack[Requirements]
) -> VerificationReport:
    """Write the report on an artifact. That of one which is not intact has only the verdict."""
    if isinstance(path, str | os.PathLike) and os.path.realpath(path) == os.path.realpath(output):
        raise ArtifactError("The page would replace the artifact. Give it another name.")
    examined = examine(open_artifact(path), policy_of(**requirements), keep_events=True)
    write_output(output, map(str.encode, html_of(examined)))
    return examined.report


def html_of(
    examined: Examination, *, embedded: bool = False, verdict: bool = True
) -> Iterable[str]:
    """A whole document, or if it is `embedded`, a part for the body of another."""
    report, sealed, events, content = examined
    content = content or Content([], 0)
    timeline = Timeline(events)
    steps = [step for attempt in timeline.attempts for step in attempt.steps]
    model_calls = sum(step.kind == "model" for step in steps)
    still_open = set(report.conduct.open)
    html = (
        _environment()
        .get_template("page.html")
        .stream(
            embedded=embedded,
            verdict=verdict,
            report=report,
            statement=sealed and sealed.statement,
            effects=sorted(
                report.conduct.effects,
                key=lambda e: not (e.concerns or e.unproved or e.call in still_open),
            ),
            messages=list(
                conversation(timeline.attempts, content, _share(model_calls * 2, 50_000))
            ),
            timeline=timeline,
            total=sum(timeline.tokens.values(), Counter[str]()),
            preview=lambda node: content.show(node, _share(len(steps) * 2, 4_000)),
        )
    )
    html.enable_buffering(1000)
    return html


def _share(values: int, most: int) -> int:
    return max(200, min(most, _SECTION_CHARACTERS // (values + 1)))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("langchain_aro.artifact", "page"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=visible,
    )
    environment.filters |= {"text": _text, "duration": _duration, "thousands": "{:,}".format}
    return environment


def visible(value: Any) -> Any:
    """Applied to all that a template prints, before it is escaped."""
    if isinstance(value, Markup):
        return value
    return "\n".join(map(safe, str(value).replace("\r\n", "\n").expandtabs(4).split("\n")))


def _text(value: Any, indent: int | None = None) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=indent)


def _duration(seconds: float) -> str:
    if seconds < 1:
        return f"{seconds * 1000:.1f} ms"
    return f"{seconds:.2f} s" if seconds < 120 else f"{seconds / 60:,.1f} min"
