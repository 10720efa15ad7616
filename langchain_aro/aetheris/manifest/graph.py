"""A manifest as a LangGraph graph, whose nodes run one at a time and in the runtime's order."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, TypedDict

from langchain_core.messages import BaseMessage
from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda
from langchain_core.runnables.base import coerce_to_runnable
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_function
from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import interrupt

from langchain_aro import step
from langchain_aro.aetheris.client.runtime_tools import AetherisRuntimeContext
from langchain_aro.aetheris.errors import ManifestError, RejectedError
from langchain_aro.aetheris.manifest.attempt_saver import AttemptSaver
from langchain_aro.aetheris.manifest.model import EmbeddedAgentManifest, Node
from langchain_aro.aetheris.manifest.nodes import node_runnable, plain
from langchain_aro.aetheris.remote.call import CurrentJob, OuterCall, current_job
from langchain_aro.aetheris.remote.endpoint import Chunks, Endpoint, whole
from langchain_aro.aetheris.wire import AgentReply, Object

Models = Runnable[Any, Any] | Mapping[str, Runnable[Any, Any]]
Tools = Iterable[BaseTool] | Mapping[str, BaseTool]
Workflows = Mapping[str, Runnable[Any, Any] | Callable[..., Any]]

_PAUSES = ("wait", "approval")
_PROMPT_KEYS = ("prompt", "output", "answer", "content", "text")


class Goal(TypedDict):
    """The input of a compiled manifest: the job's message."""

    input: str


class Progress(Goal):
    """The state of a compiled manifest."""

    results: Annotated[dict[str, Any], dict.__or__]
    """By node id, as the runtime hands them on in `prior_results`."""
    output: Any


def compile_manifest(
    manifest: EmbeddedAgentManifest,
    *,
    tools: Tools = (),
    models: Models | None = None,
    workflows: Workflows | None = None,
    service: Endpoint | None = None,
) -> CompiledStateGraph[Progress, None, Goal, Progress]:
    """A graph from `{"input": message}` to its `output`, and the `results` of all nodes.

    `models` is one model, or several by name. A remote node calls its function or, if it has none,
    the `service`. Under `wrap()` no finished node runs again, and a pause outlives the process.
    """
    manifest.validate()
    parts = _Parts(
        manifest,
        tools if isinstance(tools, Mapping) else {_name_of(tool): tool for tool in tools},
        models if isinstance(models, Mapping) else {} if models is None else {"default": models},
        workflows or {},
        service,
    )
    nodes = [manifest.nodes[node_id] for node_id in manifest.order()]
    pauses = [node for node in nodes if node.kind in _PAUSES]
    keys = [key for node in pauses if (key := _correlation_key(node))]
    if len(set(keys)) < len(keys):
        raise ManifestError(
            "Two nodes wait on one correlation_key, so a signal that is sent twice would pass"
            " both. Give each its own."
        )
    last = next((node for node in reversed(nodes) if node.kind not in _PAUSES), nodes[-1])
    builder, previous = StateGraph(Progress, input_schema=Goal), START
    for node in nodes:
        is_output = node.id == (manifest.output_node or last.id)
        try:
            builder.add_node(node.id, parts.work_of(node).as_node(node, is_output))
        except ValueError as error:
            raise ManifestError(f"Node {node.id!r}: {error}") from None
        builder.add_edge(previous, node.id)
        previous = node.id
    graph = builder.compile(AttemptSaver() if pauses else None, name=manifest.name)
    return graph.with_config(recursion_limit=len(nodes) + 2)


def _name_of(tool: object) -> str:
    """A plain function has one too, so that the node which wants it can say what is wrong."""
    return str(getattr(tool, "name", None) or getattr(tool, "__name__", tool))


def _unchanged(value: Any) -> Any:
    return value


def _as_output(value: Any) -> dict[str, Any]:
    return {"output": value, "metadata": None}


@dataclass(frozen=True)
class _Work:
    """What a node calls, what it sends, and what it keeps of the reply."""

    callee: Runnable[Any, Any] | OuterCall
    request: Callable[[Progress], Any]
    result: Callable[[Any], Any] = _unchanged

    def as_node(self, node: Node, is_output: bool) -> Runnable[Progress, dict[str, Any]]:
        def update(reply: Any) -> dict[str, Any]:
            result = self.result(reply)
            output = result.get("output", result) if isinstance(result, dict) else result
            return {"results": {node.id: result}} | ({"output": output} if is_output else {})

        def run(state: Progress, config: RunnableConfig) -> dict[str, Any]:
            return update(self.callee.invoke(self.request(state), config))

        async def arun(state: Progress, config: RunnableConfig) -> dict[str, Any]:
            return update(await self.callee.ainvoke(self.request(state), config))

        return RunnableLambda(run, arun, name=node.kind)


@dataclass(frozen=True)
class _Parts:
    """The tools, models, workflows and service that a manifest's nodes call."""

    manifest: EmbeddedAgentManifest
    tools: Mapping[str, BaseTool]
    models: Mapping[str, Runnable[Any, Any]]
    workflows: Workflows
    service: Endpoint | None

    def work_of(self, node: Node) -> _Work:
        match node.kind:
            case "remote_callable":
                return self._remote(node)
            case "runtime_llm":
                return self._llm(node)
            case "runtime_tool":
                return self._tool(node)
            case "runtime_workflow":
                return self._workflow(node)
        return _Work(RunnableLambda(_pause), lambda _: node, _as_output)

    def _remote(self, node: Node) -> _Work:
        def request(state: Progress) -> dict[str, Any]:
            given = {"goal": state["input"], "message": state["input"], **node.config}
            # A copy, so that a function which changes these changes nothing for later nodes.
            return dict(plain({"input": given, "prior_results": state["results"]}))

        # The job's ids stay out of the journaled request, or no replay could match it.
        def body(request: dict[str, Any], job: CurrentJob, _: str = "") -> dict[str, Any]:
            ids = {"agent_id": job.agent_id, "session_id": job.session_id}
            metadata = {
                "framework": self.manifest.framework,
                "framework_agent_id": job.agent_id,
                "callable": node.callable,
            }
            return request | {
                "job_id": job.id,
                "node_id": node.id,
                "session_id": job.session_id,
                "input": ids | request["input"],
                "metadata": metadata,
            }

        if function := self.manifest.callables.get(node.id):
            context_of = AetherisRuntimeContext.from_envelope
            local = node_runnable(node.id, function, context_of, lambda r: body(r, current_job()))
            return _Work(local, request, _as_output)
        if self.service is None:
            raise ValueError("it has no function, and no URL of a service was given.")
        url = f"{self.service.url.rstrip('/')}/aetheris/nodes/{node.id}/invoke"
        return _Work(OuterCall(node.id, replace(self.service, url=url), body, _read_node), request)

    def _llm(self, node: Node) -> _Work:
        def prompt(state: Progress) -> str:
            if source := node.config.get("prompt_key"):
                return _text_in(state["results"][str(source)])
            return str(node.config.get("goal") or state["input"])

        def result(reply: Any) -> dict[str, Any]:
            return {"output": str(reply.text) if isinstance(reply, BaseMessage) else plain(reply)}

        name = str(node.config.get("model") or "default")
        if not isinstance(model := _named(self.models, name, "models"), Runnable):
            raise ValueError(f"the model {name!r} is not a Runnable. Give a LangChain model.")
        return _Work(model, prompt, result)

    def _tool(self, node: Node) -> _Work:
        tool = _named(self.tools, str(node.tool_name), "tools")
        if not isinstance(tool, BaseTool):
            raise ValueError(f"{node.tool_name!r} is not a LangChain tool. Mark it with @tool.")
        required = convert_to_openai_function(tool).get("parameters", {}).get("required", ())
        missing = [name for name in required if name not in node.config]
        sources = {source for source, target in self.manifest.edges if target == node.id}
        takes_one_text = [each.get("type") for each in tool.args.values()] == ["string"]
        if missing and not (takes_one_text and len(sources) == 1):
            raise ValueError(f"the tool needs {missing[0]!r}. Put that in the node's config.")

        def arguments(state: Progress) -> dict[str, Any]:
            fed = {name: _text_in(state["results"][min(sources)]) for name in missing}
            return dict(plain(node.config | fed))

        def result(reply: Any) -> dict[str, Any]:
            return {"done": True, "state": None, "output": _as_text(plain(reply)), "error": ""}

        return _Work(tool, arguments, result)

    def _workflow(self, node: Node) -> _Work:
        try:
            workflow = coerce_to_runnable(_named(self.workflows, str(node.workflow), "workflows"))
        except TypeError:
            raise ValueError(f"{node.workflow!r} is not a Runnable or a function.") from None

        @step(name=node.id)
        def run(parameters: dict[str, Any]) -> Any:
            return plain(workflow.invoke(parameters))

        @step(name=node.id)
        async def arun(parameters: dict[str, Any]) -> Any:
            return plain(await workflow.ainvoke(parameters))

        return _Work(RunnableLambda(run, arun, name=node.workflow), lambda _: plain(node.config))


class _NodeReply(AgentReply):
    """What a service answers for a remote node."""

    output: Any
    metadata: Object = {}


async def _read_node(chunks: Chunks) -> dict[str, Any]:
    reply = _NodeReply.model_validate_json(await whole(chunks))
    return {"output": reply.output, "metadata": reply.metadata or None}


def _pause(node: Node) -> Any:
    is_approval = node.kind == "approval"
    payload = interrupt(
        {
            "node_id": node.id,
            "node_kind": node.kind,
            "correlation_key": _correlation_key(node),
            "reason": node.config.get("reason") or ("approval_required" if is_approval else ""),
        }
    )
    if is_approval and not (isinstance(payload, dict) and payload.get("approved") is True):
        raise RejectedError(f"Node {node.id!r} was not approved, so nothing after it runs.")
    return payload


def _correlation_key(node: Node) -> str:
    channel = node.config.get("channel") if node.config.get("wait_kind") == "message" else None
    return str(channel or node.config.get("correlation_key") or "")


def _named(given: Mapping[str, Any], name: str, what: str) -> Any:
    if name not in given:
        raise ValueError(
            f"it needs {name!r}, but the {what} given are {sorted(given)}. Add it to `{what}`,"
            " which `aro serve` takes from the module that --using names."
        )
    return given[name]


def _text_in(result: Any) -> str:
    while isinstance(result, dict) and (key := next((k for k in _PROMPT_KEYS if k in result), "")):
        result = result[key]
    return _as_text(result)


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
