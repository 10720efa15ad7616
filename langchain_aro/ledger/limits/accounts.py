"""What one subject has spent of one budget. This is a stored format.

An account is one claim, so a charge is one compare-and-swap in the commit that claims the call. Its
size is bounded: once it has many entries, neighbours are merged into one that counts until its
newest charge leaves the window. So a charge may be freed a little late, and never early.
"""

from collections.abc import Iterable
from decimal import Context, Decimal, localcontext
from math import inf, nextafter
from operator import itemgetter
from typing import Literal

from langchain_aro.ledger.records import Record

DIGITS = 60
"""An amount has at most this many digits on each side of its point, so no sum is ever rounded."""
EXACT = Context(prec=3 * DIGITS)

_MOST_ENTRIES = 100
_SLICES = 32
"""No entry inside the window spans more than this part of it."""

_Entry = tuple[float, float, Decimal]
"""The times of its first and last charge, and their sum."""


class BudgetTerms(Record):
    """A budget as it was last used, so that an operator can read it without the agent's code."""

    max: Decimal
    window: float | None
    over: Literal["ask", "refuse"]
    sum: str | None
    per: str | None


class Account(Record):
    """The charges of one subject, oldest first. Those past the window stay, in case it grows."""

    terms: BudgetTerms
    entries: list[_Entry] = []
    last_call: str = ""
    """That call holds the subject's name, so erasing or pruning it leaves none here."""
    is_behind: bool = False
    """For the whole project's account: a subject's has been charged since."""
    longest_window: float | None = 0.0
    """Of all the tools that have shared it, so that pruning goes by the strictest."""

    def follow(self, terms: BudgetTerms) -> None:
        window, longest = terms.window, self.longest_window
        self.terms = terms
        self.longest_window = None if window is None or longest is None else max(window, longest)

    def still_counts(self, now: float) -> bool:
        start = -inf if self.longest_window is None else now - self.longest_window
        return any(amount and last > start for _, last, amount in self.entries)

    def used(self, now: float) -> Decimal:
        start = self._window_start(now)
        with localcontext(EXACT):
            return sum([amount for _, last, amount in self.entries if last > start], Decimal(0))

    def charge(self, amount: Decimal, now: float) -> float:
        """Returns the charge's time, which is later than any other's whatever the clocks say."""
        at = max(now, nextafter(self.entries[-1][1], inf)) if self.entries else now
        self.entries.append((at, at, amount))
        if len(self.entries) > _MOST_ENTRIES:
            self._merge(at)
        return at

    def give_back(self, amount: Decimal, at: float) -> None:
        for index, (first, last, total) in enumerate(self.entries):
            if first <= at <= last and total >= amount:
                left = EXACT.subtract(total, amount)
                self.entries[index : index + 1] = [(first, last, left)] if left else []
                return

    def take_over(self, others: Iterable["Account"], now: float) -> None:
        """Add what has been spent since, while the budget was divided another way."""
        since = self.entries[-1][1] if self.entries else -inf
        newer = {entry for other in others for entry in other.entries if entry[1] > since}
        self.entries += sorted(newer, key=itemgetter(1))
        if len(self.entries) > _MOST_ENTRIES:
            self._merge(now)

    def _window_start(self, now: float) -> float:
        return -inf if self.terms.window is None else now - self.terms.window

    def _merge(self, now: float) -> None:
        window, start = self.terms.window, self._window_start(now)
        merged = self.entries[:1]
        for first, last, amount in self.entries[1:]:
            began, _, total = merged[-1]
            # Where the time decides nothing today, an entry may be as long as it is old.
            longest = now - last if window is None or last <= start else window / _SLICES
            if last - began <= longest:
                merged[-1] = min(began, first), last, EXACT.add(total, amount)
            else:
                merged.append((first, last, amount))
        self.entries = merged
