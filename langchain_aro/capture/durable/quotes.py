"""Masking a run's credentials wherever a text quotes them, also once they have been renewed.

A quote outlives its credential: a later attempt replays it, and a later run of the thread carries
it on. So the store notes the digest of each such text, and where in it the credential stands.
Whoever meets the text again learns the credential from it, which is itself never stored.
"""

import msgspec

from langchain_aro.capture.durable.credentials import texts_in
from langchain_aro.ledger.records import Quote, record_in
from langchain_aro.ledger.runs import OpenRun
from langchain_aro.store import Claim, Kind, Query, State
from langchain_aro.values.redact import MASK, Redactor

_WITH_OUTCOMES = (Kind.STEP, Kind.CALL)


def mask_quotes(run: OpenRun, thread_id: str | None, credentials: frozenset[str]) -> None:
    """Call it before the attempt's first event."""
    project, known = run.project, {}
    has_thread, is_resumed = thread_id is not None, run.record.attempt > 1
    prefix = f"quote:{run.id if thread_id is None else project.digest('quote', thread_id)}:"
    if has_thread or is_resumed:
        claims = project.store.claims(Query(kind=Kind.QUOTE, id_prefix=prefix))
        known = {claim.id: record_in(claim, Quote) for claim in claims}
    if credentials or known:
        masker = _QuoteMasker(run, prefix, credentials, known, has_thread=has_thread)
        run.journal.redact_with(masker, before_storing=masker.note_outcome)
        for claim in project.store.claims(Query(run_id=run.id)) if known and is_resumed else ():
            masker.read(claim)


class _QuoteMasker(Redactor):
    """The project's redactor for one attempt. Its journal calls it, one thread at a time."""

    def __init__(
        self,
        run: OpenRun,
        prefix: str,
        credentials: frozenset[str],
        known: dict[str, Quote],
        *,
        has_thread: bool,
    ) -> None:
        self._base = run.project.redactor
        vars(self).update(vars(self._base))
        self._project, self._stage = run.project, run.journal.stage
        self._prefix, self._known = prefix, known
        self._lengths = {quote.length for quote in known.values()}
        self._credentials = set(credentials)
        # The thread's checkpoints outlast a pruned run, so its notes must too.
        self._run_id = "" if has_thread else run.id

    def text(self, text: str) -> str:
        for credential in self._quoted_in(text):
            text = text.replace(credential, MASK)
        return self._base.text(text)

    def lasting_for(self, data: bytes) -> Redactor | None:
        quotes = (each.encode("utf-8", "surrogatepass") in data for each in self._credentials)
        return None if self._known or any(quotes) else self._base.lasting_for(data)

    def note_outcome(self, claim: Claim) -> None:
        """A result is stored before the event that shows it, and a kill may come in between."""
        if any(msgspec.json.encode(each)[1:-1] in claim.data for each in self._credentials):
            self.read(claim)

    def read(self, claim: Claim) -> None:
        if claim.kind in _WITH_OUTCOMES:
            for text in texts_in(msgspec.json.decode(claim.data)):
                self._quoted_in(text)

    def _quoted_in(self, text: str) -> list[str]:
        """Longest first. It learns from a text that was noted, and notes one that was not."""
        if len(text) in self._lengths and (quote := self._known.get(self._id_of(text))):
            self._credentials.update(text[start:stop] for start, stop in quote.spans)
        if quoted := [each for each in self._credentials if each in text]:
            quoted.sort(key=lambda each: (-len(each), each))
            self._note(text, quoted)
        return quoted

    def _id_of(self, text: str) -> str:
        return self._prefix + self._project.digest("quote", text)

    def _note(self, text: str, quoted: list[str]) -> None:
        spans = [(start := text.index(each), start + len(each)) for each in quoted]
        claim_id, quote = self._id_of(text), Quote(length=len(text), spans=spans)
        if self._known.get(claim_id) != quote:
            self._known[claim_id] = quote
            self._stage(
                self._project.claim(claim_id, Kind.QUOTE, State.DONE, quote, run_id=self._run_id)
            )
