"""`aro status`."""

import shlex
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

import click

from langchain_aro.admin import limits, lookup
from langchain_aro.admin.browse.search import RunSummary
from langchain_aro.admin.limits import Switch
from langchain_aro.admin.open_calls import OpenCall
from langchain_aro.admin.runs.stuck import Reason, described, open_runs
from langchain_aro.cli.common import Source
from langchain_aro.cli.formats import as_text, clock, duration, short_id, without_receipts
from langchain_aro.cli.options import json_option, store_options
from langchain_aro.cli.terminal import print_json, print_line, safe, shorten
from langchain_aro.ledger.records import Run, record_in
from langchain_aro.ledger.run_status import run_status
from langchain_aro.store import Claim

_NEEDS_SOMEONE = (
    "disabled",
    "in_doubt",
    "awaiting_approval",
    "crashed",
    "parked",
    "diverged",
    "unfinished",
    "ready",
)
_HEADINGS = {
    "disabled": "Disabled",
    "in_doubt": "In doubt: ask the provider whether each of these happened",
    "awaiting_approval": "Awaiting approval",
    "crashed": "Crashed",
    "parked": "Parked: each recovery killed its worker",
    "diverged": "Diverged: the code no longer does what the run has on record",
    "unfinished": "Unfinished: each failed or was cancelled after an effect",
    "ready": "Ready: the pause is settled, and no worker has resumed the run",
    "paused": "Paused",
    "running": "Running",
}
_RECOVERY = "recovering(), recover() or the same request again"
_ON_THE_SERVER = "a run with no input on its thread in the LangGraph server"
_WAYS_ON = {
    "parked": "recover() or the same request again",
    "unfinished": "the same request again, or recovery once it is retried",
    "diverged": "recovery after a rollback or a fix, or once it is accepted",
}
_GOES_ON = {"diverged": "accept", "unfinished": "retry"}
_WAITS = {
    "doubt": "waits for the doubt",
    "approval": "waits for the approval",
    "switch": "waits for the switch",
    "answer": "waits for its caller's answer",
}


@click.command()
@click.option("--check", is_flag=True, help="Exit with 1 if anything is stuck, for alerting.")
@click.option(
    "--limit",
    type=click.IntRange(1),
    default=20,
    help="How many to list of each kind. Default: 20.",
)
@json_option
@store_options
def status(source: Source, check: bool, limit: int, as_json: bool) -> None:
    """Show what is stuck, and the command that settles it."""
    store = source.store
    calls = {
        "in_doubt": lookup.in_doubt(store, source.project),
        "awaiting_approval": lookup.awaiting_approval(store, source.project),
    }
    switches = limits.disabled(store, source.project)
    counts = {"disabled": len(switches)} | {sort: len(each) for sort, each in calls.items()}
    runs: dict[str, list[tuple[Reason, Claim]]] = {
        sort: [] for sort in _HEADINGS if sort not in counts
    }
    for reason, claim in open_runs(store, source.project):
        runs["paused" if reason == "asking" else reason].append((reason, claim))
    counts |= {sort: len(each) for sort, each in runs.items()}
    stuck = sum(counts[sort] for sort in _NEEDS_SOMEONE)

    lister = _Lister(source)
    items = {"disabled": [lister.switch(each) for each in switches[:limit]]}
    items |= {sort: [lister.call(sort, c) for c in each[:limit]] for sort, each in calls.items()}
    items |= {sort: [lister.run(*run) for run in each[:limit]] for sort, each in runs.items()}
    if as_json:
        listed = {sort: [item.data() for item in each] for sort, each in items.items()}
        print_json({"ok": not stuck, "store": str(store), "counts": counts, **listed})
    else:
        for sort, each in items.items():
            if each:
                _print_section(sort, each, counts[sort])
        if not stuck:
            print_line(f"Nothing is stuck in {safe(store)}.")
    sys.exit(1 if check and stuck else 0)


@dataclass(frozen=True)
class _Item:
    """One thing that needs someone, and the commands that deal with it."""

    subject: OpenCall | RunSummary | Switch
    lines: list[str]
    commands: list[str]
    details: dict[str, Any] = field(default_factory=dict)

    def data(self) -> dict[str, Any]:
        return {**vars(self.subject), **self.details, "commands": self.commands}


class _Lister:
    """Describes each call, switch or run as an item."""

    def __init__(self, source: Source) -> None:
        self._store, self._now = source.store, source.store.now()
        named = click.get_current_context().params["store"]
        # A URL may hold a password, which the store's own name leaves out.
        self._suffix = f" --store {shlex.quote(str(self._store))}" if named else ""

    def call(self, sort: str, call: OpenCall) -> _Item:
        call = replace(call, args=call.readable_args)
        id = short_id(call.id)
        facts = [self._since(call.since), f"project {call.project}"]
        facts += [f"run {short_id(call.run_id)}"] if call.run_id else []
        # The arguments are never cut short: they are what a person is asked to vouch for.
        lines = [f"{id}  {call.tool} {as_text(without_receipts(call.args))}", ", ".join(facts)]
        lines += [f"provider key {call.provider_key}"] if call.provider_key else []
        lines += _details(call)
        key = " --key KEY_FILE" if call.quorum else ""
        if sort == "in_doubt":
            commands = [f"resolve {id} --executed{key}", f"resolve {id} --not-executed{key}"]
        else:
            commands = [f"approve {id}{key}", f"reject {id}"]
        return _Item(call, lines, [self._decision(command) for command in commands])

    def switch(self, switch: Switch) -> _Item:
        facts = [f"by {switch.by}", self._since(switch.since), f"project {switch.project}"]
        lines = [f"{short_id(switch.id)}  {switch.tool or 'every tool'}", ", ".join(facts)]
        lines += [switch.note] if switch.note else []
        target = shlex.quote(switch.tool) if switch.tool else "--all"
        command = f"enable {target} --project {shlex.quote(switch.project)}"
        return _Item(switch, lines, [self._decision(command)])

    def run(self, reason: Reason, claim: Claim) -> _Item:
        run = RunSummary.of(self._store, claim, run_status(claim, self._now))
        stuck = described(self._store, claim, reason)
        id, facts = short_id(run.run_id), [self._since(run.updated_at), f"project {run.project}"]
        facts += [f"version {stuck.version}"] if stuck.version else []
        facts += [run.status] if reason == "unfinished" else []
        if reason in ("paused", "asking"):
            waits = _WAITS.get(lookup.waits_for(self._store, claim) or "", "waits")
            facts.append(f"{waits} {short_id(run.waiting_on or '')}".rstrip())
        elif reason != "running" and run.wrapped:
            is_served = record_in(claim, Run).served
            way = _ON_THE_SERVER if is_served else _WAYS_ON.get(reason, _RECOVERY)
            facts.append(f"goes on through {way}")
        key = f", run key {shorten(run.run_key)}" if run.run_key else ""
        lines = [f"{id}  {run.name}{key}", ", ".join(facts)]
        if stuck.error:
            lines += stuck.error.split("\n") if reason == "diverged" else [shorten(stuck.error)]
        lines += [f"asks {shorten(as_text(each.value))}" for each in stuck.questions]
        commands = [f"aro show {id}{self._suffix}"]
        commands += [self._decision(f"{_GOES_ON[reason]} {id}")] if reason in _GOES_ON else []
        commands += [] if reason == "running" else [self._decision(f"abandon {id}")]
        details = {"version": stuck.version, "error": stuck.error, "questions": stuck.questions}
        return _Item(run, lines, commands, details)

    def _since(self, when: datetime) -> str:
        return f"since {clock(when)} ({duration(self._now - when.timestamp())})"

    def _decision(self, command: str) -> str:
        return f'aro {command} --by "$USER"{self._suffix}'


def _details(call: OpenCall) -> Iterator[str]:
    labels = [f"{key}={value}" for key, value in call.labels.items() if key != "requested_by"]
    if facts := [f"requested by {call.requester}"] * bool(call.requester) + labels:
        yield ", ".join(facts)
    if call.reason:
        yield call.reason
    if call.quorum:
        people = ", ".join(call.approvers) or "anyone, through a service"
        yield f"to be signed by {call.quorum} of: {people}"
    for when, decisions in ("earlier", call.earlier), ("so far", call.decisions):
        for each in decisions:
            said = each.action.replace("_", " ") + (f" by {each.by}" if each.by else "")
            said += f" with {as_text(each.edit)}" if each.edit else ""
            yield f"{when}: {said}" + (f": {each.note}" if each.note else "")


def _print_section(sort: str, items: Sequence[_Item], count: int) -> None:
    colour = "red" if sort in _NEEDS_SOMEONE else None
    print_line(click.style(f"{_HEADINGS[sort]} ({count:,})", fg=colour, bold=True))
    for item in items:
        first, *rest = item.lines
        print_line(f"  {safe(first)}")
        for line in rest:
            print_line(f"    {safe(line)}")
        for command in item.commands:
            print_line(click.style(f"    {safe(command)}", fg="cyan"))
    if count > len(items):
        print_line(f"  and {count - len(items):,} more: raise --limit")
    print_line()
