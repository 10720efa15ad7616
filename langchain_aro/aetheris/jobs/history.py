"""A run's events, told as the runtime tells a job's. They are redacted, as in the artifact."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

import msgspec

from langchain_aro.aetheris.jobs.agents import Agent
from langchain_aro.aetheris.wire import OUTER_CALL, encode
from langchain_aro.artifact.checking.content import Content
from langchain_aro.capture.hosting import HostedRun

Told = Iterator[tuple[str, dict[str, Any]]]

# Each model call repeats its conversation, so what a call was given is cut short.
_INPUT_LENGTH = 20_000
_OUTPUT_LENGTH = 20_000_000
_OUTCOMES = {"finished": "success", "failed": "failure", "stopped": "stopped"}


class _Event(msgspec.Struct):
    """The members of a stored event that are read here."""

    type: str
    timestamp: str
    payload: dict[str, Any]
    values: list[msgspec.Raw] = []


@dataclass(frozen=True)
class Wait:
    """A pause that a signal ends. A breakpoint has no `interrupt_id`."""

    key: str
    interrupt_id: str = ""
    node_id: str = ""
    is_approval: bool = False
    reason: Any = ""


class History:
    """A job's events and pauses. A manifest has its own nodes, and any other agent is one node."""

    def __init__(self, agent: Agent, run: HostedRun) -> None:
        self._agent, self._run = agent, run
        lines = run.event_lines()
        self._events = [msgspec.json.decode(line, type=_Event) for line in lines]
        values = [value for event in self._events for value in event.values]
        self._content = Content(values, sum(map(len, lines)))
        self._endings = [i for i, event in enumerate(self._events) if event.type == "run_finished"]

    @property
    def error(self) -> str:
        """Why the last attempt failed or paused."""
        return self._error_at(self._endings[-1]) if self._endings else ""

    @cached_property
    def pending(self) -> list[Wait]:
        return self._waits_at(self._endings[-1]) if self._endings else []

    def waits(self) -> list[Wait]:
        """All that the job has had."""
        return [wait for index in self._endings for wait in self._waits_at(index)]

    def events(self) -> list[dict[str, Any]]:
        trail: list[dict[str, Any]] = []
        finished: set[str] = set()
        for index, event in enumerate(self._events):
            for kind, payload in self._tell(index, event):
                # A later attempt comes by the finished nodes again, though they do not run.
                if kind.startswith("node_") and payload["node_id"] in finished:
                    continue
                if kind == "node_finished" and payload["state"] == "ok":
                    finished.add(payload["node_id"])
                facts = {"id": f"ev-{len(trail)}", "job_id": self._run.id, "type": kind}
                trail.append(facts | {"payload": payload, "created_at": event.timestamp})
        return trail

    def _tell(self, index: int, event: _Event) -> Told:
        kind, _, phase = event.type.rpartition("_")
        payload = event.payload
        start = self._events[payload["span"]] if phase in _OUTCOMES and "span" in payload else event
        if payload.get("replayed") or index in self._replayed:
            return
        if event.type == "run_started":
            goal = self._agent.runs.redacted(self._run.message())
            yield "job_created", {"agent_id": self._agent.id, "goal": goal}
        elif event.type == "run_resumed":
            yield from self._resumed(index, payload)
        elif event.type == "run_finished":
            yield from self._ended(index, payload)
        elif kind == "chain":
            yield from self._node(event, start, phase)
        elif kind == "tool":
            told = self._shown(payload) | {"tool_name": payload["tool"]}
            told["invocation_id"] = str(index if phase == "started" else payload["span"])
            if phase == "started":
                yield "tool_invocation_started", told
            else:
                yield "tool_invocation_finished", told | {"outcome": _OUTCOMES[phase]}
        elif event.type != "value_kept":
            yield event.type, self._shown(payload)

    @cached_property
    def _replayed(self) -> set[int]:
        return {event.payload["span"] for event in self._events if event.payload.get("replayed")}

    def _node(self, event: _Event, start: _Event, phase: str) -> Told:
        parent, is_manifest = start.payload.get("parent"), self._agent.is_manifest
        is_top_task = parent is not None and "parent" not in self._events[parent].payload
        if not (is_top_task if is_manifest else parent is None) or phase == "stopped":
            return
        node = {"node_id": start.payload["name"] if is_manifest else OUTER_CALL}
        if phase == "started":
            yield "node_started", node
            return
        node["duration_ms"] = _milliseconds(start.timestamp, event.timestamp)
        if phase == "failed":
            reason = self._show(event.payload.get("error"))
            yield "node_finished", node | {"state": "failed", "reason": reason}
        elif is_manifest:
            update = self._show(event.payload.get("output"))
            results = update.get("results", {}) if isinstance(update, dict) else {}
            yield "node_finished", node | {"state": "ok", "payload_results": results}

    def _resumed(self, index: int, payload: dict[str, Any]) -> Told:
        answers = self._items(payload.get("resume"))
        earlier = [at for at in self._endings if at < index]
        waits = self._waits_at(earlier[-1]) if earlier else []
        # An event names its question only by a digest, so it is placed only if there was one.
        wait = waits[0] if len(waits) == 1 else Wait("")
        for answer in [{}] if payload.get("passed") else answers:
            given = answer.get("answer")
            told = {"correlation_key": wait.key, "node_id": wait.node_id, "payload": given}
            yield "wait_completed", told
        yield "job_running", {"attempt": payload["attempt"]}

    def _ended(self, index: int, payload: dict[str, Any]) -> Told:
        status = payload["status"]
        if status == "completed":
            reply = self._agent.runs.redacted(self._agent.reply_of(self._run))
            if not self._agent.is_manifest:
                yield "node_finished", self._black_box_result(index, reply)
            yield "job_completed", {"answer": reply["answer"], "result": reply["answer"]}
        elif status == "failed":
            yield "job_failed", {"error": self._error_at(index)}
        elif status in ("cancelled", "abandoned", "superseded"):
            yield "job_cancelled", {"reason": self._show(payload.get("note")) or status}
        elif call_id := payload.get("waiting_on"):
            yield "job_parked", {"call_id": call_id, "reason": self._error_at(index)}
        for wait in self._waits_at(index):
            told = {"node_id": wait.node_id, "correlation_key": wait.key, "reason": wait.reason}
            yield "job_waiting", told | {"wait_type": "signal", "wait_kind": "signal"}

    def _black_box_result(self, index: int, reply: dict[str, Any]) -> dict[str, Any]:
        sent = {"answer": reply["answer"], "final": True, "metadata": reply["metadata"]}
        result = {"done": True, "state": None, "error": "", "output": encode(sent).decode()}
        return {
            "node_id": OUTER_CALL,
            "state": "ok",
            "duration_ms": _milliseconds(self._events[0].timestamp, self._events[index].timestamp),
            "payload_results": {OUTER_CALL: result},
        }

    def _waits_at(self, index: int) -> list[Wait]:
        payload = self._events[index].payload
        if payload["status"] != "interrupted" or payload.get("waiting_on"):
            return []
        asked = self._items(payload.get("interrupts"))
        waits = [self._wait(each["id"], each["value"]) if each else Wait("") for each in asked]
        return waits or [Wait(f"wait-{index}", reason="breakpoint")]

    def _wait(self, id: str, asked: Any) -> Wait:
        if not (self._agent.is_manifest and isinstance(asked, dict) and "node_kind" in asked):
            return Wait(f"wait-{id}", id, OUTER_CALL, reason=asked)
        key, is_approval = (
            asked["correlation_key"] or f"wait-{id}",
            asked["node_kind"] == "approval",
        )
        return Wait(key, id, asked["node_id"], is_approval, asked["reason"])

    def _error_at(self, index: int) -> str:
        return str(self._show(self._events[index].payload.get("error")) or "")

    def _show(self, node: Any, length: int = _OUTPUT_LENGTH) -> Any:
        return self._content.show(node, length)

    def _items(self, node: Any) -> list[dict[str, Any]]:
        """A list of objects. What was erased or cut off is one empty object."""
        shown = self._show(node) or []
        items = shown if isinstance(shown, list) else [{}]
        return [each if isinstance(each, dict) else {} for each in items]

    def _shown(self, payload: dict[str, Any]) -> dict[str, Any]:
        return {
            name: self._show(node, _INPUT_LENGTH if name == "input" else _OUTPUT_LENGTH)
            for name, node in payload.items()
        }


def _milliseconds(start: str, end: str) -> int:
    return round(
        (datetime.fromisoformat(end) - datetime.fromisoformat(start)).total_seconds() * 1e3
    )
