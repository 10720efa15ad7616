"""What can go wrong between this package and an Aetheris runtime."""

import builtins

from langchain_aro.errors import AROError


class AetherisError(AROError):
    """The base of every error about the runtime."""


class AetherisConnectionError(AetherisError):
    """No reply came. `sent` is false when the request certainly never left."""

    def __init__(self, message: str, sent: bool = True) -> None:
        super().__init__(message)
        self.sent = sent


class AetherisHTTPError(AetherisError):
    """The runtime refused a request. Branch on `status_code`: its own text varies."""

    def __init__(self, message: str, status_code: int = 0) -> None:
        super().__init__(message)
        self.status_code = status_code


class AetherisAuthError(AetherisHTTPError):
    """The token is missing or expired (401), or its role lacks the permission (403)."""


class AetherisNotFoundError(AetherisHTTPError):
    """The runtime knows no such agent or job, for this tenant."""


class JobFailedError(AetherisError):
    """A job ended as `failed` or `cancelled`. `reason` is the first failure in its trail."""

    def __init__(self, job_id: str, status: str, message: str = "") -> None:
        super().__init__(job_id, status, message)
        self.job_id = job_id
        self.status = status
        self.reason = message

    def __str__(self) -> str:
        told = f"Job {self.job_id} ended as {self.status}: {self.reason or 'no reason recorded'}"
        if self.status != "failed":
            return told
        return (
            f"{told.rstrip('.')}. A new job would repeat what its agent has done. To finish the"
            f" agent's run instead, call client.finish_job({self.job_id!r}, agent_url)."
        )


class JobTimeoutError(AetherisError, builtins.TimeoutError):
    """A job has not ended yet. It can be waited for again."""


TimeoutError = JobTimeoutError
"""Its name in the runtime's SDK."""


class ManifestError(AetherisError, ValueError):
    """A manifest that the runtime would refuse, or fail on halfway."""


class ConfigError(AetherisError, ValueError):
    """A configuration file cannot be served. The text names the file, the key and the fix."""


class AgentCallError(AetherisError):
    """An agent in another process was called, and gave no answer."""


class RejectedError(AetherisError):
    """A manifest's approval node was told no."""


class RequestError(AetherisError, ValueError):
    """A request to an agent is malformed. Nothing ran, and the text is safe to send back."""


class NoRunError(AetherisError):
    """An agent was asked to finish a job of which it holds no run."""


class PausedError(AetherisError):
    """A served graph stopped at an interrupt or a breakpoint, which the protocol cannot express."""
