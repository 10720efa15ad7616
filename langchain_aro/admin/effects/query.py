"""`Effects`: a question about effects, and the ways to get its answer."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from itertools import islice
from pathlib import Path

from langchain_aro.admin.effects import stored
from langchain_aro.admin.effects.checked import (
    EffectsReport,
    check_effects,
    effects_of,
    runs_in_folder,
)
from langchain_aro.admin.effects.record import EffectRecord, counts_of
from langchain_aro.admin.effects.selection import Condition, Selection
from langchain_aro.admin.effects.sieve import Sieve
from langchain_aro.admin.effects.spreadsheet import csv_lines
from langchain_aro.artifact.checking.examine import Policy
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.files import StrPath
from langchain_aro.artifact.log import artifacts_in
from langchain_aro.artifact.signing.approvers import Approvers
from langchain_aro.artifact.signing.trust import Trust, TrustedKeys
from langchain_aro.errors import UsageError
from langchain_aro.ledger.names import LabelValue, column_text
from langchain_aro.store import Store

_Cursor = tuple[float, str, int]
"""A run's place, and how many of its effects have been passed."""


@dataclass(frozen=True)
class EffectPage:
    """Some of the effects. `next` is the `after` of the following page, if there is one."""

    effects: list[EffectRecord]
    next: str | None

    def counts(self, step: timedelta) -> list[tuple[datetime, int]]:
        return counts_of(self.effects, step)


class Effects:
    """The effects in a store or a folder of artifacts that fit a question. Iterate to list them.

    Each of `where` tests an argument, as in `"amount>500"`. `labels` are those of the run. The
    period includes `since` and leaves out `until`, and a time with no zone is UTC.
    """

    def __init__(
        self,
        source: Store | StrPath,
        *,
        project: str | None = None,
        tool: str | None = None,
        where: str | Iterable[str] = (),
        labels: Mapping[str, LabelValue] | None = None,
        since: date | None = None,
        until: date | None = None,
    ) -> None:
        self._source = Path(source) if isinstance(source, str | os.PathLike) else source
        if not isinstance(self._source, Path | Store):
            raise UsageError("Effects reads a store, such as recorder.store, or a folder's path.")
        if isinstance(self._source, Path) and not artifacts_in(self._source):
            raise UsageError(
                f"There are no artifacts in {self._source}."
                " Check the path, or write them there with `aro export --all`."
            )
        since, until = _moment(since, "since"), _moment(until, "until")
        self._wanted = Selection(
            project=project and column_text(project),
            tool=tool and column_text(tool),
            conditions=[Condition(each) for each in ([where] if isinstance(where, str) else where)],
            labels={column_text(key): column_text(value) for key, value in (labels or {}).items()},
            since=since,
            until=until,
        )
        if since and until and since >= until:
            raise UsageError("The period is empty. `until` is left out of it, so give a later one.")
        self._sieve = Sieve(self._wanted)
        self.unreadable: list[str] = []
        """The files or runs that reading has passed over so far, and why."""

    @property
    def warnings(self) -> list[str]:
        """Why the latest reading may lack effects that were meant, as for a misspelt argument."""
        return self._sieve.gaps() + self._sieve.hints()

    def __iter__(self) -> Iterator[EffectRecord]:
        """Those of the newest run first. No seal is checked: `verify` does that."""
        return (effect for _, effect in self._after(None) if effect)

    def page(
        self, limit: int = 50, after: str | None = None, *, max_runs: int | None = None
    ) -> EffectPage:
        """From a store, it reads only as many runs as it takes to fill the page.

        With `max_runs` it stops after that many, so a page may be short and still have a `next`.
        """
        if not all(type(n) is int and n > 0 for n in (limit, 1 if max_runs is None else max_runs)):
            raise UsageError("limit and max_runs are whole numbers from 1 up.")
        effects: list[EffectRecord] = []
        passed, runs = "", 0
        for cursor, effect in self._after(_parsed(after) if after else None):
            if len(effects) == limit if effect else runs == max_runs:
                return EffectPage(effects, passed)
            if effect:
                effects.append(effect)
            else:
                runs += 1
            passed = "_".join(map(str, cursor))
        return EffectPage(effects, None)

    def counts(self, step: timedelta, limit: int | None = None) -> list[tuple[datetime, int]]:
        """The start of each step of time and its number of effects, of the newest `limit`."""
        return counts_of(islice(self, limit), step)

    def csv(self) -> Iterator[str]:
        """The lines of a file for a spreadsheet, newest effect first."""
        return csv_lines(sorted(self, key=lambda effect: effect.time, reverse=True))

    def verify(
        self,
        *,
        trusted_keys: TrustedKeys | None = None,
        head: bytes | StrPath | None = None,
        approvers: Approvers | None = None,
    ) -> EffectsReport:
        """Check the log and its runs, and list the effects from what was checked.

        Without a `head`, the loss of the newest runs cannot show. With `approvers`, a decision
        that their keys do not prove is a concern of its effect.
        """
        return check_effects(self._source, self._wanted, trusted_keys, head, approvers)

    def _after(self, cursor: _Cursor | None) -> Iterator[tuple[_Cursor, EffectRecord | None]]:
        """Each effect with the cursor after it, and `None` at the start of each further run."""
        seen, sieve = set(), Sieve(self._wanted)
        self._sieve = sieve
        for place, effects in self._runs(cursor):
            if not (passed := cursor and cursor[:2] == place):
                yield (*place, 0), None
            start = cursor[2] if cursor and passed else 0
            for count, effect in enumerate(effects[start:], start + 1):
                if sieve.keeps(effect) and (effect.call, effect.time) not in seen:
                    seen.add((effect.call, effect.time))
                    yield (*place, count), effect

    def _runs(self, cursor: _Cursor | None) -> Iterator[tuple[stored.Place, list[EffectRecord]]]:
        if isinstance(source := self._source, Path):
            yield (0.0, ""), self._in_folder
            return
        before = (cursor[0], cursor[1] + "~") if cursor else None  # from the cursor's own run on
        for run in stored.runs_to_read(source, self._wanted, before):
            try:
                yield (run.created_at, run.id), stored.effects_in(source, run)
            except ArtifactError as error:
                self.unreadable.append(f"Run {run.run_id} is damaged. {error}")

    @cached_property
    def _in_folder(self) -> list[EffectRecord]:
        assert isinstance(self._source, Path)
        return effects_of(runs_in_folder(self._source, Policy(Trust(frozenset())), self.unreadable))


def _parsed(cursor: str) -> _Cursor:
    try:
        created_at, claim_id, passed = cursor.split("_")
        return float(created_at), column_text(claim_id), abs(int(passed))
    except ValueError:
        raise UsageError("after= is the `next` of an earlier page, and this is not one.") from None


def _moment(given: date | None, name: str) -> datetime | None:
    if not isinstance(given, date | None):
        raise UsageError(f"{name}= is a datetime or a date, not a {type(given).__name__}.")
    if given is None:
        return None
    when = given if isinstance(given, datetime) else datetime.combine(given, time())
    return when.replace(tzinfo=when.tzinfo or UTC)
