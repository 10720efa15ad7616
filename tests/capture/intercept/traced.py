"""Runs an agent beside a real tracer: `python -m tests.capture.intercept.traced TRACER ORDER`."""

import asyncio
import sys

from langchain_aro import ARORecorder, guarded_tool
from tests.support import REQUEST, count, email, keyed, refund, support_agent, with_body


def datadog():
    import ddtrace
    from ddtrace.trace import TraceFilter, tracer

    class Keep(TraceFilter):
        def process_trace(self, trace):  # returns nothing, so nothing is sent
            names.extend(span.resource for span in trace)

    names = []
    tracer.configure(trace_processors=[Keep()])
    ddtrace.patch(langchain=True, langgraph=True)
    return lambda: names


def openinference():
    from openinference.instrumentation.langchain import LangChainInstrumentor
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import SimpleSpanProcessor
    from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

    provider, exporter = TracerProvider(), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    LangChainInstrumentor().instrument(tracer_provider=provider)
    return lambda: [span.name for span in exporter.get_finished_spans()]


def fails_every_other_time(text):
    email.func(text)
    if count("email") % 2:
        raise ConnectionError
    return "sent"


async def drained(chunks):
    return [chunk async for chunk in chunks]


def main(tracer, order):
    traced = tracer() if order == "before" else None
    agent = support_agent(guarded_tool(refund), with_body(email, fails_every_other_time))
    durable = ARORecorder("shop").wrap(agent, "support", safe_to_repeat=["email"])
    traced = traced or tracer()

    model = support_agent(script=["Hello."])
    assert model.invoke(REQUEST)["messages"][-1].text == "Hello."
    assert any("Scripted" in name for name in traced())
    styles = [
        durable.invoke,
        lambda *args: asyncio.run(durable.ainvoke(*args)),
        lambda *args: list(durable.stream(*args, stream_mode="messages")),
        lambda *args: asyncio.run(drained(durable.astream(*args, stream_mode="messages"))),
    ]
    for number, call in enumerate(styles, 1):
        seen = len(traced())
        try:
            call(REQUEST, keyed(number))
        except ConnectionError:
            call(REQUEST, keyed(number))  # resumes from the journal
        assert (count("refund"), count("model")) == (number, 1 + 4 * number)
        assert any("Scripted" in name for name in traced()[seen:])
        assert "refund" in traced()[seen:]


if __name__ == "__main__":
    main({"datadog": datadog, "openinference": openinference}[sys.argv[1]], sys.argv[2])
