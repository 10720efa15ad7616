"""Concurrent calls get their own results, in their recorded order."""

import asyncio
import builtins
import time
import uuid
from concurrent.futures import ThreadPoolExecutor, TimeoutError
from contextvars import copy_context

import pytest
from langchain_core.runnables import RunnableLambda
from langchain_core.runnables.config import ContextThreadPoolExecutor
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.func import entrypoint, task
from langgraph.types import Command, interrupt

from langchain_aro import read_only, step
from tests.support import Scripted, count, die_once, email, happened, keyed, killed, refund

PAY = {"order_id": "A1", "amount": 600}
USERS = ["first", "second"]
new_id = step(name="new_id")(lambda: uuid.uuid4().hex)


def resumed(recorder, flow, given=USERS):
    durable = recorder.wrap(flow if hasattr(flow, "invoke") else RunnableLambda(flow), "s")
    is_async = asyncio.iscoroutinefunction(flow) or hasattr(flow, "nodes")

    def call():
        return (
            asyncio.run(durable.ainvoke(given, keyed()))
            if is_async
            else durable.invoke(given, keyed())
        )

    killed(call)
    return call()


def delay(user):
    """The branches come in the other order on resume."""
    return 0.15 * ((user == "first") == bool(count("died")))


def open_account(user):
    time.sleep(delay(user))
    happened(f"{user} {(made := new_id())}")
    return f"{user} {made}"


async def gathered(users):
    async def one(user):
        await asyncio.sleep(delay(user))
        return await asyncio.to_thread(open_account, user)

    return (await asyncio.gather(*map(one, users)), die_once())[0]


async def grouped(users):
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(asyncio.to_thread(open_account, user)) for user in users]
    return ([each.result() for each in tasks], die_once())[0]


def submitted(users):
    with ContextThreadPoolExecutor() as pool:
        futures = [pool.submit(open_account, user) for user in users]
    return ([each.result() for each in futures], die_once())[0]


def pooled(users, config):
    with ThreadPoolExecutor() as pool:
        accounts = list(pool.map(RunnableLambda(open_account).invoke, users, [config] * 2))
    return die_once() or accounts


async def in_executor(users):
    start = asyncio.get_running_loop().run_in_executor
    running = [start(None, copy_context().run, open_account, user) for user in users]
    return (await asyncio.gather(*running), die_once())[0]


def batched(users):
    return (RunnableLambda(open_account).batch(users), die_once())[0]


async def abatched(users):
    return (await RunnableLambda(open_account).abatch(users), die_once())[0]


@pytest.mark.parametrize(
    "flow", [gathered, grouped, submitted, pooled, in_executor, batched, abatched]
)
def test_equal_calls_in_parallel_branches_are_never_swapped(recorder, flow):
    assert [count(account) for account in resumed(recorder, flow)] == [2, 2]


def test_a_branch_does_not_take_the_call_that_only_its_neighbour_has_made(recorder):
    async def flow(users):
        async def one(user):
            await asyncio.sleep(
                0.2 * (user == "first") if count("died") else 30 * (user == "second")
            )
            happened(account := f"{user} {new_id()}")
            return die_once() or account

        return await asyncio.gather(*map(one, users))

    assert [count(account) for account in resumed(recorder, flow)] == [2, 1]


def slow_at_first(name):
    async def body() -> str:
        """Answer."""
        happened(name)
        await asyncio.sleep(0 if count("died") else 0.6)
        return name

    return tool(name)(body)


def slow_model():
    return Scripted(script=[lambda _: time.sleep(0 if count("died") else 0.6) or "slow"])


SLOW = {
    "effect": lambda: slow_at_first("slow").ainvoke({}),
    "read": lambda: read_only(slow_at_first("slow")).ainvoke({}),
    "step": lambda: step(slow_at_first("slow").coroutine)(),
    "model": lambda: slow_model().ainvoke("Hi"),
}


@pytest.mark.parametrize("sends", [True, False], ids=["then an effect", "then nothing"])
@pytest.mark.parametrize("slow", SLOW)
def test_a_call_that_was_timed_out_is_timed_out_again(recorder, slow, sends):
    async def flow(_):
        try:
            text = str(await asyncio.wait_for(SLOW[slow](), 0.3))
        except builtins.TimeoutError:
            text = "default"
        if sends:
            await email.ainvoke(text)
            await asyncio.sleep(0 if count("died") else 0.5)  # a claimed call finishes late
        return die_once() or text

    assert (resumed(recorder, flow), count("email")) == ("default", sends)


def test_a_model_that_was_timed_out_is_timed_out_again_under_a_new_prompt(recorder):
    async def flow(_):
        prompt = "Be kind." if count("died") else "Be brief."
        try:
            text = (await asyncio.wait_for(slow_model().ainvoke(prompt), 0.3)).text
        except builtins.TimeoutError:
            text = "default"
        await RunnableLambda(str).ainvoke(text)
        await asyncio.sleep(0.3)  # until that is stored
        return die_once() or text

    assert resumed(recorder, flow) == "default"


def test_a_thread_that_was_given_up_on_is_given_up_on_again(recorder):
    def flow(_, config):
        with ThreadPoolExecutor() as pool:
            try:
                text = pool.submit(slow_model().invoke, "Hi", config).result(timeout=0.3).text
            except TimeoutError:
                text = "default"
            email.invoke(text)
        return die_once() or text

    assert (resumed(recorder, flow), count("email")) == ("default", 1)


@pytest.mark.parametrize("kind", [ThreadPoolExecutor, ContextThreadPoolExecutor])
def test_a_thread_times_out_again_although_no_step_ran_beside_it(recorder, kind):
    def flow(_, config):
        with kind() as pool:
            try:
                text = pool.submit(slow_model().invoke, "Hi", config).result(timeout=0.3).text
            except TimeoutError:
                text = "default"
        email.invoke(text)
        return die_once() or text

    assert (resumed(recorder, flow), count("email")) == ("default", 1)


@pytest.mark.parametrize("as_tasks", [False, True])
def test_a_race_has_the_same_winner_although_the_loser_finished(recorder, as_tasks):
    async def contender(name):
        return (
            await slow_at_first(name).ainvoke({}) if name == "slow" else await refund.ainvoke(PAY)
        )

    async def flow(_):
        start = task(contender) if as_tasks else contender
        running = [asyncio.ensure_future(start(name)) for name in ("slow", "fast")]
        done, _ = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.wait(running)
        return die_once() or [each.result() for each in done]

    assert resumed(recorder, entrypoint()(flow) if as_tasks else flow) == ["refunded 600 on A1"]
    assert (count("slow"), count("refund")) == (1, 1)


def test_a_batch_that_is_retried_repeats_no_effect(recorder):
    def hiccup(receipt):
        happened(receipt)
        return 1 / (count(receipt) - 1)

    piece = (refund | RunnableLambda(hiccup)).with_retry(wait_exponential_jitter=False)
    recorder.wrap(piece.map(), "s").invoke([PAY, PAY | {"order_id": "B2"}])
    assert count("refund") == 2


@pytest.mark.parametrize("slow", SLOW)
def test_a_call_times_out_again_each_time_that_its_task_begins(recorder, slow):
    """The thread is lost with the process, so the task runs to its question, and then again."""

    async def ask(_):
        try:
            text = str(await asyncio.wait_for(SLOW[slow](), 0.3))
        except builtins.TimeoutError:
            text = "default"
        interrupt("Go on?")
        return die_once() or text

    def call(given):
        durable = recorder.wrap(entrypoint(InMemorySaver())(ask), "s")
        return asyncio.run(durable.ainvoke(given, keyed(thread_id="t")))

    killed(lambda: (call(USERS), call(Command(resume="yes"))))
    assert call(Command(resume="yes")) == "default"


def test_a_task_that_starts_after_its_caller_has_failed_keeps_its_place(recorder):
    @task
    def send(user):
        if user == "first":
            if not count("failed"):
                happened("failed")
                raise ConnectionError
        else:
            time.sleep(0.1)
        return email.invoke("Welcome")

    @entrypoint()
    def flow(users):
        return [future.result() for future in [send(user) for user in users]]

    durable, users = recorder.wrap(flow, "s"), ["first", *"23456"]
    with pytest.raises(ConnectionError):
        # The flow takes one thread, and in older LangGraph versions its stream takes another.
        durable.invoke(users, keyed() | {"max_concurrency": 3})
    assert 0 < count("email") < 6
    assert (len(durable.invoke(users, keyed())), count("email")) == (6, 6)
