"""`aro show`."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import click

from langchain_aro.admin.browse.recorded import Recorded
from langchain_aro.artifact.page.timeline import Timeline
from langchain_aro.cli import recorded
from langchain_aro.cli.common import Source
from langchain_aro.cli.formats import brief, clock, duration, short_id
from langchain_aro.cli.options import json_option, store_options
from langchain_aro.cli.terminal import counted, print_json, print_line, safe, shorten
from langchain_aro.cli.tree import Branch, trees, walk

_WIDTH = 100
_JSON_LENGTH = 10_000
_DEEPEST_INDENT = 30
_COLOURS = {
    "failed": "red",
    "unfinished": "red",
    "in_doubt": "red",
    "replayed": "cyan",
    "repeat": "yellow",
    "paused": "yellow",
}


@click.command()
@click.argument("run")
@json_option
@store_options
def show(source: Source, run: str, as_json: bool) -> None:
    """Draw a run as a tree. RUN is an id, the start of one, a run key or an artifact."""
    found = recorded.load(source, run)
    timeline = Timeline(found.events)
    attempts = list(zip(timeline.attempts, trees(found, timeline.attempts), strict=True))
    tokens = sum(timeline.tokens.values(), Counter[str]())
    name = attempts[0][0].steps[0].name if attempts else ""
    if as_json:
        listed = [
            {
                "began": attempt.began,
                "seconds": attempt.seconds,
                "status": attempt.status,
                "steps": [_data(found, depth, branch) for depth, _, branch in walk(roots)],
            }
            for attempt, roots in attempts
        ]
        about = {"run_id": found.run_id, "project": found.project, "status": found.status}
        print_json({**about, "name": name, "tokens": dict(tokens), "attempts": listed})
        return

    title = f"Run {found.run_id} of {found.project}: {shorten(name) or 'unnamed'}, {found.status}"
    print_line(click.style(safe(title), bold=True))
    for model, used in timeline.tokens.items():
        print_line(safe(f"{shorten(model)}: {counted(used['calls'], 'call')}, {_tokens(used)}"))
    for number, (attempt, roots) in enumerate(attempts, 1):
        began = f", {clock(attempt.began)}" if attempt.began else ""
        heading = f"Attempt {number}{began}, {duration(attempt.seconds)}: {attempt.status}"
        print_line("\n" + click.style(safe(heading), bold=True))
        rails: list[str] = []
        for depth, is_last, branch in walk(roots):
            rails[depth:] = ["   " if is_last else "│  "]
            indent = "".join(rails[: min(depth, _DEEPEST_INDENT)])
            print_line(f"{indent}{'└─' if is_last else '├─'} {'  '.join(_parts(found, branch))}")


def _shown_values(branch: Branch) -> dict[str, Any]:
    """What tells the story. A chain's state and a model's prompt say it all over again."""
    step = branch.step
    left_out = {
        "chain": ("input", "output"),
        "model": ("input", "settings", "usage"),
        "run_started": ("state",),
    }.get(step.kind, ())
    return {name: node for name, node in step.details.items() if name not in left_out}


def _data(run: Recorded, depth: int, branch: Branch) -> dict[str, Any]:
    step, values = branch.step, _shown_values(branch)
    facts = {**branch.start, **branch.end}
    return {
        "event": step.event,
        "depth": depth,
        "kind": step.kind,
        "name": step.name,
        "status": step.status,
        "start": step.start,
        "seconds": None if step.end is None else step.end - step.start,
        **{name: facts[name] for name in ("model", "usage", "call", "at") if name in facts},
        "values": {name: run.content.show(node, _JSON_LENGTH) for name, node in values.items()},
    }


def _parts(run: Recorded, branch: Branch) -> Iterator[str]:
    step, values = branch.step, _shown_values(branch)
    if step.kind == "effect":
        yield click.style(safe(step.status), fg=_COLOURS.get(step.status, "magenta"))
        yield safe(f"call {short_id(str(branch.start.get('call')))} of {shorten(step.name)}")
        values.pop("args", None)
    else:
        kind = "" if step.kind == "chain" else step.kind
        title = shorten(f"{kind} {step.model or step.name}".strip())
        yield click.style(title, bold=step.kind in ("model", "tool", "retriever"))
        if step.end is not None:
            yield duration(step.end - step.start)
        if type(usage := branch.end.get("usage")) is dict:
            yield safe(_tokens(usage))
        if step.status not in ("", "finished"):
            yield click.style(f"[{shorten(step.status)}]", fg=_COLOURS.get(step.status))
    for name, node in values.items():
        is_reply = (step.kind, name) == ("model", "output")
        value = run.content.show(node, _JSON_LENGTH if is_reply else 10 * _WIDTH)
        yield f"{click.style(safe(name), dim=True)} {brief(_gist(value), _WIDTH)}"


def _gist(value: Any) -> Any:
    """Of a message, what it says or the tools that it calls."""
    if not (isinstance(value, dict) and str(value.get("$type")).endswith("Message")):
        return value
    calls = value.get("tool_calls")
    if isinstance(calls, list) and calls:
        return {"calls": [call.get("name") for call in calls if isinstance(call, dict)]}
    return value.get("content", "")


def _tokens(usage: dict[str, Any]) -> str:
    cached = f" ({usage['cached_tokens']} cached)" if usage.get("cached_tokens") else ""
    return f"{usage.get('input_tokens', 0)} tokens in{cached}, {usage.get('output_tokens', 0)} out"
