"""What a caller brings to the state machine."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, NamedTuple

from msgspec import Struct

from langchain_aro.artifact.signing.approvers import Approvers
from langchain_aro.ledger.limits.budgets import Cost
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Call, StoredCall
from langchain_aro.ledger.runs import OpenRun
from langchain_aro.store import Claim, Put
from langchain_aro.values.table import Node


class DoubtPolicy(Struct, frozen=True):
    """The ways in which a call's doubt can be settled without a person."""

    reconcile: Callable[[Node | None], Any] | None = None
    """Called with `None` for the request's own call, else with the other call's arguments."""
    providing: Callable[[str], AbstractContextManager[None]] = lambda _: nullcontext()
    """Makes a call's provider key known to `reconcile`."""
    settle: float = 0.0
    provider_dedupes_for: float | None = None


class Asker(Struct, frozen=True):
    """Whose request a call belongs to, as digests. A rejection holds for that request alone."""

    known_by: tuple[str, ...] = ()
    """Its run key, its run, and its place in a graph."""
    stand_in: str = ""
    """Set if it may come back under none of those, as with no run key and no wrapper."""

    @property
    def names(self) -> list[str]:
        return [*self.known_by, self.stand_in] if self.stand_in else list(self.known_by)


class Address(Struct, frozen=True):
    """Where a guarded call is kept."""

    id: str
    others: tuple[str, ...] = ()
    """Where it may be from before its tool was renamed, or its key was made another way."""
    spellings: tuple[str, ...] = ()
    """Digests of its key in the letter case that was given: as it is, then as it may have been."""
    is_folded: bool = False
    """Whether a call with its key in other letter case is found too."""


class Edit(NamedTuple):
    """Arguments that an approver changed."""

    asked: "CallRequest"
    """The request as its caller made it."""
    approval: str
    changes: Node


class InFull(NamedTuple):
    """A call's arguments with the defaults that it left out, which a deploy may change."""

    args: Node
    """As an approver sees and signs them."""
    defaults: str
    """A digest of each argument that has a default, even if it cannot be shown."""


class Oversight(Struct, frozen=True, kw_only=True):
    """Who decides about a call, what they are told, and what they have changed."""

    approvers: Approvers | None = None
    metadata: Mapping[str, Any] = {}
    schema: Callable[[], dict[str, Any] | None] = lambda: None
    in_full: Callable[[], InFull] = lambda: InFull(None, "")
    edit: Edit | None = None
    """Set if the request's arguments are edited ones."""
    dropped: Collection[str] = ()
    """The approvals whose edits this call has tried and left."""


class CallRequest(Struct, kw_only=True):
    """A wish to make one call."""

    project: Project
    id: str
    kind: str
    tool: str
    call: Call
    run: OpenRun | None
    span: int | None
    details: Callable[[], dict[str, Any]] = dict
    """Gives more fields of `call`, which only a try needs and a repeat is spared."""
    policy: DoubtPolicy = DoubtPolicy()
    address: Address | None = None
    """For a guarded call, whose `id` becomes the one that it is found at."""
    switches: Sequence[str] = ()
    """The ids of the off switches that stop it."""
    former_tools: tuple[str, ...] = ()
    undoes: Address | None = None
    """The call that this one reverses."""
    recent_id: str = ""
    """The list of its tool's latest calls, if only the thread tells it from another."""
    doubt_scope: str = ""
    """The thread or run in which a doubt blocks the whole tool."""
    read: Callable[[str], Claim | None] = lambda _: None
    """Gives a claim by its id. `acquire` sets it anew each time that it decides."""
    costs: Sequence[Cost] = ()
    needs_approval: bool = False
    reasons: dict[str, str] = {}
    """Why it needs approval whatever its tool says: a sentence for the approver, by an id."""
    asker: Callable[[], Asker] = Asker
    oversight: Oversight = Oversight()
    reconciled: str = ""
    """The version of the claim that this request's own `reconcile` settled."""
    before_asking: Callable[[], None] = lambda: None
    """May raise, to keep an approval from being asked for."""
    is_new: bool = False
    """Nothing can be stored under its id, so the claim is tried before it is read."""
    retry_window: float | None = None
    """Set when only the run tells this call from a retry of the same call in another run."""
    before_first: Callable[[], None] = lambda: None
    """May raise, when nothing is stored at its address."""
    before_start: Callable[[], None] = lambda: None
    """May raise, to keep the body from starting."""

    @property
    def run_id(self) -> str:
        return self.run.id if self.run else ""

    def made(self, stored: StoredCall) -> bool:
        """Whether this very request made the stored call, before it was interrupted."""
        return bool(stored.call.origin) and stored.call.origin == self.call.origin

    def claim(self, state: str, call: Call) -> Claim:
        return self.project.claim(
            self.id,
            self.kind,
            state,
            call,
            name=self.tool,
            run_id=self.run_id,
            scope=self.doubt_scope,
        )

    def write(
        self,
        puts: list[Put],
        *,
        durable: bool = False,
        requires: Sequence[tuple[str, str | None]] = (),
    ) -> bool:
        """Store the run's events so far, and `puts`: in one commit, if they share a project."""
        if self.run and not self.run.is_inherited:
            if self.run.project.is_same(self.project):
                return self.run.journal.commit(puts, durable=durable, requires=requires)
            self.run.journal.commit()
        assert not requires, "only a step has any, and it has a run"
        return self.project.write(puts, durable=durable)

    def note(self, stored: StoredCall) -> None:
        if self.run and stored.is_noteworthy:
            self.run.note(
                stored.claim.id, self.tool, stored.call.args, stored.call.facts, self.span
            )
