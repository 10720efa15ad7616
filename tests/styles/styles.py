"""Every way to call a runnable, each as a plain function that returns a list of what it gave."""

import asyncio
import re
import warnings
from pathlib import Path

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

from tests.agents import AGENTS
from tests.sampling import sampled
from tests.support import keyed

MODES = ("values", "updates", "messages", "custom", "checkpoints", "tasks", "debug")


def invoke(agent, given, config):
    return [agent.invoke(given, config)]


def ainvoke(agent, given, config):
    return [asyncio.run(agent.ainvoke(given, config))]


def batch(agent, given, config):
    return agent.batch([given], [config])


def abatch(agent, given, config):
    return asyncio.run(agent.abatch([given], [config]))


async def drained(chunks):
    return [chunk async for chunk in chunks]


def streams(name, **options):
    return {
        f"stream{name}": lambda agent, *args: list(agent.stream(*args, **options)),
        f"astream{name}": lambda agent, *args: asyncio.run(
            drained(agent.astream(*args, **options))
        ),
    }


def astream_events(agent, given, config):
    return asyncio.run(drained(agent.astream_events(given, config)))


def events_v3(agent, given, config):
    with warnings.catch_warnings(action="ignore"):  # it is deprecated
        run = agent.stream_events(given, config, version="v3")
        return [*run, run.output]


def aevents_v3(agent, given, config):
    async def events():
        run = await agent.astream_events(given, config, version="v3")
        return [*await drained(run), await run.output()]

    with warnings.catch_warnings(action="ignore"):
        return asyncio.run(events())


FOR_ALL = {s.__name__: s for s in (invoke, ainvoke, batch, abatch, astream_events)} | streams("")
FOR_GRAPHS = {
    **{name: s for mode in MODES for name, s in streams(f"-{mode}", stream_mode=mode).items()},
    **streams("-nested", stream_mode=["updates", "messages"], subgraphs=True),
    **streams("-v2", stream_mode=["values", "updates"], version="v2"),
    "events_v3": events_v3,
    "aevents_v3": aevents_v3,
}
STYLES = FOR_ALL | FOR_GRAPHS


def styles_of(name):
    return list(STYLES if AGENTS[name].is_graph else FOR_ALL)


CASES = [(name, style) for name in AGENTS for style in styles_of(name)]


def with_sample(cases):
    """`make test` takes each agent and each style at least once, and `make soak` the rest."""
    sample = []
    for part in 1, 0:
        for value in dict.fromkeys(case[part] for case in cases):
            candidates = [case for case in cases if case[part] == value]
            if not set(candidates) & set(sample):
                sample.append(candidates[len(sample) % len(candidates)])
    return sampled(cases, sample)


def saver_for(name, style):
    """Graphs go with and without a checkpointer, by turns."""
    needed = AGENTS[name].answer or style.endswith(("checkpoints", "debug"))
    return InMemorySaver() if needed or CASES.index((name, style)) % 3 else None


def converse(agent, name, style):
    """All that a caller gets, who answers the agent's question if it has one."""
    kind, call = AGENTS[name], STYLES[style]
    given = [kind.input, *([Command(resume=kind.answer)] if kind.answer else [])]
    return [chunk for each in given for chunk in call(agent, each, keyed(thread_id="1"))]


_FLEETING = re.compile(
    r"""[0-9a-f]{8}-?[0-9a-f]{4}-?[0-9a-f]{4}-?[0-9a-f]{4}-?[0-9a-f]{12} | 0x[0-9a-f]+
    | \d{4}-\d\d-\d\dT[\d:.+]+ | 'timestamp':[ ]\d+""",
    re.VERBOSE,
)
_OUR_MARK = re.compile(r", 'metadata': {'aro_run': '\w+'}|'aro_run': '\w+', |, 'aro_run': '\w+'")


def shown(chunks):
    """Every field of each chunk but ids and times, and the mark that a checkpoint gets."""
    return [_FLEETING.sub("…", _OUR_MARK.sub("", repr(chunk))) for chunk in chunks]


def forget():
    """What has happened so far, which is then forgotten."""
    log = Path("happened.log")
    lines = log.read_text().splitlines() if log.exists() else []
    log.unlink(missing_ok=True)
    return sorted(lines)
