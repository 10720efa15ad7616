"""Thousands of seeded changes to a real artifact: the meaning decides, and never the spelling."""

import copy
import io
import json
import random
from collections import Counter

import pytest
import rfc8785

from langchain_aro.artifact.amend import header_of, withhold_in_file
from langchain_aro.artifact.checking.examine import examine
from langchain_aro.artifact.encoding.read import open_artifact
from langchain_aro.artifact.signing.keyring import load_signer
from langchain_aro.artifact.verify import policy_of
from langchain_aro.artifact.withholding import sign_withholding
from tests.artifact.runs import load, objects

FORMATS = ["json", "jsonl"]


@pytest.fixture
def document(recorded):
    """A resumed run with a value withheld, so that it has every signed member."""
    statement = sign_withholding(
        header_of(recorded), [0], action="withheld", by="legal", reason="", signer=load_signer()
    )
    withhold_in_file(recorded, statement)
    return load(recorded)


@pytest.fixture
def check(document):
    policy = policy_of()
    return lambda data: examine(open_artifact(io.BytesIO(data)), policy).report


def compact(document, format):
    texts = (json.dumps(o, ensure_ascii=False, separators=",:") for o in objects(document, format))
    return "\n".join(texts).encode()


def places(node, path=()):
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield (*path, key)
            yield from places(node[key], (*path, key))


def mutated(node, path, rng):
    node, (key, *rest) = copy.copy(node), path
    if rest:
        node[key] = mutated(node[key], rest, rng)
        return node
    old, choice = node[key], rng.randrange(5)
    if choice == 0:
        del node[key]
    elif choice == 1 and isinstance(node, list):
        node.insert(rng.randrange(len(node)), old)
    elif choice == 1:
        node[key + "x"] = old
    elif choice == 2:
        other = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
        node[key], node[other] = node[other], old
    elif choice == 3 and isinstance(old, str) and old:
        at = rng.randrange(len(old))
        node[key] = old[:at] + rng.choice("0aZ é") + old[at + 1 :]
    elif choice == 3 and type(old) in (int, float):
        node[key] = old + rng.choice([1, -1, 0.5])
    else:
        node[key] = rng.choice([None, True, 0, "", [], {}, [old]])
    return node


@pytest.mark.parametrize("format", FORMATS)
def test_every_change_of_meaning_is_caught(document, check, format):
    rng, statuses = random.Random(format), Counter()
    inside = [path for path in places(document) if path[0] == "events" and len(path) > 1]
    around = [path for path in places(document) if path[0] != "events"]
    original = compact(document, format)
    while statuses.total() < 1500:
        path = rng.choice(around if rng.random() < 0.3 else inside)
        changed = mutated(document, path, rng)
        if not isinstance(changed["events"], list) or compact(changed, format) == original:
            continue
        report = check(compact(changed, format))
        assert not report.ok, path
        if path[0] == "events" and len(path) > 2 and report.status != "incomplete":
            assert report.first_bad_event == path[1], path
        statuses[report.status] += 1
    assert statuses.keys() >= {"tampered", "malformed", "incomplete"}


@pytest.mark.parametrize("format", FORMATS)
def test_no_damaged_byte_changes_what_verifies(document, check, format):
    rng, original = random.Random(format), compact(document, format)
    meaning = rfc8785.dumps(objects(document, format))
    for _ in range(1000):
        at = rng.randrange(len(original))
        data = original[:at] + rng.randbytes(rng.randrange(2)) + original[at + rng.randrange(2) :]
        if data != original and check(data).ok:
            texts = [data] if format == "json" else data.strip().splitlines()
            parsed = rfc8785.dumps([json.loads(text) for text in texts if text.strip()])
            assert parsed.translate(BASE64_ALPHABETS) == meaning.translate(BASE64_ALPHABETS)


BASE64_ALPHABETS = bytes.maketrans(b"-_", b"+/")


def respelled(node, rng, gap):
    """The same JSON, with other key order, spacing, escapes and spelling of numbers."""
    if isinstance(node, dict):
        keys = rng.sample(list(node), len(node))
        members = (f"{respelled(k, rng, gap)}:{gap}{respelled(node[k], rng, gap)}" for k in keys)
        return "{" + gap + f",{gap}".join(members) + "}"
    if isinstance(node, list):
        return "[" + f"{gap},".join(respelled(item, rng, gap) for item in node) + gap + "]"
    if type(node) in (int, float):
        return rng.choice([repr(node), repr(float(node)), f"{node:.17e}", f"{node:.17E}"])
    if isinstance(node, str) and node[:1].isascii() and node and rng.random() < 0.2:
        return f'"\\u{ord(node[0]):04X}' + json.dumps(node[1:])[1:].replace("/", "\\/")
    return json.dumps(node, ensure_ascii=rng.random() < 0.5)


@pytest.mark.parametrize("format", FORMATS)
def test_every_rewrite_that_keeps_the_meaning_verifies(document, check, format):
    rng, expected = random.Random(format), check(compact(document, format))
    assert expected.ok
    gaps = ["", " ", "\t", "\n  "]
    # Each part is spelled a few ways once, and each rewrite draws its own mixture of them.
    parts = objects(document, "jsonl")
    spellings = {g: [[respelled(p, rng, g) for _ in range(5)] for p in parts] for g in gaps}
    for _ in range(1000):
        header, *events, trailer = map(rng.choice, spellings[rng.choice(gaps)])
        text = "\n".join([header, *events, trailer])
        if format == "json":
            members = [header[1:-1], '"events":[' + ",\n".join(events) + "]", trailer[1:-1]]
            text = "{" + ",".join(rng.sample(members, 3)) + "}"
        text = (text + rng.choice(["", "\n", "\n\n"])).replace("\n", rng.choice(["\n", "\r\n"]))
        assert check(text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))) == expected
