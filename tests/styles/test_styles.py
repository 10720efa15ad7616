"""Each kind of agent in each call style."""

import re
import threading

import pytest

from langchain_aro import ARORecorder
from langchain_aro.store import Query
from langchain_aro.store.sqlite import SQLiteStore
from langchain_aro.testing.crash_report import comparable
from tests.agents import AGENTS
from tests.styles.styles import CASES, converse, forget, saver_for, shown, styles_of, with_sample
from tests.support import die, killed

each_case = pytest.mark.parametrize(("name", "style"), with_sample(CASES))

pytestmark = pytest.mark.filterwarnings("error::langchain_aro.UnjournaledCallWarning")


def in_order(name, style, chunks):
    if not AGENTS[name].is_concurrent:
        return shown(chunks)
    # Tasks that run side by side end in any order, and so do the keys that they fill.
    return sorted(
        sorted(re.findall(r"[\w…]+", re.sub(r"'seq': \d+", "", s))) for s in shown(chunks)
    )


def needed(name):
    """What an unwrapped run did, less the refund that its retry made again."""
    happenings = forget()
    if name in ("retry", "retry_policy"):
        happenings.remove("refund A1")
    return happenings


@each_case
def test_wrapping_changes_nothing_that_the_caller_gets(recorder, name, style):
    kind = AGENTS[name]
    expected, happenings = converse(kind.bare(saver_for(name, style)), name, style), needed(name)

    got = converse(kind.wrapped(recorder, saver_for(name, style)), name, style)

    assert in_order(name, style, got) == in_order(name, style, expected)
    assert forget() == happenings


class DiesAfterAnEffect(SQLiteStore):
    """At a moment when no call is in flight, so that the run can go on by itself."""

    lock = threading.Lock()

    def commit(self, batch):
        with self.lock:
            conflict = super().commit(batch)
            steps = {(c.name, c.state) for c in self.claims(Query(kind="step"))}
            effects = {state for name, state in steps if name in ("refund", "email")}
            if effects == {"done"}:
                die()
            return conflict


@each_case
def test_a_run_killed_in_one_style_resumes_in_another(name, style):
    kind, styles = AGENTS[name], styles_of(name)
    # Each agent pairs the styles differently.
    other = styles[(styles.index(style) + 1 + list(AGENTS).index(name)) % len(styles)]
    expected = converse(kind.bare(saver_for(name, style)), name, "invoke")[-1]
    happenings = needed(name)

    def first_attempt():
        recorder = ARORecorder("shop", store=DiesAfterAnEffect("aro.db"))
        converse(kind.wrapped(recorder, saver_for(name, style)), name, style)

    killed(first_attempt)
    agent = kind.wrapped(ARORecorder("shop", store="aro.db"), saver_for(name, style))
    converse(agent, name, other)

    assert comparable(converse(agent, name, "invoke")[-1]) == comparable(expected)
    made = forget()
    if name == "parallel":  # the kill can cut short the model call beside the effect
        made = sorted(set(made))
    assert made == happenings


def words(chunks):
    """The text of the messages in a stream, however it was cut into chunks."""
    texts = re.findall(
        r"(?:Message(?:Chunk)?\(content=|'text-delta', 'text': )'([^']*)'", repr(chunks)
    )
    return "".join(texts)


@each_case
def test_a_completed_run_comes_again_with_nothing_live(recorder, name, style):
    kind = AGENTS[name]
    agent = kind.wrapped(recorder, saver_for(name, style))
    first = converse(agent, name, style)
    forget()

    again = converse(agent, name, style)

    assert forget() == []
    if kind.answer:  # the question is not asked again, so both calls get the whole run
        assert "All done." in words(again) or style.endswith("custom")
    elif style == "astream_events" or style.endswith("v3"):
        assert comparable(final(again)) == comparable(final(first))
    elif name == "agent_as_tool" and style.endswith("nested"):  # a tool is answered as a whole
        assert "Billing has it." in words(again)
    elif style.endswith(("messages", "nested")):
        assert sorted(words(again)) == sorted(words(first))
    elif style.endswith(("checkpoints", "debug", "tasks")):
        assert len(again) == len(first)
    else:
        assert in_order(name, style, again) == in_order(name, style, first)


def final(events):
    return events[-1]["data"] if "event" in events[-1] else events[-1]
