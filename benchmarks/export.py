"""Exporting a very long run as JSON Lines and verifying it, each as a whole process."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.forks import Fork
from benchmarks.harness import Bench, Row, check, timed
from benchmarks.verifying import small_events
from langchain_aro import ARORecorder

LIMIT = 100 * 2**20

# A child starts with its parent's peak, so a small process stands between us and the command.
METER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)
"""


def record(events: int) -> None:
    def work(send) -> None:
        small_events(events, [ARORecorder("bench").callback_handler("long")])
        send(None)

    with Fork(work) as child:
        child.receive(poller=1800)


def aro(*arguments: str) -> tuple[dict, float, int]:
    """What a command prints, the seconds that it takes, and its peak memory in bytes."""
    command = [sys.executable, "-c", METER, sys.executable, "-m", "langchain_aro.cli", *arguments]
    with timed() as cost:
        done = subprocess.run([*command, "--json"], capture_output=True, text=True)
    check(done.returncode == 0, f"`aro {arguments[0]}` works, but it said: {done.stderr}")
    peak = int(done.stderr.split()[-1]) * (1 if sys.platform == "darwin" else 1024)
    return json.loads(done.stdout), cost.wall, peak


def copying(path: Path) -> float:
    with timed() as cost, path.open("rb") as source, open("copy", "wb") as copy:
        while block := source.read(2**20):
            copy.write(block)
        os.fsync(copy.fileno())
    return cost.wall


def run(bench: Bench) -> Iterator[Row]:
    events, path = bench.size(1_000_000, 2_000), Path("long.jsonl")
    record(events)
    _, export_seconds, export_peak = aro("export", "long", "-o", str(path))
    report, verify_seconds, verify_peak = aro("verify", str(path))
    check(report["ok"] and report["event_count"] >= events, "the whole run verifies")

    work = f"{events:,} events as JSON Lines ({path.stat().st_size / 2**20:.0f} MiB)"
    yield Row(f"Exporting {work}", export_seconds, floor=copying(path))
    yield Row("Exporting them: peak memory", export_peak, "B", "the limit", LIMIT, target=1)
    yield Row("Verifying them", verify_seconds)
    yield Row("Verifying them: peak memory", verify_peak, "B", "the limit", LIMIT, target=1)
