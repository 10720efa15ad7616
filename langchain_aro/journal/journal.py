"""One open run's events, from the callback to the store."""

import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from datetime import UTC, datetime
from typing import Any

import msgspec

from langchain_aro.artifact.seal import statement_of
from langchain_aro.artifact.transcript import Header, Transcript, bare
from langchain_aro.errors import ConflictError, StoreError
from langchain_aro.journal.backlog import Backlog, HistoryFor, NewEvent, Values
from langchain_aro.journal.interner import Interner
from langchain_aro.journal.private import WORTH_AN_EVENT, PrivateEncoder
from langchain_aro.journal.stored import Event, event_lines
from langchain_aro.process.forks import PerProcess, this_process
from langchain_aro.store import ANY, Batch, Claim, Label, Put, Sealing, Store
from langchain_aro.values.encode import private_copy, to_json
from langchain_aro.values.redact import RedactionError, Redactor
from langchain_aro.values.table import Node, is_reference

_LOCK_SECONDS = 60


class Journal:
    """Buffers events, and claims that go with them, until someone commits.

    Every commit carries all that came before it, and lands only while `fence` holds: a worker
    that has lost the run can add nothing to it.
    """

    def __init__(
        self,
        store: Store,
        header: Header,
        redactor: Redactor,
        on_pending: Callable[[], None],
        on_commit: Callable[[list[bytes]], None],
    ) -> None:
        self.fence: tuple[str, str] | None = None
        self.transcript = Transcript(header)
        self.pending_since = 0.0
        self.hurried_since: float | None = None
        self.process = this_process()
        self._adding = PerProcess(threading.RLock)
        self._store = store
        self._on_pending, self._on_commit = on_pending, on_commit
        self._interner = Interner(redactor)
        self.last_history = self._interner.last_history
        self._before_storing: Callable[[Claim], None] | None = None
        self._count = 0
        self._added: list[NewEvent] = []
        self._values: Values = {}
        self._backlog = Backlog()
        self._staged: dict[str, Claim] = {}
        self._labels: list[Label] = []
        self._committing = threading.Lock()
        self._closed = False

    @property
    def pending(self) -> bool:
        return bool(self._added or self._backlog.lines or self._staged)

    def reload(self, sealed: bytes | None) -> list[Event]:
        """Go on from the events of earlier attempts, which must still match their seal."""
        statement = statement_of(sealed) if sealed else None
        if statement:  # a later seal extends this one, so the run keeps the format that it began in
            header = msgspec.structs.replace(
                self.transcript.header, version=statement.header.version
            )
            self.transcript = Transcript(header)
        events, matched = [], statement is None
        for line in event_lines(self._store, self.transcript.header.run_id):
            events.append(event := msgspec.json.decode(line))
            self.transcript.extend([bare(line)])
            for pair in event.get("values", ()):
                self._interner.recall(pair and to_json(pair[1]))
            if statement and self.transcript.count == statement.event_count:
                matched = self.transcript.execution_hash == statement.execution_hash
        self._count = len(events)
        if not matched:
            raise StoreError(
                f"The stored events of run {self.transcript.header.run_id} no longer match its"
                " seal, so it is not signed again. Restore the store from a backup."
            )
        return events

    def add(self, kind: str, payload: dict[str, Any], values: Mapping[str, Any]) -> int:
        """Append an event, and return its index. `values` join the payload as references."""
        with self._adding.get():
            if self._closed or self.process.is_inherited:
                return -1
            interner = self._interner
            for name, value in values.items():
                payload[name] = interner.reference(value, is_output=name == "output")
            if interner.fresh:
                self._values[len(self._added)], interner.fresh = interner.fresh, []
            if not self._added:
                self._note_pending()
            self._added.append(NewEvent(payload=payload, timestamp=datetime.now(UTC), type=kind))
            self._count += 1
            return self._count - 1

    def redact_with(self, redactor: Redactor, before_storing: Callable[[Claim], None]) -> None:
        """Call it before the first event. What `before_storing` stages joins the claim's commit."""
        self._interner.redact_with(redactor)
        self._before_storing = before_storing

    def stop_sharing(self) -> None:
        """Later events store their values anew, so that erasing the earlier ones spares them."""
        with self._adding.get():
            self._interner.forget()

    def keep(self, value: Any) -> Node:
        """A private copy of a value, which refers to the events for what they hold exactly.

        The value must be one that the events show, or soon will: a large one is recorded at once.
        Write the copy through this journal, and read it with `with_values` or a `ValueTable`.
        """
        with self._adding.get():
            if self._closed:
                return private_copy(value)
            encoder = PrivateEncoder(self._interner)
            node = encoder.encode(value)
            if encoder.copied_much:
                with suppress(RedactionError):  # the event that shows it will stop the run
                    self.add("value_kept", {}, {"data": value})
                    return PrivateEncoder(self._interner).encode(value)
            return node

    def keep_large(self, result: Any) -> Node | None:
        """A reference that can be stored in place of a large text. `None` for any other result."""
        node = self.keep(result) if type(result) is str and len(result) >= WORTH_AN_EVENT else None
        return node if is_reference(node) else None

    def keep_state(self, state: Any) -> Node:
        """As `keep`, for what a run starts from or ends with. Only `with_values` can read it."""
        with self._adding.get():
            if self._closed or self._backlog.history_for is None:
                return self.keep(state)
            return PrivateEncoder(self._interner, self._backlog.keep).encode(state)

    def follow_thread(self, history_for: HistoryFor) -> None:
        """From now on, store what the run carries over from its thread in the thread's history."""
        self._interner.has_thread, self._backlog.history_for = True, history_for

    def stage(self, claim: Claim) -> None:
        """Write a claim with the next commit. It must be one that only the run's owner writes."""
        with self._adding.get():
            self._note_pending()
            self._staged[claim.id] = claim

    def together(self) -> AbstractContextManager[object]:
        """What is added and staged in the block goes into one commit. The block must not commit."""
        return self._adding.get()

    def hurry(self) -> None:
        """Note that what waits here now is due soon. The next commit clears `hurried_since`."""
        with self._adding.get():
            self.hurried_since = self.hurried_since or time.monotonic()

    def _note_pending(self) -> None:
        if not self._added:
            self._on_pending()
            if not (self._backlog.lines or self._staged):
                self.pending_since = time.monotonic()

    def label(self, labels: Sequence[Label]) -> None:
        with self._adding.get():
            self._labels += labels

    def close(self) -> None:
        """Take no more events."""
        with self._adding.get():
            self._closed = True

    def commit(
        self,
        puts: Sequence[Put] = (),
        *,
        durable: bool = False,
        sealing: Sealing | None = None,
        delete: Sequence[tuple[str, str]] = (),
        requires: Sequence[tuple[str, str | None]] = (),
    ) -> bool:
        """Store what is buffered along with `puts`. False if one of them lost a race."""
        if self.process.is_inherited:
            if puts:
                raise RunLostError(
                    "This run belongs to the process that this one was forked from."
                    " Make the call in that process, or start a new run here."
                )
            return True
        if not self._committing.acquire(timeout=_LOCK_SECONDS):
            raise StoreError("An earlier write to the store has not finished. Try again.")
        try:
            with self._adding.get():
                if self._before_storing:
                    for claim in *self._staged.values(), *(put.claim for put in puts):
                        self._before_storing(claim)
                added, values, self._added, self._values = self._added, self._values, [], {}
                staged, labels = self._staged.copy(), self._labels.copy()
                self.hurried_since = None
            backlog = self._backlog
            if added:
                backlog.extend(self.transcript, added, values)
            lines = backlog.lines
            if not (lines or staged or puts or sealing):
                return True
            if staged:
                later = {put.claim.id for put in puts}
                puts = [*(Put(c, ANY) for c in staged.values() if c.id not in later), *puts]
            batch = Batch(
                puts=puts,
                labels=labels,
                sealing=sealing,
                delete_claims=delete,
                fence=None if self.fence is None or self.fence[0] in staged else self.fence,
                requires=requires,
                durable=durable,
            )
            conflict = backlog.write(self._store, batch, self.transcript)
            if conflict is None:
                if staged or labels:
                    self._forget(staged, len(labels))
            elif self.fence and conflict == self.fence[0]:
                raise RunLostError(
                    f"Run {self.transcript.header.run_id} was abandoned, or taken over by"
                    " another worker. Call again with the same run_key for its outcome."
                )
        finally:
            self._committing.release()
        if conflict is None and lines:
            self._on_commit(lines)
        return conflict is None

    def _forget(self, staged: dict[str, Claim], labels: int) -> None:
        with self._adding.get():
            del self._labels[:labels]
            for claim_id, claim in staged.items():
                if self._staged[claim_id] is claim:
                    del self._staged[claim_id]


class RunLostError(ConflictError):
    """The run has another owner now."""
