"""The manifest: a finite graph of nodes that the runtime executes one at a time."""

import graphlib
import heapq
import json
import re
from collections.abc import Callable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError, field_validator

from langchain_aro.aetheris.errors import ManifestError
from langchain_aro.aetheris.wire import Text, describe

SCHEMA_VERSION = "aetheris.framework.v1"

Kind = Literal[
    "remote_callable", "runtime_llm", "runtime_tool", "runtime_workflow", "wait", "approval"
]
Config = Mapping[str, Any] | None

# The runtime puts an id into a URL without escaping it.
_NODE_ID = re.compile(r"(?!\.+\Z)[A-Za-z0-9_.-]+")
_TARGET = {
    "remote_callable": "callable",
    "runtime_tool": "tool_name",
    "runtime_workflow": "workflow",
}
# The runtime takes these out of a remote node's config, or obeys them, and never passes them on.
_RESERVED = {"url", "token_env", "callable", "framework", "framework_agent_id", "framework_node_id"}


class Node(BaseModel):
    """One step of a manifest. Its kind says which of the three names it needs."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    id: str
    kind: Kind
    callable: Text | None = None
    tool_name: Text | None = None
    workflow: Text | None = None
    config: dict[str, JsonValue] = {}

    @field_validator("id")
    @classmethod
    def _fits_a_url(cls, node_id: str) -> str:
        if not _NODE_ID.fullmatch(node_id):
            raise ValueError("use only letters, digits, '_', '-' and '.'")
        return node_id


class Edge(BaseModel):
    """Says that one node runs before another."""

    model_config = ConfigDict(extra="forbid")

    source: str = Field(alias="from")
    target: str = Field(alias="to")


class _Document(BaseModel):
    """A manifest as it is saved."""

    schema_version: Literal["aetheris.framework.v1"]
    name: str
    framework: str
    input_node: str = ""
    output_node: str = ""
    nodes: list[dict[str, Any]]
    edges: list[Edge] | None = None


class EmbeddedAgentManifest:
    """Declares an agent's steps. Each method adds a node or an edge, and returns the manifest.

    A node is checked as it is added. The whole graph is checked before it is saved or served.
    """

    def __init__(
        self, name: str, framework: str, input_node: str = "", output_node: str = ""
    ) -> None:
        if not (name.strip() and framework.strip()):
            raise ManifestError("A manifest needs a name and a framework.")
        self.name = name
        self.framework = framework
        self.input_node = input_node
        self.output_node = output_node
        self.nodes: dict[str, Node] = {}
        self.edges: list[tuple[str, str]] = []
        self.callables: dict[str, Callable[..., Any]] = {}

    def remote_node(
        self, node_id: str, *, callable: Callable[..., Any], config: Config = None
    ) -> Self:
        """A Python function, sync or async, that `serve_embedded` runs for the runtime."""
        if reserved := sorted(_RESERVED.intersection(config or ())):
            raise ManifestError(
                f"Node {node_id!r}: the runtime keeps the config key {reserved[0]!r} for itself, "
                "so the function would never see it. Rename it."
            )
        name = getattr(callable, "__name__", node_id)
        self._add(id=node_id, kind="remote_callable", callable=name, config=config)
        self.callables[node_id] = callable
        return self

    def runtime_llm(
        self, node_id: str, *, prompt_key: str = "", model: str = "default", config: Config = None
    ) -> Self:
        """The runtime's model, prompted with the result of the node `prompt_key`."""
        named = {"prompt_key": prompt_key, "model": model}
        config = {**(config or {}), **{key: value for key, value in named.items() if value}}
        return self._add(id=node_id, kind="runtime_llm", config=config)

    def runtime_tool(self, node_id: str, *, tool_name: str, config: Config = None) -> Self:
        """One of the runtime's tools. Its arguments are `config`, and nothing else."""
        return self._add(id=node_id, kind="runtime_tool", tool_name=tool_name, config=config)

    def runtime_workflow(self, node_id: str, *, workflow: str, config: Config = None) -> Self:
        """One of the runtime's workflows. Its parameters are `config`."""
        return self._add(id=node_id, kind="runtime_workflow", workflow=workflow, config=config)

    def wait(self, node_id: str, *, config: Config = None) -> Self:
        """Pause the job until it is signalled."""
        return self._add(id=node_id, kind="wait", config=config)

    def approval(self, node_id: str, *, config: Config = None) -> Self:
        """Pause the job until someone approves."""
        return self._add(id=node_id, kind="approval", config=config)

    def edge(self, from_node: str, to_node: str) -> Self:
        """Run `to_node` after `from_node`."""
        self.edges.append((from_node, to_node))
        return self

    def validate(self) -> None:
        """Raise `ManifestError` unless every node can run."""
        if not self.nodes:
            raise ManifestError(f"The manifest {self.name!r} has no nodes.")
        named = [("An edge", end) for edge in self.edges for end in edge]
        ends = {"input_node": self.input_node, "output_node": self.output_node}
        named += [(role, node_id) for role, node_id in ends.items() if node_id]
        for role, node_id in named:
            if node_id not in self.nodes:
                raise ManifestError(f"{role} names {node_id!r}, which is not a declared node.")
        place = {node_id: index for index, node_id in enumerate(self.order())}
        for node in self.nodes.values():
            source = node.config.get("prompt_key") if node.kind == "runtime_llm" else None
            # The runtime would quietly prompt with the job's message instead.
            if source and place.get(str(source), len(place)) >= place[node.id]:
                raise ManifestError(
                    f"Node {node.id!r} takes its prompt from {source!r}, which does not run "
                    f"before it. Declare that node, and add edge({source!r}, {node.id!r})."
                )

    def order(self) -> list[str]:
        """Node ids as the runtime runs them: by the edges, and by id where those leave a choice."""
        sorter = graphlib.TopologicalSorter[str](dict.fromkeys(self.nodes, ()))
        for source, target in self.edges:
            sorter.add(target, source)
        try:
            sorter.prepare()
        except graphlib.CycleError as error:
            cycle = " -> ".join(error.args[1])
            raise ManifestError(f"The edges form a cycle: {cycle}. Remove one.") from None
        order: list[str] = []
        ready: list[str] = []
        while sorter.is_active():
            for node_id in sorter.get_ready():
                heapq.heappush(ready, node_id)
            order.append(heapq.heappop(ready))
            sorter.done(order[-1])
        return order

    def to_dict(self) -> dict[str, Any]:
        self.validate()
        return {
            "schema_version": SCHEMA_VERSION,
            "name": self.name,
            "framework": self.framework,
            "input_node": self.input_node,
            "output_node": self.output_node,
            "nodes": [node.model_dump(exclude_none=True) for node in self.nodes.values()],
            "edges": [{"from": source, "to": target} for source, target in self.edges],
        }

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), indent=2)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the file that `external.manifest_path` names."""
        text = self.to_json()
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_text(f"{text}\n", encoding="utf-8")

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        """Check and read what `to_dict` wrote. Its remote nodes have no functions."""
        try:
            document = _Document.model_validate(data)
        except ValidationError as error:
            raise ManifestError(f"Not a manifest: {describe(error)}") from None
        manifest = cls(document.name, document.framework, document.input_node, document.output_node)
        for node in document.nodes:
            manifest._add(**node)
        for edge in document.edges or ():
            manifest.edge(edge.source, edge.target)
        manifest.validate()
        return manifest

    def _add(self, /, **fields: Any) -> Self:
        try:
            node = Node.model_validate({**fields, "config": fields.get("config") or {}})
        except ValidationError as error:
            raise ManifestError(f"Node {fields.get('id')!r}: {describe(error)}") from None
        if node.id in self.nodes:
            raise ManifestError(f"Node {node.id!r} is declared twice.")
        if (target := _TARGET.get(node.kind)) and getattr(node, target) is None:
            raise ManifestError(f"Node {node.id!r} is a {node.kind}, so it needs {target!r}.")
        self.nodes[node.id] = node
        return self
