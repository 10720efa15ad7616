"""SIGKILL with 200 accepted jobs in flight."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from langchain_aro import ARORecorder
from langchain_aro.aetheris import Limits
from tests.aetheris.jobs.support import eventually, write_config

JOBS = 200
KEYS = [f"order-{number}" for number in range(JOBS)]


def submit(client, keys):
    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(lambda key: client.run("bot", key, idempotency_key=key).id, keys))


def settled(client, ids):
    def outcome(id):
        return eventually(
            lambda: (job := client.get_job(id)).status not in ("running", "retrying") and job
        )

    return [outcome(id) for id in ids]


def check(jobs, agents, store=None):
    calls = Counter(body["message"] for _, body in agents.calls)
    assert max(calls.values()) == 1
    assert {job.status for job in jobs} == {"completed", "parked"}
    for key, job in zip(KEYS, jobs, strict=True):
        assert job.status == "parked" or (job.output, calls[key]) == (f"re: {key}", 1)
    doubts = ARORecorder("default", store=store).ledger.in_doubt()
    parked = sorted(job.id for job in jobs if job.status == "parked")
    assert sorted(doubt.run_id for doubt in doubts) == parked
    assert len(parked) <= Limits().max_concurrency


@pytest.mark.soak
def test_each_job_finishes_or_is_in_doubt(aro_serve, agents):
    config = "--config", write_config(bot={"url": agents.url})
    agents.gate.clear()
    first = aro_serve(*config)
    ids = submit(first.client, KEYS)
    first.die()
    agents.gate.set()
    client = aro_serve(*config).client
    assert submit(client, KEYS) == ids
    check(settled(client, ids), agents)


def test_an_agent_that_deduplicates_leaves_no_doubt(aro_serve, agents):
    config = "--config", write_config(bot={"url": agents.url, "deduplicates_for": "1h"})
    agents.gate.clear()
    first = aro_serve(*config)
    ids = submit(first.client, KEYS[:5])
    eventually(lambda: len(agents.calls) == 5)
    first.die()
    agents.gate.set()
    assert {job.status for job in settled(aro_serve(*config).client, ids)} == {"completed"}
    keys = Counter(headers["Idempotency-Key"] for headers, _ in agents.calls)
    assert list(keys.values()) == [2] * 5


@pytest.mark.soak
def test_two_servers_on_one_postgresql(url, aro_serve, agents):
    config = "--config", write_config(bot={"url": agents.url}), "--store", url
    agents.gate.clear()
    first, second = aro_serve(*config), aro_serve(*config)
    ids = submit(first.client, KEYS[:150])
    with ThreadPoolExecutor() as pool:
        one, other = pool.map(lambda each: submit(each.client, KEYS[150:]), (first, second))
    assert one == other
    first.die()
    agents.gate.set()
    aro_serve(*config)
    check(settled(second.client, ids + one), agents, url)
