"""A graph's task, a node or a `@task`, as a step. One that has finished never runs again.

Its result is what it wrote, including where it sent the graph next. A task whose writes cannot be
restored runs again instead, around the steps that it has on record.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from langchain_core.runnables import RunnableConfig
from langgraph.errors import GraphInterrupt
from langgraph.types import interrupt

from langchain_aro.capture.intercept.graphs import removed_nodes
from langchain_aro.capture.intercept.graphs.in_place import InputWatch, survives_storing
from langchain_aro.capture.intercept.graphs.restream import restream
from langchain_aro.capture.matching.fingerprints import digest
from langchain_aro.capture.matching.paths import is_fixed, path_under
from langchain_aro.capture.matching.state import AttemptSpan, StepRequest, StepState
from langchain_aro.capture.steps.attempt import Attempt
from langchain_aro.capture.steps.branches import branch_of, item_of, start_branch
from langchain_aro.capture.steps.context import running_body
from langchain_aro.capture.steps.current import attempt_for
from langchain_aro.capture.steps.running.execute import in_frame
from langchain_aro.capture.steps.running.taking import account_for, take_step
from langchain_aro.capture.upstream import positions, tasks
from langchain_aro.capture.upstream.callbacks import parent_run_id
from langchain_aro.capture.upstream.copies import Method
from langchain_aro.capture.upstream.stock_nodes import is_model_node
from langchain_aro.capture.upstream.stop_signals import Halt, HaltTask
from langchain_aro.capture.upstream.tasks import Task, Write
from langchain_aro.errors import NotRestorableError
from langchain_aro.ledger.names import column_text
from langchain_aro.process.drivers import BLOCKING, Driver, run_async, run_blocking
from langchain_aro.store import State
from langchain_aro.values import types
from langchain_aro.values.decode import restore
from langchain_aro.values.encode import private_copy

_BREAKPOINT = "breakpoint"


class _Outcome(NamedTuple):
    """What a finished task has on record."""

    writes: list[Write]
    chunks: list[Any]
    """What it gave the stream writer, each after the number of calls that it had made by then."""


def run(original: Method, task: Task, *args: Any, **options: Any) -> Any:
    if not (call := _TaskCall.of(task)):
        return original(task, *args, **options)

    async def start(task: Task, configurable: dict[str, Any]) -> Any:
        return original(task, *args, **options | {"configurable": configurable})

    return run_blocking(call.run(BLOCKING, start, options["configurable"]))


async def arun(original: Method, task: Task, *args: Any, **options: Any) -> Any:
    if not (call := _TaskCall.of(task)):
        return await original(task, *args, **options)

    def start(task: Task, configurable: dict[str, Any]) -> Any:
        return original(task, *args, **options | {"configurable": configurable})

    return await run_async(lambda driver: call.run(driver, start, options["configurable"]))


def match_cached(original: Method, loop: Any) -> list[Task]:
    return run_blocking(_staying_cached(BLOCKING, original(loop)))


async def amatch_cached(original: Method, loop: Any) -> list[Task]:
    hits = await original(loop)
    return await run_async(partial(_staying_cached, hits=hits)) if hits else []


async def _staying_cached(driver: Driver, hits: Sequence[Task]) -> list[Task]:
    """The run's own record comes before a `CachePolicy`, and a cache hit goes on that record."""
    staying = []
    for task in hits:
        call = _TaskCall.of(task)
        if call is None or await call.take_from_cache(driver):
            staying.append(task)
    return staying


class _TaskCall:
    """One task of one attempt: matched, and then replayed or run."""

    def __init__(self, attempt: Attempt, task: Task, parent: AttemptSpan) -> None:
        self._attempt, self._task, self._parent = attempt, task, parent
        self._step: StepState | None = None
        self._chunks: list[Any] = []

    @classmethod
    def of(cls, task: Task) -> "_TaskCall | None":
        callbacks = task.config.get("callbacks")
        attempt = attempt_for(callbacks)
        parent = attempt and attempt.span_of(parent_run_id(callbacks))
        return cls(attempt, task, parent) if attempt and parent else None

    async def run(self, driver: Driver, start: Method, configurable: dict[str, Any]) -> Any:
        attempt, task = self._attempt, self._task
        configurable = tasks.watched(
            task, configurable, on_send=self._note_writes, on_chunk=self._note_chunk
        )
        if not attempt.matcher.records_tasks:
            return await start(task, configurable)
        configurable = tasks.naming_calls(configurable, self._name_call)
        if isinstance(shown := tasks.name_given_to(task), StepState):
            return await start(_doing(task, partial(self._show, shown)), configurable)
        try:
            request = self._request()
            step = await take_step(driver, attempt, request, self._parent)
            self._adopt(step, request)
            attempt.tasks[tasks.namespace_of(task)] = step
            try:
                return await self._replay_or_run(driver, step, start, configurable)
            except GraphInterrupt as signal:
                self._note_questions(step, signal)
                raise
            finally:
                del attempt.tasks[tasks.namespace_of(task)]
                attempt.matcher.order.ended(step)
        except Halt as halt:
            raise HaltTask(halt.cause) from None

    async def take_from_cache(self, driver: Driver) -> bool:
        matcher = self._attempt.matcher
        if not matcher.records_tasks or isinstance(tasks.name_given_to(self._task), StepState):
            return True
        request = self._request()
        with matcher.lock:
            if matcher.peek(request):
                self._task.writes.clear()
                return False
            step = matcher.begin(request)
        self._adopt(step, request)
        self._record(step)
        await driver.run(self._attempt.commit)
        return True

    def _request(self) -> StepRequest:
        attempt, task, parent = self._attempt, self._task, self._parent
        is_call = tasks.is_call(task)
        if is_call:
            given, branch = tasks.arguments_of(task), tasks.name_given_to(task)
            fingerprint = digest(given).hex()
        else:
            attempt.paths.number_graph(parent)
            given, branch = parent.request, branch_of(parent)
            if parent.fingerprint is None:
                # The run's own input is checked by its key, and a resumed graph is given none.
                is_own = parent.parent is attempt.root
                is_own = is_own or attempt.matcher.history.is_resumed(parent.path)
                parent.fingerprint = "" if is_own else digest(given).hex()
            fingerprint = parent.fingerprint
        position = positions.task_position(task.config["metadata"], is_call=is_call)
        path = positions.inside(path_under(parent), position)
        attempt.ran_a_graph = True
        attempt.matcher.history.task_started(path)
        request = StepRequest(
            "task",
            column_text(task.name),
            given,
            parent,
            path,
            branch,
            fingerprint=fingerprint,
            is_fixed=not is_call and is_fixed(parent, "node"),
        )
        if is_call:
            attempt.matcher.history.call_started(request.within, branch)
        return request

    def _adopt(self, step: StepState, request: StepRequest) -> None:
        self._step = step
        if not step.is_done:
            step.place.edges = tasks.fixed_edges(self._task)
        if step.place.scope != request.path:  # the record must say where its checkpoint is now
            step.place.scope = request.path
            self._attempt.store(step)
        if tasks.is_call(self._task):
            types.learn_return_type(tasks.function_of(self._task))
        elif step.replayed and self._parent.fingerprint:
            # If the graph's input has changed, that has been judged once, for all of its tasks.
            self._parent.fingerprint = step.place.fingerprint or self._parent.fingerprint
        elif step.place.graph_event < 0 and self._parent.index is not None:
            step.place.graph_event = self._parent.index

    def _name_call(self) -> str:
        attempt, caller = self._attempt, self._attempt.parent_of(None)
        branch = start_branch(attempt) + item_of(caller)
        attempt.matcher.history.task_called(caller.frame, branch)
        return branch

    async def _replay_or_run(
        self, driver: Driver, step: StepState, start: Method, configurable: dict[str, Any]
    ) -> Any:
        attempt, task = self._attempt, self._task
        outcome = self._recorded_outcome(step)
        step.replayed = outcome is not None
        if outcome:
            removed_nodes.note_route(attempt, self._parent, task, step, outcome.writes)
            return await start(_doing(task, partial(self._replay, step, outcome)), configurable)
        if tasks.is_gone(task):
            edges = removed_nodes.edges_past(attempt, self._parent, task, step)
            task = _doing(task, partial(_follow, edges))
        step.only_asks_a_model = is_model_node(task.proc)
        calls_no_code = attempt.is_plain_agent and self._parent.parent is attempt.root
        is_stock = calls_no_code or task.name == "__start__"
        watch = (
            None
            if is_stock
            else InputWatch(task.input, tasks.context_of(task), attempt.run.journal.last_history)
        )
        with in_frame(attempt, step):
            result = await start(task, configurable)
            await account_for(driver, attempt, step, self._parent)
        # What a node changes in place is in no write, so that node has to run again.
        self._record(step, is_whole=not watch or watch.is_unchanged(tasks.replaced_by(task)))
        # Running such a task again, or the one that passes on the input, repeats nothing.
        if is_stock:
            attempt.commit_soon()
        else:
            await driver.run(attempt.commit)
        return result

    def _record(self, step: StepState, *, is_whole: bool = True) -> None:
        writes, journal, result = tasks.final_writes(self._task), self._attempt.run.journal, None
        passes_the_input = (
            self._task.name == "__start__" and self._parent.parent is self._attempt.root
        )
        keep = journal.keep_state if passes_the_input else journal.keep
        if writes is not None and is_whole and survives_storing(writes):
            result = [[[name, keep(value)] for name, value in writes], self._chunks]
        self._attempt.write(step, State.DONE, result)

    def _recorded_outcome(self, step: StepState) -> _Outcome | None:
        task, table = self._task, self._attempt.matcher.recorded.table
        if not (step.is_done and step.call.result) or _BREAKPOINT in step.place.questions:
            return None
        try:
            writes = [(name, restore(node, table)) for name, node in step.call.result[0]]
        except NotRestorableError:
            return None
        channels = tasks.channels_of(task)
        if tasks.streams_subgraph(task) or not channels.keys() >= set(tasks.targets(writes)):
            return None
        known = [write for write in writes if write[0] in channels or write[0].startswith("__")]
        return _Outcome(known, restore(step.call.result[1], lossy=True))

    async def _replay(
        self, step: StepState, outcome: _Outcome, driver: Driver, config: RunnableConfig
    ) -> Any:
        self._ask_again(step)
        return await self._give(step, outcome, driver, config)

    async def _show(self, step: StepState, driver: Driver, config: RunnableConfig) -> Any:
        """For the stream alone: a `@task` whose caller is itself being replayed."""
        writes, chunks = restore(step.call.result, self._attempt.matcher.recorded.table, lossy=True)
        return await self._give(step, _Outcome(list(map(tuple, writes)), chunks), driver, config)

    async def _give(
        self, step: StepState, outcome: _Outcome, driver: Driver, config: RunnableConfig
    ) -> Any:
        await restream(driver, self._attempt, step, outcome.chunks, config)
        self._task.writes.extend(outcome.writes)
        return tasks.returned_by(outcome.writes)

    def _ask_again(self, step: StepState) -> None:
        """On a new thread each answer is given again, so that no later question can take it."""
        attempt = self._attempt
        for name, node in step.place.questions.items():
            question, path = restore(node, lossy=True), name.partition(" ")[2]
            is_waiting = attempt.has_answer(question, path)
            if is_waiting or name in attempt.asked.values():
                try:
                    interrupt(question)
                except GraphInterrupt as signal:
                    if not is_waiting:  # given already, and a checkpoint that lags has lost it
                        continue
                    (asked,) = signal.args[0]
                    attempt.raised_by_tasks[asked.id], attempt.asked[asked.id] = path, name
                    raise

    def _note_questions(self, step: StepState, signal: GraphInterrupt) -> None:
        attempt, turn = self._attempt, tasks.questions_answered(self._task)
        if step.replayed:
            return
        if not signal.args[0]:
            step.place.questions[_BREAKPOINT] = None
        for asked in signal.args[0]:
            own = f"{step.place.ordinal}.{turn} {attempt.raised_by_tasks.get(asked.id, '')}"
            step.place.questions[attempt.asked.setdefault(asked.id, own)] = private_copy(
                asked.value
            )
        attempt.write(step, State.RELEASED)

    def _note_chunk(self, chunk: Any) -> None:
        made = len(self._attempt.matcher.history.children(self._step)) if self._step else 0
        self._chunks.append([made, private_copy(chunk)])

    def _note_writes(self, writes: Sequence[Write]) -> None:
        """What a tool's body writes itself is no part of its result, so its step has to keep it."""
        body = running_body.get()
        if body is None or body.namespace != tasks.namespace_of(self._task):
            return  # it is a graph inside that body which writes
        if not (writes := tasks.without_answers(writes)):
            return
        for span in body.lineage():
            if span.is_task:
                return
            if span.step:
                span.step.place.writes += map(private_copy, writes)
                self._attempt.store(span.step)


def _doing(task: Task, logic: Method) -> Task:
    def body(_: Any, config: RunnableConfig) -> Any:
        return run_blocking(logic(BLOCKING, config))

    async def abody(_: Any, config: RunnableConfig) -> Any:
        return await run_async(lambda driver: logic(driver, config))

    return tasks.with_body(task, body, abody)


async def _follow(edges: Sequence[Any], driver: Driver, config: RunnableConfig) -> None:
    for edge in edges:
        await edge.ainvoke(None, config) if driver.is_async else edge.invoke(None, config)
