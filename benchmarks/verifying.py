"""Verifying a signed run, beside agent-evidence's signed bundle of the same callbacks."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec
from cryptography.hazmat.primitives import serialization as pem
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from langchain_core.callbacks import CallbackManager

from benchmarks import agents
from benchmarks.forks import in_fork
from benchmarks.harness import Bench, Cost, Row, check, interleave, timed
from langchain_aro import ARORecorder, verify_artifact
from langchain_aro.admin.audit import check_store

Work = Callable[[list[Any]], object]  # runs with these callbacks

PEER_KEY = Ed25519PrivateKey.generate()


def small_events(count: int, callbacks: list[Any]) -> None:
    """The callbacks of one chain with many short steps, each with 150 bytes in and out."""
    root = CallbackManager.configure(callbacks).on_chain_start(None, {}, name="root")
    for _ in range(count // 2 - 1):
        step = root.get_child().on_chain_start(None, {"text": agents.prose(140)}, name="step")
        step.on_chain_end({"text": agents.prose(140)})
    root.on_chain_end({})


def agent_run(turns: int, callbacks: list[Any]) -> None:
    agents.agent(turns).invoke(agents.REQUEST, {"callbacks": callbacks, "recursion_limit": 10_000})


def write_ours(work: Work, path: Path) -> None:
    recorder = ARORecorder("bench")
    work([recorder.callback_handler()])
    shutil.move(recorder.finalize().path, path)


def write_theirs(work: Work, path: Path) -> None:
    from agent_evidence import EvidenceRecorder, export_json_bundle
    from agent_evidence.integrations.langchain import EvidenceCallbackHandler

    class Records(list):
        """Its own stores would take minutes to fill, and only the bundle is measured."""

        def append_atomic(self, build: Callable[[Any], Any]) -> Any:
            tip = self and (self[-1].hashes.event_hash, self[-1].hashes.chain_hash)
            self.append(build(tip or (None, None)))
            return self[-1]

    records = Records()
    work([EvidenceCallbackHandler(EvidenceRecorder(records))])
    key = PEER_KEY.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.NoEncryption())
    export_json_bundle(records, path, private_key_pem=key)


def ours(path: Path, events: int) -> Cost:
    with timed() as cost:
        report = verify_artifact(path)
    check(report.ok and report.event_count >= events, "a whole artifact verifies")
    return cost


def theirs(path: Path, events: int) -> Cost:
    from agent_evidence import verify_json_bundle

    key = PEER_KEY.public_key().public_bytes(
        pem.Encoding.PEM, pem.PublicFormat.SubjectPublicKeyInfo
    )
    with timed() as cost:
        report = verify_json_bundle(path, public_key_pem=key)
    is_whole = report["record_count"] == events
    check(report["ok"] and report["signature_verified"] and is_whole, "a whole bundle verifies")
    return cost


def floor(path: Path, events: int) -> Cost:
    """Parses, re-encodes and hashes each event of our file."""
    decode, encode = msgspec.json.Decoder().decode, msgspec.json.Encoder(order="sorted").encode
    digest, count = sha256(), 0
    with timed() as cost, path.open("rb") as lines:
        next(lines)
        for line in lines:
            if line.startswith(b"{"):
                digest.update(encode(decode(line.rstrip(b",\n"))))
                count += 1
    check(count >= events, "the floor read every event")
    return cost


def compare(bench: Bench, work: Work, events: int, *, fresh: bool) -> dict[str, float]:
    artifact, bundle = Path("artifact.json").absolute(), Path("bundle.json").absolute()
    in_fork(write_ours, work, artifact)
    variants = {"ours": partial(ours, artifact, events), "floor": partial(floor, artifact, events)}
    if bench.has("agent_evidence"):
        in_fork(write_theirs, work, bundle)
        variants["peer"] = partial(theirs, bundle, events)
    if fresh:
        variants = {name: partial(in_fork, variant) for name, variant in variants.items()}
    costs = interleave(variants, bench.size(3 if fresh else 9, 1), warm_up=not fresh)
    return {name: cost.wall for name, cost in costs.items()}


def process(*command: str | Path) -> Cost:
    with timed() as cost:
        subprocess.run(command, check=True, capture_output=True)
    return cost


def whole_process(bench: Bench) -> Row:
    small = Path("small.json").absolute()
    in_fork(write_ours, partial(agent_run, 3), small)
    python = partial(process, sys.executable, "-c")
    variants = {
        "ours": partial(process, Path(sys.executable).with_name("aro"), "verify", small),
        "peer": partial(python, "from langchain_core.runnables import Runnable"),
        "floor": partial(python, "pass"),
    }
    costs = interleave(variants, bench.size(11, 1), warm_up=not bench.quick)
    ours, theirs, floor = (cost.wall for cost in costs.values())
    return Row("`aro verify`, whole process", ours, "s", "importing `Runnable`", theirs, floor, 3)


def whole_log(bench: Bench) -> Row:
    """Beside the one check that cannot be made cheaper: a signature for each run."""
    runs, recorder = bench.size(20_000, 20), ARORecorder("log", store="log.db")
    for _ in range(runs):
        small_events(6, [recorder.callback_handler()])
    with timed() as cost:
        report = check_store(recorder.store, ["log"])
    check(report.ok and report.runs == runs, "the log verifies")
    signature, key = PEER_KEY.sign(statement := bytes(700)), PEER_KEY.public_key()
    with timed() as floor:
        for _ in range(runs):
            key.verify(signature, statement)
    return Row(f"`aro log verify`, {runs:,} short runs", cost.cpu, floor=floor.cpu)


def run(bench: Bench) -> Iterator[Row]:
    events, turns = bench.size((100_000, 50), (500, 3))
    # This also loads both verifiers, so the fresh processes that follow time no imports.
    took = compare(bench, partial(agent_run, turns), 8 * turns + 6, fresh=False)
    work = f"Verifying an agent of {turns} turns"
    yield Row(work, took["ours"], "s", "agent-evidence", took.get("peer"), took["floor"])
    took = compare(bench, partial(small_events, events), events, fresh=True)
    work = f"Verifying {events:,} small events"
    yield Row(work, took["ours"], "s", "agent-evidence", took.get("peer"), took["floor"], 15)
    yield Row(work, took["ours"], "s", "parse, encode and hash", took["floor"], target=0.5)
    yield whole_process(bench)
    yield whole_log(bench)
