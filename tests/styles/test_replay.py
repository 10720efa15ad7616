"""Whatever the style that it was recorded in, a run replays offline."""

import pytest

from langchain_aro import replay
from langchain_aro.testing.crash_report import comparable
from tests.agents import AGENTS
from tests.styles.styles import CASES, STYLES, converse, forget, saver_for, with_sample
from tests.support import keyed

# The other stream modes differ only in what the caller is shown.
RECORDED = [
    (name, style) for name, style in CASES if "-" not in style or style.endswith("messages")
]


def assert_replays(name, style, artifact):
    kind = AGENTS[name]
    forget()
    report = replay(kind.bare(saver_for(name, style)), artifact.path)
    assert report.ok, report.divergence
    assert report.steps > 0
    assert forget() == []
    return report.output


@pytest.mark.parametrize(("name", "style"), with_sample(RECORDED))
def test_a_wrapped_run_replays(recorder, name, style):
    agent = AGENTS[name].wrapped(recorder, saver_for(name, style))
    converse(agent, name, style)
    artifact, output = recorder.finalize(), converse(agent, name, "invoke")[-1]

    assert comparable(assert_replays(name, style, artifact)) == comparable(output)


# A handler cannot see `step()`, which the functional agent uses.
@pytest.mark.parametrize(
    ("name", "style"), with_sample([case for case in RECORDED if case[0] != "functional"])
)
def test_a_run_that_only_the_handler_recorded_replays(recorder, name, style):
    kind, config = AGENTS[name], keyed(thread_id="1")
    config["callbacks"] = [recorder.callback_handler()]
    STYLES[style](kind.bare(saver_for(name, style)), kind.input, config)

    assert_replays(name, style, recorder.finalize())
