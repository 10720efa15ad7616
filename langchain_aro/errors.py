"""What can go wrong. Each message says what to do next."""


class AROError(Exception):
    """The base of every error that this package raises."""


class UsageError(AROError, ValueError):
    """An argument or a setting is not one that can work."""


class StoreError(AROError):
    """The store cannot be opened, read or written. No tool starts while that lasts."""


class ConflictError(AROError):
    """A key is in use for other input, or a call cannot be told from an earlier one."""


class DivergenceError(AROError):
    """The agent asked for something other than what its journal holds."""


class NotRestorableError(AROError):
    """A recorded value cannot be turned back into the object that it was."""


class WaitTimeoutError(AROError, TimeoutError):
    """Another worker still holds the run or call. Nothing was repeated; ask again later."""


class ShutdownError(AROError):
    """The worker is draining, so it has handed the run back for another to finish."""


class UnsettledCallError(AROError):
    """A call needs a decision before it can go on. `call_id` names it to the ledger."""

    def __init__(self, message: str, call_id: str = "") -> None:
        super().__init__(message)
        self.call_id = call_id


class InDoubtError(UnsettledCallError):
    """A call may or may not have had its effect, so it is not made again without evidence."""


class ApprovalRequiredError(UnsettledCallError):
    """A call waits for someone to approve or reject it."""


class ToolDisabledError(UnsettledCallError):
    """Someone has disabled the tool, so the call waits. `call_id` names the switch."""


class NotExecuted(Exception):
    """Raise this from a tool or from `reconcile` when the effect certainly did not happen."""
