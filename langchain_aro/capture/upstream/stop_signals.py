"""How a wrapped run is stopped from inside. The wrapper turns these back into their cause."""

import logging

from langgraph.errors import GraphBubbleUp


class Halt(BaseException):
    """Not an `Exception`, so that no retry, fallback or error handler can swallow it."""

    def __init__(self, cause: BaseException) -> None:
        super().__init__(type(cause).__name__)
        self.cause = cause


class HaltTask(GraphBubbleUp):
    """A `Halt` as it leaves a graph's task.

    LangGraph then saves nothing of that task, and lets the tasks beside it finish where any other
    error would cancel them in the middle of their effects.
    """

    def __init__(self, cause: BaseException) -> None:
        super().__init__(type(cause).__name__)
        self.cause = cause


def cause_of(error: BaseException) -> BaseException:
    return error.cause if isinstance(error, Halt | HaltTask) else error


def _is_a_real_error(record: logging.LogRecord) -> bool:
    """LangChain logs whatever a callback raises, and a pause is no error."""
    arguments = record.args if isinstance(record.args, tuple) else ()
    return not any(isinstance(part, str) and part.startswith("HaltTask(") for part in arguments)


logging.getLogger("langchain_core.callbacks.manager").addFilter(_is_a_real_error)
