"""Which runs an erasure covers: those that were asked for, and those that copied from them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product

import msgspec

from langchain_aro.admin.erasure.report import Copy
from langchain_aro.admin.erasure.traces import as_in_a_trace, threads_of
from langchain_aro.admin.lookup import find_call, find_run
from langchain_aro.errors import UsageError
from langchain_aro.journal.stored import event_lines
from langchain_aro.ledger.names import HIDDEN, TOOL, LabelValue, column_text
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Call, Run, record_in
from langchain_aro.ledger.unsealed.batches import BATCH
from langchain_aro.store import Claim, Kind, Query, State, Store

ERASING = "aro:erasing"
"""The label by which an erasure that was cut short finds its runs, whose own labels have gone."""

_MESSAGE = re.compile(r".*Message(Chunk)?")


@dataclass(frozen=True)
class Subject:
    """The runs and calls that have all of `labels`, and any that are named."""

    labels: Mapping[str, object] = field(default_factory=dict)
    runs: Sequence[str] = ()
    calls: Sequence[str] = ()

    def __post_init__(self) -> None:
        if not (self.labels or self.runs or self.calls):
            raise UsageError("Say what to erase: a label such as customer=c-42, a run or a call.")
        if not isinstance(self.labels, Mapping):
            raise UsageError('Labels are a mapping, such as {"customer": "c-42"}.')
        for key, value in self.labels.items():
            if not isinstance(value, LabelValue) or "" in (key, value):
                raise UsageError(f"The label {key!r} needs a name, and text or a number as value.")

    @property
    def pairs(self) -> list[tuple[str, str]]:
        return sorted((column_text(key), column_text(value)) for key, value in self.labels.items())

    def mark(self, project: Project) -> tuple[str, str]:
        named = [[column_text(each) for each in names] for names in (self.runs, self.calls)]
        return ERASING, project.digest("erasure", msgspec.json.encode([self.pairs, *named]))


class Selection:
    """The runs that one erasure covers."""

    def __init__(self, project: Project, subject: Subject) -> None:
        self._project, self._store, self._subject = project, project.store, subject
        self.runs: dict[str, tuple[Claim, str]] = {}
        """By id, each run with the reason that it is here."""
        self.spared: dict[str, Copy] = {}
        begun = _with_labels(project, [subject.mark(project)])
        self.calls = [find_call(self._store, project.name, call) for call in subject.calls]
        self.calls += _calls_labelled(project, subject.pairs)
        asked = [(run, "has the label") for run in runs_labelled(project, subject.pairs)]
        asked += [(run, "was named") for run in self._named(already_begun=bool(begun))]
        self.runs.update((run.run_id, (run, because)) for run, because in asked)
        # One step and no further: a run that serves many people must not pull them all in.
        sources = [run for run, _ in asked]
        self._follow_threads(sources)
        self._follow_calls(sources)
        for run in begun:
            self.runs.setdefault(run.run_id, (run, "was left by an erasure that did not finish"))
        self.spared = {key: copy for key, copy in self.spared.items() if key not in self.runs}

    def _named(self, *, already_begun: bool) -> Iterator[Claim]:
        for name in self._subject.runs:
            pruned = Query(project=self._project.name, kind=Kind.PRUNED, run_id=column_text(name))
            keyed = [("run_key", column_text(name))]
            found = self._store.claims(pruned) or runs_labelled(self._project, keyed)
            try:
                yield from found or [find_run(self._store, self._project.name, name)]
            except UsageError:
                if not already_begun:  # else its run key has gone, and the mark finds it
                    raise

    def _follow_threads(self, sources: Sequence[Claim]) -> None:
        threads: dict[tuple[str, str], list[Claim]] = defaultdict(list)
        for label, source in threads_of(self._project, sources):
            threads[label].append(source)
        for label, own in threads.items():
            first = min(own, key=lambda run: run.created_at)
            forms = {label, as_in_a_trace(self._project, label)}
            found = (r for f in forms for r in _with_labels(self._project, [f], first.created_at))
            later = [run for run in found if run.run_id not in self.runs]
            has_a_copy = self._copy_test(own) if later else bool
            for run in later:
                if (label[0] != HIDDEN and not self._is_anothers(run)) or has_a_copy(run):
                    self.runs[run.run_id] = run, f"continues the thread of run {first.run_id}"
                else:
                    self._spare(run, f"It may continue the thread of run {first.run_id}")

    def _copy_test(self, sources: Sequence[Claim]) -> Callable[[Claim], bool]:
        """Whether a run began from a checkpoint of their thread, or has one of their messages."""
        threads = {record_in(source, Run).thread for source in sources}
        messages = {each for source in sources for each in self._message_ids(source)}

        def has_a_copy(run: Claim) -> bool:
            record = record_in(run, Run)
            if record.base_checkpoint and record.thread in threads:
                return True
            return not messages.isdisjoint(self._message_ids(run))

        return has_a_copy

    def _follow_calls(self, sources: Sequence[Claim]) -> None:
        calls = {call.id: call.name for call in self.calls}
        for source in sources:
            calls |= calls_of(self._store, source.run_id)
        for tool in set(calls.values()):
            query = Query(project=self._project.name, kind=Kind.RUN, labels=[(TOOL, tool)])
            for run in self._store.claims(query):
                if run.run_id in self.runs or run.name == BATCH or record_in(run, Run).erased:
                    continue
                if shared := calls.keys() & calls_of(self._store, run.run_id):
                    if self._is_anothers(run):
                        self._spare(run, f"It holds the arguments and result of call {min(shared)}")
                    else:
                        self.runs[run.run_id] = run, f"shares call {min(shared)} of {tool}"

    def _is_anothers(self, run: Claim) -> bool:
        """Whether its labels may say that it is not the subject's, or there are none to go by."""
        labels = {label[:2] for label in self._store.labels(run.run_id)}
        keys = {key for key, _ in labels}
        lacks = (
            key
            for key, value in self._subject.pairs
            if labels.isdisjoint([(key, value), self._project.hidden_label(key, value)])
        )
        return not self._subject.labels or any(key in keys or HIDDEN in keys for key in lacks)

    def _spare(self, run: Claim, why: str) -> None:
        advice = f"{why}, but may be someone else's. To erase it too, add --run {run.run_id}."
        self.spared[run.run_id] = Copy(f"run {run.run_id}", advice)

    def _message_ids(self, run: Claim) -> set[str]:
        events = map(msgspec.json.decode, event_lines(self._store, run.run_id))
        values = (pair[1] for event in events for pair in event.get("values", ()) if pair)
        objects = (v["$object"] for v in values if type(v) is dict and "$object" in v)
        ids = (fields.get("id") for name, fields in objects if _MESSAGE.fullmatch(name))
        return {each for each in ids if isinstance(each, str)}


def runs_labelled(project: Project, pairs: Sequence[tuple[str, str]]) -> list[Claim]:
    """Oldest first. A label that redaction changed is found by its keyed digest."""
    if not pairs:
        return []
    forms = [(pair, project.hidden_label(*pair)) for pair in pairs]
    found = {run.id: run for labels in product(*forms) for run in _with_labels(project, labels)}
    return sorted(found.values(), key=lambda run: run.created_at)


def calls_outside_runs(project: Project) -> list[Claim]:
    """No index has them, which costs little beside compacting the store."""
    return project.store.claims(Query(project=project.name, kind=Kind.CALL, run_id=""))


def _calls_labelled(project: Project, pairs: Sequence[tuple[str, str]]) -> list[Claim]:
    wanted = {project.hidden_label(*pair)[1] for pair in pairs}
    calls = calls_outside_runs(project) if wanted else []
    return [call for call in calls if wanted.issubset(record_in(call, Call).labels)]


def _with_labels(
    project: Project, labels: Sequence[tuple[str, str]], since: float | None = None
) -> list[Claim]:
    kept = Query(project=project.name, kind=Kind.RUN, labels=labels, since=since)
    pruned = msgspec.structs.replace(kept, kind=Kind.PRUNED, states=(State.PRUNED,))
    return [*project.store.claims(kept), *project.store.claims(pruned)]


def calls_of(store: Store, run_id: str) -> dict[str, str]:
    """The tool of each call that a run made, asked for or repeated, by the call's id."""
    lines = (line for line in event_lines(store, run_id) if b'"type":"effect"' in line)
    events = map(msgspec.json.decode, lines)
    told = {e["payload"]["call"]: e["payload"]["tool"] for e in events if e["type"] == "effect"}
    return told | {
        call.id: call.name for call in store.claims(Query(run_id=run_id, kind=Kind.CALL))
    }
