"""Runs a workload where it can touch neither the user's keys and stores nor another workload."""

import gc
import importlib
import logging
import multiprocessing
import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.harness import Bench, Result
from langchain_aro import plugins

NO_TELEMETRY = {"LANGSMITH_TRACING": "false", "LANGCHAIN_TRACING_V2": "false", "DO_NOT_TRACK": "1"}


def run_apart(name: str, bench: Bench) -> list[Result]:
    with (
        tempfile.TemporaryDirectory(prefix="aro-bench-") as folder,
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process,
    ):
        return process.submit(_run, name, bench, Path(folder)).result()


def _run(name: str, bench: Bench, folder: Path) -> list[Result]:
    for setting in ("ARO_STORE", "ARO_SIGNING_KEY"):
        os.environ.pop(setting, None)
    os.environ.update(NO_TELEMETRY, ARO_HOME=str(folder / "home"))
    logging.getLogger("langchain_aro").setLevel(logging.ERROR)
    # The checkout has every plugin installed, and this one would report each commit.
    installed = tuple(each for each in plugins.installed() if each.name != "otel")
    plugins.installed = lambda: installed
    (folder / "work").mkdir()
    os.chdir(folder / "work")
    workload = importlib.import_module(f"benchmarks.{name}")
    gc.freeze()  # or a sweep of all that was imported lands on whichever variant is running
    return list(workload.run(bench))
