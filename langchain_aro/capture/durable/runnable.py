"""The runnable that `recorder.wrap()` returns."""

import copy
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import aclosing, suppress
from dataclasses import replace
from typing import Any, cast

from langchain_core.runnables import Runnable, RunnableConfig
from langchain_core.runnables.config import get_config_list
from langchain_core.runnables.graph import Graph
from langchain_core.runnables.utils import ConfigurableFieldSpec, Input, Output
from langgraph.pregel import Pregel

from langchain_aro.capture.durable import execute, joined, recovery
from langchain_aro.capture.durable.request import RunRequest, Wrapped
from langchain_aro.capture.intercept import patches
from langchain_aro.capture.server.graph import server_graph
from langchain_aro.capture.steps.current import attempt_for, open_attempts
from langchain_aro.capture.upstream import checkpoints
from langchain_aro.errors import UsageError
from langchain_aro.ledger import drain
from langchain_aro.ledger.names import checked_key
from langchain_aro.process import shutdown
from langchain_aro.process.drivers import BLOCKING, Async, run_blocking
from langchain_aro.process.durations import Duration
from langchain_aro.values import types

_RUNS_UNPROTECTED = frozenset(
    {"acall", "apply", "arun", "iter", "predict", "apredict", "run", "generate", "agenerate"}
)
_GIVES_UNPROTECTED = frozenset(
    {"bind_tools", "with_structured_output", "configurable_fields", "configurable_alternatives"}
)


class DurableRunnable(Runnable[Input, Output]):
    """Has the inputs, outputs and streams of what it wraps, and journals every step of a run."""

    def __init__(self, wrapped: Wrapped) -> None:
        patches.install()
        learn_types_of(wrapped.runnable)
        self.wrapped = wrapped
        self.name = wrapped.name

    def invoke(self, input: Input, config: RunnableConfig | None = None, **kwargs: Any) -> Output:
        if self._joins(config):
            return cast(Output, joined.invoke(self.wrapped, input, config, **kwargs))
        request = RunRequest.of(self.wrapped, BLOCKING, input, config, kwargs)
        return cast(Output, run_blocking(execute.invoke(request)).output)

    async def ainvoke(
        self, input: Input, config: RunnableConfig | None = None, **kwargs: Any
    ) -> Output:
        if self._joins(config):
            return cast(Output, await joined.ainvoke(self.wrapped, input, config, **kwargs))
        request = RunRequest.of(self.wrapped, Async(), input, config, kwargs)
        return cast(Output, (await execute.invoke(request)).output)

    def stream(
        self, input: Input, config: RunnableConfig | None = None, **kwargs: Any
    ) -> Iterator[Output]:
        if self._joins(config):
            yield from joined.stream(self.wrapped, input, config, **kwargs)
            return
        chunks = execute.stream(
            RunRequest.of(self.wrapped, BLOCKING, input, config, kwargs, streaming=True)
        )
        try:
            with shutdown.watching_ctrl_c():
                while True:
                    yield run_blocking(chunks.__anext__())
        except StopAsyncIteration:
            return
        finally:
            run_blocking(chunks.aclose())

    async def astream(
        self, input: Input, config: RunnableConfig | None = None, **kwargs: Any
    ) -> AsyncIterator[Output]:
        chunks: Any
        if self._joins(config):
            chunks = joined.astream(self.wrapped, input, config, **kwargs)
        else:
            chunks = execute.stream(
                RunRequest.of(self.wrapped, Async(), input, config, kwargs, streaming=True)
            )
        async with aclosing(chunks):
            async for chunk in chunks:
                yield chunk

    def batch(
        self,
        inputs: list[Input],
        config: RunnableConfig | list[RunnableConfig] | None = None,
        **kwargs: Any,
    ) -> list[Output]:
        self._check_keys(len(inputs), config)
        return super().batch(inputs, config, **kwargs)

    async def abatch(
        self,
        inputs: list[Input],
        config: RunnableConfig | list[RunnableConfig] | None = None,
        **kwargs: Any,
    ) -> list[Output]:
        self._check_keys(len(inputs), config)
        return await super().abatch(inputs, config, **kwargs)

    def batch_as_completed(self, inputs: Sequence[Input], config: Any = None, **kwargs: Any) -> Any:
        self._check_keys(len(inputs), config)
        return super().batch_as_completed(inputs, config, **kwargs)

    def abatch_as_completed(
        self, inputs: Sequence[Input], config: Any = None, **kwargs: Any
    ) -> Any:
        self._check_keys(len(inputs), config)
        return super().abatch_as_completed(inputs, config, **kwargs)

    def stream_events(self, *args: Any, **kwargs: Any) -> Any:
        return self._event_source(kwargs).stream_events(*args, **kwargs)

    def astream_events(self, *args: Any, **kwargs: Any) -> Any:
        return self._event_source(kwargs).astream_events(*args, **kwargs)

    def as_graph(self) -> Pregel[Any, Any, Any, Any]:
        """A compiled graph for `langgraph.json` to name. Approvals and doubts are interrupts."""

        def wrap(graph: Runnable[Any, Any]) -> Runnable[Any, Any]:
            return DurableRunnable(replace(self.wrapped, runnable=graph))

        return server_graph(self._inner, self.wrapped.project, self.wrapped.name, wrap)

    def recover(self, *, max_attempts: int | None = None) -> list[recovery.Recovery]:
        """Resume this name's runs whose worker died, or whose pause has been settled."""
        return run_blocking(recovery.recover(BLOCKING, self.wrapped, recovery.Policy(max_attempts)))

    async def arecover(self, *, max_attempts: int | None = None) -> list[recovery.Recovery]:
        return await recovery.recover(Async(), self.wrapped, recovery.Policy(max_attempts))

    def recovering(
        self,
        *,
        every: Duration = 1,
        backoff: Duration = 2,
        max_attempts: int = 5,
        workers: int = 8,
        drain_timeout: Duration = drain.TIMEOUT,
    ) -> recovery.Service:
        """A context manager, sync or async, that recovers runs in the background while it is open.

        A run that has killed its worker `max_attempts` times in a row is parked. Leaving it drains
        this wrapper's runs, as `ARORecorder.drain` does, for at most `drain_timeout`.
        """
        return recovery.Service(self.wrapped, every, backoff, max_attempts, workers, drain_timeout)

    @property
    def _inner(self) -> Runnable[Input, Output]:
        return self.wrapped.runnable

    def _joins(self, config: RunnableConfig | None) -> bool:
        attempt = attempt_for((config or {}).get("callbacks"))
        return attempt is not None and attempt in open_attempts

    def _check_keys(
        self, count: int, config: RunnableConfig | Sequence[RunnableConfig] | None
    ) -> None:
        configs = get_config_list(config, count) if count > 1 else []
        keys = Counter(checked_key(each.get("configurable", {}).get("run_key")) for each in configs)
        shared = [key for key, uses in keys.items() if key and uses > 1]
        if shared and not self._joins(configs[0]):
            raise UsageError(
                "Each item of a batch is a run of its own, but several have the run_key"
                f" {shared[0]!r}."
                " Give batch() a list of configs, with one key for each item."
            )

    def _event_source(self, options: dict[str, Any]) -> Any:
        if options.get("version") != "v3" or not isinstance(self._inner, Pregel):
            return super()
        graph = copy.copy(self._inner)  # builds these events on its own `stream`
        vars(graph).update(stream=self.stream, astream=self.astream)
        return graph

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name == "wrapped":
            raise AttributeError(name)
        if name in _RUNS_UNPROTECTED:
            raise AttributeError(
                f"{name}() would run without a journal. Use invoke, stream or batch."
            )
        if name in _GIVES_UNPROTECTED:
            raise AttributeError(f"{name}() would drop the wrapper. Call it first, and wrap that.")
        return getattr(self._inner, name)

    @property
    def InputType(self) -> type[Input]:
        return self._inner.InputType

    @property
    def OutputType(self) -> type[Output]:
        return self._inner.OutputType

    @property
    def config_specs(self) -> list[ConfigurableFieldSpec]:
        return self._inner.config_specs

    def get_input_schema(self, config: RunnableConfig | None = None) -> Any:
        return self._inner.get_input_schema(config)

    def get_output_schema(self, config: RunnableConfig | None = None) -> Any:
        return self._inner.get_output_schema(config)

    def get_input_jsonschema(self, config: RunnableConfig | None = None) -> dict[str, Any]:
        return self._inner.get_input_jsonschema(config)

    def get_output_jsonschema(self, config: RunnableConfig | None = None) -> dict[str, Any]:
        return self._inner.get_output_jsonschema(config)

    def get_graph(self, config: RunnableConfig | None = None, **kwargs: Any) -> Graph:
        return self._inner.get_graph(config, **kwargs)


def learn_types_of(runnable: Runnable[Any, Any]) -> None:
    """The classes that its input, output, state and context schemas name can be restored."""
    head = checkpoints.unbound(runnable)[0]
    builder = getattr(head, "builder", None)
    schemas = [
        getattr(builder, name, None) for name in ("state_schema", "input_schema", "output_schema")
    ]
    schemas.append(getattr(head, "context_schema", None))
    for name in () if builder else ("InputType", "OutputType"):
        with suppress(Exception):  # it has none that can be inferred
            schemas.append(getattr(runnable, name))
    for schema in schemas:
        types.learn_annotation(schema)
