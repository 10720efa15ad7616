"""A run's interrupts and their answers. An answer is bound to its question, and is given once."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from langgraph.types import Command, Interrupt

from langchain_aro.capture.matching.fingerprints import digest
from langchain_aro.capture.upstream.positions import at_any_step
from langchain_aro.errors import ConflictError, UsageError
from langchain_aro.ledger.records import PrivateRecord, Record
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import Encoder
from langchain_aro.values.table import Node

_INTERRUPT_ID = re.compile("[0-9a-f]{32}")


class Answer(Record):
    """What a caller replied to one interrupt."""

    ids: list[str]
    """The interrupt's id, in each thread that the run has had."""
    question: str
    """A digest of what was asked, and after a colon one of where, if that is known."""
    value: Node
    extras: Node = None
    """The `update` and `goto` that came with it."""

    def equals(self, value: Any) -> bool:
        return digest(restore(self.value, lossy=True)) == digest(value)


class Interrupts(PrivateRecord):
    """What the run has asked its caller, and the answers so far."""

    stored_as = "dialogue"

    answers: list[Answer] = []
    pending: dict[str, str] = {}
    """The questions that the last attempt ended on, by id."""
    passed: list[str] = []
    """The checkpoints from which a caller told the graph to go on."""
    undelivered: list[str] = []
    """The interrupts whose answers were sent into a task that a pause then stopped."""

    def bind(self, command: Command[Any], pending: Mapping[str, str]) -> list[Answer]:
        """The new answers in a command: none if it has only been sent again."""
        resume, answered = command.resume, {id_: a for a in self.answers for id_ in a.ids}
        open_ids = [id_ for id_ in pending if id_ not in answered]
        if (
            isinstance(resume, dict)
            and resume
            and all(_INTERRUPT_ID.fullmatch(str(k)) for k in resume)
        ):
            by_id = resume
        else:
            is_repeat = any(answer.equals(resume) for answer in self.answers)
            if is_repeat and not open_ids:
                return []
            if is_repeat or len(open_ids) != 1:
                raise ConflictError(_unbound(open_ids))
            by_id = {open_ids[0]: resume}

        encoder = Encoder()
        answers: list[Answer] = []
        extras = (
            [command.update, command.goto] if command.update is not None or command.goto else None
        )
        for id_, value in by_id.items():
            if id_ in open_ids:
                node, more = encoder.encode(value), encoder.encode(None if answers else extras)
                answers.append(Answer(ids=[id_], question=pending[id_], value=node, extras=more))
            elif id_ not in answered:
                raise ConflictError(
                    f"The run has no interrupt {id_}. Pending: {open_ids or 'none'}."
                )
            elif not answered[id_].equals(value):
                raise ConflictError(
                    f"The interrupt {id_} has already had a different answer."
                    " The first answer stands, so send that one to go on."
                )
        if not encoder.exact:
            raise UsageError(
                "That answer cannot be stored. Resume with plain data or a pydantic model."
            )
        return answers


def _unbound(open_ids: list[str]) -> str:
    if not open_ids:
        return "The run has no open interrupt for this answer. Send None to let it carry on."
    return (
        "This answer could be meant for another question, so it was not used. Name the interrupt:"
        f" Command(resume={{id: answer}}), where the pending ids are {open_ids}."
    )


def questions(
    interrupts: Sequence[Interrupt], paths: Mapping[str, str] | None = None
) -> dict[str, str]:
    """Parallel tasks can ask in the same words, so the path of each is part of its question."""
    found = {asked.id: digest(asked.value).hex() for asked in interrupts}
    for id_, path in (paths or {}).items():
        if id_ in found:
            found[id_] += ":" + digest(at_any_step(path)).hex()
    return found


class AnswerQueue:
    """Gives the answers on record when their questions come up again."""

    def __init__(self, interrupts: Interrupts, *, in_new_thread: bool) -> None:
        self._unused = list(interrupts.answers)
        self._in_new_thread = in_new_thread
        self._breakpoints = len(interrupts.passed) if in_new_thread else 0

    def knows(self, asked: Mapping[str, str]) -> bool:
        if not asked:
            return self._breakpoints > 0
        return len(self._matches(asked)) == len(asked)

    def reply(self, asked: Mapping[str, str]) -> tuple[bool, Command[Any] | None]:
        """Whether the run can go on, and with what input."""
        if not asked:
            self._breakpoints -= 1
            return self._breakpoints >= 0, None
        matches = self._matches(asked)
        for id_, answer in matches.items():
            if id_ not in answer.ids:
                answer.ids.append(id_)
        return bool(matches), self.command(matches, with_extras=self._in_new_thread)

    def deliver(self, answers: Sequence[Answer]) -> Command[Any]:
        """For answers that have just come, to questions that the graph is known to be asking."""
        return self.command({answer.ids[0]: answer for answer in answers}, with_extras=True)

    def command(self, answers: Mapping[str, Answer], *, with_extras: bool) -> Command[Any]:
        self._unused = [a for a in self._unused if not any(a is b for b in answers.values())]
        extras = next((a.extras for a in answers.values() if a.extras and with_extras), None)
        update, goto = restore(extras) if extras else (None, ())
        values = {id_: restore(answer.value) for id_, answer in answers.items()}
        return Command(resume=values, update=update, goto=goto)

    def _matches(self, asked: Mapping[str, str]) -> dict[str, Answer]:
        matches, left = {}, list(self._unused)
        for id_, question in asked.items():
            for place, answer in enumerate(left):
                is_same = answer.question in (question, question.partition(":")[0])
                if id_ in answer.ids or (self._in_new_thread and is_same):
                    matches[id_] = left.pop(place)
                    break
        return matches


def interrupts_in(chunk: Any) -> Sequence[Interrupt] | None:
    """Those that a chunk announces, in any of a graph's stream modes."""
    if type(chunk) is tuple and chunk:
        chunk = chunk[-1]
    if type(chunk) is not dict:
        return None
    if chunk.keys() >= {"type", "ns", "data"}:
        return chunk.get("interrupts") or interrupts_in(chunk["data"])
    found: Sequence[Interrupt] | None = chunk.get("__interrupt__")
    return found
