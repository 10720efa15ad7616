"""Names that load on first use are those that a type checker sees."""

import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest


@pytest.mark.parametrize("name", ["", ".aetheris", ".testing"])
def test_each_public_name_loads_from_where_it_is_declared(name):
    package = import_module(f"langchain_aro{name}")
    homes = {
        alias.name: node.module
        for node in ast.walk(ast.parse(Path(package.__file__).read_text()))
        if isinstance(node, ast.ImportFrom) and node.module not in ("typing", "langchain_aro._lazy")
        for alias in node.names
    }
    assert sorted(homes) == sorted(package.__all__)
    for public, home in homes.items():
        assert getattr(package, public) is getattr(import_module(home), public)
    assert not hasattr(package, "no_such_name")


def test_serving_without_the_extra_names_it():
    code = (
        "import sys; sys.modules['starlette'] = None\n"
        "from langchain_aro.aetheris import AetherisClient\n"
        "from langchain_aro.aetheris import serve_ingest"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "serve_ingest needs starlette" in done.stderr
    assert "`server` extra" in done.stderr
