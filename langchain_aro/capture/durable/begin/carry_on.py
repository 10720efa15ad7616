"""A new run that goes on from another run's checkpoint, as an answer under a key of its own does.

It has none of that run's steps, so the graph does again whatever the checkpoint does not hold.
"""

from collections.abc import Iterator
from itertools import islice

from langchain_aro.capture.durable.request import RunRequest
from langchain_aro.capture.matching.state import StepState
from langchain_aro.capture.matching.stored import load_steps
from langchain_aro.capture.upstream import positions
from langchain_aro.errors import ConflictError
from langchain_aro.ledger.records import StoredCall
from langchain_aro.store import Claim, Kind, Query, State, Store


async def refuse_unsafe_carry_on(request: RunRequest, claim_id: str | None) -> None:
    """Raises if the request would revive an abandoned run, or repeat a stopped run's effect.

    A branch from an older checkpoint is meant to run again, and is let through.
    """
    driver, store, thread = request.driver, request.project.store, request.thread
    latest = await thread.latest() if thread and request.continues else None
    if not (thread and latest) or request.checkpoint_id not in (None, latest.checkpoint["id"]):
        return
    saved = await thread.before_edits(latest)
    run = await driver.run(store.claim, saved.run) if saved.run else None
    if run is None or run.id == claim_id or run.state == State.COMPLETED:
        return
    nodes = {task.name for task in (await thread.state()).tasks}
    repeated = await driver.run(_would_repeat, store, run, latest.metadata.get("step", -1), nodes)
    is_edited = saved.id != latest.checkpoint["id"]
    if run.state == State.ABANDONED and (repeated or (nodes and not is_edited)):
        raise ConflictError(
            f"Run {run.run_id} was abandoned, so its thread cannot go on from where it stopped."
            " Send the thread a new message."
        )
    if repeated:
        raise ConflictError(
            f"Run {run.run_id} stopped on this thread after it had called"
            f" {', '.join(sorted(repeated))}, and a new run would do that again. Send this with"
            " that run's own run_key, or with none."
        )


def _would_repeat(store: Store, run: Claim, saved_step: int, nodes: set[str]) -> set[str]:
    """The names of the run's effects that neither the checkpoint nor a guard would hold back.

    `nodes` run next. Only a run that paused is sure to have saved the tasks that it finished.
    """
    steps = {step.place.ordinal: step for step in load_steps(store, run.run_id)}
    calls = map(StoredCall.of, store.claims(Query(run_id=run.run_id, kind=Kind.CALL)))
    has_key = run.id != run.run_id  # else a guard may go by the thread, which a run_key overrides
    guarded = {each.call.origin for each in calls if has_key and not each.call.lasts_as_its_run}
    names = set()
    for step in steps.values():
        if step.has_effect and step.took_place and step.id not in guarded:
            around = list(_outwards(step, steps))
            task = next((each for each in around if each.is_task), step)
            for _, outermost in islice(positions.tasks_in(around[-1].place.scope), 1):
                runs_again = outermost.split(":")[1] in nodes and not task.is_done
                is_ahead = positions.superstep(outermost) > saved_step
                if runs_again or (is_ahead and run.state != State.INTERRUPTED):
                    names.add(step.name)
    return names


def _outwards(step: StepState, steps: dict[int, StepState]) -> Iterator[StepState]:
    """The step, and then each step that it was made within."""
    yield step
    if step.place.within in steps:
        yield from _outwards(steps[step.place.within], steps)
