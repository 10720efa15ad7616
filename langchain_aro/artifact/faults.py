"""The two ways in which evidence can be bad."""

from typing import ClassVar, Literal

from langchain_aro.errors import AROError


class ArtifactError(AROError):
    """Evidence cannot be read, written or believed. `event` is the first bad one, if known."""

    status: ClassVar[Literal["malformed", "tampered"]] = "malformed"

    def __init__(self, message: str, event: int | None = None) -> None:
        super().__init__(message)
        self.event = event


class TamperedError(ArtifactError):
    """Evidence is well formed, but it is not what was signed."""

    status = "tampered"
