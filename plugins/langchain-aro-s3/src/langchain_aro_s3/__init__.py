"""Archives sealed runs to the bucket that `ARO_S3_URL` names, and opens `s3://` artifacts."""

import os
from contextlib import AbstractContextManager
from typing import BinaryIO

from langchain_aro import UsageError, hookimpl
from langchain_aro_s3.archive import S3Archive
from langchain_aro_s3.bucket import open_artifact

__all__ = ["S3Archive", "open_artifact"]


@hookimpl
def aro_destination() -> S3Archive | None:
    url, days = os.environ.get("ARO_S3_URL"), os.environ.get("ARO_S3_LOCK_DAYS")
    if not url:
        return None
    if days and not days.isdecimal():
        raise UsageError(f"ARO_S3_LOCK_DAYS is a whole number of days, not {days!r}.")
    mode = os.environ.get("ARO_S3_LOCK_MODE")
    return S3Archive(url, lock_days=int(days) if days else None, lock_mode=mode or None)


@hookimpl
def aro_open_artifact(url: str) -> AbstractContextManager[BinaryIO] | None:
    return open_artifact(url) if url.startswith("s3://") else None
