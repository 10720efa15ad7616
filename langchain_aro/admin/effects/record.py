"""One line of the list of effects, and joining what several runs say of one call."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from typing import Any

import msgspec

from langchain_aro.artifact.checking.conduct import Conduct
from langchain_aro.artifact.checking.decisions import Decision
from langchain_aro.errors import UsageError

_EPOCH = datetime.fromtimestamp(0, UTC)
_MOST_STEPS = 100_000


class EffectRecord(msgspec.Struct, kw_only=True):
    """A call with a side effect that was made, or that someone was asked to approve."""

    time: datetime
    """When it last started. For a call that never started, when it was asked for."""
    project: str
    run_id: str
    call: str
    tool: str
    args: Any
    decimals: list[str]
    """The arguments that are exact decimals. `args` has them as text."""
    outcome: str
    attempts: int
    request: str | None
    """The id of its approval request."""
    requester: str | None
    approvers: list[str]
    decisions: list[Decision]
    labels: dict[str, Any]
    concerns: list[str]


def records_of(conduct: Conduct, project: str, run_id: str) -> list[EffectRecord]:
    """All that one run says, newest first. Some of it may be about other runs' calls."""
    return [
        EffectRecord(
            time=effect.time or _EPOCH,
            project=project,
            run_id=run_id,
            call=effect.call,
            tool=effect.tool,
            args=effect.args,
            decimals=effect.decimals,
            outcome=effect.outcome,
            attempts=effect.attempts,
            request=effect.request,
            requester=effect.requester,
            approvers=effect.approvers,
            decisions=effect.decisions,
            labels=conduct.labels,
            concerns=[*effect.concerns, *effect.unproved],
        )
        for effect in reversed(conduct.effects)
    ]


def joined(records: Iterable[EffectRecord]) -> list[EffectRecord]:
    """Each effect once, with the outcome that the latest run knew. Newest first."""
    by_call = defaultdict(list)
    for record in records:
        by_call[record.project, record.call].append(record)
    effects = [effect for told in by_call.values() for effect in _effects_of_one_call(told)]
    started = {each.request for each in effects if each.attempts and each.request}
    effects = [each for each in effects if each.attempts or each.request not in started]  # edited
    uses = Counter(each.request for each in effects if each.request and each.outcome == "done")
    for effect in effects:
        if effect.outcome == "done" and uses[effect.request or ""] > 1:
            effect.concerns.append(
                f"its approval was used for {uses[effect.request or '']} effects"
            )
    return sorted(effects, key=lambda effect: (effect.time, effect.call), reverse=True)


def _effects_of_one_call(told: list[EffectRecord]) -> Iterator[EffectRecord]:
    told.sort(key=lambda each: (each.time, len(each.decisions), each.outcome != "in_doubt"))
    tries = {each.time: each for each in told if each.attempts}
    starts = [*tries, datetime.max.replace(tzinfo=UTC)]
    refused = [
        d for each in told for d, then in pairwise(each.decisions) if then.action == "refused"
    ]
    standing = [each for each in told if not _rests_on(each, refused)]
    for tried, next_start in zip(tries.values(), starts[1:], strict=True):
        if tried.outcome == "in_doubt":
            _take_settlement(tried, (e for e in standing if tried.time < e.time <= next_start))
        yield tried

    used = {tried.request for tried in tries.values()}
    asked: dict[str | None, EffectRecord] = {}
    for each in told:
        if not each.attempts and each.request not in used and each.outcome in ASKED:
            first = asked.setdefault(each.request, each)
            if each.outcome != "awaiting_approval":
                first.outcome, first.approvers = each.outcome, each.approvers
            first.decisions += [d for d in each.decisions if d not in first.decisions]
    yield from asked.values()


ASKED = ("awaiting_approval", "approved", "rejected", "expired", "withdrawn")
"""The outcomes of a call that never started."""


def _rests_on(record: EffectRecord, decisions: list[Decision]) -> bool:
    """Whether all that it tells of is one of these decisions."""
    last = record.decisions[-1:]
    return not record.attempts and any(d.at == each.at for d in last for each in decisions)


def _take_settlement(doubt: EffectRecord, later: Iterable[EffectRecord]) -> None:
    for each in later:
        settling = [d for d in each.decisions if d.action in ("executed", "not_executed")]
        if not each.attempts and each.outcome in ("done", "repeated"):
            doubt.outcome = "done"
        elif each.outcome == "not_executed" or each.attempts:
            # A second send under the provider's key is the same effect, and is listed itself.
            doubt.outcome = "sent_again" if each.attempts and not settling else "not_executed"
        else:
            continue
        doubt.decisions += [d for d in settling if d not in doubt.decisions]
        return


def counts_of(effects: Iterable[EffectRecord], step: timedelta) -> list[tuple[datetime, int]]:
    """How many effects fall in each step of time, from the first one's to the last one's."""
    if step <= timedelta(0):
        raise UsageError("A step of time is a timedelta above zero.")
    counts = Counter((effect.time - _EPOCH) // step for effect in effects)
    steps = range(min(counts, default=0), max(counts, default=-1) + 1)
    if len(steps) > _MOST_STEPS:
        raise UsageError(f"That would be {len(steps):,} steps of time. Give a longer step.")
    return [(_EPOCH + step * number, counts[number]) for number in steps]
