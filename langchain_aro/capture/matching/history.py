"""The steps of a run so far, and which of them this attempt has yet to come by."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from langchain_aro.capture.matching.state import StepState
from langchain_aro.capture.upstream import positions


class History:
    """Steps form a tree: a task or a tool's body is the *frame* of the calls that it makes.

    A finished frame is answered as a whole, so the run comes by the steps inside a frame only
    after it has entered that frame.
    """

    def __init__(self, steps: Iterable[StepState]) -> None:
        self.steps: dict[int, StepState] = {}
        self.taken: dict[StepState, None] = {}
        """The steps that this attempt has come by, in that order."""
        self._children: dict[int | None, list[StepState]] = defaultdict(list)
        self._untaken: dict[int | None, dict[StepState, None]] = defaultdict(dict)
        self._entered: set[int | None] = {None}
        self._failed: set[int] = set()
        self._resumed: dict[str, int | None] = {}
        """The graphs that go on from a checkpoint, by path, with the first superstep they run."""
        self._started_tasks: set[str] = set()
        self._only_called: set[tuple[int | None, str | None]] = set()
        """The frame and branch of each `@task` that was called, and that LangGraph has not run."""
        for step in sorted(steps, key=_ordinal):
            self.add(step)
            if step.place.superseded:
                del self._untaken[step.place.within][step]
                self._children[step.place.within].pop()
        self.next_ordinal = max(self.steps, default=-1) + 1

    def add(self, step: StepState) -> None:
        self.steps[step.place.ordinal] = step
        self._children[step.place.within].append(step)
        self._untaken[step.place.within][step] = None

    def take(self, step: StepState) -> None:
        del self._untaken[step.place.within][step]
        self.taken[step] = None

    def give_back(self, steps: Iterable[StepState]) -> None:
        """Let steps be matched again, as when a piece of the run is tried again."""
        frames = set()
        for step in steps:
            del self.taken[step]
            self._entered.discard(step.place.ordinal)
            frames.add(step.place.within)
        for frame in frames:
            self._untaken[frame] = {s: None for s in self._children[frame] if s not in self.taken}

    def untaken(self, frame: int | None) -> Iterable[StepState]:
        return self._untaken.get(frame, ())

    def children(self, step: StepState) -> list[StepState]:
        return self._children.get(step.place.ordinal, [])

    def frames_of(self, step: StepState) -> Iterator[StepState]:
        """Innermost first."""
        while frame := self.steps.get(-1 if step.place.within is None else step.place.within):
            yield (step := frame)

    def frame_of(self, step: StepState) -> StepState | None:
        return next(self.frames_of(step), None)

    def is_under_way(self, frame: int | None) -> bool:
        return frame in self._entered

    def enter(self, frame: StepState) -> None:
        self._entered.add(frame.place.ordinal)
        self._failed.discard(frame.place.ordinal)

    def leave(self, frame: StepState, *, failed: bool) -> None:
        self._entered.discard(frame.place.ordinal)
        if failed:
            self._failed.add(frame.place.ordinal)

    # Checkpoints

    def graph_resumed(self, path: str) -> None:
        self._resumed[path] = None

    def graph_redone(self, path: str, frame: int | None) -> list[StepState]:
        """A retry starts a resumed graph afresh. Gives the tasks that its checkpoint covered."""
        self._resumed.pop(path, None)
        return [step for step in self.untaken(frame) if step.place.scope.startswith(f"{path}/")]

    def is_resumed(self, path: str) -> bool:
        return path in self._resumed

    def task_started(self, path: str) -> None:
        self._started_tasks.add(path)
        graph, _, position = path.rpartition("/")
        if self._resumed.get(graph, 0) is None and not positions.is_call(position):
            self._resumed[graph] = positions.superstep(position)

    def task_called(self, frame: StepState | None, branch: str) -> None:
        if self._resumed:
            self._only_called.add((frame.place.ordinal if frame else None, branch))

    def call_started(self, frame: int | None, branch: str | None) -> None:
        self._only_called.discard((frame, branch))

    def is_skipped(self, step: StepState) -> bool:
        """The calls of one `@task` share a path, and a checkpoint may hold only some of them."""
        is_only_called = (step.place.within, step.place.branch) in self._only_called
        return (is_only_called and step.is_task) or self.is_checkpointed(step)

    def restart(self) -> None:
        """The graph is called again, with the answer to an interrupt."""
        self._started_tasks.clear()

    def is_checkpointed(self, step: StepState) -> bool:
        """Whether LangGraph has the outcome of the task around this step, and will skip it."""
        for graph, position in positions.tasks_in(step.place.scope) if self._resumed else ():
            if positions.inside(graph, position) in self._started_tasks:
                continue
            if positions.is_call(position):
                return True
            if graph in self._resumed:
                first = self._resumed[graph]
                if first is None or positions.superstep(position) <= first:
                    return True
        return False

    # Effects

    def effects_in(self, step: StepState) -> Iterator[StepState]:
        """The step, if it has had an effect, or else those inside it that have."""
        if step.place.optional:
            return
        if step.has_effect and step.took_place:
            yield step
        else:
            for child in self.children(step):
                yield from self.effects_in(child)

    def awaited(self) -> list[StepState]:
        """The untaken steps that have or hold an effect, in every frame that is under way."""
        steps = (step for frame in list(self._entered) for step in self.untaken(frame))
        return sorted(filter(self._is_owed, steps), key=_ordinal)

    def unaccounted(self, frame: int | None) -> list[StepState]:
        """Those of one frame, and of the frames in it that failed before they came by them."""
        steps = list(filter(self._is_owed, self.untaken(frame)))
        for failed in list(self._failed):
            if self.steps[failed].place.within == frame and self.steps[failed] in self.taken:
                steps += self.unaccounted(failed)
        return steps

    def _is_owed(self, step: StepState) -> bool:
        return any(self.effects_in(step)) and not self.is_skipped(step)

    def effects_after(self, step: StepState) -> list[StepState]:
        """The effects, made or only asked for, that may rest on this step's result."""
        frame = next((frame for frame in self.frames_of(step) if not frame.is_done), None)
        return [
            other
            for other in list(self.steps.values())
            if other.place.ordinal > step.place.ordinal and other.has_effect
            if not other.place.optional and (frame is None or frame in self.frames_of(other))
        ]


def _ordinal(step: StepState) -> int:
    return step.place.ordinal
