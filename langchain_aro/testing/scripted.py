"""A chat model that follows a script, so that an agent can run with no API key."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any, Self
from uuid import uuid4

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.messages.tool import tool_call
from langchain_core.outputs import ChatGeneration, ChatResult

from langchain_aro.errors import UsageError


class ScriptedModel(BaseChatModel):
    """Answers each user message with the replies in `script`, in order.

    A reply is a text, or a mapping from the names of the tools to call to their arguments. The
    model finds its place from the conversation, so a new process carries on where a dead one was.
    """

    script: list[str | dict[str, dict[str, Any]]]

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def bind_tools(self, tools: Sequence[Any], **options: Any) -> Self:
        return self

    def _generate(self, messages: list[BaseMessage], *_: Any, **options: Any) -> ChatResult:
        since_user = takewhile(lambda message: message.type != "human", reversed(messages))
        turn = sum(isinstance(message, AIMessage) for message in since_user)
        if turn >= len(self.script):
            raise UsageError(
                f"The agent asked for reply {turn + 1}, but the script has {len(self.script)}. "
                "End the script with a text, which is the agent's answer."
            )
        reply = self.script[turn]
        if isinstance(reply, str):
            message = AIMessage(reply)
        else:
            # A provider makes up new ids each time, too.
            calls = [tool_call(name=name, args=reply[name], id=uuid4().hex) for name in reply]
            message = AIMessage("", tool_calls=calls)
        return ChatResult(generations=[ChatGeneration(message=message)])
