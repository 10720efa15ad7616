"""Finding the effects in the ledger that no seal covers, and sealing them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from langchain_aro.admin.decisions import Ledger
from langchain_aro.errors import ConflictError
from langchain_aro.ledger.leases import owner_is_gone
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.unsealed.coverage import Coverage, History
from langchain_aro.ledger.unsealed.queue import WITH_FACTS, Announcement, content_of, pages
from langchain_aro.store import Claim, Kind, Query, State, Store

_PAGE = 500


class Gaps(NamedTuple):
    """What a project's log lacks."""

    claims: list[Claim]
    """Those with facts that no seal covers, and that no worker is about to seal."""
    events: list[str]
    """The types of such events that are about no call."""
    pending: int
    """How many other calls are with a live worker, which will seal them."""


def gaps_in(store: Store, project: str, sealed_runs: Iterable[str]) -> Gaps:
    """Workers can go on meanwhile: a suspect is looked for in the queue, and then in the log."""
    coverage = Coverage(store, project)
    for run_id in sealed_runs:
        coverage.read(run_id)
    suspects = [claim for claim in _ledger(store, project) if coverage.not_seen(History.of(claim))]

    queued, events, now = set(), [], store.now()
    for entry in (entry for page in pages(store, project) for entry in page):
        content, is_left = content_of(entry), owner_is_gone(entry, now)
        if isinstance(content, Announcement):
            events += [content.kind] if is_left else []
        elif is_left:
            suspects.append(content)
        else:
            queued.add(content.id)
    held = [
        claim.id in queued
        or (claim.state == State.RUNNING and claim.owner and not owner_is_gone(claim, now))
        or coverage.is_with_a_worker(claim.run_id)
        for claim in suspects
    ]
    pending = {claim.id for claim, is_held in zip(suspects, held, strict=True) if is_held}
    coverage = Coverage(store, project)
    lacking = [c for c in suspects if c.id not in pending and coverage.lacking(History.of(c))]
    calls = {History.of(claim).call for claim in suspects if claim.id in pending}
    return Gaps(lacking, events, len(calls))


def seal_all(project: Project) -> None:
    """Seal the queue, each crashed run that made a call, and then whatever is still not covered."""
    store = project.store
    project.unsealed.seal()
    runs = dict.fromkeys(seal.run_id for seal in store.seals(project.name))
    claims = gaps_in(store, project.name, runs).claims
    for run_id in sorted({claim.run_id for claim in claims} - {""}):
        if store.claims(Query(project=project.name, kind=Kind.RUN, run_id=run_id)):
            with suppress(ConflictError):  # A worker has just resumed it, or its seal is lost.
                Ledger(project).seal_of(run_id)
    # A request for approval goes before the call that used it.
    in_order = iter(sorted(claims, key=lambda claim: History.of(claim).facts[0].at))
    while some := list(islice(in_order, _PAGE)):
        project.write(project.unsealed.copies_of(some))
    project.unsealed.seal()


def _ledger(store: Store, project: str) -> Iterator[Claim]:
    after = ""
    while page := store.claims(Query(project=project, after_id=after, limit=_PAGE)):
        yield from (claim for claim in page if claim.kind in WITH_FACTS)
        after = page[-1].id
