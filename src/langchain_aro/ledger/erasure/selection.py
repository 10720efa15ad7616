"""Which runs an erasure covers: those that were asked for, and those that copied from them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, product

import msgspec

from langchain_aro.errors import UsageError
from langchain_aro.journal.stored import event_lines
from langchain_aro.ledger.erasure.report import Copy
from langchain_aro.ledger.erasure.traces import HIDDEN, PRUNED, hidden
from langchain_aro.ledger.labels import TOOL, fitted
from langchain_aro.ledger.lookup import find_call, find_run
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Run, record_in
from langchain_aro.store import Claim, Query, Store
from langchain_aro.values.redact import MASK

ERASING = "aro:erasing"
"""The label by which an erasure that was cut short finds its runs, whose own labels have gone."""

_MESSAGE = re.compile(r".*Message(Chunk)?")


@dataclass(frozen=True)
class Subject:
    """The runs that have all of `labels`, and any runs and calls that are named."""

    labels: Mapping[str, object] = field(default_factory=dict)
    runs: Sequence[str] = ()
    calls: Sequence[str] = ()

    def __post_init__(self) -> None:
        if not (self.labels or self.runs or self.calls):
            raise UsageError("Say what to erase: a label such as customer=c-42, a run or a call.")
        for key, value in self.labels.items():
            if not isinstance(value, str | int | float) or "" in (key, value):
                raise UsageError(f"The label {key!r} needs a name, and text or a number as value.")

    @property
    def pairs(self) -> list[tuple[str, str]]:
        return sorted((fitted(key), fitted(value)) for key, value in self.labels.items())

    def mark(self, project: Project) -> tuple[str, str]:
        named = [[fitted(each) for each in names] for names in (self.runs, self.calls)]
        return ERASING, project.digest("erasure", msgspec.json.encode([self.pairs, *named]))


class Selection:
    def __init__(self, project: Project, subject: Subject) -> None:
        self._project, self._store, self._subject = project, project.store, subject
        self.runs: dict[str, tuple[Claim, str]] = {}
        """By id, each run with the reason that it is here."""
        self.spared: dict[str, Copy] = {}
        begun = _with_labels(project, [subject.mark(project)])
        self.calls = [find_call(self._store, project.name, call) for call in subject.calls]
        asked = [(run, "has the label") for run in runs_labelled(project, subject.pairs)]
        asked += [(run, "was named") for run in self._named(already_begun=bool(begun))]
        self.runs.update((run.run_id, (run, because)) for run, because in asked)
        # One step and no further: a run that serves many people must not pull them all in.
        sources = [run for run, _ in asked]
        for source in sources:
            self._follow_thread(source)
        self._follow_calls(sources)
        for run in begun:
            self.runs.setdefault(run.run_id, (run, "was left by an erasure that did not finish"))
        self.spared = {key: copy for key, copy in self.spared.items() if key not in self.runs}

    def _named(self, *, already_begun: bool) -> Iterator[Claim]:
        for name in self._subject.runs:
            pruned = Query(project=self._project.name, kind=PRUNED, run_id=fitted(name))
            try:
                yield from self._store.claims(pruned) or [
                    find_run(self._store, self._project.name, name)
                ]
            except UsageError:
                if not already_begun:  # else its run key has gone, and the mark finds it
                    raise

    def _labelled(self, label: tuple[str, str], since: float | None = None) -> list[Claim]:
        query = Query(project=self._project.name, kind="run", labels=[label], since=since)
        return self._store.claims(query)

    def _follow_thread(self, source: Claim) -> None:
        labels = self._store.labels(source.run_id)
        threads = [(label.key, label.value) for label in labels if label.key == "thread_id"]
        later = chain.from_iterable(self._labelled(each, source.created_at) for each in threads)
        messages = None
        for run in later:
            if run.run_id in self.runs or not self._on_one_thread(source, run):
                continue
            if self._is_anothers(run) and not record_in(run, Run).base_checkpoint:
                messages = self._message_ids(source) if messages is None else messages
                if messages.isdisjoint(self._message_ids(run)):
                    self._spare(run, f"It came after run {source.run_id} in one thread")
                    continue
            self.runs[run.run_id] = run, f"continues the thread of run {source.run_id}"

    def _on_one_thread(self, *runs: Claim) -> bool:
        """Redaction can give different threads one label. Their keyed digests still differ."""
        found = [{(x.key, x.value) for x in self._store.labels(run.run_id)} for run in runs]
        is_masked = any(key == "thread_id" and MASK in value for key, value in found[0])
        return not is_masked or any(key == HIDDEN for key, _ in found[0] & found[1])

    def _follow_calls(self, sources: Sequence[Claim]) -> None:
        calls = {call.id: call.name for call in self.calls}
        for source in sources:
            calls |= calls_of(self._store, source.run_id)
        for tool in set(calls.values()):
            for run in self._labelled((TOOL, tool)):
                if run.run_id in self.runs or record_in(run, Run).erased:
                    continue
                if shared := calls.keys() & calls_of(self._store, run.run_id):
                    if self._is_anothers(run):
                        self._spare(run, f"It holds the arguments and result of call {min(shared)}")
                    else:
                        self.runs[run.run_id] = run, f"shares call {min(shared)} of {tool}"

    def _is_anothers(self, run: Claim) -> bool:
        """Whether its labels say that it is not the subject's, or the subject has none to go by."""
        wanted = dict(self._subject.pairs)
        labels = self._store.labels(run.run_id)
        others = {label.key for label in labels if wanted.get(label.key) != label.value}
        same = {label.key for label in labels if wanted.get(label.key) == label.value}
        return not wanted or bool(wanted.keys() & others - same)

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
    forms = [(pair, hidden(project, *pair)) for pair in pairs]
    found = {run.id: run for labels in product(*forms) for run in _with_labels(project, labels)}
    return sorted(found.values(), key=lambda run: run.created_at)


def _with_labels(project: Project, labels: Sequence[tuple[str, str]]) -> list[Claim]:
    kept = Query(project=project.name, kind="run", labels=labels)
    pruned = Query(project=project.name, kind=PRUNED, states=(PRUNED,), labels=labels)
    return [*project.store.claims(kept), *project.store.claims(pruned)]


def calls_of(store: Store, run_id: str) -> dict[str, str]:
    """The tool of each call that a run made, asked for or repeated, by the call's id."""
    lines = (line for line in event_lines(store, run_id) if b'"type":"effect"' in line)
    events = map(msgspec.json.decode, lines)
    told = {e["payload"]["call"]: e["payload"]["tool"] for e in events if e["type"] == "effect"}
    return told | {call.id: call.name for call in store.claims(Query(run_id=run_id, kind="call"))}
