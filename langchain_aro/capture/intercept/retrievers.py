"""Retrievers and decision models, whose calls are steps that are safe to repeat."""

from typing import Any

from langchain_core.runnables.config import ensure_config
from langchain_core.utils.uuid import uuid7

from langchain_aro.capture.matching.fingerprints import digest
from langchain_aro.capture.steps.current import (
    attempt_or_warning,
)
from langchain_aro.capture.steps.running.execute import BodyStep, Protection
from langchain_aro.capture.upstream import copies
from langchain_aro.capture.upstream.copies import Method
from langchain_aro.process.drivers import BLOCKING, run_async, run_blocking


def patch_for(body_name: str, *, is_async: bool = False) -> Method:
    """For an `invoke` or `ainvoke` whose work is done by the method `body_name`."""

    def journaled(
        original: Method, reader: Any, input: Any, config: Any = None, **kwargs: Any
    ) -> Any:
        full = ensure_config(config)
        if not (attempt := attempt_or_warning(reader.get_name(), full.get("callbacks"))):
            return original(reader, input, config, **kwargs)
        # The request is just the query, but a filter or another model makes it another call.
        settings = {key: value for key, value in kwargs.items() if key != "run_id"}
        traits = [vars(reader).get(name) for name in ("model", "search_kwargs")]
        variant = digest([reader.get_name(), *traits, settings]).hex()
        run_id = full["run_id"] = kwargs["run_id"] = (
            kwargs.get("run_id") or full.get("run_id") or uuid7()
        )
        attempt.intercepted[run_id] = None
        method = getattr(reader, body_name)

        def replacement(*args: Any, **options: Any) -> Any:
            async def body() -> Any:
                return await method(*args, **options) if is_async else method(*args, **options)

            span = attempt.spans[run_id]
            step = BodyStep(attempt, span, body, Protection.NONE, lambda: None, variant=variant)
            return run_async(step.run) if is_async else run_blocking(step.run(BLOCKING))

        result = original(copies.call_copy(reader, {body_name: replacement}), input, full, **kwargs)
        return attempt.awaited(run_id, result) if is_async else result

    return journaled
