"""Past a limit a file is refused, and below it memory stays small: each under a real cap."""

import subprocess
import sys
import tracemalloc

import pytest

from langchain_aro.artifact.checking import content
from langchain_aro.artifact.encoding import read
from langchain_aro.artifact.faults import ArtifactError
from langchain_aro.artifact.verify import verify_artifact
from tests.artifact.runs import Run

CAPPED = """
import resource, sys
from langchain_aro.artifact.verify import verify_artifact
resource.setrlimit(resource.RLIMIT_DATA, (300 << 20, 300 << 20))
report = verify_artifact(sys.argv[1])
print(report.status, *report.errors)
"""


def capped(path):
    command = [sys.executable, "-c", CAPPED, path]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def sparse(path, start, size):
    with path.open("wb") as file:
        file.write(start)
        file.truncate(size)
    return path


def test_a_huge_document_is_refused_unread(tmp_path):
    path = sparse(tmp_path / "big.json", b'{"events":[', read.MAX_DOCUMENT_BYTES + 1)
    assert "at most 1,073,741,824 bytes" in capped(path)


def test_an_endless_line_is_refused(run, tmp_path):
    path = run.write(tmp_path / "run.jsonl")
    sparse(path, path.read_bytes().splitlines(keepends=True)[0], 8 * read.MAX_LINE_BYTES)
    assert "at most 134,217,728 bytes" in capped(path)


@pytest.mark.parametrize("place", [b'"x":null', b'"name":"step"', b'"project":"shop"'])
def test_endless_nesting_is_refused(artifact, place):
    deep = place + b',"y":' + b"[" * 1_000_000 + b"]" * 1_000_000
    artifact.write_bytes(artifact.read_bytes().replace(place, deep, 1))
    assert "nested too deeply" in verify_artifact(artifact).errors[0]


def test_400_levels_are_read(path):
    run, value = Run(), []
    for _ in range(400):
        value = [value]
    run.add("custom", data=run.value(value))
    path.write_bytes(run.write(path).read_bytes().replace(b"[[", b"[ ["))
    assert verify_artifact(path).ok


def test_no_file_is_written_that_could_not_be_read(run, path, monkeypatch):
    monkeypatch.setattr("langchain_aro.artifact.encoding.write.MAX_DOCUMENT_BYTES", 1000)
    monkeypatch.setattr("langchain_aro.artifact.encoding.write.MAX_LINE_BYTES", 100)
    with pytest.raises(ArtifactError, match="Use 'json"):
        run.write(path)
    assert not path.exists()


def test_json_lines_stream(tmp_path, monkeypatch):
    monkeypatch.setattr(content, "_SPOOL_MEMORY", 1 << 18)
    run = Run()
    by = run.value("finance")
    for number in range(200):
        run.add("custom", data=run.value(f"{number}" + "x" * 100_000))
    run.add("effect", call="c", tool="refund", action="asserted", by=by)
    tracemalloc.start()
    report = verify_artifact(run.write(tmp_path / "run.jsonl"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert report.conduct.effects[0].settled_by == "finance"
    assert peak < 4_000_000


@pytest.mark.parametrize("double", [lambda r: [r, r], lambda r: {"a": r, "b": r}, None])
def test_references_that_unfold_without_end_are_cut(tmp_path, double):
    run = Run()
    node = run.value({"$seq": ["x" * 1000]})
    for level in range(200):
        part = {"$slice": [node["$ref"], 0, 2 ** min(level, 21)]}
        node = run.value(double(node) if double else {"$seq": [part, part]})
    for call in range(200):
        run.add("effect", call=str(call), tool="refund", action="started", args=node)
    assert capped(run.write(tmp_path / "run.json")) == "verified\n"
