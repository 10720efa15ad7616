"""Each page's Python examples run, in order, as one script, and print what the page says.

A `text` block that follows an example, after a sentence with the word "prints", is that example's
whole output. In it, `...` stands for anything. An example with no such block must print nothing.
`<!-- no-run -->` above an example skips it.
"""

import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.sampling import sampled

ROOT = Path(__file__).parents[1]
MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
PAGES = [*MANUAL, *sorted(ROOT.glob("plugins/*/README.md"))]
TUTORIAL = ROOT / "docs/tutorial.md"  # its files and commands are run by test_tutorial.py
SCRIPTS = [page for page in PAGES if page != TUTORIAL]
BETWEEN_EXAMPLES = "<next example>\n"


class Block(NamedTuple):
    """A fenced block, with the prose between it and the block before."""

    prose: str
    language: str
    text: str

    @property
    def runs(self):
        return not self.prose.endswith("<!-- no-run -->\n")

    @property
    def is_output(self):
        return self.language == "text" and "prints" in self.prose.strip().split("\n\n")[-1]


def blocks_in(page):
    fence = r"(.*?)^```(\w*)\n(.*?)^```$"
    return [Block(*found) for found in re.findall(fence, page.read_text(), re.DOTALL | re.M)]


def examples_in(page):
    """Each example's code, with the output that the page shows for it."""
    return [
        (block.text, after.text if after.is_output else "")
        for block, after in pairwise([*blocks_in(page), Block("", "", "")])
        if block.language == "python" and block.runs
    ]


def matches(shown, printed):
    def tidy(text):
        return "\n".join(line.rstrip() for line in text.strip().splitlines())

    pattern = ".*".join(map(re.escape, tidy(shown).split("...")))
    return re.fullmatch(pattern, tidy(printed), re.DOTALL) is not None


def name_of(page):
    return str(page.relative_to(ROOT))


@pytest.mark.parametrize(
    "page",
    sampled(
        [(page,) for page in SCRIPTS if examples_in(page)],
        [(ROOT / "README.md",), (ROOT / "docs/guard.md",)],
    ),
    ids=name_of,
)
def test_examples_print_what_the_page_shows(page):
    examples = examples_in(page)
    separator = f"\nprint({BETWEEN_EXAMPLES!r}, end='')\n"
    Path("page.py").write_text(separator.join(code for code, _ in examples))
    command = [sys.executable, "-u", "page.py"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr

    for (_, shown), printed in zip(examples, done.stdout.split(BETWEEN_EXAMPLES), strict=True):
        assert matches(shown, printed), f"The page shows:\n{shown}\nIt printed:\n{printed}"


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_no_example_ends_in_assert(page):
    endings = [code.splitlines()[-1].strip() for code, _ in examples_in(page)]
    assert [line for line in endings if line.startswith("assert ")] == []


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_index_lists_every_page():
    index = ROOT / "docs/README.md"
    linked = {index.parent / link for link in re.findall(r"\]\((.*?)\)", index.read_text())}
    assert set(ROOT.glob("docs/**/*.md")) - linked == {index}


def test_the_reference_has_every_public_name():
    import langchain_aro

    reference = (ROOT / "docs/api.md").read_text()
    assert [name for name in langchain_aro.__all__ if f"`{name}" not in reference] == []


def test_the_manual_stays_short():
    assert sum(len(page.read_text().split()) for page in MANUAL) <= 30_000
