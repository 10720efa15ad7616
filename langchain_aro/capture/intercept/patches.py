"""The only place that patches LangChain, and Python's thread pool: once, on the first `wrap()`.

Outside a wrapped run each patch calls straight through.
"""

import functools
import inspect
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from langchain_core.decisions import BaseDecisionModel, ClassifierResponse
from langchain_core.language_models import BaseChatModel, BaseLLM
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import Runnable, RunnableSequence, RunnableWithFallbacks
from langchain_core.runnables.config import ContextThreadPoolExecutor
from langchain_core.runnables.retry import RunnableRetry
from langchain_core.tools import BaseTool
from langchain_core.tracers.context import register_configure_hook
from langgraph.pregel import Pregel

from langchain_aro.capture.intercept import parallel, retrievers
from langchain_aro.capture.intercept.graphs import starting, tasks
from langchain_aro.capture.intercept.models import methods
from langchain_aro.capture.intercept.tools import invocation
from langchain_aro.capture.steps.current import active_handler, open_attempts
from langchain_aro.capture.upstream import bodies, copies
from langchain_aro.capture.upstream.check import check_libraries
from langchain_aro.capture.upstream.copies import Method
from langchain_aro.capture.upstream.tasks import CACHE_READERS, RUNNERS, runner
from langchain_aro.values import types

_installing = threading.Lock()
_installed = False


def install() -> None:
    global _installed
    with _installing:
        if _installed:
            return
        check_libraries()
        register_configure_hook(active_handler, inheritable=True)
        types.learn_annotation(ClassifierResponse)
        for cls, name, journaled in PATCHES:
            setattr(cls, name, _patched(vars(cls)[name], journaled))
        for name, journaled in zip(RUNNERS, (tasks.run, tasks.arun), strict=True):
            setattr(runner, name, functools.partial(journaled, getattr(runner, name)))
        _installed = True


def _patched(original: Method, journaled: Method) -> Method:
    """A patch of the same kind as its method. `journaled` gets that method to call."""

    def unpatched(self: Any, /, *args: Any, **kwargs: Any) -> Any:
        # A tracer's wrapper is a descriptor, which learns of its instance only by being bound.
        return original.__get__(self, type(self))(*args, **kwargs)

    def choose(self: Any) -> Method:
        if not (active_handler.get() or open_attempts) or copies.is_call_copy(self):
            bound: Method = original.__get__(self, type(self))
            return bound
        return functools.partial(journaled, unpatched, self)

    def plain(self: Any, /, *args: Any, **kwargs: Any) -> Any:
        return choose(self)(*args, **kwargs)

    async def coroutine(self: Any, *args: Any, **kwargs: Any) -> Any:
        return await choose(self)(*args, **kwargs)

    return functools.wraps(original)(coroutine if inspect.iscoroutinefunction(original) else plain)


PATCHES: list[tuple[type, str, Method]] = [
    (BaseTool, "run", invocation.run),
    (BaseTool, "arun", invocation.arun),
    *(
        (cls, name, journaled)
        for cls in (BaseChatModel, BaseLLM)
        for name, journaled in [
            ("generate", methods.generate),
            ("agenerate", methods.agenerate),
            ("stream", methods.stream),
            ("astream", methods.astream),
        ]
    ),
    (BaseChatModel, "stream_events", methods.stream_events),
    (BaseChatModel, "astream_events", methods.astream_events),
    (BaseRetriever, "invoke", retrievers.patch_for(bodies.RETRIEVE)),
    (BaseRetriever, "ainvoke", retrievers.patch_for(bodies.ARETRIEVE, is_async=True)),
    (BaseDecisionModel, "invoke", retrievers.patch_for(bodies.CLASSIFY)),
    (BaseDecisionModel, "ainvoke", retrievers.patch_for(bodies.ACLASSIFY, is_async=True)),
    (Pregel, "stream", starting.stream),
    (Pregel, "astream", starting.astream),
    (*CACHE_READERS[0], tasks.match_cached),
    (*CACHE_READERS[1], tasks.amatch_cached),
    *(
        (cls, name, parallel.batch)
        for cls in (Runnable, RunnableSequence, RunnableRetry, RunnableWithFallbacks)
        for name in ("batch", "abatch")
    ),
    (Runnable, "batch_as_completed", parallel.batch_as_completed),
    (Runnable, "abatch_as_completed", parallel.batch_as_completed),
    (ContextThreadPoolExecutor, "submit", parallel.submit),
    (ContextThreadPoolExecutor, "map", parallel.map_),
    (ThreadPoolExecutor, "submit", parallel.submit_plain),
]
