"""The report as a part of someone else's page."""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, Unpack

import msgspec
from markupsafe import Markup

from langchain_aro.artifact.checking.conduct import conduct_of
from langchain_aro.artifact.checking.content import Content
from langchain_aro.artifact.checking.examine import Examination, examine
from langchain_aro.artifact.encoding.read import Source, open_artifact
from langchain_aro.artifact.encoding.scan import Scan
from langchain_aro.artifact.page.render import html_of, visible
from langchain_aro.artifact.transcript import Header
from langchain_aro.artifact.verify import Requirements, VerificationReport, policy_of


@dataclass(frozen=True)
class RunPage:
    """What `aro report` shows, as HTML for the body of another page.

    It has no inline style. The timeline's sizes are in `data-style` attributes instead.
    """

    html: Markup
    report: VerificationReport | None
    """`None` for a run that is not sealed yet."""

    @classmethod
    def of(cls, artifact: Source, **requirements: Unpack[Requirements]) -> "RunPage":
        """Verify a file or a stream, as `verify_artifact` does, and show it."""
        policy = policy_of(**requirements)
        return sealed_page(examine(open_artifact(artifact), policy, keep_events=True))

    @staticmethod
    def css() -> str:
        return (files(__package__) / "page.css").read_text("utf-8")

    @staticmethod
    def visible(value: Any) -> Any:
        """Text with its control characters spelled out, so that it cannot reorder what is shown."""
        return visible(value)


def sealed_page(examined: Examination) -> RunPage:
    return RunPage(Markup("".join(html_of(examined, embedded=True))), examined.report)


def unsealed_page(project: str, run_id: str, event_lines: Iterable[bytes]) -> RunPage:
    scan, lines = Scan(Header(project, run_id, "")), list(event_lines)
    values: list[msgspec.Raw] = []
    scan.read(lines, values.extend)
    content = Content(values, scan.size)
    report = VerificationReport(conduct=conduct_of(scan.noted, content, project))
    examined = Examination(report, None, [msgspec.json.decode(line) for line in lines], content)
    return RunPage(Markup("".join(html_of(examined, embedded=True, verdict=False))), None)
