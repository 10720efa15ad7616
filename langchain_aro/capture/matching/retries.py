"""What becomes of recorded steps when a piece of the run is tried again.

Effects are not made twice. Models, reads and tasks get a fresh chance, which is why the piece is
tried again at all.
"""

from collections.abc import Callable, Iterable

from langchain_aro.capture.matching.history import History
from langchain_aro.capture.matching.state import StepState

Store = Callable[[StepState, bool], None]
"""Stages a step as it is now, or with `True`, with its outcome dropped."""


def open_for_retry(history: History, steps: Iterable[StepState], store: Store) -> None:
    """`steps` are those that the failed try took itself, not the ones inside them."""
    steps = list(steps)
    for step in steps:
        step.place.optional = False  # so that its effects are seen
    finished = (e for step in steps for e in history.effects_in(step) if e.is_done and not e.failed)
    _open(history, steps, store, max((effect.place.ordinal for effect in finished), default=-1))


def _open(history: History, steps: list[StepState], store: Store, last_effect: int) -> None:
    for step in steps:
        step.place.optional = True
        # A safe tool that ran again could undo the effect after it, which is not made again.
        is_built_on = step.place.kind != "model" and step.place.ordinal < last_effect
        # A finished task stands until the retry comes by it, as a checkpoint may cover it.
        is_kept = not step.failed and (step.has_effect or step.is_task or is_built_on)
        if step.is_done:
            store(step, not is_kept)
        else:
            store(step, False)
        if not step.is_done:
            _open(history, history.children(step), store, last_effect)


def reopen_task(history: History, task: StepState, store: Store) -> None:
    """A retry has come by a task that had finished in the try before."""
    later = (s for s in list(history.steps.values()) if s.place.ordinal > task.place.ordinal)
    finished = [
        step.place.ordinal
        for step in later
        if step.has_effect and step.is_done and not step.failed and step not in history.taken
    ]
    store(task, True)
    _open(history, history.children(task), store, max(finished, default=-1))
