"""Reading and checking a runtime's configuration file. An error names the key and the fix."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from langchain_aro.aetheris.errors import AetherisError, ConfigError
from langchain_aro.aetheris.jobs.agents import AGENT_ID
from langchain_aro.aetheris.remote.agent import Protocol
from langchain_aro.aetheris.remote.endpoint import TIMEOUT, token_in
from langchain_aro.aetheris.transport import address_of
from langchain_aro.aetheris.wire import Object

MAX_FILE_BYTES = 1 << 20
MAX_DEPTH = 32

_UNITS = {"ns": 1e-9, "us": 1e-6, "µs": 1e-6, "ms": 1e-3, "s": 1, "m": 60, "h": 3600}
_PART = re.compile(rf"(\d{{1,9}}(?:\.\d{{0,9}})?|\.\d{{1,9}})({'|'.join(_UNITS)})")
_ADVICE = {
    "missing": "is missing. Add it",
    "extra_forbidden": "is not a known key. Check its spelling, or remove it",
    "model_type": "must be a block of keys. Check the indentation below it",
    "dict_type": "must be a block of keys. Check the indentation below it",
    "string_type": "must be text. Put it in quotes",
}


def _duration(text: object) -> float:
    parts = _PART.findall(text) if isinstance(text, str) and not _PART.sub("", text) else []
    if not (total := sum(float(number) * _UNITS[unit] for number, unit in parts)):
        raise ValueError('Write a positive duration with its unit, such as "120s" or "1m30s"')
    return total


def _checked(check: Any) -> AfterValidator:
    def validate(text: str) -> str:
        try:
            if text:
                check(text)
        except AetherisError as error:
            raise ValueError(str(error)) from None
        return text

    return AfterValidator(validate)


_Duration = Annotated[float, BeforeValidator(_duration)]
_Url = Annotated[str, _checked(address_of)]


def _without_blanks(block: object) -> object:
    """To the runtime, a key with nothing in it is a key left out."""
    if not isinstance(block, dict):
        return block
    return {key: value for key, value in block.items() if value not in (None, "")}


class _External(BaseModel):
    """An agent's `external` block."""

    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    url: _Url = ""
    timeout: _Duration = TIMEOUT
    token_env: Annotated[str, _checked(token_in)] = ""
    mode: Literal["blackbox", "embedded"] = "blackbox"
    protocol: Protocol = "json"
    framework: str = Field("", pattern=r"^[A-Za-z0-9._-]+$")
    agent_id: str = ""
    manifest_path: str = ""
    manifest_url: _Url = ""
    deduplicates_for: _Duration | None = None


class AgentBlock(BaseModel):
    """One agent that is called over HTTP."""

    type: Literal["external_http", "langchain", "langgraph", "autogen", "crewai", "semantic_kernel"]
    external: Annotated[_External, BeforeValidator(_without_blanks)]


class _Middleware(BaseModel):
    """The `api.middleware` block."""

    auth: bool = False


class Api(BaseModel):
    """The `api` block."""

    port: int = Field(default=8080, ge=0, le=65535)
    middleware: Annotated[_Middleware, BeforeValidator(_without_blanks)] = _Middleware()


class _File(BaseModel):
    """The blocks that are read. A runtime's file has many more."""

    api: Annotated[Api, BeforeValidator(_without_blanks)] = Api()
    agents: Object


def load(path: Path) -> tuple[Api, dict[str, AgentBlock], str]:
    """The API's settings, the agents by id, and the key that those stand under."""
    file = _validated(_File, _without_blanks(_parse(path)), "")
    # The runtime's agents.yaml has one level of `agents`, and its API config has two.
    where, blocks = "agents", file.agents
    if "agents" in blocks:
        where, blocks = "agents.agents", blocks["agents"]
    if not (blocks and isinstance(blocks, dict)):
        raise ConfigError(f"{where} names no agent. Add one, with its type and external.url.")
    agents = {}
    for agent_id, block in blocks.items():
        if not (isinstance(agent_id, str) and AGENT_ID.fullmatch(agent_id)):
            raise ConfigError(f"{where}.{agent_id}: name it with letters, digits, '_' and '-'.")
        agents[agent_id] = _validated(AgentBlock, block, f"{where}.{agent_id}")
    return file.api, agents, where


def read_capped(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise ConfigError(f"cannot be read ({error.strerror}). Check the path.") from None
    if len(data) > MAX_FILE_BYTES:
        raise ConfigError(f"is over the limit of {MAX_FILE_BYTES} bytes. Check the path.")
    return data


def _parse(path: Path) -> Any:
    data, yaml = read_capped(path), YAML(typ="safe", pure=True)
    yaml.max_depth = MAX_DEPTH
    try:
        return yaml.load(data)
    except MaxDepthExceededError:
        raise ConfigError(f"is nested over the limit of {MAX_DEPTH} levels.") from None
    except MarkedYAMLError as error:
        # Never the line itself, nor a value: the file can hold passwords.
        problem = str(error.problem).partition(" with value ")[0]
        raise ConfigError(
            f"line {error.problem_mark.line + 1} is not valid YAML: {problem}."
        ) from None
    except (YAMLError, ValueError, TypeError) as error:
        raise ConfigError(f"is not YAML in UTF-8 ({type(error).__name__}).") from None


def _validated(shape: Any, block: object, where: str) -> Any:
    try:
        return shape.model_validate(block)
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
    key = ".".join(filter(None, [where, *map(str, fault["loc"])])) or "the file"
    if advice := _ADVICE.get(fault["type"]):
        raise ConfigError(f"{key} {advice}.")
    raise ConfigError(f"{key}: {fault['msg'].removeprefix('Value error, ').rstrip('.')}.")
