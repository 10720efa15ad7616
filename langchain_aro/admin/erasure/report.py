"""What an erasure did, or would do."""

from pathlib import Path

import msgspec


class ErasedRun(msgspec.Struct, frozen=True):
    """A run that an erasure covers, and why it does."""

    run_id: str
    status: str
    because: str


class Copy(msgspec.Struct, frozen=True):
    """A place that holds erased content, or may."""

    place: str
    advice: str


class Erasure(msgspec.Struct, kw_only=True):
    """It is true if something matched and nothing is pending."""

    project: str
    dry_run: bool
    runs: list[ErasedRun] = []
    calls: list[str] = []
    """The guarded calls that are now tombstones."""
    doubts: list[str] = []
    """The calls that stay in doubt, without their arguments."""
    files: list[Path] = []
    threads: list[str] = []
    """The runs' thread ids, for your checkpointer. Afterwards the store no longer knows them."""
    pending: list[Copy] = []
    """What the same erasure will finish, once the advice has been followed."""
    unreached: list[Copy] = []
    """What it will never reach."""
    warnings: list[str] = []

    @property
    def found_nothing(self) -> bool:
        return not (self.runs or self.calls or self.pending)

    def __bool__(self) -> bool:
        return not (self.found_nothing or self.pending)
