"""What claims hold in their `data`. This is a stored format: add fields, and change none."""

from decimal import Decimal
from typing import Any, ClassVar, NamedTuple, TypeVar

import msgspec
from msgspec import UNSET, Struct

from langchain_aro.artifact.signing.decisions import SignedAnswer
from langchain_aro.errors import StoreError
from langchain_aro.ledger.leases import token
from langchain_aro.store import Claim, Kind, Put, State
from langchain_aro.values.table import Node

_T = TypeVar("_T")

ANYONE = "-"
"""The `caller` of a call that came with nothing to say who made it."""


class Record(Struct, omit_defaults=True, kw_only=True):
    """The base of everything that a claim can hold."""

    def encoded(self) -> bytes:
        return msgspec.json.encode(self)


class PrivateRecord(Record):
    """What a run needs to resume and its events must not show. A run has one of each class."""

    stored_as: ClassVar[str]
    """Part of the claim's id in users' stores, so it never changes."""


def record_in(claim: Claim, kind: type[_T]) -> _T:
    try:
        return msgspec.json.decode(claim.data, type=kind)
    except msgspec.DecodeError as error:
        raise StoreError(
            f"The {claim.kind} {claim.id} is damaged in the store: {error}."
            " Restore the store from a backup."
        ) from None


class Fact(Record):
    """One thing that happened to a call. It becomes an `effect` event."""

    action: str
    at: float
    run_id: str = ""
    by: str | None = None
    note: str | None = None
    undoes: str = ""
    """On `started`, the id of the call that this one reverses."""
    request: str = ""
    """The id of the approval request that it is about."""
    edit: Node = None
    """The arguments that an approver changed."""
    signatures: list[SignedAnswer] = []
    """The signature of `by`, after those of the others in the quorum that it completes."""
    quorum: int = 0

    def as_event(self) -> tuple[dict[str, Any], dict[str, Node]]:
        """What it adds to its event's payload, and the nodes that it adds as values."""
        plain = {"request": self.request, "quorum": self.quorum}
        nodes = {"edit": self.edit, "signatures": msgspec.to_builtins(self.signatures)}
        return {k: v for k, v in plain.items() if v}, {k: v for k, v in nodes.items() if v}


class Terms(Record):
    """Who may decide about a call. It guides those who decide, and no worker relies on it."""

    approvers: dict[str, Any] | None = None
    """The arguments of `Approvers`."""
    requester: str | None = None
    """As recorded, so perhaps masked."""
    barred: list[str] = []
    """Digests of the names of all who asked for the call."""


class StepPlace(Record):
    """Where in a run a call stands, and what it asked for."""

    kind: str
    ordinal: int
    scope: str
    fingerprint: str
    branch: str | None = None
    """Which of several parallel branches made the call, if that could be told."""
    variant: str = ""
    """Which model answered."""
    effect: bool | None = None
    """Whether it must not be made twice. Release 1.0.0 left this out, so its tools all count."""
    event: int = -1
    """The index of the event that holds the request."""
    graph_event: int = -1
    """For a graph's node, that of the event which holds the graph's input."""
    edges: list[str] = []
    """For a graph's node, the nodes that its fixed edges led to."""
    task: str | None = None
    """Set by release 1.0.0 alone, which recorded no tasks: the path of the one around the step."""
    superstep: int | None = None
    """The step number of the outermost one."""
    within: int | None = None
    """The ordinal of the task or other step whose body made the call."""
    optional: bool = False
    """It was made in a try that failed, so a resumed run may not come by it."""
    superseded: bool = False
    """Its request had changed and was made anew, so later attempts pass over it."""
    refuted: bool = False
    """Its request had changed and so had the effect after it, so an accepted run asks anew."""
    exact_only: bool = False
    """It was once given to a new call by mistake, so now only its own request gets it."""
    questions: dict[str, Node] = {}
    """What its body asked through `interrupt()`."""
    started: dict[str, int] = {}
    """How many `subgraphs` and `tasks` its body started."""
    writes: list[Node] = []
    """What a tool's body wrote straight to its graph's channels."""
    tags: list[str] = []
    """A model's own, by which a stream shows or hides its reply."""


class Charge(Record):
    """What a call takes from one budget."""

    account: str
    budget: str
    amount: Decimal
    subject: str | None = None
    """As an operator sees it, so redacted."""
    at: float = 0.0


class Call(Record):
    """A guarded call (a claim of kind `call`), or a step of a wrapped run (`step`)."""

    args: Node = None
    """As recorded in events, so without secrets."""
    digest: str = ""
    """Of the true arguments."""
    gist: str = ""
    """Of what they ask for, where that has another spelling."""
    spelling: str = ""
    """A digest of its key, if its id is blind to letter case."""
    result: Node = UNSET
    error: Node = UNSET
    tool_call_id: str | None = None
    origin: str = ""
    """The step that made a guarded call."""
    provider_key: str = ""
    keys_its_steps: bool = False
    """Whether the steps in its body derive their provider keys from its own."""
    previous_key: str = ""
    """The key of the try before, whose result may yet come in."""
    doubted: bool = False
    """Whether a try under this provider key has been in doubt."""
    needs_new_key: bool = False
    caller: str = ""
    """A digest of who asked, for a tool that can tell its callers apart."""
    undoes: str = ""
    """The id of the call that it reverses."""
    undoes_key: str = ""
    """That call's provider key, if it stood when this one began."""
    undone_by: str = ""
    """The id of the last call that began to reverse it."""
    undone: bool = False
    """Another call has reversed it, so its key is free."""
    first_sent_at: float = 0.0
    last_sent_at: float = 0.0
    ttl: float | None = None
    lasts_as_its_run: bool = False
    may_settle_itself: bool = False
    """Whether asking again can end a doubt, through `reconcile` or the provider."""
    approval_asked: bool = False
    approval: str = ""
    """The approval that this effect has, and keeps for as long as it is not known to be spent."""
    terms: Terms | None = None
    charges: list[Charge] = []
    is_charged: bool = False
    """Whether its budgets hold those charges now."""
    labels: list[str] = []
    """A digest of each, if it was made outside any run. Erasure finds it by them."""
    erased: bool = False
    facts: list[Fact] = []
    step: StepPlace | None = None

    def has_arguments_of(self, other: "Call") -> bool:
        mine, its = self.gist or self.digest, other.gist or other.digest
        return mine == its or self.digest == other.digest


class RecentCalls(Record):
    """The latest calls of one tool on one thread, oldest first."""

    ids: list[str]


class Approval(Record):
    """A request to make one call with exactly these arguments."""

    call: str
    args: Node = None
    defaults: str = ""
    """See `InFull`. Release 1.0.0 stored none, and left the defaults out of `args`."""
    expires_at: float | None = None
    askers: list[str] = []
    """The names of the requests that wait for it. See `Asker`."""
    caller: str = ""
    covers: list[str] = []
    """The ids of the reasons that the approver was given. A call that gains another asks again."""
    previous: str = ""
    """The id of the request before this one, for the same call and arguments."""
    terms: Terms | None = None
    labels: dict[str, str] = {}
    schema: dict[str, Any] | None = None
    """The JSON schema of the tool's arguments."""
    facts: list[Fact] = []

    def __post_init__(self) -> None:
        if not self.facts:
            raise ValueError("it does not say when it was asked for")

    @property
    def reason(self) -> str | None:
        return self.facts[0].note


class Run(Record):
    """The data of a run's claim."""

    wrapped: bool = False
    attempt: int = 1
    input: str = ""
    thread: str = ""
    context: str = ""
    """Digests of the request, which a later call with the same key must match."""
    first_checkpoint: str | None = None
    """The `checkpoint_id` that the first call named."""
    base_checkpoint: str | None = None
    """The thread's newest checkpoint before the run."""
    waiting_on: str | None = None
    recoveries: int = 0
    """How many recoveries in a row have lost their worker."""
    closing: int = 0
    """The attempt after which it was taken only to be sealed, as by `abandon`."""
    had_effect: bool = False
    """It has made a guarded call whose claim is in another recorder's store."""
    may_diverge: bool = False
    """Its divergence was accepted, and no attempt has ended since."""
    served: bool = False
    """Its thread is the LangGraph server's, so only a request to that server can resume it."""
    version: str | None = None
    """What `wrap()` was told of the code that made the newest attempt."""
    erased: bool = False


class Quote(Record):
    """Where credentials stand in a text of this length. The claim's id has the text's digest."""

    length: int
    spans: list[tuple[int, int]]


class StoredCall(NamedTuple):
    """A call's claim, with its record."""

    claim: Claim
    call: Call

    @classmethod
    def of(cls, claim: Claim) -> "StoredCall":
        return cls(claim, record_in(claim, Call))

    @property
    def state(self) -> str:
        return self.claim.state

    @property
    def is_noteworthy(self) -> bool:
        """Whether its facts belong in the journal. A span tells all of a step that went well."""
        return self.claim.kind == Kind.CALL or any(f.action == "in_doubt" for f in self.call.facts)

    def amended(self, **changes: Any) -> Put:
        """A write that keeps the claim's state and times, as its time to live counts from them."""
        data = changed(self.call, **changes).encoded()
        return Put(self.claim._replace(version=token(), data=data), self.claim.version)

    def has_expired(self, now: float) -> bool:
        ttl = self.call.ttl
        return self.state == State.DONE and ttl is not None and now >= self.claim.updated_at + ttl


def changed(record: _T, **changes: Any) -> _T:
    return msgspec.structs.replace(record, **changes)  # type: ignore[type-var]
