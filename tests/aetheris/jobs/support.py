import json
import re
import subprocess
import sys
import time
from pathlib import Path
from tempfile import mktemp

from langchain_aro.aetheris import AetherisClient


def eventually(look):
    for _ in range(6000):
        if found := look():
            return found
        time.sleep(0.02)
    raise AssertionError("it never happened")


def reaches(client, job, status):
    return eventually(lambda: (now := client.get_job(job.id)).status == status and now)


class Process(subprocess.Popen):
    """`aro serve`, on a free port."""

    def __init__(self, *args):
        self.log = Path(mktemp(".log", dir="."))
        command = [sys.executable, "-m", "langchain_aro.cli", "serve", "--port", "0", *args]
        with self.log.open("w") as log:
            super().__init__(command, stderr=log)

    def __enter__(self):
        def listening():
            assert self.poll() is None, self.log.read_text()
            return re.search(r"Listening on (\S+)\n", self.log.read_text())

        self.url = eventually(listening)[1]
        self.client = AetherisClient(self.url)
        return self

    def __exit__(self, *_):
        self.client.close()
        self.die()

    def die(self):
        self.kill()
        self.wait()


def write_config(path="api.yaml", **agents):
    """Each agent is given as its `external` block. JSON is YAML."""
    blocks = {id: {"type": "external_http", "external": block} for id, block in agents.items()}
    Path(path).write_text(json.dumps({"agents": {"agents": blocks}}))
    return path
