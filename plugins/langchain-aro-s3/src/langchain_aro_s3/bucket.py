"""Addresses, clients and reading. boto3 is slow to import, so it waits until it is needed."""

from __future__ import annotations

import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any, BinaryIO

from langchain_aro import UsageError

if TYPE_CHECKING:
    from mypy_boto3_s3 import S3Client

_URL = re.compile(r"s3://([\w.-]+)(?:/([^?]*))?(?:\?versionId=([^&]+))?")


def split(url: str) -> tuple[str, str, str | None]:
    """The bucket, the key and the version."""
    parts = _URL.fullmatch(url)
    if parts is None:  # not quoted, as it may hold credentials
        raise UsageError("An S3 address is s3://bucket/path, with no credentials or options in it.")
    return parts[1], parts[2] or "", parts[3]


def new_client() -> S3Client:
    """Credentials, region and endpoint come from the usual AWS settings."""
    import boto3
    from botocore.config import Config

    limits = Config(
        connect_timeout=5, read_timeout=30, retries={"mode": "standard", "total_max_attempts": 2}
    )
    return boto3.Session().client("s3", config=limits)


@contextmanager
def open_artifact(url: str, client: S3Client | None = None) -> Iterator[BinaryIO]:
    """A stream for `verify_artifact`. Raises `OSError` if the object cannot be fetched."""
    from botocore.exceptions import BotoCoreError, ClientError

    bucket, key, version = split(url)
    which: dict[str, Any] = {"VersionId": version} if version else {}
    # Fetched whole, so that a broken download is never mistaken for a broken artifact.
    with tempfile.TemporaryFile() as copy:
        try:
            body = (client or new_client()).get_object(Bucket=bucket, Key=key, **which)["Body"]
            with closing(body):
                shutil.copyfileobj(body, copy)
        except (BotoCoreError, ClientError, ValueError) as error:
            raise OSError(f"Cannot fetch {url}: {error}") from error
        copy.seek(0)
        yield copy
