"""All that a server may use to host a wrapped runnable.

A `HostedAgent` answers a request, or stores it now and carries it out later. `HostedRuns` finds
what is stored, and gives each run as a `HostedRun`; both read the store, and so they block.
`current_run()` tells code inside a run which run that is. No claim or attempt leaves this package.
"""

from langchain_aro.capture.hosting.agent import HostedAgent, Submission, head_of
from langchain_aro.capture.hosting.current import CurrentRun, current_attempt, current_run
from langchain_aro.capture.hosting.runs import HostedRun, HostedRuns
from langchain_aro.capture.hosting.unnamed import as_unnamed
from langchain_aro.journal.journal import RunLostError
from langchain_aro.ledger.names import checked_key

__all__ = [
    "CurrentRun",
    "HostedAgent",
    "HostedRun",
    "HostedRuns",
    "RunLostError",
    "Submission",
    "as_unnamed",
    "checked_key",
    "current_attempt",
    "current_run",
    "head_of",
]
