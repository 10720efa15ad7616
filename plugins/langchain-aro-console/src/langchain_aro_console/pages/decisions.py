"""Taking a decision from a form to the ledger, in the name of the person who is signed in."""

import time
from contextlib import suppress
from typing import Any

from starlette.responses import Response

from langchain_aro import ConflictError, Ledger, OpenCall, StuckRun, UsageError
from langchain_aro_console import editing
from langchain_aro_console.pages.cards import of_run
from langchain_aro_console.pages.inbox import item_page
from langchain_aro_console.pages.questions import answer_to
from langchain_aro_console.problems import TO_THE_INBOX, Problem, not_found
from langchain_aro_console.visit import Visit, digest
from langchain_aro_console.waiting import Item
from langchain_aro_console.words import DECISIONS, thing

_NEEDS_MORE = " Someone else must still agree."
_CHANGED = "This has changed since you opened it, so nothing was decided. Look at it again."


def decide_approval(visit: Visit) -> Response:
    ledger, action = visit.ledger("approve", visit.field("project")), visit.field("action")
    try:
        call = ledger.request(visit.request.path_params["id"])
    except UsageError:
        raise not_found("request") from None
    try:
        if action == "reject":
            is_new = ledger.reject(call.id, **_signed(visit))
        else:
            is_new = ledger.approve(call.id, edit=_edit(visit, call), **_signed(visit))
    except ConflictError as error:
        return _too_late(visit, ledger.request(call.id), error)
    except UsageError as error:
        return item_page(visit, Item("approvals", call.id, call), str(error), 422)
    call = ledger.request(call.id)
    if not is_new:
        return _too_late(visit, call, None)
    verb = {"reject": "rejected", "edit": "edited and approved"}.get(action, "approved")
    more = _NEEDS_MORE if call.state == "awaiting" else ""
    return _done(visit, call.id, call.run_id, f"You {verb} the {thing(call.tool)}.{more}")


def settle_doubt(visit: Visit) -> Response:
    ledger, id = visit.ledger("settle", visit.field("project")), visit.request.path_params["id"]
    action = visit.field("action")
    if action not in ("executed", "not_executed"):
        raise not_found("action")
    call = _doubt(ledger, id)
    executed = action == "executed"
    try:
        result = _result(visit.field("result").strip()) if executed else None
        is_new = ledger.resolve(id, executed=executed, result=result, **_signed(visit))
    except ConflictError as error:
        raise _lost(visit, id, str(error)) from None
    except UsageError as error:
        if call is None:
            raise not_found("item") from None
        return item_page(visit, Item("doubts", id, call), str(error), 422)
    if not is_new:
        if call and _doubt(ledger, id):
            refusal = f"You have said so already.{_NEEDS_MORE}"
            return item_page(visit, Item("doubts", id, call), refusal, 409)
        raise _lost(visit, id, "It had been settled the same way already.")
    if call:
        _carry_on(visit, ledger, call)
    what, how = thing(call.tool) if call else "call", "went" if executed else "did not go"
    more = _NEEDS_MORE if call and call.quorum > 1 and _doubt(ledger, id) else ""
    return _done(
        visit, id, call.run_id if call else None, f"You said that the {what} {how} out.{more}"
    )


def decide_run(visit: Visit) -> Response:
    id, action = visit.request.path_params["id"], visit.field("action")
    if action not in ("answer", "accept", "retry", "abandon"):
        raise not_found("action")
    ledger = visit.ledger("approve" if action == "answer" else "operate", visit.field("project"))
    run = next((run for run in ledger.stuck_runs() if run.run_id == id), None)
    if run is None:
        raise _lost(visit, id, "The run is no longer waiting. Its page shows what was decided.")
    item = Item("stuck", id, run)
    if visit.field("shown") != digest(item):
        return item_page(visit, item, _CHANGED, 409)
    try:
        is_new, text = _act_on(run, action, ledger, visit)
    except ConflictError as error:
        raise _lost(visit, id, str(error)) from None
    except UsageError as error:
        return item_page(visit, item, str(error), 422)
    if not is_new:
        raise _lost(visit, id, "The same decision had been made already.")
    return _done(visit, id, id, text)


def abandon_run(visit: Visit) -> Response:
    """From a run's own page, where it can also be one that waits for an approval."""
    ledger = visit.ledger("operate", visit.field("project"))
    run = visit.console.projects.run(visit.field("project"), visit.request.path_params["id"])
    if not ledger.abandon(run.run_id, by=visit.person.name, note=visit.field("note") or None):
        raise _lost(visit, run.run_id, "The run had been abandoned already.")
    return _done(visit, run.run_id, run.run_id, "You abandoned the run.")


def _act_on(run: StuckRun, action: str, ledger: Ledger, visit: Visit) -> tuple[bool, str]:
    by, note = visit.person.name, visit.field("note").strip() or None
    if action == "abandon":
        return ledger.abandon(run.run_id, by=by, note=note), "You abandoned the run."
    if action == "retry":
        return ledger.retry(run.run_id, by=by, note=note), "You asked for the run to be finished."
    if action == "accept":
        return ledger.accept(run.run_id, by=by, note=note), "You accepted the change."
    for question in run.questions:
        if question.id == visit.field("question"):
            answer = answer_to(question, visit.field)
            is_new = ledger.answer(run.run_id, answer, by=by, interrupt=question.id, note=note)
            return is_new, "You answered the agent."
    raise UsageError(_CHANGED)


def _signed(visit: Visit) -> dict[str, Any]:
    if not visit.field("shown"):
        raise UsageError(_CHANGED)
    return {
        "by": visit.person.name,
        "note": visit.field("note").strip() or None,
        "shown": visit.field("shown"),
        "key": visit.console.signer,
        "service": visit.console.service,
    }


def _edit(visit: Visit, call: OpenCall) -> dict[str, Any] | None:
    match visit.field("action"):
        case "approve":
            return None
        case "edit":
            return editing.changes(editing.arguments_of(call), visit.field)
        case "second":
            for decision in call.decisions:
                if digest(decision.edit) == visit.field("edit"):
                    return dict(decision.edit or {})
            raise UsageError(_CHANGED)
    raise not_found("action")


def _carry_on(visit: Visit, ledger: Ledger, call: OpenCall) -> None:
    """A tool that timed out has failed its run, and nobody here can send the request again."""
    run = of_run(visit.console.projects.run, call.project, call.run_id)
    if run and run.status == "failed" and all(c.run_id != run.run_id for c in ledger.in_doubt()):
        with suppress(ConflictError):  # it is not wrapped, or has gone on already
            ledger.retry(run.run_id, by=visit.person.name, note="Its doubts are settled.")


def _doubt(ledger: Ledger, id: str) -> OpenCall | None:
    return next((call for call in ledger.in_doubt() if call.id == id), None)


def _result(text: str) -> Any:
    return editing.parsed(text, "The answer") if text.startswith(("{", "[")) else text or None


def _too_late(visit: Visit, call: OpenCall, error: ConflictError | None) -> Response:
    if call.state == "awaiting":
        refusal = _CHANGED if error else f"You have approved this already.{_NEEDS_MORE}"
    elif call.decisions and (last := call.decisions[-1]).action in DECISIONS:
        who = "You" if last.by == visit.person.name else last.by
        refusal = f"{who} already {DECISIONS[last.action]}. That decision stands."
    else:
        refusal = "This no longer waits for a decision, so yours was not recorded."
    return item_page(visit, Item("approvals", call.id, call), refusal, 409)


def _lost(visit: Visit, id: str, reason: str) -> Problem:
    visit.console.waiting.decided(id)
    return Problem(
        409, "Someone else got there first", f"{reason} Yours changed nothing.", TO_THE_INBOX
    )


def _done(visit: Visit, id: str, run_id: str | None, text: str) -> Response:
    visit.console.waiting.decided(id)
    visit.request.session["decided"] = {
        "text": text,
        "by": visit.person.name,
        "at": time.time(),
        "project": visit.field("project"),
        "run_id": run_id,
    }
    return visit.redirect("/")
