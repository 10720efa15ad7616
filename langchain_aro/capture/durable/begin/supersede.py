"""A new message on a thread takes the place of the run that was paused there."""

import logging
from dataclasses import replace
from typing import Any

from langchain_core.messages import AIMessage, ToolCall, ToolMessage
from langgraph.checkpoint.base import CheckpointTuple
from msgspec import UNSET
from pydantic import BaseModel

from langchain_aro.admin.runs.closing import close_run
from langchain_aro.capture.durable.request import RunRequest
from langchain_aro.capture.matching.stored import stored_steps
from langchain_aro.capture.upstream.checkpoints import Thread
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Run, StoredCall, record_in
from langchain_aro.ledger.run_status import CLOSED, run_status
from langchain_aro.store import Claim, Kind, Query, State
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import Encoder
from langchain_aro.values.redact import Redactor
from langchain_aro.values.table import ValueTable

_CUT_OFF = (State.RUNNING, State.CRASHED, State.PARKED, State.FAILED, State.CANCELLED)
_STOPPED = (State.INTERRUPTED, *_CUT_OFF, *CLOSED)

_DID_NOT_RUN = "This call did not run: a new message arrived first."
_IN_DOUBT = (
    "This call may or may not have had its effect. A new message arrived before that was known."
    " Do not make it again."
)
_RAN = "This call ran before a new message arrived. Its outcome was: {}"
_RAN_IN_PART = "A new message arrived when this call was partly done, and the rest did not run."

log = logging.getLogger("langchain_aro")


def supersede_paused(request: RunRequest, claim_id: str | None) -> dict[str, str] | None:
    """Close the thread's paused runs, and return the ids of all its stopped ones, by claim id.

    `None`, with nothing closed, if the request's key has a run already and so is no new message.
    """
    project, name = request.project, request.wrapped.name
    label, digests = project.label("thread_id", request.thread_id), None
    query = Query(project=project.name, kind=Kind.RUN, name=name, states=_STOPPED, labels=[label])
    earlier = project.store.claims(query)
    if any(claim.id == claim_id for claim in earlier):
        return None
    for claim in (each for each in earlier if _is_paused(project, each)):
        if claim_id and project.store.claim(claim_id):
            return None
        digests = digests or request.digests()
        if record_in(claim, Run).thread == digests["thread"]:
            _close(request, claim, digests["input"])
    return {claim.id: claim.run_id for claim in earlier}


def _is_paused(project: Project, claim: Claim) -> bool:
    """A run that was cut off, failed or cancelled with a request open is as good as paused."""
    status = run_status(claim, project.store.now())
    if status == State.INTERRUPTED:
        return True
    if status == State.RUNNING or claim.state not in _CUT_OFF:
        return False
    states = (State.AWAITING, State.APPROVED)
    return bool(project.store.claims(Query(run_id=claim.run_id, kind=Kind.APPROVAL, states=states)))


def _close(request: RunRequest, claim: Claim | None, input_digest: str) -> None:
    """A request that only carries the run on, or repeats it with no key, keeps its approvals."""
    project = request.project
    while claim and _is_paused(project, claim):
        is_retry = not request.run_key and record_in(claim, Run).input == input_digest
        withdraws = not (request.continues or is_retry)
        if close_run(project, claim, State.SUPERSEDED, {}, withdraws=withdraws):
            log.info("Run %s is superseded by a new request on its thread", claim.run_id)
            return
        claim = project.store.claim(claim.id)


async def with_tool_answers(
    request: RunRequest, thread: Thread, latest: CheckpointTuple, stopped: dict[str, str]
) -> RunRequest:
    """The request, with an answer ahead of its message for each tool call that a run left open.

    Providers refuse a history in which a call has none. As part of the input, the answers are saved
    with the message or not at all.
    """
    given = request.input
    is_at_end = request.checkpoint_id in (None, latest.checkpoint["id"])
    if not (stopped and is_at_end and isinstance(given, dict | BaseModel)):
        return request
    if not (run_id := stopped.get((await thread.before_edits(latest)).run or "")):
        return request
    # New input discards what the tasks of the last step wrote, so that is read apart.
    saved, with_writes = (await thread.state(latest.config)).values, (await thread.state()).values
    amended = {}
    for name in thread.growing_channels():
        own = given.get(name) if isinstance(given, dict) else getattr(given, name, None)
        own = own if isinstance(own, list) else [] if own is None else [own]
        if calls := _unanswered(saved.get(name), own):
            known = _answers_in(with_writes[name])
            told = await request.driver.run(_what_happened, request.project, run_id, calls)
            amended[name] = [*(known.get(each.tool_call_id, each) for each in told), *own]
    if not amended:
        return request
    given = given | amended if isinstance(given, dict) else given.model_copy(update=amended)
    return replace(request, input=given)


def _unanswered(history: Any, new: list[Any]) -> list[ToolCall]:
    """The calls of the newest reply, if nothing but their answers has followed it."""
    answered = {
        each.get("tool_call_id") if isinstance(each, dict) else getattr(each, "tool_call_id", None)
        for each in new
    }
    for message in reversed(history) if isinstance(history, list) else ():
        if isinstance(message, AIMessage):
            return [call for call in message.tool_calls if call["id"] not in {*answered, None}]
        if not isinstance(message, ToolMessage):
            break
        answered.add(message.tool_call_id)
    return []


def _answers_in(history: list[Any]) -> dict[str, ToolMessage]:
    """Those after the newest reply. Some models use a call's id again in a later turn."""
    answers = {}
    for message in reversed(history):
        if not isinstance(message, ToolMessage):
            break
        answers[message.tool_call_id] = message
    return answers


def _what_happened(project: Project, run_id: str, calls: list[ToolCall]) -> list[ToolMessage]:
    guarded = project.store.claims(Query(run_id=run_id, kind=Kind.CALL))
    stored = [*stored_steps(project.store, run_id), *map(StoredCall.of, guarded)]
    answers = []
    for call in calls:
        text, has_succeeded = _fate(call, stored)
        status = "success" if has_succeeded else "error"
        answers.append(ToolMessage(text, tool_call_id=call["id"], name=call["name"], status=status))
    return answers


def _fate(call: ToolCall, stored: list[StoredCall]) -> tuple[str, bool]:
    """What to tell the model, and whether the call succeeded."""
    steps = {
        each.call.step.ordinal: each
        for each in stored
        if each.call.step and each.call.tool_call_id == call["id"]
    }
    if not steps:
        return _DID_NOT_RUN, False
    step = steps[ordinal := max(steps)]
    for each in step, *(guarded for guarded in stored if guarded.call.origin == step.claim.id):
        if each.state in (State.RUNNING, State.IN_DOUBT):
            return _IN_DOUBT, False
        if each.state == State.DONE:
            has_succeeded = each.call.error is UNSET
            outcome = each.call.result if has_succeeded else each.call.error
            return _RAN.format(None if outcome is UNSET else _shown(outcome)), has_succeeded
    inside = (e for e in stored if e.call.step and e.call.step.within == ordinal)
    return _RAN_IN_PART if any(e.state != State.RELEASED for e in inside) else _DID_NOT_RUN, False


def _shown(outcome: Any) -> Any:
    """A tool's artifact, the second of a pair, is not for the model."""
    if isinstance(outcome, dict) and len(outcome.get("$tuple", ())) == 2:
        outcome = outcome["$tuple"][0]
    shown = ValueTable().readable(Encoder(Redactor()).encode(restore(outcome, lossy=True)))
    return shown.get("content", shown) if isinstance(shown, dict) and "$type" in shown else shown
