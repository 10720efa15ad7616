"""One chat thread with a checkpointer, and a run for each message."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.runnables import Runnable
from langgraph.checkpoint.memory import InMemorySaver

from benchmarks import agents
from benchmarks.harness import Bench, Cost, Limit, Result, check, interleave, timed
from langchain_aro import ARORecorder, verify_artifact

LENGTH = 400
_ROUNDS = 21


class Talker(agents.Scripted):
    def reply(self, messages: list[BaseMessage]) -> AIMessage:
        usage = {"input_tokens": 100, "output_tokens": 10, "total_tokens": 110}
        return AIMessage(agents.prose(LENGTH), usage_metadata=usage)


class Thread:
    """A conversation that is `bare`, or under `callback_handler()` or `wrap()`."""

    def __init__(self, interface: str) -> None:
        self.interface, self.sent = interface, 0
        self.path = Path(f"{interface}.db")
        self.recorder = ARORecorder("bench", store=self.path)
        self._agent: Runnable = agents.agent(Talker(), checkpointer=InMemorySaver())
        if interface == "wrap":
            self._agent = self.recorder.wrap(self._agent, "chat")

    def send(self) -> Cost:
        self.sent += 1
        config: Any = {"configurable": {"thread_id": "chat", "run_key": str(self.sent)}}
        request = {"messages": [{"role": "user", "content": agents.prose(LENGTH)}]}
        with timed() as cost:
            if self.interface == "callback_handler":
                config["callbacks"] = [self.recorder.callback_handler()]
            state = self._agent.invoke(request, config)
        check(len(state["messages"]) == 2 * self.sent, "the thread holds every message")
        return cost

    def size_after(self, messages: int) -> int:
        while self.sent < messages:
            self.send()
        self.recorder.store.close()  # which empties the write-ahead log
        return self.path.stat().st_size

    def check_last_artifact(self) -> None:
        artifact = self.recorder.finalize(str(self.sent)).path
        is_whole = artifact.stat().st_size > 2 * LENGTH * self.sent
        check(is_whole and verify_artifact(artifact).ok, "the last run verifies by itself")


def run(bench: Bench) -> Iterator[Result]:
    few, rounds = bench.size(30, 2), bench.size(_ROUNDS, 1)
    many = 10 * few
    bare, *ours = map(Thread, ("bare", "callback_handler", "wrap"))
    for _ in range(many):
        bare.send()
    for thread in ours:
        small, large = thread.size_after(few), thread.size_after(many)
        work = f"`{thread.interface}()`: the store after {many} messages"
        yield Limit(work, large, "B", f"after {few}", small, most=15)
    costs = interleave({each.interface: each.send for each in (bare, *ours)}, rounds)
    for thread in ours:
        thread.check_last_artifact()
        work = f"`{thread.interface}()`: CPU time for one more message"
        yield Limit(work, costs[thread.interface].cpu, "s", "bare", costs["bare"].cpu, most=2)
