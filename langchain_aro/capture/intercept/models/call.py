"""A call of a chat model or a text LLM as a step: live, or answered from its record."""

from __future__ import annotations

import json
from collections.abc import AsyncIterator, Iterator, Mapping
from functools import partial
from typing import Any
from uuid import UUID

from langchain_core.callbacks import BaseCallbackManager, Callbacks
from langchain_core.language_models import BaseChatModel, BaseLanguageModel, LanguageModelInput
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage, convert_to_messages
from langchain_core.messages.tool import tool_call_chunk
from langchain_core.messages.utils import message_chunk_to_message
from langchain_core.outputs import (
    ChatGeneration,
    ChatGenerationChunk,
    ChatResult,
    Generation,
    GenerationChunk,
    LLMResult,
)
from langchain_core.prompt_values import ChatPromptValue, PromptValue, StringPromptValue
from langchain_core.utils.uuid import uuid7

from langchain_aro.capture.intercept.models.provider_tools import (
    acting_tools,
    doubt_after,
    sending_once,
    was_refused,
)
from langchain_aro.capture.matching import differences
from langchain_aro.capture.matching.paths import is_fixed, path_under
from langchain_aro.capture.matching.state import AttemptSpan, StepRequest, StepState
from langchain_aro.capture.recording.spans import Work, stop_reason
from langchain_aro.capture.steps.attempt import BATCH_ITEM, Attempt
from langchain_aro.capture.steps.branches import branch_of
from langchain_aro.capture.steps.context import running_body, setting
from langchain_aro.capture.steps.running.claimed import Ending
from langchain_aro.capture.steps.running.execute import claim_step, note_history
from langchain_aro.capture.steps.running.switches import switches_of_model
from langchain_aro.capture.steps.running.taking import take_step
from langchain_aro.capture.upstream import bodies, copies, positions
from langchain_aro.capture.upstream.callbacks import parent_run_id
from langchain_aro.capture.upstream.live_models import live_bodies
from langchain_aro.errors import AROError, NotRestorableError
from langchain_aro.ledger.calls import HeldCall
from langchain_aro.ledger.names import column_text
from langchain_aro.process.drivers import Driver, in_background
from langchain_aro.store import State
from langchain_aro.values import types
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import private_copy

Model = BaseLanguageModel[Any]


def prompt_of(model: Model, given: LanguageModelInput) -> Any:
    """Messages for a chat model, and text for an LLM."""
    if isinstance(given, str):
        given = StringPromptValue(text=given)
    elif not isinstance(given, PromptValue):
        messages = [given] if isinstance(given, BaseMessage) else convert_to_messages(given)
        given = ChatPromptValue(messages=messages)
    return given.to_messages() if isinstance(model, BaseChatModel) else given.to_string()


class ModelCall:
    """`model` is what to call, under the run id `id`. Callbacks bring back its outcome."""

    def __init__(
        self,
        attempt: Attempt,
        step: StepState,
        model: Model,
        run_id: UUID,
        options: Mapping[str, Any],
        held: HeldCall | None,
    ) -> None:
        self.id, self._held = run_id, held
        self._attempt, self._step, self._original = attempt, step, model
        self._usage: Any = None
        attempt.intercepted[run_id] = self
        if step.is_done:
            structured = options.get("ls_structured_output_format") or {}
            for schema in options.get("response_format"), structured.get("schema"):
                if isinstance(schema, type):
                    types.learn_annotation(schema)
            self._members = self._recorded_bodies(isinstance(model, BaseChatModel))
        else:
            spans = attempt.spans
            sender = sending_once(model) if held else model
            self._members = live_bodies(sender, lambda: setting(running_body, spans.get(run_id)))
        self.model = copies.call_copy(model, self._members)

    @classmethod
    async def begin(
        cls,
        driver: Driver,
        attempt: Attempt,
        model: Model,
        prompt: Any,
        callbacks: Callbacks,
        run_id: UUID | None,
        options: Mapping[str, Any],
    ) -> ModelCall:
        manager = callbacks if isinstance(callbacks, BaseCallbackManager) else None
        parent = attempt.parent_of(parent_run_id(manager))
        position = positions.position_of(manager.tags if manager else None)
        acting = acting_tools(model, options, attempt.safe_to_repeat)
        request = StepRequest(
            "model",
            column_text(model.get_name()),
            prompt,
            parent,
            positions.inside(path_under(parent), position),
            branch_of(parent, (options.get("metadata") or {}).get(BATCH_ITEM)),
            has_effect=bool(acting),
            variant=_variant(model, options),
            is_fixed=is_fixed(parent, position),
        )
        step, held = await take_step(driver, attempt, request, parent), None
        step.is_claimed = bool(acting)
        if not step.is_done:
            attempt.check(parent)
            step.place.effect = bool(acting)
        if acting and not step.is_done:
            last = differences.lines(request.view[-1:])
            arguments = {"provider_tools": acting, "last_message": "\n".join(last)}
            switches = switches_of_model(attempt, acting)
            found = await claim_step(driver, attempt, step, parent, arguments, switches)
            held = found if isinstance(found, HeldCall) else None
            step.adopt(found.stored if isinstance(found, HeldCall) else found)
            step.replayed = step.is_done
        elif not step.is_done:
            step.state = State.RELEASED  # a doubt ends when its tools are named as safe
        return cls(attempt, step, model, run_id or uuid7(), options, held)

    def __enter__(self) -> ModelCall:
        return self

    def __exit__(self, *_: object) -> None:
        self._attempt.intercepted.pop(self.id, None)
        if held := self._let_go():  # no callback told of its end
            in_background(held.doubt)
        if "cache" not in self._members:  # which its serialised form would show
            copies.keep_caches(self._original, self.model, self._members)

    def started(self, span: AttemptSpan) -> None:
        self._attempt.mark(span, self._step)
        if self._step.replayed:
            note_history(self._attempt, self._step, span)
        self._span = span

    def finished(self, values: Mapping[str, Any]) -> Work | None:
        step, attempt = self._step, self._attempt
        if step.replayed:
            return None
        replies = private_copy([values["output"], *values.get("alternatives", ())])
        step.place.tags = positions.own_tags(self._span.tags)
        if held := self._let_go():
            return partial(self._end, held, partial(held.finish, result=replies))
        attempt.write(step, State.DONE, result=replies)
        task = self._span.task
        if task and task.step and task.step.only_asks_a_model:
            attempt.commit_soon()  # a tool's claim or the end of that task takes it along
            return None
        return attempt.commit

    def failed(self, error: BaseException) -> Work | None:
        held = self._let_go()
        if stop_reason(error):
            return partial(self._end, held, held.doubt) if held else None
        if held is None:
            self._attempt.step_failed(self._step, error)
            return None
        if was_refused(error):
            # It is replayed, or a resumed run could send it after its fallback has acted.
            self._step.is_claimed = False
            self._attempt.step_errors.append((error, self._step))
            return partial(self._end, held, partial(held.finish, error=private_copy(error)))
        self._attempt.stops.add_doubt(doubt_after(held, error), self._span)
        return partial(self._end, held, held.doubt)

    def _let_go(self) -> HeldCall | None:
        held, self._held = self._held, None
        return held

    def _end(self, held: HeldCall, ending: Ending) -> None:
        try:
            ending()
        except AROError as error:
            self._attempt.stops.halt(error, self._span)
        self._step.adopt(held.stored)

    def generated(self, result: LLMResult) -> LLMResult:
        if self._usage:
            generation = result.generations[0][0]
            assert isinstance(generation, ChatGeneration)
            generation.message = self.with_usage(generation.message)
        return result

    def with_usage(self, reply: Any) -> Any:
        """Callbacks see a replayed reply without usage, so they do not count it again."""
        usage, self._usage = self._usage, None
        return reply.model_copy(update={"usage_metadata": usage}) if usage else reply

    def _restore(self) -> Any:
        """The recorded replies, or the error."""
        call = self._step.call
        try:
            if self._step.failed:
                return self._attempt.restore_error(call.error)
            # What is of an unknown type here is a provider's metadata, not the reply.
            outcome = restore(call.result, lossy=True, whole=True)
        except NotRestorableError as error:
            lost = NotRestorableError(
                f"The reply of {self._step.name} cannot be replayed: {error}."
            )
            self._attempt.stops.halt(lost, self._attempt.root)
        if not isinstance(outcome, list):  # what a person gave when they resolved its doubt
            outcome = [AIMessage("" if outcome is None else str(outcome))]
        if isinstance(outcome[0], AIMessage):
            self._usage, outcome[0].usage_metadata = outcome[0].usage_metadata, None
        return list(outcome)

    def _recorded_bodies(self, is_chat: bool) -> dict[str, Any]:
        outcome: list[Any] | BaseException = self._restore()

        def replies() -> list[Any]:
            if isinstance(outcome, BaseException):
                raise outcome
            return outcome

        def generate(*_: Any, **__: Any) -> ChatResult | LLMResult:
            if is_chat:
                messages = map(message_chunk_to_message, replies())
                return ChatResult(generations=[ChatGeneration(message=m) for m in messages])
            return LLMResult(generations=[[Generation(text=text) for text in replies()]])

        def stream(*_: Any, **__: Any) -> Iterator[ChatGenerationChunk | GenerationChunk]:
            reply = replies()[0]
            yield (
                ChatGenerationChunk(message=as_chunk(reply))
                if is_chat
                else GenerationChunk(text=reply)
            )

        async def agenerate(*_: Any, **__: Any) -> ChatResult | LLMResult:
            return generate()

        async def astream(
            *_: Any, **__: Any
        ) -> AsyncIterator[ChatGenerationChunk | GenerationChunk]:
            yield next(stream())

        return bodies.of_replayed_model(generate, agenerate, stream, astream)


def _variant(model: Model, options: Mapping[str, Any]) -> str:
    """Enough to tell apart models that are asked the same thing at the same time."""
    fields = {**vars(model), **options}
    traits = [fields.get(name) for name in ("model", "model_name", "model_id", "temperature")]
    return column_text(
        " ".join(
            [type(model).__name__, *(str(t) for t in traits if isinstance(t, str | float | int))]
        )
    )


def as_chunk(reply: BaseMessage) -> AIMessageChunk:
    if isinstance(reply, AIMessageChunk):
        return reply.model_copy(update={"chunk_position": "last"})
    calls = [
        *(
            (call, json.dumps(call["args"], default=str))
            for call in getattr(reply, "tool_calls", ())
        ),
        *((call, call["args"]) for call in getattr(reply, "invalid_tool_calls", ())),
    ]
    return AIMessageChunk(
        content=reply.content,
        additional_kwargs=reply.additional_kwargs,
        response_metadata=reply.response_metadata,
        name=reply.name,
        id=reply.id,
        tool_call_chunks=[
            tool_call_chunk(name=call["name"], args=args, id=call["id"], index=index)
            for index, (call, args) in enumerate(calls)
        ],
        chunk_position="last",
    )
