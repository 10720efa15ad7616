"""Approvals and doubts in the format of LangChain's `HumanInTheLoopMiddleware`, and the answers."""

from typing import Any, Literal

import msgspec
from langgraph.types import Interrupt

from langchain_aro.admin.decisions import Ledger
from langchain_aro.admin.open_calls import OpenCall
from langchain_aro.errors import UsageError
from langchain_aro.ledger.project import Project

Kind = Literal["approval", "doubt", "pause"]

_SETTLE = "settle_doubt"


class Subject(msgspec.Struct, frozen=True):
    """What a question is about. It is the member `aro` of the interrupt's value."""

    kind: Kind
    id: str

    def interrupt_id(self, project: Project) -> str:
        """Keyed, so that an interrupt of the graph's own cannot pass for one of ours."""
        return project.digest("interrupt", self.kind, self.id)

    @classmethod
    def of(cls, project: Project, interrupt: Interrupt) -> "Subject | None":
        try:
            subject = cls(interrupt.value["aro"]["kind"], interrupt.value["aro"]["id"])
            return subject if subject.interrupt_id(project) == interrupt.id else None
        except (LookupError, TypeError):
            return None


class _Edit(msgspec.Struct):
    """The call that a reviewer wants in place of the one that was asked for."""

    name: str
    args: dict[str, Any]


class _Decision(msgspec.Struct):
    """A reviewer's decision about one call."""

    type: str
    message: str | None = None
    edited_action: _Edit | None = None


class _Answer(msgspec.Struct):
    """The value that a reviewer resumes the graph with."""

    decisions: tuple[_Decision]


class _Settlement(msgspec.Struct):
    """What the person who checked with the provider found."""

    executed: bool
    result: Any = None
    note: str | None = None


def open_in(project: Project, run_id: str) -> list[Subject]:
    ledger = Ledger(project)
    requests = [Subject("approval", c.id) for c in ledger.awaiting_approval() if c.run_id == run_id]
    return requests + [Subject("doubt", c.id) for c in ledger.in_doubt() if c.run_id == run_id]


def approval_question(project: Project, call: OpenCall) -> Interrupt:
    text = f"{call.tool} needs approval."
    allowed = ["approve", "edit", "reject"] if call.schema else ["approve", "reject"]
    if call.reason:
        text += f" {call.reason}"
    if call.quorum:
        text += (
            f" It needs {call.quorum} of these people to sign: {', '.join(call.approvers)}. They"
            f" run `aro approve {call.id[:12]} --by NAME --key FILE`. After that, approve it here."
        )
    subject = Subject("approval", call.id)
    return _question(project, subject, call.tool, call.args, text, allowed, call.schema)


def doubt_question(project: Project, call: OpenCall) -> Interrupt:
    """It offers no `approve`, as a habitual yes must neither repeat an effect nor drop one."""
    text = (
        f"We do not know whether {call.tool} had its effect, for {call.args}. Check with the"
        " provider. Then set `executed` to true and give the `result`, or set it to false to have"
        " the call made again."
    )
    blank = {"executed": None, "result": None, "note": None}
    (_,), schemas = msgspec.json.schema_components([_Settlement])
    subject = Subject("doubt", call.id)
    return _question(project, subject, _SETTLE, blank, text, ["edit"], schemas["_Settlement"])


def pause_question(project: Project, call_id: str, reason: str) -> Interrupt:
    """For a pause that only an operator can lift. An answer just tries again."""
    return _question(project, Subject("pause", call_id), "try_again", {}, reason, ["approve"], None)


def _question(
    project: Project,
    subject: Subject,
    name: str,
    args: dict[str, Any],
    description: str,
    allowed: list[str],
    schema: dict[str, Any] | None,
) -> Interrupt:
    review = {"action_name": name, "allowed_decisions": allowed}
    value = {
        "action_requests": [{"name": name, "args": args, "description": description}],
        "review_configs": [review | {"args_schema": schema} if schema else review],
        "aro": {"kind": subject.kind, "id": subject.id},
    }
    return Interrupt(value, subject.interrupt_id(project))


def asked_again(question: Interrupt, refusal: Exception) -> Interrupt:
    """The same question, which now begins by saying why its answer was not taken."""
    (action,), about = question.value["action_requests"], question.value["aro"]
    said = f"That answer was not taken. {refusal}\n\n"
    text = action["description"].removeprefix(about.get("refusal", ""))
    action = action | {"description": said + text}
    value = question.value | {"action_requests": [action], "aro": about | {"refusal": said}}
    return Interrupt(value, question.id)


def decide(project: Project, subject: Subject, answer: Any, by: str) -> None:
    """Give an answer to the ledger, unsigned. Raises as the ledger does if it cannot stand."""
    if subject.kind == "pause":
        return
    ledger = Ledger(project)
    (decision,) = _read(answer, _Answer, '{"decisions": [{"type": ...}]}').decisions
    if subject.kind == "approval":
        _answer_request(ledger, ledger.request(subject.id), decision, by)
    elif decision.type == "edit" and decision.edited_action:
        found = _read(decision.edited_action.args, _Settlement, '{"executed": true or false}')
        result = found.result if found.executed else None
        ledger.resolve(subject.id, by=by, executed=found.executed, result=result, note=found.note)
    elif any(doubt.id == subject.id for doubt in ledger.in_doubt()):
        raise UsageError("Edit `executed`, to say whether the call had its effect.")


def _answer_request(ledger: Ledger, request: OpenCall, decision: _Decision, by: str) -> None:
    edit = decision.edited_action
    if decision.type == "reject":
        if request.state != "rejected":
            ledger.reject(request.id, by=by, note=decision.message)
    elif decision.type == "approve":
        if request.state not in ("approved", "used"):  # else it is a go-ahead, as after signing
            ledger.approve(request.id, by=by)
    elif decision.type == "edit" and edit and edit.name == request.tool:
        ledger.approve(request.id, by=by, edit=edit.args)
    else:
        raise UsageError(f"Approve or reject the call, or edit the arguments of {request.tool}.")


def _read(given: Any, kind: Any, example: str) -> Any:
    try:
        return msgspec.convert(given, kind, strict=False)  # a form gives "true" as text
    except msgspec.ValidationError as error:
        raise UsageError(f"It must look like {example}: {error}.") from None
