"""Announcing each request for approval and each doubt to the URL in `ARO_WEBHOOK_URL`.

What is open in the store is what has to be announced, so neither a kill nor an outage can lose a
message. Each item gets a claim, which a worker holds while it sends and which stays as the receipt.
"""

import html
import os
import time
import urllib.error
import urllib.request
import weakref
from collections.abc import Iterator, Sequence
from contextlib import suppress
from http.client import HTTPException
from itertools import chain
from urllib.parse import urlsplit

import msgspec

from langchain_aro.admin.lookup import CALLS, waits_for
from langchain_aro.errors import AROError, UsageError
from langchain_aro.hookspecs import hookimpl
from langchain_aro.journal.questions import is_review, open_questions
from langchain_aro.journal.stored import commit, read_events
from langchain_aro.ledger.calls import doubt_id
from langchain_aro.ledger.delivery import UNSENT, Sender
from langchain_aro.ledger.leases import owner_is_gone, token
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Record, Run, StoredCall, record_in
from langchain_aro.store import Batch, Claim, Kind, Put, Query, State

_NAME = "the webhook"
"""Stored and logged in place of the URL, which is a secret."""
_CONSOLE = "http://127.0.0.1:8470"
_LOOK_EVERY = 10.0
_TIME_TO_SETTLE_ITSELF = 90.0
_TIMEOUT = 5.0
_MESSAGES = {
    "approval": ("approvals/{item.id}", "A call of {tool} in {project} needs approval.", "Decide"),
    "review": ("stuck/{item.run_id}", "A run in {project} needs its calls approved.", "Decide"),
    "doubt": (
        "doubts/{item.id}",
        "We do not know whether a call of {tool} in {project} had its effect.",
        "Settle it",
    ),
}
"""For each kind of item: its page in the console, what is said, and the words of the link."""


class _Item(Record):
    """What a message says. It has no arguments, as nobody could erase them from a chat."""

    kind: str
    id: str
    tool: str
    run_id: str


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """A redirect would turn the POST into a GET, and its answer would pass for a receipt."""

    def redirect_request(self, *_: object, **__: object) -> None:
        return None


class Webhook(Sender):
    """Sends at once what this process opens, and looks every few seconds for what others left."""

    kind = Kind.NOTIFICATION
    noun = "messages"

    def __init__(self, project: Project, url: str, console: str) -> None:
        super().__init__(project.name, project.store, [_NAME])
        self._url, self._console = url, console.rstrip("/")
        self._owner = weakref.ref(project)
        self._next_look, self._has_unsent = 0.0, False
        self._reviews: dict[str, list[_Item]] = {}
        """By the version of a paused run's claim, so that its events are read once."""

    @classmethod
    def configured_for(cls, project: Project) -> "Webhook | None":
        """`None` unless the variable is set."""
        if not (url := _address("ARO_WEBHOOK_URL")):
            return None
        return cls(project, url, _address("ARO_CONSOLE_URL") or _CONSOLE)

    @hookimpl
    def aro_call_in_doubt(self) -> None:
        self._next_look = 0.0
        self.wake()

    @hookimpl
    def aro_approval_requested(self) -> None:
        self.aro_call_in_doubt()

    @hookimpl
    def aro_run_sealed(self, status: str) -> None:
        if status == State.INTERRUPTED:
            self.aro_call_in_doubt()

    def _tick(self) -> bool:
        """The thread lasts as long as its project, and then until it has sent what it knows of."""
        is_asked, is_needed = self._flushes_asked != self._flushes_done, bool(self._routes)
        had_unsent, self._has_unsent = self._has_unsent, False  # a store that fails gets a rest
        if is_needed and (is_asked or had_unsent or time.monotonic() >= self._next_look):
            self._has_unsent = super()._tick()
        return is_needed and (self._has_unsent or self._owner() is not None)

    def stop(self) -> None:
        """Send nothing more from this process."""
        self._routes = {}

    def send(self, *, when_due: bool = False, states: Sequence[str] = UNSENT) -> int:
        if not when_due or time.monotonic() >= self._next_look:
            self._next_look = time.monotonic() + _LOOK_EVERY
            self._queue_open_items()
        return super().send(when_due=when_due, states=states)

    def _queue_open_items(self) -> None:
        """Claims are read first, so one whose item is not open afterwards is no longer needed."""
        store, now = self._store, self._store.now()
        known = store.claims(Query(project=self._project, kind=self.kind, run_id=""))
        items = {f"{item.id}:announced": item for item in self._open_items(now)}
        if closed := [(claim.id, claim.version) for claim in known if claim.id not in items]:
            commit(store, Batch(delete_claims=closed))
        for claim_id in items.keys() - {claim.id for claim in known}:
            claim = Claim(claim_id, self._project, self.kind, State.PENDING, _NAME, version=token())
            claim = claim._replace(created_at=now, updated_at=now, data=items[claim_id].encoded())
            commit(store, Batch(puts=[Put(claim, None)]))

    def _open_items(self, now: float) -> Iterator[_Item]:
        def claims(kind: str, *states: str) -> list[Claim]:
            return self._store.claims(Query(project=self._project, kind=kind, states=states))

        for claim in claims(Kind.APPROVAL, State.AWAITING):
            yield _Item(kind="approval", id=claim.id, tool=claim.name, run_id=claim.run_id)
        for claim in (c for kind in CALLS for c in claims(kind, State.RUNNING, State.IN_DOUBT)):
            if claim.state == State.IN_DOUBT or owner_is_gone(claim, now):
                entry = StoredCall.of(claim)
                is_fresh = now < entry.call.first_sent_at + _TIME_TO_SETTLE_ITSELF
                if not (entry.call.may_settle_itself and is_fresh):
                    yield _Item(
                        kind="doubt", id=doubt_id(entry), tool=claim.name, run_id=claim.run_id
                    )
        paused, known, self._reviews = claims(Kind.RUN, State.INTERRUPTED), self._reviews, {}
        for run in paused:
            with suppress(AROError):  # a damaged run must not silence the rest
                found = known.get(run.version)
                self._reviews[run.version] = self._review_in(run) if found is None else found
        yield from chain.from_iterable(self._reviews.values())

    def _review_in(self, run: Claim) -> list[_Item]:
        """The request of `HumanInTheLoopMiddleware` that a wrapped run waits on, if it does."""
        record = record_in(run, Run)
        if not record.wrapped or record.waiting_on or waits_for(self._store, run) != "answer":
            return []
        if not any(map(is_review, open_questions(read_events(self._store, run.run_id)).values())):
            return []
        id = f"{run.run_id}.{record.attempt}"
        return [_Item(kind="review", id=id, tool="", run_id=run.run_id)]

    def _transfer(self, claim: Claim) -> list[str]:
        # Not through httpx, which logs each URL.
        body = msgspec.json.encode(self._message(record_in(claim, _Item)))
        request = urllib.request.Request(self._url, body, {"Content-Type": "application/json"})
        try:
            urllib.request.build_opener(_NoRedirects).open(request, timeout=_TIMEOUT).close()
        except urllib.error.HTTPError as error:
            error.close()
            raise AROError(f"It answered with status {error.code}.") from None
        except (OSError, HTTPException) as error:
            cause = getattr(error, "reason", error)
            raise AROError(f"It did not answer ({type(cause).__name__}).") from None
        return []

    def _message(self, item: _Item) -> dict[str, object]:
        page, sentence, verb = _MESSAGES[item.kind]
        link = f"{self._console}/{page.format(item=item)}"
        said = sentence.format(tool=_escaped(item.tool), project=_escaped(self._project))
        text = f"{said} <{_escaped(link)}|{verb}>"
        about = msgspec.structs.asdict(item) | {"project": self._project, "url": link}
        return {"text": text, "unfurl_links": False, "aro": about | {"run_id": item.run_id or None}}

    def _subject(self, claim: Claim) -> str:
        return f"The message about {claim.id.partition(':')[0]}"


def _escaped(text: str) -> str:
    """Slack makes mentions and links from `<`, `>` and `&`, and from nothing else that matters."""
    return html.escape(text, quote=False)


def _address(variable: str) -> str:
    url = os.environ.get(variable, "").strip()
    try:
        parts = urlsplit(url)
        is_fit = parts.scheme in ("http", "https") and parts.hostname and not parts.username
        is_fit = (
            is_fit and parts.port != 0 and url.isascii() and url.isprintable() and " " not in url
        )
    except ValueError:
        is_fit = False
    if url and not is_fit:
        raise UsageError(f"{variable} must be an http:// or https:// URL, with no user name in it.")
    return url
