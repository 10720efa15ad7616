"""The kinds of claim and their states. The values are stored, so they never change."""

from enum import StrEnum


class _Text(StrEnum):
    """Reads as the plain text that a store gives back."""

    def __repr__(self) -> str:
        return repr(self.value)


class Kind(_Text):
    """What a claim stands for."""

    PROJECT = "project"
    """A project's secret, and the id of its log."""
    RUN = "run"
    STEP = "step"
    """A model call, tool call or graph task of a wrapped run."""
    CALL = "call"
    """A guarded call."""
    APPROVAL = "approval"
    PRIVATE = "private"
    """What a run needs to resume, and its events must not show."""
    MARKER = "marker"
    """Tells the retry of a run that has no key from a new request."""
    RECENT = "recent"
    """The latest calls of a guarded tool on a thread."""
    TOOL = "tool"
    """A guarded tool that the project has had."""
    ACCOUNT = "account"
    """What one subject has spent of one budget."""
    SWITCH = "switch"
    """The off switch of one tool, or of all."""
    DELIVERY = "delivery"
    """A sealed run on its way to a destination."""
    NOTIFICATION = "notification"
    """A message about an open request or doubt, on its way to the webhook or sent."""
    UNSEALED = "unsealed"
    """Facts that no open run records, on their way into the signed log."""
    LAST_BATCH = "last_batch"
    """Makes the workers that seal those facts take turns."""
    WITHHOLDING = "withholding"
    """A signed statement of which values were erased from a run."""
    EXPORT = "export"
    """A file or folder of artifacts, which erasure has to reach."""
    PRUNED = "pruned"
    """What is left of a pruned run, by which erasure still finds it."""
    ENCRYPTION = "encryption"
    """Marks a store as encrypted, and says under which key."""
    HISTORY = "history"
    """The values that the runs of a thread share, such as its conversation."""
    USE = "use"
    """Which of those values a run holds."""
    QUOTE = "quote"
    """Where a text quotes a credential, so that it is still masked after a renewal."""


class State(_Text):
    """Where a claim stands. Any kind that a worker holds is `RUNNING`, and most end `DONE`."""

    RUNNING = "running"
    DONE = "done"

    # Steps and calls
    RELEASED = "released"
    IN_DOUBT = "in_doubt"

    # Runs
    COMPLETED = "completed"
    FAILED = "failed"
    CANCELLED = "cancelled"
    INTERRUPTED = "interrupted"
    RESUMED = "resumed"
    CRASHED = "crashed"
    PARKED = "parked"
    ABANDONED = "abandoned"
    SUPERSEDED = "superseded"
    PRUNED = "pruned"

    # Approvals
    AWAITING = "awaiting"
    APPROVED = "approved"
    REJECTED = "rejected"
    USED = "used"
    EXPIRED = "expired"
    WITHDRAWN = "withdrawn"

    # Switches
    OFF = "off"
    ON = "on"

    # Deliveries
    PENDING = "pending"
    KEPT = "kept"

    # Markers, accounts, exports, and a project that `aro store copy` has not finished writing
    OPEN = "open"
    NOTED = "noted"
    COPYING = "copying"
