"""Every file and name on the architecture page exists."""

import re
from functools import reduce
from importlib import import_module
from pathlib import Path

from langchain_aro.store import Kind

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/architecture.md").read_text()


def exists(mention):
    path, _, name = mention.partition(":")
    if name:
        module = import_module("langchain_aro." + path.removesuffix(".py").replace("/", "."))
        found = reduce(lambda outer, part: getattr(outer, part, None), name.split("."), module)
        return (
            found is not None and getattr(found, "__module__", module.__name__) == module.__name__
        )
    if mention.startswith("make "):
        return f"\n{mention.removeprefix('make ')}:" in (ROOT / "Makefile").read_text()
    if mention.isalpha():
        return mention in list(Kind)
    return (ROOT / "langchain_aro" / path).exists() or (ROOT / path).exists()


def test_all_that_it_mentions_exists():
    mentions = re.findall(r"`([^`]+)`", PAGE)
    assert len(mentions) > 40
    assert [mention for mention in mentions if not exists(mention)] == []


def test_it_says_where_each_guarantee_is_enforced():
    promised = re.findall(r"^(\d+)\. \*\*", (ROOT / "docs/guarantees.md").read_text(), re.MULTILINE)
    assert set(re.findall(r"\*\*guarantee (\d+)\*\*", PAGE)) == set(promised) != set()
