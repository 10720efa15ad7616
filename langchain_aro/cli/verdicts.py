"""The verdict on an artifact, as people read it."""

import json
from collections.abc import Iterator

from langchain_aro.artifact.checking.verdict import VerificationReport
from langchain_aro.cli.terminal import print_facts, print_line, safe, shorten, verdict

_EFFECTS_SHOWN = 50


def print_report(name: str, report: VerificationReport, *, err: bool = False) -> None:
    print_line(f"{safe(name)}: {verdict(report.status, report.ok)}", err=err)
    print_facts(_facts(report), err=err)


def _facts(report: VerificationReport) -> Iterator[tuple[str, str]]:
    for error in report.errors:
        yield "problem", error
    if not report.intact:
        return
    status = f"{report.run_status}, " if report.run_status else ""
    yield "run", f"{report.run_id} of {report.project}: {status}{report.event_count} events"
    yield "signer", report.signer or "none"
    if report.sealed_before:
        yield "time", f"sealed no later than {report.sealed_before}"
    elif report.timestamps:
        yield "time", "timestamped, but not checked: pass --timestamp-root"
    if report.withheld:
        yield "missing", f"{report.withheld} of its values"
    for said in report.withholdings:
        reason = f": {shorten(said.reason)}" if said.reason else ""
        yield said.action, f"by {shorten(said.by)} at {said.at}, signed by {said.signer}{reason}"

    conduct, still_open = report.conduct, set(report.conduct.open)
    for number, effect in enumerate(conduct.effects):
        if number < _EFFECTS_SHOWN or effect.call in still_open:
            call = f"{effect.tool} {shorten(json.dumps(effect.args, ensure_ascii=False))}"
            facts = "; ".join([effect.outcome.replace("_", " "), *effect.story()])
            if effect.call in still_open:
                yield "open", f"{call}: {facts} (call {effect.call})"
            else:
                yield "effect", f"{call}: {facts}"
            for decision in effect.decisions:
                if decision.action not in ("expired", "refused"):
                    word = f"{decision.action.replace('_', ' ')} by {decision.by or 'someone'}"
                    yield "decision", f"{word}: {decision.proof()}"
    if len(conduct.effects) > _EFFECTS_SHOWN:
        yield "effects", f"{len(conduct.effects)} in all; --json lists every one"
    for concern in conduct.concerns:
        yield "concern", concern
