"""`finish_job`, the one way to go on after a job has failed."""

import pytest
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph

from langchain_aro import ARORecorder, InDoubtError, step
from langchain_aro.aetheris import (
    AetherisAuthError,
    AetherisHTTPError,
    AetherisLangChainAdapter,
    AetherisNotFoundError,
    AsyncAetherisClient,
    ExternalAgent,
    JobFailedError,
    serve,
    serve_embedded,
    verify_receipt,
)
from langchain_aro.store import Query
from tests.aetheris.manifest import examples
from tests.support import count, happened


@step
def charge():
    happened("charge")


def charge_and_fail_once(_):
    charge()
    if not count("outage"):
        happened("outage")
        raise ConnectionError("The model is down.")
    return "done"


def chain():
    return RunnableLambda(charge_and_fail_once)


def graph():
    builder = StateGraph(MessagesState).add_edge(START, "pay")
    builder.add_node("pay", lambda state: {"messages": [("ai", charge_and_fail_once(state))]})
    return builder.compile(InMemorySaver())


def failed_job(client):
    job = client.run("support", "A1", idempotency_key="ticket-42")
    with pytest.raises(JobFailedError, match=rf"client.finish_job\('{job.id}', agent_url\)"):
        job.wait()
    return job


@pytest.fixture
def agent_url(stack, recorder):
    def start(agent, **options):
        options = {"port": 0, "block": False, "recorder": recorder, **options}
        return f"{stack.enter_context(serve(agent, **options)).url}/invoke"

    return start


@pytest.mark.parametrize("protocol", ["json", "sse_legacy"])
@pytest.mark.parametrize("make", [chain, graph])
async def test_a_failed_job_is_finished_and_charges_once(jobs, agent_url, make, protocol):
    url = agent_url(make())
    client = jobs({"support": ExternalAgent(url, protocol=protocol)})
    job = failed_job(client)
    reply = client.finish_job(job.id, url)
    assert (reply["answer"], reply["metadata"]["job_id"]) == ("done", job.id)
    assert verify_receipt(reply["metadata"]["aro_receipt"]).run_status == "completed"
    async with AsyncAetherisClient(client.server.url) as other:
        assert await other.finish_job(job.id, url) == reply
    assert count("charge") == 1


@pytest.mark.parametrize("make", [chain, graph])
def test_a_job_server_finishes_its_own_agents(jobs, make):
    client = jobs({"support": make()})
    job = failed_job(client)
    assert client.finish_job(job.id, client.server.url)["answer"] == "done"
    assert (job.wait().output, count("charge")) == ("done", 1)


def test_a_job_whose_id_is_redacted_is_found(jobs, agent_url):
    url = agent_url(chain(), recorder=ARORecorder("shop", redact="aetheris_job_id"))
    client = jobs({"support": ExternalAgent(url)})
    assert client.finish_job(failed_job(client).id, url)["answer"] == "done"


def test_it_starts_nothing_where_it_cannot_finish(jobs, agent_url, stack, recorder):
    url = agent_url(chain(), name="support")
    client = jobs({"support": ExternalAgent(url)})
    job = failed_job(client)
    nodes = stack.enter_context(
        serve_embedded(examples.research, port=0, block=False, recorder=recorder)
    )
    for job_id, at, error, cause in [
        ("ticket-42", url, AetherisNotFoundError, "nothing was started"),
        (job.id, agent_url(chain(), name="other"), AetherisNotFoundError, "nothing was started"),
        (job.id, agent_url(chain(), auth_token="s3cret"), AetherisAuthError, "right token"),
        (job.id, client.server.url, AetherisHTTPError, "external.url"),
        (job.id, nodes.url, AetherisHTTPError, "runs every node again"),
    ]:
        with pytest.raises(error, match=cause):
            client.finish_job(job_id, at)
    run = next(r for r in recorder.store.claims(Query(kind="run")) if r.name == "support")
    recorder.ledger.abandon(run.run_id, by="on-call")
    with pytest.raises(AetherisHTTPError, match="abandoned"):
        client.finish_job(job.id, url)
    assert count("charge") == 1


class Crew:
    def invoke(self, input):
        happened("crew")
        return {"output": 1 / int(input["input"])}


def test_a_plain_object_is_served_and_not_run_again_after_a_failure(recorder):
    adapter = AetherisLangChainAdapter(Crew(), recorder=recorder)
    for _ in range(2):
        assert adapter({"message": "2", "metadata": {"job_id": "one"}})["answer"] == "0.5"
    with pytest.raises(ZeroDivisionError):
        adapter({"message": "0", "metadata": {"job_id": "two"}})
    with pytest.raises(InDoubtError):
        adapter.finish_job("two")
    (doubt,) = recorder.ledger.in_doubt()
    recorder.ledger.resolve(doubt.id, by="on-call", executed=True, result={"output": "by hand"})
    assert (adapter.finish_job("two")["answer"], count("crew")) == ("by hand", 2)


def test_a_plain_object_answers_a_job(jobs):
    assert jobs({"crew": Crew()}).run("crew", "4").wait().output == "0.25"


def test_the_agents_url_may_have_a_query(jobs, agent_url):
    url = agent_url(chain()) + "?code=1"
    client = jobs({"support": ExternalAgent(url)})
    assert client.finish_job(failed_job(client).id, url)["answer"] == "done"
    assert count("charge") == 1
