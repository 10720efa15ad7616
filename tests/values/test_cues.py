"""The scan for cues: with and without Hyperscan, and what the package then needs to install."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from langchain_aro.values.secrets.commands import COMMANDS
from langchain_aro.values.secrets.cues import HyperscanCues, PortableCues
from langchain_aro.values.secrets.named import NAMED
from langchain_aro.values.secrets.shapes import SHAPES
from tests.values.corpus import Parts, forms, tuned


def test_both_scans_find_the_same_cues():
    patterns = [finder.cue.encode() for finder in (*SHAPES, *COMMANDS, *NAMED)]
    cases = [form for case in tuned.SECRETS + tuned.ORDINARY for form in forms(case(Parts(0)))]
    text = "\n".join(case for case in cases if isinstance(case, str)).encode("ascii", "replace")
    cues = sorted(HyperscanCues(patterns).find(text))
    assert len(cues) > 500
    assert sorted(PortableCues(patterns).find(text)) == cues


def test_secrets_are_masked_without_hyperscan():
    program = (
        "import sys; sys.modules['hyperscan'] = None;"
        "from langchain_aro.values.redact import scrub; print(scrub('run --password hunter2 now'))"
    )
    shown = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert shown == "run --password [REDACTED] now\n"


@pytest.mark.parametrize(
    ("platform", "machine", "has_wheel"),
    [
        ("linux", "x86_64", True),
        ("linux", "aarch64", True),
        ("darwin", "arm64", True),
        ("win32", "AMD64", True),
        ("win32", "ARM64", False),
        ("linux", "armv7l", False),
        ("linux", "ppc64le", False),
        ("freebsd14", "amd64", False),
    ],
)
def test_hyperscan_is_required_only_where_it_has_a_wheel(platform, machine, has_wheel):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    (needed,) = [Requirement(each) for each in project["dependencies"] if "hyperscan" in each]
    environment = {"sys_platform": platform, "platform_machine": machine}
    assert needed.marker.evaluate(environment) is has_wheel
