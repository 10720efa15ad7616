"""A real model, whose traffic is kept in `cassettes/`.

They were recorded from SmolLM2-135M-Instruct behind llama.cpp's `llama-server`. To record again,
delete them, serve a model on the port below, and run these tests with `ARO_RECORD_CASSETTES=1`.
"""

import os
from pathlib import Path
from typing import Literal

import pytest
import vcr
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.runnables import RunnableLambda
from langchain_openai import ChatOpenAI
from pydantic import BaseModel

from langchain_aro import ARORecorder, replay
from tests.agents import email, refund
from tests.support import count, events_of, keyed

URL = "http://127.0.0.1:18734/v1"
TICKET = {"ticket": "The kettle from order A1 arrived broken. Please refund order A1."}


class Triage(BaseModel):
    """The order that the customer wants refunded."""

    order_id: Literal["A1", "B2"]


def support_chain(after_refund=lambda: None):
    model = ChatOpenAI(
        model="SmolLM2-135M-Instruct",
        base_url=URL,
        api_key="dummy",
        temperature=0,
        max_tokens=64,
        max_retries=0,
        stream_usage=True,
    )
    read = ChatPromptTemplate([("user", "Which order is this about? {ticket}")])
    write = ChatPromptTemplate([("user", "Rewrite as one short, polite sentence: We {paid}.")])

    def pay(triage):
        paid = refund.invoke(triage.order_id)
        after_refund()
        return {"paid": paid}

    def send(text):
        email.invoke(text)
        return text

    decide = read | model.with_structured_output(Triage)
    return decide | RunnableLambda(pay) | write | model | StrOutputParser() | send


@pytest.fixture
def cassette(request):
    with vcr.use_cassette(
        str(Path(__file__).with_name("cassettes") / f"{request.param}.yaml"),
        record_mode="once" if os.environ.get("ARO_RECORD_CASSETTES") else "none",
        match_on=["method", "uri", "body"],
        before_record_request=without_headers,
    ) as cassette:
        yield cassette


def without_headers(request):
    request.headers = {"content-type": "application/json"}
    return request


@pytest.mark.parametrize(
    ("cassette", "call"),
    [
        ("invoke", lambda agent: agent.invoke(TICKET, keyed())),
        ("stream", lambda agent: "".join(agent.stream(TICKET, keyed()))),
    ],
    indirect=["cassette"],
    ids=["invoke", "stream"],
)
def test_a_real_models_run_resumes_and_replays(recorder, cassette, call):
    """A cassette answers each request once, so a repeated model call is an error."""

    def stop():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        call(recorder.wrap(support_chain(stop), "support"))
    resumed = ARORecorder("shop")
    text = call(resumed.wrap(support_chain(), "support"))
    artifact = resumed.finalize()
    report = replay(support_chain(), artifact.path)

    assert text
    assert (len(cassette), count("refund A1"), count("email")) == (2, 1, 1)
    assert (report.ok, report.output) == (True, text)
    live = [e for e in events_of(artifact, "model_finished") if not e.get("replayed")]
    assert [event["usage"]["output_tokens"] > 0 for event in live] == [True, True]
