"""The destination: one object for each run, which only a later state of that run replaces."""

from __future__ import annotations

import os
from base64 import b64encode
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

import msgspec

from langchain_aro import UsageError, hookimpl
from langchain_aro_s3.bucket import new_client, split

if TYPE_CHECKING:
    from mypy_boto3_s3 import S3Client

    from langchain_aro import Statement

_RACES = 5


class _Erasures(msgspec.Struct):
    withholdings: list[msgspec.Raw] = []


class S3Archive:
    """Keeps each sealed run at `<url>/<project>/<run id>.json`.

    With `lock_days`, Object Lock holds each copy for that long: in `lock_mode` GOVERNANCE, the
    default, or COMPLIANCE. `client` is a boto3 client to use instead of the usual AWS settings.
    """

    def __init__(
        self,
        url: str,
        *,
        lock_days: float | None = None,
        lock_mode: str | None = None,
        client: S3Client | None = None,
    ) -> None:
        self._bucket, prefix, _ = split(url)
        self._prefix = f"{prefix.strip('/')}/".lstrip("/")
        self.name = f"s3://{self._bucket}/{self._prefix}".rstrip("/")
        self._lock_mode = (lock_mode or "GOVERNANCE").upper()
        if self._lock_mode not in ("GOVERNANCE", "COMPLIANCE"):
            raise UsageError(f"The lock mode is GOVERNANCE or COMPLIANCE, not {lock_mode!r}.")
        if (lock_mode or lock_days is not None) and not 0 < (lock_days or 0) <= 36500:
            raise UsageError("Object Lock needs a number of days, above 0 and up to 36500.")
        self._lock_for = timedelta(days=lock_days) if lock_days else None
        self._given_client = client
        self._clients: dict[int, S3Client] = {}

    @hookimpl
    def aro_destination(self) -> S3Archive:
        return self

    @property
    def _client(self) -> S3Client:
        pid = os.getpid()  # a forked child must not write to its parent's sockets
        if pid not in self._clients:
            self._clients[pid] = self._given_client or new_client()
        return self._clients[pid]

    def send(self, artifact: Path, statement: Statement) -> list[str]:
        header, content = statement.header, artifact.read_bytes()
        key = f"{self._prefix}{quote(header.project, safe='')}/{header.run_id}.json"
        erasures = len(msgspec.json.decode(content, type=_Erasures).withholdings)
        self._store(key, content, (statement.seq, erasures))
        return self._remove_older(key) if erasures else []

    def _store(self, key: str, content: bytes, age: tuple[int, int]) -> None:
        """`age` is the seal's place in the log and the number of erasures, which only grow."""
        from botocore.exceptions import ClientError

        digest = sha256(content).digest()
        notes = {"sha256": digest.hex(), "seq": str(age[0]), "erasures": str(age[1])}
        options: dict[str, Any] = {"ChecksumSHA256": b64encode(digest).decode(), "Metadata": notes}
        if self._lock_for:
            options["ObjectLockMode"] = self._lock_mode
            options["ObjectLockRetainUntilDate"] = datetime.now(UTC) + self._lock_for
        for _ in range(_RACES):
            condition = self._condition(key, notes["sha256"], age)
            if condition is None:
                return
            try:
                self._client.put_object(
                    Bucket=self._bucket,
                    Key=key,
                    Body=content,
                    ContentType="application/json",
                    **condition,
                    **options,
                )
                return
            except ClientError as error:
                # Another writer was quicker, or our own request was sent twice: look again.
                if _status(error) not in (409, 412):
                    raise
        raise OSError(f"Other writers keep changing {key}.")

    def _condition(self, key: str, digest: str, age: tuple[int, int]) -> dict[str, Any] | None:
        """What a write must find there, or `None` if this copy or a later one has arrived."""
        from botocore.exceptions import ClientError

        try:
            stored = self._client.head_object(Bucket=self._bucket, Key=key)
        except ClientError as error:
            if _status(error) != 404:
                raise
            return {"IfNoneMatch": "*"}
        notes = {name.lower(): value for name, value in stored["Metadata"].items()}
        stored_age = int(notes.get("seq", -1)), int(notes.get("erasures", 0))
        if notes.get("sha256") == digest or stored_age > age:
            return None
        return {"IfMatch": stored["ETag"]}

    def _remove_older(self, key: str) -> list[str]:
        """Delete the earlier versions of an erased run, and list those that the bucket keeps."""
        from botocore.exceptions import ClientError

        pages = self._client.get_paginator("list_object_versions")
        older = [
            version["VersionId"]
            for page in pages.paginate(Bucket=self._bucket, Prefix=key)
            for version in page.get("Versions", ())
            if version["Key"] == key and not version["IsLatest"]
        ]
        kept = []
        for version_id in older:
            try:
                self._client.delete_object(Bucket=self._bucket, Key=key, VersionId=version_id)
            except ClientError as error:
                if _status(error) not in (400, 403):
                    raise
                kept.append(f"s3://{self._bucket}/{key}?versionId={version_id}")
        return kept


def _status(error: Any) -> int:
    return int(error.response["ResponseMetadata"]["HTTPStatusCode"])
