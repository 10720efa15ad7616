"""Finding erased calls in batches, where they stand among other people's."""

from collections.abc import Iterable

import msgspec

from langchain_aro.ledger.project import Project
from langchain_aro.ledger.unsealed.coverage import OF_CALL, OF_RUN, History, batches_with
from langchain_aro.ledger.unsealed.queue import WITH_FACTS
from langchain_aro.store import Claim


class SharedBatches:
    """The batches of which an erasure takes only a part."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._calls: set[str] = set()
        self._runs: set[str] = set()
        self._found: dict[str, Claim] = {}

    def __contains__(self, run_id: object) -> bool:
        return run_id in self._found

    def add(self, erased: Iterable[Claim]) -> None:
        histories = (History.of(claim) for claim in erased if claim.kind in WITH_FACTS)
        self._calls.update(history.call for history in histories if history.facts)

    def find(self, erased_runs: set[str]) -> list[Claim]:
        """By run too, as pruning may have taken its calls from the ledger."""
        self._runs = erased_runs
        labels = [(OF_CALL, call) for call in self._calls] + [(OF_RUN, run) for run in self._runs]
        for label in labels:
            for batch in batches_with(self._project.store, self._project.name, label):
                if batch.run_id not in erased_runs:
                    self._found[batch.run_id] = batch
        return list(self._found.values())

    def values_in(self, lines: Iterable[bytes]) -> set[int]:
        """The numbers of the values that a batch's events hold about the erased calls."""
        calls, values, count = self._calls.copy(), set[int](), 0
        for event in map(msgspec.json.decode, lines):
            payload, first = event["payload"], count
            count += len(event.get("digests", ()))
            if event["type"] == "call_of_run" and payload["run"] in self._runs:
                calls.add(payload["call"])
            if payload.get("call") in calls:
                values.update(range(first, count))
        return values
