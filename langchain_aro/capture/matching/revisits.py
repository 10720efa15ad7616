"""Noticing that a deploy's new edges lead a run back to a node whose effect it has had.

If `mail -> pay` becomes `pay -> mail`, a run that stopped in `pay` would mail twice.
"""

from collections.abc import Iterable, Iterator

from langchain_aro.capture.matching.history import History
from langchain_aro.capture.matching.state import StepState
from langchain_aro.capture.upstream import positions

_Key = tuple[object, ...]


class Revisits:
    """The effects that finished nodes had in earlier attempts."""

    def __init__(self, history: History, earlier: Iterable[StepState]) -> None:
        self._history = history
        self._nodes = {
            key: node
            for step in earlier
            if step.has_effect and step.took_place and not step.place.optional
            for key, node in self._nodes_around(step)
            if node.is_done
        }

    def repeating(self, effect: StepState) -> StepState | None:
        """The node that had this very effect before its edges were changed."""
        for key, node in self._nodes_around(effect) if self._nodes else ():
            before = self._nodes.get(key, node)
            if before.place.edges != node.place.edges and _superstep(before) < _superstep(node):
                return before
        return None

    def _nodes_around(self, effect: StepState) -> Iterator[tuple[_Key, StepState]]:
        for node in self._history.frames_of(effect):
            if node.is_task and not positions.is_call(node.place.scope):
                graph = node.place.within, node.place.scope.rpartition("/")[0]
                yield (graph, node.name, effect.name, effect.place.fingerprint), node


def _superstep(node: StepState) -> int:
    return positions.superstep(node.place.scope.rpartition("/")[2])
