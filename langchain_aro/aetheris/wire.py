"""The messages that pass between the runtime, its clients and its agents."""

import json
from enum import StrEnum
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationError,
    model_validator,
)

DEFAULT_URL = "http://localhost:8080"
JOB_PREFIX = "job/"
"""Before an agent's id, it names the wrapper of that agent's jobs."""
OUTER_CALL = "external_agent_call"
"""The id of the one node that a black-box job has."""
FINISH_PATH = "/aetheris/jobs/{job_id}/finish"
"""Takes a PUT, since another maker's agent may run on a POST to any path."""


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be blank")
    return text


Text = Annotated[str, AfterValidator(_not_blank)]
# Go writes an empty map as null.
Object = Annotated[dict[str, Any], BeforeValidator(lambda value: {} if value is None else value)]


class Message(BaseModel):
    """Members that a newer runtime adds are kept."""

    model_config = ConfigDict(extra="allow")


class AgentReply(Message):
    """What an agent sends back. Go reads the names of members in any letter case."""

    @model_validator(mode="before")
    @classmethod
    def _in_lower_case(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {name.lower(): value for name, value in given.items()}


class Envelope(Message):
    """What a black-box agent is sent. Under `sse_legacy` it has no `metadata`."""

    message: Text
    session_id: str = ""
    metadata: Object = {}


class NodeCall(Message):
    """What a `remote_callable` node is sent."""

    job_id: Text
    node_id: str = ""
    session_id: str = ""
    input: Object = {}
    prior_results: Object = {}
    metadata: Object = {}


class JobStatus(StrEnum):
    """Where a job stands. A status that we do not know is `UNKNOWN`."""

    PENDING = "pending"
    RUNNING = "running"
    WAITING = "waiting"
    PARKED = "parked"
    RETRYING = "retrying"
    COMPLETED = "completed"
    FAILED = "failed"
    CANCELLED = "cancelled"
    UNKNOWN = "unknown"

    @property
    def is_terminal(self) -> bool:
        return self in (JobStatus.COMPLETED, JobStatus.FAILED, JobStatus.CANCELLED)

    @classmethod
    def _missing_(cls, value: object) -> "JobStatus":
        return cls.UNKNOWN


class Accepted(Message):
    """The reply to a submission."""

    job_id: Text


class JobRecord(Message):
    """A job, as the runtime lists it."""

    id: Text
    status: Annotated[JobStatus, BeforeValidator(lambda status: JobStatus(status))]
    agent_id: str = ""
    goal: str = ""


class JobList(Message):
    """The reply to a listing of jobs."""

    jobs: list[JobRecord] | None


class JobEvent(Message):
    """One entry in a job's trail. `created_at` stays text, as it has nanoseconds."""

    id: str = ""
    job_id: str = ""
    type: str
    payload: Object = {}
    created_at: str = ""


class EventList(Message):
    """The reply to a request for a job's trail."""

    events: list[JobEvent] | None


class Login(Message):
    """The reply to a login."""

    token: Text


def encode(value: Any) -> bytes:
    """Compact UTF-8 JSON. A lone surrogate leaves as its JSON escape."""
    text = json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    return text.encode(errors="backslashreplace")


def describe(error: ValidationError) -> str:
    """Name the first few members at fault, without echoing what they held."""
    return "; ".join(
        ": ".join(filter(None, [".".join(map(str, fault["loc"])), fault["msg"]]))
        for fault in error.errors(include_input=False)[:5]
    ).replace("Value error, ", "")
