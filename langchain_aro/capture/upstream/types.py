"""LangChain's types, for the codec."""

import dataclasses
from typing import Any

from langchain_core import agents, documents, exceptions, messages, outputs, prompt_values
from langchain_core.messages.base import TextAccessor
from langchain_core.runnables import Runnable
from langchain_core.runnables.utils import AddableDict
from langchain_core.tools import ToolException
from langgraph.runtime import Runtime
from langgraph.types import Command, GraphOutput, Interrupt, Overwrite, Send, TimeoutPolicy
from pydantic import BaseModel

from langchain_aro import errors
from langchain_aro.ledger.approvals import Rejected
from langchain_aro.values import types

_SHARED = (
    messages.AIMessage,
    messages.AIMessageChunk,
    messages.ChatMessage,
    messages.ChatMessageChunk,
    messages.FunctionMessage,
    messages.FunctionMessageChunk,
    messages.HumanMessage,
    messages.HumanMessageChunk,
    messages.RemoveMessage,
    messages.SystemMessage,
    messages.SystemMessageChunk,
    messages.ToolMessage,
    messages.ToolMessageChunk,
    documents.Document,
)
_OTHER = (
    agents.AgentAction,
    agents.AgentActionMessageLog,
    agents.AgentFinish,
    agents.AgentStep,
    outputs.ChatGeneration,
    outputs.ChatGenerationChunk,
    outputs.Generation,
    outputs.GenerationChunk,
    prompt_values.ChatPromptValue,
    prompt_values.StringPromptValue,
    Command,
    GraphOutput,
    Interrupt,
    Overwrite,
    Send,
    TimeoutPolicy,
)


def teach_codec() -> None:
    for cls in (*_SHARED, *_OTHER):
        types.add_builtin(cls, _defaults(cls), shared=cls in _SHARED)
    types.PLAIN.update({TextAccessor: str, AddableDict: dict})
    types.OPAQUE += [Runnable, Runtime]
    for known in (*vars(exceptions).values(), *vars(errors).values(), ToolException, Rejected):
        if isinstance(known, type) and issubclass(known, Exception):
            types.learn(known)


def _defaults(cls: type) -> dict[str, Any]:
    if issubclass(cls, BaseModel):
        return {
            name: field.get_default(call_default_factory=True)
            for name, field in cls.model_fields.items()
            if not field.is_required() and field.default_factory in (None, list, dict)
        }
    fields = dataclasses.fields(cls) if dataclasses.is_dataclass(cls) else ()
    return {f.name: f.default for f in fields if f.default is not dataclasses.MISSING}
