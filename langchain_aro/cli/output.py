"""`-o -`, which sends a file to standard output."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click

STDOUT = "-"


@contextmanager
def output_path(output: str) -> Iterator[Path]:
    """Where to write. Standard output gets a file only once it is whole."""
    if output != STDOUT:
        yield Path(output)
        return
    if sys.stdout.isatty():  # Recorded text could steer it.
        raise click.UsageError("-o - needs a pipe or a redirection, not a terminal.")
    with TemporaryDirectory() as folder:
        yield (path := Path(folder, "output"))
        with path.open("rb") as file:
            shutil.copyfileobj(file, sys.stdout.buffer)
        sys.stdout.flush()
