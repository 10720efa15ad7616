"""A program as real LangChain objects. Each piece takes a value and gives one."""

import asyncio
import operator
import os
import time
from typing import Annotated, TypedDict

from langchain.agents import AgentState, create_agent
from langchain.agents.middleware import before_model
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.runnables import RunnableBranch, RunnableLambda, RunnableParallel
from langchain_core.runnables.config import ContextThreadPoolExecutor, ensure_config
from langchain_core.tools import StructuredTool
from langgraph.cache.memory import InMemoryCache
from langgraph.config import get_config
from langgraph.constants import CONFIG_KEY_SEND
from langgraph.func import entrypoint, task
from langgraph.graph import START, StateGraph
from langgraph.types import CachePolicy, RetryPolicy, Send, interrupt
from pydantic import BaseModel

from langchain_aro import guarded_tool, idempotency_key, read_only, step
from langchain_aro.process.drivers import run_blocking
from tests.differential.world import mix, shape, who


class Declined(Exception):
    """Always raised, and handled by a fallback or an `except` clause."""


class Flaky(Exception):
    """Raised the first time, and handled by a retry."""


class Model(BaseChatModel):
    reply: object
    wait: object = None
    model: str = ""
    _llm_type = "fake"

    def bind_tools(self, *_, **__):
        return self

    def _generate(self, messages, *_, **__):
        return ChatResult(generations=[ChatGeneration(message=self.reply(messages))])

    async def _agenerate(self, messages, *_, **__):
        await (self.wait() if self.wait else asyncio.sleep(0))
        return self._generate(messages)


class Flow(TypedDict, total=False):
    value: str
    results: Annotated[list, operator.add]
    used: int
    rounds: int


class Files(AgentState):
    files: Annotated[list, operator.add]


def as_branch(name):
    config = ensure_config()
    return config | {"configurable": config["configurable"] | {"who": f"{who()}/{name}"}}


class Arguments(BaseModel):
    """Of every tool. Making a schema for each would take a fifth of a trial's time."""

    x: str
    of: str = ""


class Builder:
    """With `is_wrapped` false it leaves out all that is ours, for the bare run."""

    def __init__(self, program, world, is_wrapped):
        self.program, self.world, self.is_wrapped = program, world, is_wrapped

    def top(self, saver):
        kind, *parts = self.program.body
        if kind != "graph":
            return self.build(self.program.body)
        return (self.workflow if self.program.is_functional else self.compiled)(parts, saver)

    def build(self, expression):
        return getattr(self, expression[0])(*expression[1:])

    def code(self, logic):
        """Plain code, written once as a generator that yields `(runnable, input)` to call one."""

        is_async = self.program.is_async

        async def arun(given):
            calls = logic(given)
            resume, outcome = calls.send, None
            while True:
                try:
                    runnable, *args = resume(outcome)
                except StopIteration as end:
                    return end.value
                try:
                    outcome = await runnable.ainvoke(*args) if is_async else runnable.invoke(*args)
                    resume = calls.send
                except Declined as error:
                    resume, outcome = calls.throw, error

        def run(given):
            return run_blocking(arun(given))

        return RunnableLambda(arun if self.program.is_async else run)

    # Calls

    def effect(self, name):
        return lambda x: self.world.call(name, x, key=idempotency_key() if self.is_wrapped else "")

    def as_tool(self, name, body, wait=None):
        def run(x: str, of: str = "") -> str:
            time.sleep(self.world.pause())
            return body(x)

        async def arun(x: str, of: str = "") -> str:
            await (wait() if wait else asyncio.sleep(self.world.pause()))
            return body(x)

        has_coroutine = wait or (self.program.is_async and len(name) % 2)
        return StructuredTool(
            name=name,
            description=name,
            args_schema=Arguments,
            func=run,
            coroutine=arun if has_coroutine else None,
        )

    def as_call(self, kind, name, body, wait=None):
        if kind == "plain":
            return RunnableLambda(body)
        if kind == "model":
            wording = ["Answer", "Please answer"][self.world.release % 2]
            model = Model(
                reply=lambda messages: AIMessage(body(messages[-1].text.split()[-1])),
                wait=wait,
                model=f"release-{self.world.release}",
            )
            return (lambda x: f"{wording} {x}") | model | (lambda reply: reply.text)
        tool = self.as_tool(name, body, wait)
        return (lambda x: {"x": x}) | (read_only(tool) if kind == "read" else tool)

    def tool(self, site, _):
        return self.as_call("tool", f"tool{site}", self.effect(f"tool{site}"))

    def step(self, site, _):
        effect = step(name=f"step{site}")(self.effect(f"step{site}"))
        return RunnableLambda(lambda x: effect(x))

    def reading(self, name, is_random):
        return lambda x: self.world.call(name, x, is_random=is_random)

    def read(self, site, is_random):
        return self.as_call("read", f"read{site}", self.reading(f"read{site}", is_random))

    def model(self, site, is_random):
        return self.as_call("model", "", self.reading(f"model{site}", is_random))

    def plain(self, site, _):
        return RunnableLambda(self.reading(f"plain{site}", False))

    def guard(self, name, **options):
        tool = self.as_tool(name, self.effect(name))
        return guarded_tool(tool, **options) if self.is_wrapped else tool

    def guarded(self, site, _, **options):
        return (lambda x: {"x": x, "of": who()}) | self.guard(f"guarded{site}", **options)

    def approved(self, site, _):
        return self.guarded(site, _, approve=True)

    # Chains and plain code

    def chain(self, *links):
        first, *others = map(self.build, links)
        return first.pipe(*others)

    def choice(self, one, other):
        is_odd = lambda x: int(shape(x), 16) % 2  # noqa: E731
        return RunnableBranch((is_odd, self.build(one)), self.build(other))

    def loop(self, body):
        piece = self.build(body)

        def twice(x):
            return mix("loop", (yield piece, x), (yield piece, x, as_branch("again")))

        return self.code(twice)

    def declining(self, kind, site):
        def decline(x):
            self.world.tick("decline")
            raise Declined(site)

        return self.as_call(kind, f"decline{site}", decline)

    def fallback(self, first, failing, second):
        primary = self.build(first) | self.declining(*failing)
        return primary.with_fallbacks([self.build(second)], exceptions_to_handle=(Declined,))

    def catch(self, first, failing, second):
        primary, other = self.build(first) | self.declining(*failing), self.build(second)

        def attempt(x):
            try:
                return (yield primary, x)
            except Declined:
                return (yield other, x)

        return self.code(attempt)

    def flaky(self, kind, site):
        def fail_once(x):
            self.world.tick("flaky")
            if not self.world.has("flaked", site, who(), shape(x)):
                self.world.note("flaked", site, who(), shape(x))
                raise Flaky
            return x

        return self.as_call(kind, f"flaky{site}", fail_once)

    def retry(self, body, failing):
        piece = self.build(body) | self.flaky(*failing)
        options = {"wait_exponential_jitter": False, "stop_after_attempt": 4}
        # From plain code, as LangChain does not retry a piece that it streams.
        return self.calling(piece.with_retry(retry_if_exception_type=(Flaky,), **options))

    # Branches, which all get the same input

    def in_branch(self, piece, name):
        def call(x):
            return (yield piece, x, as_branch(name))

        return self.code(call)

    def parallel(self, width, body):
        piece = self.build(body)
        branches = RunnableParallel({f"k{n}": self.in_branch(piece, n) for n in range(width)})
        return branches | (lambda results: mix("parallel", *map(results.get, sorted(results))))

    def map(self, width, body):
        spread = RunnableLambda(lambda x: [mix(n, x) for n in range(width)])
        piece = self.build(body)

        def own(x):
            return (yield piece, x, as_branch(shape(x)))

        return spread | self.code(own).map() | (lambda results: mix("map", *results))

    def batch(self, width, body):
        piece = self.build(body)

        def run(x):
            return mix("batch", *piece.batch([x] * width, list(map(as_branch, range(width)))))

        async def arun(x):
            return mix(
                "batch", *await piece.abatch([x] * width, list(map(as_branch, range(width))))
            )

        return RunnableLambda(arun if self.program.is_async else run)

    def spawn(self, width, body):
        piece = self.build(body)

        def run(x):
            def branch(n):
                time.sleep(self.world.pause())
                return piece.invoke(x, as_branch(n))

            with ContextThreadPoolExecutor() as pool:
                return mix("spawn", *pool.map(branch, range(width)))

        async def arun(x):
            async def branch(n):
                await asyncio.sleep(self.world.pause())
                return await piece.ainvoke(x, as_branch(n))

            return mix("spawn", *await asyncio.gather(*map(branch, range(width))))

        return RunnableLambda(arun if self.program.is_async else run)

    def tasks(self, width, body):
        piece = self.build(body)

        def work(x, n):
            return piece.invoke(x, as_branch(n))

        async def awork(x, n):
            return await piece.ainvoke(x, as_branch(n))

        def main(x):
            return mix("tasks", *[f.result() for f in [task(work)(x, n) for n in range(width)]])

        async def amain(x):
            return mix("tasks", *await asyncio.gather(*(task(awork)(x, n) for n in range(width))))

        return self.calling(entrypoint()(amain if self.program.is_async else main))

    def workflow(self, layers, saver):
        """A graph's layers as rounds of calls to one task, with its questions between them."""
        pieces = [[self.build(body) for _, body, _ in nodes] for _, *nodes in layers]

        def work(x, layer, n):
            return pieces[layer][n].invoke(x, as_branch((layer, n)))

        async def awork(x, layer, n):
            return await pieces[layer][n].ainvoke(x, as_branch((layer, n)))

        def start(work, x, layer):
            return [task(work)(x, layer, n) for n in range(len(pieces[layer]))]

        def join(results, layer):
            self.world.tick("join")
            asks = layers[layer][1][0].startswith("ask")
            return mix(("join", asks and interrupt(f"layer {layer}")), *results)

        def main(state):
            x = state["value"]
            for layer in range(len(layers)):
                x = join([future.result() for future in start(work, x, layer)], layer)
            return {"value": x}

        async def amain(state):
            x = state["value"]
            for layer in range(len(layers)):
                x = join(await asyncio.gather(*start(awork, x, layer)), layer)
            return {"value": x}

        return entrypoint(saver)(amain if self.program.is_async else main)

    def calling(self, graph, before=lambda x: x, after=lambda x: x):
        def call(x):
            return after((yield graph, before(x)))

        return self.code(call)

    # A call that lost answers at once from then on, so only the record can make it lose again.

    def loser(self, kind, site, x, started):
        async def wait():
            started.set()
            if not self.world.has("lost", site, who(), x):
                await asyncio.sleep(600)

        return self.as_call(kind, f"slow{site}", lambda x: mix("slow", x), wait)

    def race(self, site, winning, losing):
        async def run(x):
            started, name = asyncio.Event(), f"fast{site}"
            body = self.effect(name) if winning == "tool" else self.reading(name, False)
            fast = self.as_call(winning, name, body, lambda: self.until(started, site, x))
            calls = self.loser(losing, site, x, started), fast
            running = [asyncio.create_task(call.ainvoke(x)) for call in calls]
            try:
                done, _ = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
                result = mix("race", *(each.result() for each in running if each in done))
            finally:
                started.set()
                for each in running:
                    each.cancel()
                await asyncio.wait(running)
            self.world.note("lost", site, who(), x)
            return result

        return RunnableLambda(run)

    async def until(self, started, site, x):
        """Until the slow call has begun, or for a while if its record holds it back."""
        patience = 0.05 if self.world.has("lost", site, who(), x) else 0.5
        await asyncio.wait([waiter := asyncio.ensure_future(started.wait())], timeout=patience)
        waiter.cancel()

    def timeout(self, site, kind):
        async def run(x):
            async def expire():
                await self.until(started, site, x)
                await asyncio.sleep(0.01)
                limit.reschedule(0)

            started = asyncio.Event()
            try:
                async with asyncio.timeout(None) as limit:
                    clock = asyncio.create_task(expire())
                    try:
                        return await self.loser(kind, site, x, started).ainvoke(x)
                    finally:
                        clock.cancel()
            except TimeoutError:
                self.world.note("lost", site, who(), x)
                return mix("timed out", x)

        return RunnableLambda(run)

    # Agents and graphs

    def agent(self, site, turns, inner):
        def reply(messages):
            self.world.tick("agent")
            said = [m.text.split()[0] for m in messages if m.type in ("human", "tool")]
            turn, value = sum(m.type == "ai" for m in messages), mix("agent", *said)
            calls = [
                {
                    "name": f"{name}{site}",
                    "args": {"x": value, "of": f"{who()}{n}"},
                    "id": os.urandom(4).hex(),
                }
                for n, name in enumerate(turns[turn] if turn < len(turns) else ())
            ]
            return AIMessage(value, tool_calls=calls)

        def save(x):
            get_config()["configurable"][CONFIG_KEY_SEND]([("files", [mix("file", x)])])
            return x

        release, piece = self.world.release, inner and self.build(inner)
        tools = [
            self.as_tool(f"act{site}", self.effect(f"act{site}")),
            read_only(self.as_tool(f"save{site}", save)),
            self.guard(f"approved{site}", approve=True),
            StructuredTool.from_function(
                lambda x, of: piece.invoke(x, as_branch(of)),
                (lambda x, of: piece.ainvoke(x, as_branch(of))) if self.program.is_async else None,
                f"delegate{site}",
                "Runs other steps.",
            ),
            *(self.as_tool(f"new{n}", str) for n in range(release)),
        ]
        # LangGraph itself cannot resume a saved checkpoint in a node that has gone.
        number = 0 if self.program.saver == "sqlite" else release
        middleware = [before_model(name=f"check{number}")(lambda *_: None)] * ((number + site) % 2)
        agent = create_agent(
            Model(reply=reply, model=f"release-{release}"),
            tools,
            system_prompt=f"You are {'very ' * release}helpful.",
            middleware=middleware,
            state_schema=Files,
        )
        return self.calling(
            agent,
            lambda x: {"messages": [("user", x)]},
            lambda state: mix("files", state["messages"][-1].text, *sorted(state["files"])),
        )

    def graph(self, *layers):
        return self.calling(
            self.compiled(layers, None), lambda x: {"value": x}, lambda s: s["value"]
        )

    def compiled(self, layers, saver):
        graph, last = StateGraph(Flow), START
        for place, (kind, *nodes) in enumerate(layers):
            names, join = [f"node{place}_{n}" for n in range(len(nodes))], f"join{place}"
            for name, node in zip(names, nodes, strict=True):
                self.add_node(graph, name, *node)
                if kind != "send":
                    graph.add_edge(last, name)
            if kind == "send":
                graph.add_conditional_edges(last, _sending(names[0]), names)
            graph.add_node(join, self.join).add_edge(names if names[1:] else names[0], last := join)
            if kind == "cycle":
                graph.add_node(last := f"after{place}", lambda _: {})
                graph.add_conditional_edges(join, _cycling(names[0], last, place), [*names, last])
        return graph.compile(saver, cache=InMemoryCache())

    def add_node(self, graph, name, option, body, failing):
        piece, options = self.build(body), {}
        if option == "policy":
            piece |= self.flaky(*failing)
            options["retry_policy"] = RetryPolicy(0, max_attempts=4, jitter=False, retry_on=Flaky)
        elif option == "cached":
            options["cache_policy"] = CachePolicy()

        def asked(when, x):
            return mix(interrupt(shape(x)), x) if option == when else x

        def node(state):
            self.world.tick("node")
            x = asked("ask_first", state["value"])
            x = yield piece, x, as_branch((name, state.get("rounds"), state.get("used")))
            self.world.tick("end of node")
            return {"results": [asked("ask_last", x)]}

        graph.add_node(name, self.code(node), **options)

    def join(self, state):
        self.world.tick("join")
        fresh = sorted(state["results"][state.get("used", 0) :])
        rounds = state.get("rounds", 0) + 1
        return {"value": mix("join", *fresh), "used": len(state["results"]), "rounds": rounds}


def _sending(node):
    return lambda state: [Send(node, {"value": state["value"], "used": n}) for n in range(2)]


def _cycling(again, onward, place):
    return lambda state: again if (state["rounds"] + place) % 2 else onward
