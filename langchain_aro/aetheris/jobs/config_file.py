"""Reading and checking a runtime's configuration file. An error names the key and the fix."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)
from ruamel.yaml import YAML
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from langchain_aro.aetheris.errors import AetherisError, ConfigError
from langchain_aro.aetheris.jobs.agents import AGENT_ID
from langchain_aro.aetheris.remote.agent import Protocol
from langchain_aro.aetheris.remote.endpoint import TIMEOUT, token_in
from langchain_aro.aetheris.transport import address_of

MAX_FILE_BYTES = 1 << 20
MAX_DEPTH = 32

_UNITS = {"ns": 1e-9, "us": 1e-6, "µs": 1e-6, "ms": 1e-3, "s": 1, "m": 60, "h": 3600}
_PART = re.compile(rf"(\d{{1,9}}(?:\.\d{{0,9}})?|\.\d{{1,9}})({'|'.join(_UNITS)})")
_BUILT_IN = ("react", "deer", "manus", "chain", "graph", "workflow")
# YAML takes any other kind of space as part of a name. One comes with text copied from a web page.
_ODD_SPACE = re.compile(r"[^\S \t\r\n]")
_KEY_OF_LINE = re.compile(r"\s*[A-Za-z0-9_.-]+\s*:\s?")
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


def _lowered(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


_AnyCase = BeforeValidator(_lowered)


class _Block(BaseModel):
    """To the runtime, a key's letter case means nothing, and a blank key is a key left out."""

    @model_validator(mode="before")
    @classmethod
    def _as_the_runtime_reads(cls, block: object) -> object:
        if not isinstance(block, dict):
            return block
        if any(_ODD_SPACE.search(str(key)) for key in block):
            raise ValueError("A key has a no-break space in it. Type a plain space")
        return {str(key).lower(): value for key, value in block.items() if value not in (None, "")}


class _External(_Block):
    """An agent's `external` block."""

    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    url: _Url = ""
    timeout: _Duration = TIMEOUT
    token_env: Annotated[str, _checked(token_in)] = ""
    mode: Annotated[Literal["blackbox", "embedded"], _AnyCase] = "blackbox"
    protocol: Annotated[Protocol, _AnyCase] = "json"
    framework: str = Field("", pattern=r"^[A-Za-z0-9._-]+$")
    agent_id: str = ""
    manifest_path: str = ""
    manifest_url: _Url = ""
    deduplicates_for: _Duration | None = None


class AgentBlock(_Block):
    """One agent that is called over HTTP."""

    model_config = ConfigDict(extra="allow")

    type: Annotated[
        Literal["external_http", "langchain", "langgraph", "autogen", "crewai", "semantic_kernel"],
        _AnyCase,
    ]
    external: _External


class _AnyAgent(_Block):
    """Enough of an agent to tell whether the runtime would run it by itself."""

    type: Annotated[object, _AnyCase] = None
    external: object = None

    @property
    def is_built_in(self) -> bool:
        return self.type in _BUILT_IN and self.external is None


class _Middleware(_Block):
    """The `api.middleware` block."""

    auth: bool = False


class Api(_Block):
    """The `api` block."""

    port: int = Field(default=8080, ge=0, le=65535)
    middleware: _Middleware = _Middleware()


class _Top(_Block):
    """The blocks that are read. A runtime's file has many more."""

    api: Api = Api()
    agents: dict[Any, Any]


@dataclass(frozen=True)
class ConfigFile:
    """A checked file. Its `agents`, and the ids of those `built_in`, stand under `where`."""

    api: Api
    where: str
    agents: dict[str, AgentBlock]
    built_in: tuple[str, ...]

    def warnings(self) -> Iterator[str]:
        """What is not served here, and what would not mean the same to the runtime."""
        if self.built_in:
            yield f"Skipped the agents that only the runtime can run: {', '.join(self.built_in)}."
        if self.agents and self.where == "agents":
            yield "The runtime would find no agent here. Put them under agents.agents."
        for id, agent in self.agents.items():
            key = f"{self.where}.{id}"
            if "." in id:
                yield f"{key}: the runtime splits an id at a dot, and loses the agent. Rename it."
            elif id != id.lower():
                yield f"{key}: the runtime serves this agent only as {id.lower()}. Rename it so."
            for name in sorted(_External.model_fields.keys() & (agent.model_extra or {})):
                yield f"{key}.{name} has no effect, here or in the runtime. Put it under external."
            if agent.external.agent_id and agent.external.protocol != "sse_legacy":
                yield f"{key}.external.agent_id has no effect without protocol: sse_legacy."
            if agent.external.mode == "embedded" and agent.external.timeout != TIMEOUT:
                yield f"{key}.external.timeout: the runtime gives each remote node 120s regardless."


def load(path: Path) -> ConfigFile:
    data = read_capped(path)
    try:
        return _checked_file(_parse(data))
    except ConfigError:
        _refuse_odd_spaces(data)
        raise


def _checked_file(document: object) -> ConfigFile:
    if document is None:
        raise ConfigError("is empty. Add an agent under agents.agents, with its type and URL.")
    top = _validated(_Top, document, "")
    # The runtime's agents.yaml has one level of `agents`, and its API config has two.
    inner = [block for key, block in top.agents.items() if _lowered(key) == "agents"]
    where, blocks = ("agents.agents", inner[0]) if inner else ("agents", top.agents)
    if not (blocks and isinstance(blocks, dict)):
        raise ConfigError(f"{where} names no agent. Add one, with its type and external.url.")
    agents, built_in = {}, []
    for id, block in blocks.items():
        if not (isinstance(id, str) and AGENT_ID.fullmatch(id)):
            raise ConfigError(f"{where}.{id}: name it with letters, digits, '_' and '-'.")
        if _validated(_AnyAgent, block, f"{where}.{id}").is_built_in:
            built_in.append(id)
        else:
            agents[id] = _validated(AgentBlock, block, f"{where}.{id}")
    return ConfigFile(top.api, where, agents, tuple(built_in))


def _refuse_odd_spaces(data: bytes) -> None:
    """One before or after a key is the cause of whatever else seems wrong."""
    text = data.decode(json.detect_encoding(data), "replace")
    for number, line in enumerate(text.split("\n"), 1):
        if (key := _KEY_OF_LINE.match(line)) and (space := _ODD_SPACE.search(key[0])):
            raise ConfigError(
                f"line {number} has a no-break or other special space (U+{ord(space[0]):04X})."
                " Replace each with a plain space."
            ) from None


def read_capped(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise ConfigError(f"cannot be read ({error.strerror}). Check the path.") from None
    if len(data) > MAX_FILE_BYTES:
        raise ConfigError(f"is over the limit of {MAX_FILE_BYTES} bytes. Check the path.")
    if not data.strip():
        raise ConfigError("is empty. Check the path, and that the file was saved.")
    return data


def _parse(data: bytes) -> Any:
    yaml = YAML(typ="safe", pure=True)
    yaml.max_depth = MAX_DEPTH
    try:
        return yaml.load(data)
    except MaxDepthExceededError:
        raise ConfigError(f"is nested over the limit of {MAX_DEPTH} levels.") from None
    except MarkedYAMLError as error:
        # Never the line itself, nor a value: the file can hold passwords.
        problem = str(error.problem).partition(" with value ")[0]
        advice = " Indent with spaces, not tabs." if r"'\t'" in problem else ""
        raise ConfigError(
            f"line {error.problem_mark.line + 1} is not valid YAML: {problem}.{advice}"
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
