"""Writes this release's PostgreSQL fixture: `python -m tests.store.released.dump`.

Run it after `tests.released.shop`, whose signing key it uses. The files that it makes never change.
"""

import os
import shutil
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from langchain_aro import ARORecorder, __version__
from tests.released import shop
from tests.store.servers import Postgres
from tests.support import ROOT


def write(path):
    os.chdir(tempfile.mkdtemp())
    shutil.copytree(ROOT / "tests/released" / __version__ / "home", "home")
    with Postgres() as server:
        os.environ.update(ARO_HOME=str(Path("home").resolve()), ARO_STORE=server.url())
        recorder = ARORecorder("shop")
        with closing(recorder.store):
            shop.fill(recorder)
        server.sql("DELETE FROM aro.claims WHERE kind = 'export'")  # the writer's own paths
        pg_dump = Path(server.program).resolve().with_name("pg_dump")
        dump = subprocess.check_output(
            [pg_dump, "--inserts", "--no-owner", server.url()], text=True
        )
    lines = dump.splitlines(keepends=True)
    path.write_text("".join(line for line in lines if not line.startswith(("\\", "--"))))


if __name__ == "__main__":
    write(Path(__file__).resolve().with_name(f"postgres-{__version__}.sql"))
