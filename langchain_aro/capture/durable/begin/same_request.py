"""Whether a request belongs to the run that has its key, and what a continuation leaves out."""

from dataclasses import replace

import msgspec

from langchain_aro.capture.durable import resume_data
from langchain_aro.capture.durable.request import RunRequest
from langchain_aro.capture.durable.resume_data import FirstRequest, Settings
from langchain_aro.capture.recording import identity
from langchain_aro.capture.upstream.checkpoints import own_entries
from langchain_aro.errors import ConflictError
from langchain_aro.journal.stored import event_lines
from langchain_aro.ledger.records import Run
from langchain_aro.store import Claim, State
from langchain_aro.values.decode import restore
from langchain_aro.values.identity import Identity
from langchain_aro.values.table import ValueTable


def as_its_own(request: RunRequest, claim: Claim, record: Run, first: FirstRequest) -> RunRequest:
    """Refuse a request that is not the run's own, and fill in the rest of one that is."""
    given, run_id = request.digests(), claim.run_id
    _refuse_another_agent(request, claim, first)
    goes_on = request.continues or (request.is_command and claim.state == State.INTERRUPTED)
    if not request.recovering:
        for part, digest in given.items():
            is_left_out = goes_on and (part == "input" or not digest)
            if digest != getattr(record, part) and not is_left_out:
                raise ConflictError(
                    f"This run_key belongs to run {run_id}, which had another {part}. Send the"
                    " same request to resume that run, or use a new run_key for a new request."
                )
        entries, began_with = request.entries(), first.entries
        if began_with is None:
            began_with = _entries_of_old_run(request, run_id, record, entries)
        varies = request.wrapped.varies
        identity.refuse_if_other(run_id, began_with, entries, varies, may_omit=goes_on)

    request = replace(request, run_key=first.run_key, is_repeat=given["input"] == record.input)
    if record.thread and not given["thread"]:
        request = request.with_entry("thread_id", restore(first.thread_id))
    return _filled_in(request, run_id) if goes_on and not request.recovering else request


def _refuse_another_agent(request: RunRequest, claim: Claim, first: FirstRequest) -> None:
    signs = request.signs()
    if signs and first.signs and set(signs).isdisjoint(first.signs):
        raise ConflictError(
            f"This key belongs to run {claim.run_id}, which another agent with no name began. Give"
            f" each agent a name=. The one that keeps name={claim.name!r} keeps the runs so far."
        )


def _entries_of_old_run(
    request: RunRequest, run_id: str, record: Run, given: identity.Entries
) -> identity.Entries:
    """Release 1.0.0 stored a digest of the whole context, and until completion the settings.

    What those do not tell is taken to be as `given`.
    """
    project, context = request.project, request.options.get("context")
    settings = resume_data.load(project.store, run_id, Settings)
    configurable = settings.if_restorable("config", run_id).get("configurable", {})
    began_with = given | identity.entries_of(project, configurable, None)
    if record.context == ("" if context is None else project.digest(Identity(context).data)):
        return began_with
    began_with = {name: v for name, v in began_with.items() if name.startswith("configurable.")}
    stored = settings.if_restorable("options", run_id).get("context")
    if stored is None and record.context:  # the run's first event shows it, without its secrets
        started = msgspec.json.decode(next(event_lines(project.store, run_id)))
        stored = ValueTable([started]).readable(started["payload"].get("context"))
        stored = (
            {k: v for k, v in stored.items() if k != "$type"} if type(stored) is dict else stored
        )
    return began_with | identity.entries_of(project, {}, stored)


def _filled_in(request: RunRequest, run_id: str) -> RunRequest:
    settings = resume_data.load(request.project.store, run_id, Settings)
    own = own_entries(request.config)
    for name, value in settings.if_restorable("config", run_id).get("configurable", {}).items():
        if name != "checkpoint_id" and name not in own:
            request = request.with_entry(name, value)
    if request.options.get("context") is None:
        context = (settings.restored("options", run_id) or {}).get("context")
        if context is not None:
            request = replace(request, options=request.options | {"context": context})
    return request
