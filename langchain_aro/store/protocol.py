"""What a store must do. Text is free of NUL and surrogates; bytes are kept exactly."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from msgspec import Struct


class Claim(NamedTuple):
    """A versioned record: a run, a step, a guarded call, an approval, or something kept for one."""

    id: str
    project: str
    kind: str
    state: str
    name: str = ""
    run_id: str = ""
    scope: str = ""
    owner: str = ""
    lease_until: float = 0.0
    created_at: float = 0.0
    updated_at: float = 0.0
    version: str = ""
    """Unique to each write, so reading it back tells whether that write landed."""
    data: bytes = b""


ANY = "*"


class Put(NamedTuple):
    """The write of one claim, as a compare-and-swap."""

    claim: Claim
    replaces: str | None
    """The version that must be stored now: `None` for no claim at all, or `ANY`."""


class Chunk(NamedTuple):
    """Consecutive events of a run, one per line. It replaces a chunk with the same `first`."""

    run_id: str
    first: int
    lines: bytes


class Label(NamedTuple):
    """A key and value by which a run can be found."""

    key: str
    value: str
    run_id: str
    created_at: float
    """The run's, so that a search by label can be answered in order from an index."""


class Seal(NamedTuple):
    """One entry of a project's signed log."""

    project: str
    seq: int
    run_id: str
    record: bytes


class Sealing(NamedTuple):
    """Appends to a project's log. `sign` gets the newest record, and returns the next.

    A store may call it again, if the log has moved or a connection was lost. The last call counts.
    """

    project: str
    run_id: str
    sign: Callable[[bytes | None], bytes]


class Batch(Struct, kw_only=True):
    """Writes that land together or not at all. Deletions come first."""

    puts: Sequence[Put] = ()
    chunks: Sequence[Chunk] = ()
    labels: Sequence[Label] = ()
    """One that is already there is ignored."""
    sealing: Sealing | None = None
    delete_claims: Sequence[tuple[str, str]] = ()
    """Each is an id and the version that must be stored now, or `ANY`."""
    delete_events: Sequence[str] = ()
    """Run ids."""
    delete_labels: Sequence[str] = ()
    """Run ids."""
    fence: tuple[str, str] | None = None
    """A claim's id, and the owner that it must have now."""
    requires: Sequence[tuple[str, str | None]] = ()
    """Claims that it only depends on: an id, and the version that it must have, or `None`.

    Only a store that sets `checks_requirements` is given any.
    """
    durable: bool = False
    """Whether the batch must survive a power cut. Every batch survives a kill."""

    @property
    def deletes(self) -> bool:
        return bool(self.delete_claims or self.delete_events or self.delete_labels)

    def expected_versions(self) -> Iterator[tuple[str, str | None]]:
        yield from self.requires
        for claim, version in self.puts:
            if version != ANY:
                yield claim.id, version
        for claim_id, version in self.delete_claims:
            if version != ANY:
                yield claim_id, version

    def conflict(self, stored: Callable[[str], tuple[str, str] | None]) -> str | None:
        """The id that stops this batch, given a way to get a claim's version and owner."""
        if self.fence and (stored(self.fence[0]) or ("", None))[1] != self.fence[1]:
            return self.fence[0]
        for claim_id, version in self.expected_versions():
            if (stored(claim_id) or (None,))[0] != version:
                return claim_id
        return None


class Query(Struct, kw_only=True, frozen=True):
    """Selects claims, newest first by `created_at` and then `id`. `None` matches anything."""

    project: str | None = None
    kind: str | None = None
    states: Sequence[str] | None = None
    name: str | None = None
    run_id: str | None = None
    scope: str | None = None
    id_prefix: str | None = None
    run_id_prefix: str | None = None
    labels: Sequence[tuple[str, str]] = ()
    """Labels that the claim's run must all have."""
    since: float | None = None
    """The least `created_at`."""
    before: tuple[float, str] | None = None
    """Only claims whose `(created_at, id)` is less: the end of a period, or of the last page."""
    after_id: str | None = None
    """Only claims with a greater id, and in order of id instead: for reading a store whole."""
    limit: int | None = None
    active_since: float | None = None
    """A hint, which a store may ignore: claims last updated before this can be left out,
    unless they are running."""


@runtime_checkable
class Store(Protocol):
    """Safe to share between threads, and to use after `fork`.

    Any method may block, for a bounded time, and raises `StoreError` when it cannot do its work.
    `str()` names the place where it keeps its data, with no password.
    """

    def now(self) -> float:
        """Seconds since the epoch, on the clock that every worker on this store shares."""

    def commit(self, batch: Batch) -> str | None:
        """Apply the batch, or change nothing and return the id whose fence or version differs.

        If both do, it is the fence's.
        """

    def claim(self, claim_id: str) -> Claim | None: ...

    def claims(self, query: Query) -> list[Claim]: ...

    def renew(self, owners: Mapping[str, str], until: float) -> None:
        """Set `lease_until` of each claim that still has the given owner. Versions stay."""

    def chunks(self, run_id: str) -> Iterator[Chunk]:
        """A run's events in order, in bounded memory."""

    def labels(self, run_id: str) -> list[Label]: ...

    def seals(self, project: str, run_id: str | None = None) -> Iterator[Seal]:
        """A project's log in order, from `seq` 0, or just one run's part of it."""

    def last_seal(self, project: str) -> Seal | None: ...

    def compact(self) -> None:
        """Give back the space of what was deleted or replaced, and leave no copy of it."""

    def close(self) -> None:
        """Let go of connections. A later call opens them again."""
