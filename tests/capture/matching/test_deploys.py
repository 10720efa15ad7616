"""The past keeps its record, and the future uses the new code."""

import time
from collections import defaultdict, deque
from contextlib import suppress
from itertools import permutations

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import (
    HumanInTheLoopMiddleware,
    ModelCallLimitMiddleware,
    SummarizationMiddleware,
    after_agent,
    after_model,
    before_agent,
    before_model,
)
from langchain_classic.agents import AgentExecutor, create_tool_calling_agent
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.func import entrypoint, task
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt

from langchain_aro import ApprovalRequiredError, DivergenceError, guarded_tool, replay, step
from tests.support import (
    REQUEST,
    SCRIPT,
    Scripted,
    count,
    die_once,
    email,
    happened,
    keyed,
    killed,
    look_up,
    refund,
    with_body,
)
from tests.wrapper.graphs import line, saver, texts

PAY = {"order_id": "A1", "amount": 600}
approved = guarded_tool(refund, approve=True)
then_die = RunnableLambda(lambda output: die_once() or output)


def hooks(name):
    kinds = before_agent, before_model, after_model, after_agent
    return [kind(name=f"{name}{n}")(lambda *_: happened(name)) for n, kind in enumerate(kinds)]


def agent(tools=(look_up, approved, email), model="old", script=SCRIPT, **options):
    return create_agent(Scripted(script=script, model=model), tools, **options)


def pause(recorder, runnable, given=REQUEST):
    with pytest.raises(ApprovalRequiredError) as paused:
        recorder.wrap(runnable, "s").invoke(given, keyed())
    recorder.ledger.approve(paused.value.call_id, by="finance")


def recovered(recorder, runnable):
    (recovery,) = recorder.wrap(runnable, "s").recover()
    assert (recovery.error, recovery.status) == (None, "completed")
    return recovery.output


def summaries():
    return SummarizationMiddleware(Scripted(script=["In short"]), trigger=("tokens", 10**6))


RELEASES = {
    "prompt": ({"system_prompt": "Be brief."}, {"system_prompt": "Be kind."}),
    "model": ({}, {"model": "new"}),
    "tool removed": ({}, {"tools": [approved, email]}),
    "middleware added": ({}, {"middleware": hooks("new")}),
    "middleware removed": ({"middleware": hooks("old")}, {}),
    "middleware replaced": ({"middleware": hooks("old")}, {"middleware": hooks("new")}),
    "added beside a counter": (
        {"middleware": [ModelCallLimitMiddleware(run_limit=9)]},
        {"middleware": [summaries(), ModelCallLimitMiddleware(run_limit=9), *hooks("new")]},
    ),
}


@pytest.mark.parametrize(("before", "after"), RELEASES.values(), ids=RELEASES)
def test_a_paused_agent_finishes_after_a_deploy(recorder, before, after):
    pause(recorder, agent(**before))
    old_hooks = count("old")
    assert texts(recovered(recorder, agent(**after)))[-1] == "Refunded and emailed."
    assert [count(name) for name in ("look_up", "refund", "email", "model")] == [1, 1, 1, 4]
    assert count("old") == old_hooks
    assert bool(count("new")) == ("middleware" in after)


def test_the_model_calls_after_a_deploy_get_the_new_prompt(recorder):
    script = [*SCRIPT[:3], lambda messages: messages[0].text]
    pause(recorder, agent(system_prompt="Be brief.", script=script))
    assert (
        texts(recovered(recorder, agent(system_prompt="Be kind.", script=script)))[-1] == "Be kind."
    )


@pytest.mark.parametrize("hook", [before_model, after_model, before_agent])
def test_a_run_that_died_in_a_removed_middleware_goes_on_without_it(recorder, hook):
    tools = [look_up, refund, email]
    dying = hook(name="dying")(lambda *_: time.sleep(0.3) or die_once())
    killed(
        recorder.wrap(agent(tools, middleware=[*hooks("old"), dying]), "s").invoke, REQUEST, keyed()
    )
    assert texts(recovered(recorder, agent(tools)))[-1] == "Refunded and emailed."
    assert [count(name) for name in ("look_up", "refund", "email", "model")] == [1, 1, 1, 4]


def test_a_rejection_is_not_skipped_when_its_middleware_is_removed(recorder):
    tools, config = [look_up, refund, email], keyed(thread_id="t")
    asking = [HumanInTheLoopMiddleware({"refund": True})]
    recorder.wrap(agent(tools, middleware=asking, checkpointer=saver("memory")), "s").invoke(
        REQUEST, config
    )
    durable = recorder.wrap(agent(tools, checkpointer=saver("memory")), "s")
    with pytest.raises(DivergenceError, match="no longer has"):
        durable.invoke(Command(resume={"decisions": [{"type": "reject"}]}), config)
    assert count("refund") == 0


def chain(wording, model="old"):
    prompt = ChatPromptTemplate([("system", wording), ("human", "Refund {order_id}")])
    return (
        prompt
        | Scripted(script=[lambda _: f"text {count('model')}"], model=model)
        | StrOutputParser()
    )


def executor(wording):
    prompt = ChatPromptTemplate(
        [("system", wording), ("human", "{order_id}"), ("placeholder", "{agent_scratchpad}")]
    )
    tools = [look_up, approved, email]
    return AgentExecutor(
        agent=create_tool_calling_agent(Scripted(script=SCRIPT), tools, prompt), tools=tools
    )


def send(text):
    return guarded_tool(email, approve=True).invoke({"text": text})


SHAPES = {
    "chain": lambda words, model: chain(words, model) | send,
    "longer chain": lambda words, model: (
        (RunnableLambda(dict) | chain(words) if model == "new" else chain(words)) | send
    ),
    "plain code": lambda words, model: RunnableLambda(
        lambda x: send(chain(words, model).invoke(x))
    ),
    "node": lambda words, model: line(lambda: send(chain(words, model).invoke(PAY))),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_reply_that_a_tool_waits_to_send_survives_a_new_prompt_and_model(recorder, shape):
    pause(recorder, SHAPES[shape]("Be brief.", "old"), {"order_id": "A1", "log": []})
    recovered(recorder, SHAPES[shape]("Be kind.", "new"))
    assert (count("model"), count("email")) == (1, 1)


def test_a_classic_agent_finishes_after_a_deploy(recorder):
    pause(recorder, executor("Be brief."), {"order_id": "A1"})
    assert recovered(recorder, executor("Be kind."))["output"] == "Refunded and emailed."
    assert [count(name) for name in ("look_up", "refund", "email", "model")] == [1, 1, 1, 4]


def test_a_chain_keeps_a_finished_reply_when_its_prompt_is_reworded(recorder):
    killed(recorder.wrap(chain("Be brief.") | then_die, "s").invoke, PAY, keyed())
    assert recovered(recorder, chain("Be kind.") | then_die) == "text 1"


@pytest.mark.parametrize("numbers", [("2125550100", "2125550199"), ("1990-01-02", "1991-02-03")])
def test_a_changed_number_is_not_taken_for_a_timestamp(recorder, numbers):
    def asking(number):
        return RunnableLambda(lambda _: f"About {number}") | Scripted(script=[lambda m: m[-1].text])

    killed(recorder.wrap(asking(numbers[0]) | then_die, "s").invoke, "", keyed())
    assert recovered(recorder, asking(numbers[1]) | then_die).text == f"About {numbers[1]}"
    recorder.wrap(asking(numbers[0]), "other").invoke("", keyed("other"))
    assert numbers[1] in replay(asking(numbers[1]), recorder.finalize("other").path).divergence


@pytest.mark.parametrize("through", ["model", "agent"])
def test_the_next_customer_never_gets_the_last_one_s_outcome(recorder, through):
    """The queue has moved on, so the same code now asks about another order."""

    def reply(messages):
        return [("refund", {"order_id": messages[0].text.split()[-1], "amount": 5})]

    def serve(_):
        text, model = f"Refund order A{1 + count('refund')}", Scripted(script=[reply, "Done"])
        if through == "agent":
            create_agent(model, [refund]).invoke({"messages": [text]})
        else:
            refund.invoke(model.invoke(text).tool_calls[0]["args"])
        die_once()

    durable = recorder.wrap(RunnableLambda(serve), "s")
    killed(durable.invoke, "", keyed())
    with pytest.raises(DivergenceError, match="A2"):
        durable.invoke("", keyed())
    assert count("refund") == 1


def test_a_reply_that_was_asked_for_anew_stays_replaced_after_a_rollback(recorder):
    def release(wording, then):
        return RunnableLambda(lambda x: then(chain(wording).invoke(x)))

    killed(recorder.wrap(release("Be brief.", lambda _: die_once()), "s").invoke, PAY, keyed())
    pause(recorder, release("Be kind.", send), PAY)
    recovered(recorder, release("Be brief.", send))
    assert (count("model"), count("email")) == (2, 1)


def test_an_effect_still_has_to_match_exactly(recorder):
    def paying(amount):
        return RunnableLambda(lambda _: PAY | {"amount": amount}) | refund | then_die

    killed(recorder.wrap(paying(600), "s").invoke, "", keyed())
    with pytest.raises(DivergenceError, match=r'-\s+"amount": 600,\n\+\s+"amount": 700'):
        recorder.wrap(paying(700), "s").invoke("", keyed())
    assert count("refund") == 1


def test_a_divergence_under_fallbacks_is_reported_within_seconds(recorder):
    paying = RunnableLambda(lambda _: PAY | {"amount": 600 + count("died")}) | refund
    durable = recorder.wrap(paying.with_fallbacks([look_up]) | then_die, "s")
    killed(durable.invoke, "", keyed())
    began = time.monotonic()
    with pytest.raises(DivergenceError):
        durable.invoke("", keyed())
    assert time.monotonic() - began < 9  # the wait for plain code that may be at work is longer


def test_a_retry_after_an_undo_does_not_report_what_was_undone(recorder):
    book, cancel = (
        step(name=name)(lambda what, name=name: happened(f"{name} {what}"))
        for name in ("book", "cancel")
    )

    def trip(_):
        book("flight")
        try:
            Scripted(script=[lambda _: "ok" if count("cancel flight") else 1 / 0]).invoke("Hi")
        except ZeroDivisionError:
            cancel("flight")
            raise
        return "booked"

    durable = recorder.wrap(RunnableLambda(trip), "s")
    with suppress(ZeroDivisionError):
        durable.invoke("", keyed())
    with pytest.raises(DivergenceError, match="has called cancel before"):
        durable.invoke("", keyed())


def test_a_passing_error_does_not_discard_a_reply_that_an_effect_has_used(recorder):
    def load(text):
        happened("load")
        if count("load") == 2:
            raise ConnectionError
        return text

    durable = recorder.wrap(chain("Hi") | load | email | then_die, "s")
    killed(durable.invoke, PAY, keyed())
    with pytest.raises(ConnectionError):
        durable.invoke(PAY, keyed())
    assert (durable.invoke(PAY, keyed()), count("model"), count("email")) == ("sent", 1, 1)


def test_a_retry_does_not_run_a_safe_tool_again_under_a_finished_effect(recorder):
    draft = with_body(look_up, lambda order_id: happened("draft"))

    def work(_):
        draft.invoke("A1"), refund.invoke(PAY), happened("try")
        return 1 / (count("try") - 1)

    retried = RunnableLambda(work).with_retry(wait_exponential_jitter=False)
    recorder.wrap(retried, "s", safe_to_repeat=[draft]).invoke("")
    assert (count("try"), count("draft"), count("refund")) == (2, 1, 1)


@pytest.mark.parametrize("first", ["was sent", "awaits approval"])
def test_a_kept_reply_never_goes_into_another_customer_s_effect(recorder, first):
    def mail(to: str, text: str) -> None:
        """Send a statement."""
        happened(f"{to}: {text}")

    def serve(_):
        name, number = [("North Ltd", 17), ("South Ltd", 18)][count("moved on")]
        text = Scripted(script=[lambda m: m[-1].text]).invoke(f"Statement for {name}").text
        mail_tool.invoke({"to": f"c{number}", "text": text})
        die_once()

    mail_tool = guarded_tool(mail, approve=lambda to, text: first != "was sent" and to == "c17")
    durable = recorder.wrap(RunnableLambda(serve), "s")
    if first == "was sent":
        killed(durable.invoke, "", keyed())
    else:
        happened("died")
        with pytest.raises(ApprovalRequiredError):
            durable.invoke("", keyed())
    happened("moved on")
    with pytest.raises(DivergenceError):
        durable.invoke("", keyed())
    recorder.ledger.accept("ticket-1", by="support")
    durable.invoke("", keyed())
    assert [count(f"c18: Statement for {name} Ltd") for name in ("North", "South")] == [0, 1]


def test_accepting_keeps_a_reply_that_an_effect_has_confirmed(recorder):
    def release(wording, amount):
        paying = RunnableLambda(lambda _: PAY | {"amount": amount}) | refund
        return recorder.wrap(chain(wording) | email | paying | then_die, "s")

    killed(release("Be brief.", 600).invoke, PAY, keyed())
    with pytest.raises(DivergenceError):
        release("Be kind.", 5).invoke(PAY, keyed())
    recorder.ledger.accept("ticket-1", by="finance")
    assert release("Be kind.", 5).invoke(PAY, keyed()) == "refunded 5 on A1"
    assert (count("model"), count("email")) == (1, 1)


def test_a_renamed_node_does_not_have_its_effect_again(recorder):
    def release(*names):
        work = (lambda _: email.invoke("Hi") and None, lambda _: approved.invoke(PAY) and None)
        graph = StateGraph(dict).add_sequence(list(zip(names, work, strict=True)))
        return graph.add_edge(START, names[0]).compile()

    pause(recorder, release("mail", "pay"), {})
    with pytest.raises(DivergenceError, match="node pay, which the graph no longer has"):
        recorder.wrap(release("notify", "settle"), "s").invoke({}, keyed())
    recovered(recorder, release("notify", "pay"))
    assert (count("email"), count("refund")) == (1, 1)


@pytest.mark.parametrize("checkpointer", [None, "sqlite"])
def test_a_node_that_new_edges_lead_back_to_does_not_have_its_effect_again(recorder, checkpointer):
    def release(*names):
        work = {"mail": lambda _: email.invoke("Hi") and None, "pay": lambda _: die_once()}
        graph = StateGraph(dict).add_sequence([(name, work[name]) for name in names])
        return recorder.wrap(graph.add_edge(START, names[0]).compile(saver(checkpointer)), "s")

    request = {"order_id": "A1"}, keyed(thread_id="t")
    killed(lambda: release("mail", "pay").invoke(*request))
    with pytest.raises(DivergenceError, match="lead back to the node mail"):
        release("pay", "mail").invoke(*request)
    assert count("email") == 1
    recorder.ledger.accept("ticket-1", by="finance")
    release("pay", "mail").invoke(*request)
    assert count("email") == 2


def echoing():
    return Scripted(script=[lambda messages: f"On: {messages[-1].text}"])


def test_a_new_model_call_never_acts_on_the_reply_to_another(recorder):
    def desk(asks_first):
        def node():
            allowed = asks_first and echoing().invoke("Is a refund of A1 allowed?").text
            echoing().invoke("Is order A1 damaged?")
            email.invoke("We are looking at A1")
            die_once()
            happened(f"acted {allowed}")

        return recorder.wrap(line(node), "s")

    killed(desk(False).invoke, {"log": []}, keyed())
    with pytest.raises(DivergenceError, match="next attempt asks the model"):
        desk(True).invoke({"log": []}, keyed())
    desk(True).invoke({"log": []}, keyed())
    assert count("acted On: Is a refund of A1 allowed?") == 1
    assert (count("model"), count("email")) == (2, 1)


def test_a_reworded_prompt_keeps_its_reply_when_a_paused_subgraph_follows(recorder):
    saver, config = InMemorySaver(), keyed(thread_id="t")
    nodes = [("ask", lambda _: {"answer": interrupt("Refund?")}), ("go_on", lambda state: state)]
    asking = StateGraph(dict).add_sequence(nodes).set_entry_point("ask").compile()

    def desk(prompt):
        def node(_):
            reply = echoing().invoke(prompt).text
            email.invoke("We are looking at A1")
            return {"reply": reply, **asking.invoke({})}

        graph = StateGraph(dict).add_node(node).set_entry_point("node")
        return recorder.wrap(graph.compile(saver), "s")

    desk("Look at A1").invoke({}, config)
    state = desk("Please look at A1").invoke(Command(resume="yes"), config)
    assert state == {"reply": "On: Look at A1", "answer": "yes"}
    assert (count("model"), count("email")) == (1, 1)


@pytest.mark.parametrize(
    ("old", "new"), [("Translate A1", "Reply to A1"), ("Contact ann@x.com", "Contact bob@y.org")]
)
def test_a_reply_that_nothing_rests_on_is_not_given_to_another_question(recorder, old, new):
    def chain(prompt):
        return recorder.wrap(RunnableLambda(lambda _: prompt) | echoing() | then_die, "s")

    killed(chain(old).invoke, 1, keyed())
    assert chain(new).invoke(1, keyed()).text == f"On: {new}"


def test_a_tool_that_has_run_can_be_removed(recorder):
    script = [[("email", {"text": "Hi"})], lambda _: time.sleep(0.5) or die_once() or "Done."]
    killed(recorder.wrap(agent([email, look_up], script=script), "s").invoke, REQUEST, keyed())
    state = recorder.wrap(agent([look_up], script=script), "s").invoke(REQUEST, keyed())
    assert (state["messages"][-1].text, count("email")) == ("Done.", 1)


def test_a_task_is_called_again_with_arguments_that_the_checkpoint_has(recorder):
    @task
    def send(text):
        return email.invoke(text)

    @entrypoint(InMemorySaver())
    def flow(_):
        send("Hi").result()
        interrupt("Again?")
        return send("Hi").result()

    durable, config = recorder.wrap(flow, "s"), keyed(thread_id="t")
    durable.invoke(1, config)
    durable.invoke(Command(resume="yes"), config)
    assert count("email") == 2


@pytest.mark.parametrize(
    ("make", "use", "expected"),
    [
        (lambda: defaultdict(int), lambda counts: counts["new"], 0),
        (lambda: deque([1], maxlen=1), lambda last: last.append(2) or list(last), [2]),
    ],
)
def test_a_container_behaves_after_a_resume_as_it_did_before(recorder, make, use, expected):
    graph = StateGraph(dict).add_sequence(
        [
            ("make", lambda _: {"x": [make()]}),
            ("use", lambda s: die_once() or {"x": use(s["x"][0])}),
        ]
    )
    durable = recorder.wrap(graph.set_entry_point("make").compile(), "s")
    killed(durable.invoke, {}, keyed())
    assert durable.invoke({}, keyed()) == {"x": expected}


PIPES = {
    "before": lambda inner: inner | RunnableLambda(dict),
    "after": lambda inner: RunnableLambda(dict) | inner,
    "alone": lambda inner: inner,
}


def mailing_twice(**options):
    return line(lambda: email.invoke("1"), lambda: (email.invoke("2"), die_once()), **options)


@pytest.mark.parametrize("has_saver", [False, True])
@pytest.mark.parametrize(("first", "then"), list(permutations(PIPES, 2)))
def test_a_wrapper_resumes_wherever_its_caller_has_put_it(recorder, first, then, has_saver):
    def serve(place):
        durable = recorder.wrap(mailing_twice(checkpointer=saver() if has_saver else None), "s")
        PIPES[place](durable).invoke({"log": []}, keyed(thread_id="t"))

    killed(serve, first)
    serve(then)
    assert count("email") == 2


def test_a_graph_that_has_moved_in_its_chain_finishes_the_node_that_was_cut_off(recorder):
    killed(recorder.wrap(PIPES["before"](mailing_twice()), "s").invoke, {"log": []}, keyed())
    recorder.wrap(PIPES["after"](mailing_twice()), "s").invoke({"log": []}, keyed())
    assert count("email") == 2
