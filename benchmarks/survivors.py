"""One agent with five effects, under each kind of protection that `kills` tries.

The effects and replies are noted in files of the working directory, which outlive a kill.
"""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any, Protocol

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage
from langchain_core.tools import tool

from benchmarks import agents, peers
from benchmarks.harness import check
from langchain_aro import ARORecorder, InDoubtError, NotExecuted, guarded_tool
from langchain_aro.journal.stored import read_events
from langchain_aro.store import Query

TURNS = 5
LATENCY = 0.005
CONFIG = {"configurable": {"run_key": "ticket", "thread_id": "ticket"}}

# Starts the run or carries it on to its end, and says "finished" or "in doubt".
Finish = Callable[[], str]


class Survivor(Protocol):
    name: str

    def opened(self) -> AbstractContextManager[Finish]: ...

    def journaled_replies(self) -> int:
        """How many of the model's replies are in its store."""


def note(what: str, turn: int, *, sync: bool = False) -> None:
    with open(f"{what}.log", "ab", buffering=0) as log:
        log.write(b"%d\n" % turn)
        if sync:
            os.fsync(log.fileno())


def happened(what: str) -> list[int]:
    log = Path(f"{what}.log")
    return [int(turn) for turn in log.read_text().split()] if log.exists() else []


class Model(agents.Scripted):
    turns: int = TURNS

    def reply(self, messages: list[BaseMessage]) -> AIMessage:
        time.sleep(LATENCY)
        note("reply", agents.next_turn(messages))
        return super().reply(messages)


@tool("fetch")
def effect(page: int) -> str:
    """Do something that must not be done twice."""
    note("effect", page, sync=True)
    time.sleep(LATENCY)
    return "done"


def reconcile(page: int) -> str:
    if page not in happened("effect"):
        raise NotExecuted
    return "done"


def finished(state: dict[str, Any]) -> str:
    agents.check_answered(state, TURNS)
    return "finished"


class Bare:
    name = "nothing"

    def __init__(self) -> None:
        self._agent = agents.agent(Model(), effect)

    @contextmanager
    def opened(self) -> Iterator[Finish]:
        yield lambda: finished(self._agent.invoke(agents.REQUEST))

    def journaled_replies(self) -> int:
        return 0


class Wrapped:
    def __init__(self, *, reconciles: bool) -> None:
        self.name = "`wrap()` and `reconcile`" if reconciles else "`wrap()` alone"
        # A write to a local file cannot land after its writer has died, so it needs no settling.
        guarded = guarded_tool(effect, reconcile=reconcile, settle=0)
        self._agent = agents.agent(Model(), guarded if reconciles else effect)

    @contextmanager
    def opened(self) -> Iterator[Finish]:
        recorder = ARORecorder("bench")
        agent = recorder.wrap(self._agent, "agent")

        def finish() -> str:
            try:
                return finished(agent.invoke(agents.REQUEST, CONFIG))
            except InDoubtError:
                # Settled as on-call would, so that the rest of the run is counted too.
                [call] = recorder.ledger.in_doubt()
                ran = call.args["page"] in happened("effect")
                recorder.ledger.resolve(
                    call.id, by="on-call", executed=ran, result="done" if ran else None
                )
                finished(agent.invoke(agents.REQUEST, CONFIG))
                return "in doubt"

        with closing(recorder.store):
            yield finish

    def journaled_replies(self) -> int:
        with closing(ARORecorder("bench").store) as store:
            runs = store.claims(Query(kind="run"))
            events = [event for run in runs for event in read_events(store, run.run_id)]
        replies = sum(event["type"] == "model_finished" for event in events)
        check(replies >= len(happened("effect")), "each effect's reply was journaled before it")
        return replies


class Checkpointed:
    def __init__(self, durability: str) -> None:
        self.name = f'SqliteSaver, `durability="{durability}"`'
        self._durability = durability
        self._agent = agents.agent(Model(), effect)

    @contextmanager
    def _saving(self) -> Iterator[Any]:
        with peers.sqlite_saver("checkpoints.db") as saver:
            yield self._agent.copy({"checkpointer": saver})

    @contextmanager
    def opened(self) -> Iterator[Finish]:
        with self._saving() as agent:
            request = None if agent.checkpointer.get_tuple(CONFIG) else agents.REQUEST
            yield lambda: finished(agent.invoke(request, CONFIG, durability=self._durability))

    def journaled_replies(self) -> int:
        with self._saving() as agent:
            messages = agent.get_state(CONFIG).values.get("messages", [])
        return sum(isinstance(message, AIMessage) for message in messages)


class Workflow:
    """The agent's loop written by hand, with the model and the tool as DBOS steps."""

    name = "DBOS on SQLite"

    def __init__(self) -> None:
        from dbos import DBOS

        model = Model()

        @DBOS.step(name="reply")
        def ask(messages: list[BaseMessage]) -> AIMessage:
            return model.invoke(messages)

        @DBOS.step()
        def act(call: dict[str, Any]) -> BaseMessage:
            return effect.invoke(call)

        @DBOS.workflow()
        def loop() -> dict[str, Any]:
            messages: list[BaseMessage] = [HumanMessage("Work through the orders.")]
            while (reply := ask(messages)).tool_calls:
                messages += [reply, act(reply.tool_calls[0])]
            return {"messages": [*messages, reply]}

        self._loop = loop

    @contextmanager
    def opened(self) -> Iterator[Finish]:
        from dbos import DBOS, SetWorkflowID

        def finish() -> str:
            if DBOS.get_workflow_status("ticket"):  # launching has recovered it
                handle = DBOS.retrieve_workflow("ticket")
                return finished(handle.get_result(polling_interval_sec=0.02))
            with SetWorkflowID("ticket"):
                return finished(self._loop())

        with peers.launched_dbos():
            yield finish

    def journaled_replies(self) -> int:
        with closing(sqlite3.connect(peers.DBOS_FILE)) as database:
            query = "SELECT count(*) FROM operation_outputs WHERE function_name = 'reply'"
            return database.execute(query).fetchone()[0]
