"""The claim state machine of a call with a side effect.

    (none) or released  --claim, synced-->  running
    running             --returns-------->  done
    running             --NotExecuted---->  released
    running             --anything else-->  in_doubt
    in_doubt            --evidence------->  done, released, or running once more

Every move is a compare-and-swap, so of two workers one wins and the other reads again.
"""

from langchain_aro.ledger.calls.held import HeldCall
from langchain_aro.ledger.calls.moves import current, doubt_id, find, in_doubt_error, move
from langchain_aro.ledger.calls.watched import acquire

__all__ = ["HeldCall", "acquire", "current", "doubt_id", "find", "in_doubt_error", "move"]
