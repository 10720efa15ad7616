"""A run as lines of text, which `aro diff` compares."""

import json
import re
from collections.abc import Iterator
from typing import Any

from langchain_aro.admin.browse.recorded import Recorded
from langchain_aro.artifact.page.timeline import Timeline
from langchain_aro.cli.tree import Branch, trees, walk
from langchain_aro.errors import UsageError

_STEPS = ("model", "tool", "retriever")
_LONGEST_VALUE = 100_000_000
_ID_OR_TIME = re.compile(
    r"\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b"
    r"|\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"(\d{1,18})")
_BOOKKEEPING = ("id", "tool_call_id", "response_metadata", "usage_metadata", "additional_kwargs")


class Story:
    """What a run asked and was told, as lines that do not depend on timing or on crashes."""

    def __init__(self, run: Recorded) -> None:
        self._run = run
        self._sent: list[Any] = []
        self._prompt: list[str] = []
        self._messages: dict[str, str] = {}
        self.has_gaps = False

    def lines(self) -> Iterator[str]:
        attempts = Timeline(self._run.events).attempts
        roots = list(trees(self._run, attempts))
        spans = [[b for b in each if b.step.kind in ("chain", *_STEPS)] for each in roots]
        if not any(spans):  # a format that has no spans
            for event in self._run.events:
                yield from self._said(str(event.get("type")), event.get("payload"))
            return
        first, last = roots[0][0], roots[-1][-1]
        given = first.step.details.get("input") or next(filter(None, spans))[0].step.details
        yield from self._said("input", given.get("input", given))
        for branch in self._steps(roots):
            yield from self._step(branch)
        for branch in spans[-1][-1:]:
            yield from self._said("output", branch.step.details.get("output"), newest_only=True)
        yield from self._said("error", last.step.details.get("error"))
        yield f"status: {attempts[-1].status}"

    def _steps(self, attempts: list[list[Branch]]) -> list[Branch]:
        """A step that several attempts came by counts once, as the last of them left it."""
        steps: dict[object, Branch] = {}
        for roots in attempts:
            for _, _, branch in walk(roots):
                branch.children.sort(key=_place)
                is_over = {"output", "error"} & branch.end.keys() or roots is attempts[-1]
                if branch.step.kind in _STEPS and is_over:
                    steps[str(branch.end.get("step", f"event {branch.step.event}"))] = branch
        return list(steps.values())

    def _step(self, branch: Branch) -> Iterator[str]:
        step, details = branch.step, branch.step.details
        yield f"{step.kind} {step.model or step.name}"
        if step.kind == "model":
            yield from self._said("  settings", details.get("settings"))
            yield from self._new_in_prompt(details.get("input"))
        else:
            # An id or a time that a tool is given is data: it says which order, or for when.
            yield from self._said("  input", details.get("input"), exact=True)
        for name in "output", "error":
            yield from self._said(f"  {name}", details.get(name))

    def _new_in_prompt(self, node: Any) -> Iterator[str]:
        sent = self._run.content.items(node)
        # A history that has only grown is not read again.
        kept = len(self._sent) if sent[: len(self._sent)] == self._sent else 0
        prompt = self._prompt[:kept] + [self._message(item) for item in sent[kept:]]
        while prompt[kept : kept + 1] == self._prompt[kept : kept + 1] != []:
            kept += 1
        if kept < len(self._prompt):
            yield f"  prompt: keeps {kept} of the last prompt's {len(self._prompt)} messages"
        self._sent, self._prompt = sent, prompt
        for message in prompt[kept:]:
            yield from message.split("\n")

    def _message(self, node: Any) -> str:
        key = repr(node)
        if key not in self._messages:
            self._messages[key] = "\n".join(self._said("  prompt", node))
        return self._messages[key]

    def _said(
        self, label: str, node: Any, *, exact: bool = False, newest_only: bool = False
    ) -> Iterator[str]:
        if node is None:
            return
        content = self._run.content
        value = content.show(node, _LONGEST_VALUE)
        self.has_gaps |= content.erased
        if content.cut:
            raise UsageError(
                f"Run {self._run.run_id} has a value that is too large to compare."
                " Export both runs, and compare the files."
            )
        if newest_only and isinstance(value, dict) and isinstance(value.get("messages"), list):
            value = value | {"messages": value["messages"][-1:]}  # the steps have shown the rest
        for path, text in _leaves(label, value):
            for line in (text if exact else _ID_OR_TIME.sub("<id or time>", text)).split("\n"):
                yield f"{path}: {line}"


def _place(branch: Branch) -> list[Any]:
    """Tasks and branches that run side by side go in the order of the graph, not of the clock."""
    position = branch.start.get("position")
    if not (isinstance(position, str) and position.startswith(("@", "map:"))):
        return []
    parts = _NUMBER.split(position)
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]


def _leaves(path: str, value: Any) -> Iterator[tuple[str, str]]:
    """One line for each scalar, so that a difference names the very member that has it."""
    if isinstance(value, dict) and "$type" in value:
        kind = str(value["$type"]).removesuffix("Chunk")
        is_message = kind.endswith("Message")
        ignored = _BOOKKEEPING if is_message else ("id",) if kind == "Interrupt" else ()
        path += f" {kind}"
        value = {k: v for k, v in value.items() if k != "$type" and k not in ignored}
        if is_message:
            yield from _leaves(path, value.pop("content", ""))
            value = {k: _without_ids(v) if "tool_call" in k else v for k, v in value.items() if v}
            value.pop("tool_call_chunks", None)
            value.pop("chunk_position", None)
            if not value:
                return
    if isinstance(value, dict) and value:
        for key in sorted(value):
            yield from _leaves(f"{path}.{key}", value[key])
    elif isinstance(value, list) and value:
        for place, item in enumerate(value):
            yield from _leaves(f"{path}[{place}]", item)
    else:
        yield path, f'"{value}"' if isinstance(value, str) else json.dumps(value)


def _without_ids(calls: Any) -> Any:
    if not isinstance(calls, list):
        return calls
    return [
        {k: v for k, v in call.items() if k in ("name", "args")} if isinstance(call, dict) else call
        for call in calls
    ]
