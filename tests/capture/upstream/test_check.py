"""A LangChain or LangGraph that has changed under us is refused."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest
from langchain_core.tools import BaseTool
from langgraph.graph import state
from langgraph.pregel import _runner

import langchain_aro
from langchain_aro import UsageError
from langchain_aro.capture.upstream import bodies, positions
from langchain_aro.capture.upstream.check import check_libraries

check = check_libraries.__wrapped__


def test_a_renamed_body_is_refused(monkeypatch):
    monkeypatch.delattr(BaseTool, "_to_args_and_kwargs")
    with pytest.raises(UsageError, match=r"langgraph \d.*BaseTool._to_args_and_kwargs"):
        check()


def test_a_renamed_channel_is_refused(monkeypatch):
    monkeypatch.setattr(state, "_CHANNEL_BRANCH_TO", "route:{}")
    with pytest.raises(UsageError, match="where a node sends its graph"):
        check()


def test_other_tags_are_refused(monkeypatch):
    monkeypatch.setattr(positions, "_STRUCTURAL", ("link:",))
    with pytest.raises(UsageError, match="tags"):
        check()


def test_a_renamed_runner_of_async_tasks_is_refused(monkeypatch):
    monkeypatch.delattr(_runner, "arun_with_retry")
    with pytest.raises(UsageError, match="arun_with_retry"):
        check()


@pytest.mark.parametrize(
    ("module", "name"),
    [("_internal._constants", "CONFIG_KEY_CALL"), ("pregel._loop", "AsyncPregelLoop")],
)
def test_a_private_name_that_has_gone_is_refused_on_import(module, name):
    code = (
        f"import langgraph.pregel, langgraph.{module} as module; del module.{name}\n"
        "from langchain_aro import ARORecorder"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    last_line = done.stderr.splitlines()[-1]
    assert "UsageError: This release of langchain-aro cannot protect runs" in last_line
    assert name in last_line


def test_only_upstream_names_the_private_methods_of_a_tool_or_model():
    private = {name for cls in bodies.REQUIRED for name in vars(cls) if name[0] == "_" != name[1]}
    capture = Path(langchain_aro.__file__).parent / "capture"

    def name_in(node):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self":
            return node.attr
        return node.value if isinstance(node, ast.Constant) else None

    folders = {
        path.parent.name
        for path in capture.rglob("*.py")
        if any(name_in(node) in private for node in ast.walk(ast.parse(path.read_text())))
    }
    assert folders == {"upstream"}
