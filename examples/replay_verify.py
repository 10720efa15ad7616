"""Verify the artifact that basic_run.py wrote, and use it as a regression test."""

import sys
from pathlib import Path

import basic_run

from langchain_aro import replay, verify_artifact

path = Path("artifacts/run.json")
if not path.exists():
    basic_run.main()

report = verify_artifact(path)
print(f"{path}: {report.status}, signed by {report.signer}")

same = replay(basic_run.make_chain(), path)
print("The same chain, with no model call:", same.output if same.ok else same.divergence)

changed = replay(basic_run.make_chain("Answer in French."), path)
print("A chain with another prompt:", changed.divergence)

sys.exit(0 if report.ok and same.ok and not changed.ok else 1)
