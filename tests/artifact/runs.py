"""Runs built event by event, with the `rfc8785` package and not our encoder making the bytes."""

import json
import os
import uuid
from hashlib import sha256

import rfc8785

from langchain_aro.artifact.encoding.write import artifact_blocks
from langchain_aro.artifact.files import write_output
from langchain_aro.artifact.seal import seal
from langchain_aro.artifact.signing.keyring import load_signer
from langchain_aro.artifact.transcript import Header, Transcript, bare


class Run:
    def __init__(self, run_id=None, project="shop"):
        self.header = Header(project, run_id or str(uuid.uuid4()), "2027-01-02T12:00:00Z")
        self.transcript = Transcript(self.header)
        self.lines = []
        self.sealed = None
        self.value_count = 0
        self._fresh = []

    def value(self, content):
        """A reference to a new value, which the next event introduces."""
        self._fresh.append([os.urandom(16).hex(), content])
        self.value_count += 1
        return {"$ref": self.value_count - 1}

    def add(self, kind, **payload):
        event = {"type": kind, "timestamp": "2027-01-02T12:00:01Z", "payload": payload}
        if self._fresh:
            event["digests"] = [sha256(rfc8785.dumps(pair)).hexdigest() for pair in self._fresh]
            event["values"], self._fresh = self._fresh, []
        self.lines.append(rfc8785.dumps(event))
        self.transcript.extend([bare(self.lines[-1])])
        return len(self.lines) - 1

    def fill(self, count=10):
        for number in range(count):
            data = {"amount": 600 + number, "rate": 0.25, "to": f"Zoë 北京 🙂 {number}", "x": None}
            self.add("custom", name="step", number=number, data=self.value(data))
        return self

    def seal(self, previous=None, *, signer=None, status="completed", log_id="log-1"):
        self.sealed = seal(
            self.transcript,
            status=status,
            signer=load_signer(signer),
            log_id=log_id,
            previous=previous,
            supersedes=self.sealed,
        )
        return self.sealed

    def write(self, path, lines=None, **options):
        options.setdefault("format", path.suffix[1:])
        blocks = artifact_blocks(self.sealed or self.seal(), lines or self.lines, **options)
        write_output(path, blocks)
        return path


HEADER = ("version", "project", "run_id", "created_at")


def load(path):
    """An artifact in either format, as one document."""
    if path.suffix == ".json":
        return json.loads(path.read_bytes())
    header, *events, trailer = map(json.loads, path.read_bytes().splitlines())
    return {**header, "events": events, **trailer}


def objects(document, format):
    """The JSON texts of a document: one, or one per line."""
    if format == "json":
        return [document]
    trailer = {k: v for k, v in document.items() if k not in (*HEADER, "events")}
    return [{k: document[k] for k in HEADER if k in document}, *document["events"], trailer]


def edit(path, change):
    document = load(path)
    change(document)
    path.write_text("\n".join(map(json.dumps, objects(document, path.suffix[1:]))))
    return path
