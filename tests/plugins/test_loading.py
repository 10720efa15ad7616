"""Finding plugins, and what happens when one is missing or fails."""

import ast
import json
import os
import re
import subprocess
import sys
import sysconfig
import venv
from importlib import import_module
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest
from click.testing import CliRunner

from langchain_aro import AROError, ARORecorder, StoreError, hookimpl, hookspecs, plugins
from langchain_aro.cli import main
from langchain_aro.store.memory import MemoryStore
from tests.support import REQUEST, ROOT, count, support_agent

TUTORIAL = ROOT / "examples/aro-doubt-log"


def run(recorder):
    return recorder.wrap(support_agent(), "support").invoke(REQUEST)


@pytest.fixture
def installed(monkeypatch):
    def install(**targets):
        entries = [EntryPoint(name, target, plugins.GROUP) for name, target in targets.items()]
        monkeypatch.setattr(plugins, "entry_points", lambda group: entries)
        plugins.installed.cache_clear()

    yield install
    plugins.installed.cache_clear()


def test_aro_plugins_lists_what_is_installed():
    listed = {p["name"]: p for p in json.loads(CliRunner().invoke(main, "plugins --json").output)}
    assert listed["postgres"]["hooks"] == ["aro_open_store"]
    assert listed["s3"]["distribution"] == "langchain-aro-s3"
    assert "aro_destination, aro_open_artifact" in CliRunner().invoke(main, "plugins").output


def test_a_url_with_no_plugin_says_what_to_install(installed):
    installed()
    with pytest.raises(StoreError, match=r"pip install \./plugins/langchain-aro-postgres"):
        ARORecorder("shop", store="postgresql://127.0.0.1/agents")
    with pytest.raises(StoreError, match="No installed plugin opens etcd:// stores"):
        ARORecorder("shop", store="etcd://127.0.0.1")
    result = CliRunner().invoke(main, "verify s3://audit/run.json")
    assert result.exit_code == 1
    assert "pip install ./plugins/langchain-aro-s3" in result.output
    assert CliRunner().invoke(main, "plugins").output == "No plugins are installed.\n"


@pytest.mark.parametrize("target", ["no_such_module", "json"])
def test_a_plugin_that_fails_to_load_is_named(installed, target):
    installed(broken=target, postgres="langchain_aro_postgres")
    with pytest.raises(AROError, match=f"'broken' \\({target}\\) failed to load"):
        ARORecorder("shop")
    result = CliRunner().invoke(main, "plugins")
    assert result.exit_code == 1
    assert re.search("broken.*fails to load.*postgres.*aro_open_store", result.output, re.DOTALL)


class Unmarked:
    def aro_redact(self, key, value): ...


class Misspelt:
    @hookimpl
    def aro_redakt(self, key, value): ...


class Redactor:
    @hookimpl
    def aro_redact(self, key, value):
        if key == "order_id":
            raise RuntimeError("The scanner is down.")


@pytest.mark.parametrize(
    ("plugin", "cause"),
    [(Unmarked(), "Unmarked.*@hookimpl"), (Misspelt(), "aro_redakt"), (Redactor, "is a class")],
)
def test_a_plugin_that_would_silently_do_nothing_is_refused(plugin, cause):
    with pytest.raises(AROError, match=cause):
        ARORecorder("shop", plugins=[plugin])


def test_a_failing_observer_harms_neither_the_run_nor_other_observers(caplog):
    class Observer:
        def __init__(self):
            self.heard = set()

        @hookimpl
        def aro_events_committed(self, events):
            self.heard.update(event["type"] for event in events)
            raise RuntimeError("down")

        @hookimpl
        def aro_run_sealed(self, status):
            self.heard.add(status)
            raise RuntimeError("down")

    observers = [Observer(), Observer()]
    assert run(ARORecorder("shop", plugins=observers))["messages"][-1].text.startswith("Refunded")
    assert all({"run_started", "run_finished", "completed"} <= each.heard for each in observers)
    assert "A plugin failed in aro_run_sealed" in caplog.text


def test_a_failing_redactor_stops_the_run():
    with pytest.raises(AROError, match=r"(?i)redact"):
        run(ARORecorder("shop", plugins=[Redactor()]))
    assert count("look_up") == count("refund") == 0


def test_a_failing_store_stops_the_run():
    class Failing(MemoryStore):
        def commit(self, batch):
            if count("look_up") and not healed:
                raise ConnectionError("down")
            return super().commit(batch)

    class Opener:
        @hookimpl
        def aro_open_store(self, url):
            return Failing() if url == "failing://" else None

    healed = False
    with pytest.raises(StoreError):
        run(ARORecorder("shop", store="failing://", plugins=[Opener()]))
    healed = True
    assert count("refund") == 0


def test_plugins_use_only_public_names():
    public = {"langchain_aro", "langchain_aro.store"}
    files = [*ROOT.glob("plugins/*/src/**/*.py"), *TUTORIAL.glob("*.py")]
    imports = [
        node
        for file in files
        for node in ast.walk(ast.parse(file.read_text()))
        if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] == "langchain_aro"
    ]
    assert {node.module for node in imports} == public
    for node in imports:
        assert {alias.name for alias in node.names} <= set(import_module(node.module).__all__)


def test_the_manual_has_every_hook_and_the_tutorial_as_it_is():
    manual = (ROOT / "docs/plugins.md").read_text()
    assert [name for name in dir(hookspecs) if name[:4] == "aro_" and name not in manual] == []
    assert (TUTORIAL / "aro_doubt_log.py").read_text() in manual
    assert (TUTORIAL / "pyproject.toml").read_text() in manual


PROGRAM = """
from langchain_aro import ARORecorder, guarded_tool

@guarded_tool(key="{order_id}", recorder=ARORecorder("shop"))
def refund(order_id: str) -> str:
    '''Refund an order.'''
    raise TimeoutError("The provider did not answer.")

try:
    refund.invoke({"order_id": "A1"})
except TimeoutError:
    pass
"""


@pytest.mark.soak
def test_the_tutorial_plugin_and_ours_work_once_installed_in_a_clean_environment():
    def output(*command):
        environment = os.environ | {"DOUBT_LOG": "doubts.log"}
        done = subprocess.run(command, capture_output=True, text=True, env=environment)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    venv.create("clean", symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": "clean"}))
    # Third-party libraries are linked in, which saves their download. None of ours is.
    for library in Path(sysconfig.get_path("purelib")).iterdir():
        if "langchain_aro" not in library.name:
            (packages / library.name).symlink_to(library)
    pip = sys.executable, "-m", "pip", "-q", "--python", "clean/bin/python"
    output(*pip, "install", "--no-deps", "--no-compile", ROOT, TUTORIAL, *ROOT.glob("plugins/*"))

    listed = json.loads(output("clean/bin/aro", "plugins", "--json"))
    assert [each["name"] for each in listed] == ["console", "doubt-log", "otel", "postgres", "s3"]
    output("clean/bin/python", "-c", PROGRAM)
    assert re.fullmatch(r"\w{32} shop refund\n", output("clean/bin/aro", "doubt-log"))
    assert list(packages.glob("langchain_aro_postgres/migrations/*.sql"))
