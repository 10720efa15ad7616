"""Follows the tutorial as a reader does: saves its files, types its commands, and clicks."""

import os
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from tests.console.test_browser import ARO, browser, press, running  # noqa: F401
from tests.test_docs import TUTORIAL, blocks_in, matches

pytestmark = pytest.mark.soak


def save(block):
    """A block is a whole file, named in its first line, or takes the place of a line of app.py."""
    if named := re.match(r"# (\w+\.py)\n", block.text):
        Path(named[1]).write_text(block.text)
        return
    start = re.search(r"begins\s+with\s+`(.*?)`", block.prose)[1]
    edited, count = re.subn(rf"^{start}.*\n", block.text, Path("app.py").read_text(), flags=re.M)
    assert count == 1
    Path("app.py").write_text(edited)


def shell(commands):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        ["sh", "-c", commands],
        env=os.environ | {"PATH": path, "PYTHONUNBUFFERED": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=120,
    ).stdout


def approve_in_the_console(page):
    with running(*ARO, "console", "--port", "0", "--no-browser") as link:
        page.goto(link)
        press(page, "Approve")
        with page.expect_navigation():
            press(page, "Approve", within="dialog:popover-open")


def test_each_step_prints_what_the_tutorial_shows(browser):  # noqa: F811
    printed = ""
    for block, after in pairwise(block for block in blocks_in(TUTORIAL) if block.runs):
        if block.language == "python":
            save(block)
        elif block.text == "aro console\n":
            approve_in_the_console(browser.new_page())
        elif block.language == "sh":
            doubt = re.search(r"aro resolve (\w+)", printed)
            printed = shell(block.text.replace(" ID ", f" {doubt[1]} ") if doubt else block.text)
            assert after.is_output
            assert matches(after.text, printed), printed
