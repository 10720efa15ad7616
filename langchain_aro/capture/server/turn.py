"""One run of the server's: what it means for the wrapped run on its thread.

The server calls each request a run, and retries it with the same input after a crash. A wrapped run
lasts through its interrupts, and so through several of those.
"""

import copy
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from langchain_core.runnables import RunnableConfig, RunnableLambda
from langgraph.errors import GraphInterrupt
from langgraph.types import Command, Interrupt, StateSnapshot

from langchain_aro.admin.decisions import Ledger
from langchain_aro.capture.server import RUN_CLAIM, questions
from langchain_aro.capture.server.questions import Subject
from langchain_aro.capture.upstream import checkpoints
from langchain_aro.capture.upstream.checkpoints import Graph, Thread
from langchain_aro.errors import (
    ApprovalRequiredError,
    AROError,
    ConflictError,
    InDoubtError,
    UnsettledCallError,
    UsageError,
    WaitTimeoutError,
)
from langchain_aro.ledger import drain
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Record, record_in
from langchain_aro.ledger.run_status import CLOSED
from langchain_aro.process.drivers import Driver, Poller
from langchain_aro.store import Claim, Kind, Put, Query, State

_INTERRUPT_ID = re.compile("[0-9a-f]{32}")
_NOBODY = "an unnamed user of the thread"


class Asked(Record):
    """The run that a request goes on with, and the interrupts that were open when it first came.

    The retry of an answer must not reach a question that was asked since.
    """

    run: str
    interrupts: dict[str, Subject | None] = {}
    """By id, with what each of ours is about."""
    is_seen: bool = True
    """Whether the thread showed them, so that an answer with no id is sure to mean them."""


class Turn:
    """`begin` leaves in `input` and `config` what the wrapper is to be given."""

    def __init__(
        self,
        driver: Driver,
        project: Project,
        name: str,
        graph: Graph,
        input: Any,
        config: RunnableConfig,
    ) -> None:
        self._driver, self._project, self._name, self._graph = driver, project, name, graph
        self.input, self.config = input, config
        given = checkpoints.configurable_for(config, checkpoints.unbound(graph)[1])
        self._given, self.thread_id = given, given.get("thread_id")
        self._thread = Thread.of(driver, graph, given)

    def _set(self, key: str, value: Any) -> None:
        entries = {k: v for k, v in self.config.get("configurable", {}).items() if k != key}
        self.config = {**self.config, "configurable": entries | ({key: value} if value else {})}

    def _id_for(self, purpose: str) -> str | None:
        """The same on each of the server's tries at this request, and on no other."""
        request = self._given.get("run_id")
        parts = purpose, self._name, str(self.thread_id), str(request)
        return self._project.digest(*parts) if request else None

    async def begin(self) -> Interrupt | None:
        """Find the request's run, and decide what its answer decides.

        Returns the question to ask again, if the answer is refused.
        """
        await self._project.load_identity(self._driver)
        self._set(RUN_CLAIM, self._id_for("server run"))
        answer = self.input.resume if isinstance(self.input, Command) else None
        if self._thread is None or (self.input is not None and answer is None):
            return None
        state = await self._thread.state()
        asked = await self._driver.run(self._asked, state, await self._run())
        if asked is None:
            return None
        self._set(RUN_CLAIM, asked.run)
        self._set("checkpoint_id", None)
        if self._given.get("user_id") == self._given.get("langgraph_auth_user_id"):
            self._set("user_id", None)  # It is the answerer's, and the run keeps its requester's.
        return None if answer is None else await self._take(answer, asked, state)

    async def _take(self, answer: Any, asked: Asked, state: StateSnapshot) -> Interrupt | None:
        keys = answer if isinstance(answer, Mapping) else ()
        if keys and all(_INTERRUPT_ID.fullmatch(str(key)) for key in keys):
            answers = dict(answer)
        elif not asked.is_seen:
            answers = {}  # so the run asks again
        elif len(asked.interrupts) == 1:
            answers = dict.fromkeys(asked.interrupts, answer)
        else:
            return None  # the wrapper says what is wrong
        for interrupt_id, subject in asked.interrupts.items():
            if subject and interrupt_id in answers:
                try:
                    await self._decide(subject, answers.pop(interrupt_id))
                except (UsageError, ConflictError) as refusal:
                    if still_open := [each for each in state.interrupts if each.id == interrupt_id]:
                        return questions.asked_again(still_open[0], refusal)
        self.input = replace(self.input, resume=answers) if answers else None
        return None

    def _asked(self, state: StateSnapshot, run: Claim | None) -> Asked | None:
        """`None` unless the request goes on with a wrapped run, from where that run stands."""
        project, claim_id = self._project, self._id_for("asked")
        if claim_id and (earlier := project.store.claim(claim_id)):
            return record_in(earlier, Asked)
        newest = state.config["configurable"].get("checkpoint_id")
        run = run if newest else self._newest_run()
        if run is None or run.name != self._name or run.state in CLOSED:
            return None
        if not newest:  # `langgraph dev` can lose a thread's checkpoints when it is killed
            subjects = questions.open_in(project, run.run_id)
            by_id: dict[str, Subject | None] = {s.interrupt_id(project): s for s in subjects}
        elif state.next and self._given.get("checkpoint_id") in (None, newest):
            by_id = {each.id: Subject.of(project, each) for each in state.interrupts}
        else:
            return None
        asked = Asked(run=run.id, interrupts=by_id, is_seen=bool(newest))
        if claim_id:
            claim = project.claim(claim_id, Kind.PRIVATE, State.DONE, asked, run_id=run.run_id)
            project.write([Put(claim, None)])
        return asked

    def _newest_run(self) -> Claim | None:
        project = self._project
        label = project.label("thread_id", str(self.thread_id))
        query = Query(project=project.name, kind=Kind.RUN, name=self._name, labels=[label], limit=1)
        return next(iter(project.store.claims(query)), None)

    async def _run(self) -> Claim | None:
        """The wrapped run that saved the thread's newest checkpoint."""
        latest = await self._thread.latest() if self._thread else None
        mark = (await self._thread.before_edits(latest)).run if self._thread and latest else None
        return await self._driver.run(self._project.store.claim, mark) if mark else None

    async def _decide(self, subject: Subject, answer: Any) -> None:
        if self.input.update is not None or self.input.goto:
            raise UsageError(
                "A decision cannot also change the graph. Send it without `update` and `goto`."
            )
        # The server sets the first for a user whom it has authenticated.
        named = (self.config.get("metadata") or {}).get("approver")
        by = str(self._given.get("langgraph_auth_user_id") or named or _NOBODY)
        await self._driver.run(questions.decide, self._project, subject, answer, by)

    async def let_tools_finish(self) -> None:
        """After a cancellation. A server that stops exits as soon as its runs have returned."""
        project, thread = self._project, self._project.digest(str(self.thread_id))
        own = [run for run in list(project.open_runs) if run.ending and run.record.thread == thread]
        poller = Poller(self._driver, drain.TIMEOUT)
        with suppress(WaitTimeoutError):
            while not project.open_runs.isdisjoint(own):
                await poller.wait("a tool")

    async def question_after(self, error: Exception) -> Interrupt | None:
        """What to ask, if the run has stopped for a decision and its thread can wait for one."""
        state = await self._thread.state() if self._thread else None
        if not (state and state.next):
            return None
        return await self._driver.run(self._question, error, await self._run())

    def _question(self, error: Exception, run: Claim | None) -> Interrupt | None:
        project, ledger = self._project, Ledger(self._project)
        if isinstance(error, ApprovalRequiredError):
            return questions.approval_question(project, ledger.request(error.call_id))
        if isinstance(error, UnsettledCallError):
            doubts = ledger.in_doubt() if isinstance(error, InDoubtError) else []
            for doubt in doubts:
                if doubt.id.partition(".")[0] == error.call_id:
                    return questions.doubt_question(project, doubt)
            return questions.pause_question(project, error.call_id, str(error))
        # A guarded tool that raises leaves a doubt, and the run ends with the tool's own error.
        if isinstance(error, AROError) or not run or run.state != State.FAILED:
            return None
        own = (doubt for doubt in ledger.in_doubt() if doubt.run_id == run.run_id)
        return next((questions.doubt_question(project, doubt) for doubt in own), None)

    async def asking(self, question: Interrupt) -> tuple[Graph, RunnableConfig]:
        """A graph that goes on from the thread's checkpoint only to raise this interrupt.

        LangGraph itself then saves it, and reports it in whatever form the caller streams.
        """
        assert self._thread is not None
        state = await self._thread.state()

        def rank(task: Any) -> tuple[bool, bool]:
            is_ours = any(Subject.of(self._project, each) for each in task.interrupts)
            return not is_ours, bool(task.interrupts)

        waiting = [task for task in state.tasks if task.result is None] or state.tasks
        asker = min(waiting, key=rank)

        def ask(_: Any, config: RunnableConfig) -> None:
            is_asker = config["metadata"]["langgraph_checkpoint_ns"].endswith(asker.id)
            raise GraphInterrupt([question] if is_asker else [])

        graph, node = copy.copy(self._graph), {"bound": RunnableLambda(ask), "timeout": None}
        graph.nodes = {name: each.copy(node) for name, each in graph.nodes.items()}
        self._set("checkpoint_id", None)
        mark = {checkpoints.MARK: run.id} if (run := await self._run()) else {}
        config: RunnableConfig = {
            **self.config,
            "metadata": {**self.config.get("metadata", {}), **mark},
        }
        config.pop("run_id", None)  # a tracer has seen a run with this id end
        return graph, config
