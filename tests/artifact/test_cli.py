import json
import os
import subprocess
import sys
import uuid

import pytest

from langchain_aro.cli.terminal import safe, shorten
from tests.artifact.runs import Run, edit

HOSTILE = "\x1b]0;owned\x07\x9b2J\r\nfake: verified\u202e"


def test_the_exit_code_is_zero_only_if_all_are_ok(aro, artifact, tmp_path):
    bad = edit(Run().fill().write(tmp_path / "bad.json"), lambda d: d["events"].pop(3))
    assert aro("verify", artifact).exit_code == 0
    assert aro("verify", "-", input=artifact.read_bytes()).exit_code == 0
    assert aro("verify", artifact, "--run", "other").exit_code == 1
    result = aro("verify", bad, tmp_path / "none", artifact)
    assert result.exit_code == 1
    for words in ("tampered", "Event 3", "malformed", "verified"):
        assert words in result.output


def test_the_start_of_an_id_is_refused_and_is_no_verdict(aro, path):
    run_id = str(uuid.uuid4())
    Run(run_id).fill().write(path)
    for length in range(4, len(run_id)):
        result = aro("verify", path, "--run", run_id[:length])
        assert result.exit_code == 2
        assert "only the start of an id" in result.output
    assert aro("verify", path, "--run", run_id).exit_code == 0
    assert ": tampered" in aro("verify", path, "--run", uuid.uuid4()).output


def test_json_output(aro, artifact):
    report = json.loads(aro("verify", artifact, "--json").stdout)
    assert report.items() >= {"ok": True, "event_count": 10, "withheld": 0}.items()
    assert json.loads(aro("verify", artifact, artifact, "--json").stdout) == [report, report]


def test_recorded_text_cannot_steer_the_terminal(aro, path):
    run = Run(HOSTILE, HOSTILE)
    text = run.value(HOSTILE)
    run.add("effect", call=HOSTILE, tool=HOSTILE, action="approved", args=text, by=text, note=text)
    run.write(path)
    for options in ([], ["--json"], ["--project", "other"]):
        lines = aro("verify", path, *options).output.split("\n")
        assert all(line.isprintable() and not line.startswith("fake") for line in lines)
    assert safe("Zoë 北京\n") == "Zoë 北京\\n"
    assert shorten("x" * 11, 10) == "xxxxxxx..."


@pytest.mark.parametrize("whole_folder", [False, True])
def test_verify_is_light_and_the_same_in_any_locale(path, whole_folder):
    Run(project="北京 🙂").fill().write(path)
    script = (
        "import atexit, sys; from langchain_aro.cli import main;"
        "atexit.register(lambda: print(*sys.modules, file=sys.stderr)); main()"
    )
    env = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": "latin-1"}
    words = ["log", "verify", path.parent] if whole_folder else ["verify", path]
    command = [sys.executable, "-c", script, *words]
    result = subprocess.run(command, env=env, check=True, capture_output=True, text=True)
    assert "verified" in result.stdout
    heavy = {"langchain_core", "pluggy", "pydantic", "rich", "jinja2", "httpx", "sqlite3"}
    assert not heavy & set(result.stderr.split())
