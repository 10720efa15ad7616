"""Manifests and their parts, also for `aro serve` to import."""

from langchain_core.tools import tool

from langchain_aro.aetheris import EmbeddedAgentManifest
from tests.support import Scripted, die_once, happened, refund


@tool("knowledge.search")
def search(query: str) -> dict:
    """Search the library."""
    happened("search")
    return {"found": query}


def load_question(input, prior_results, context):
    happened("load_question")
    return {"prompt": input["goal"]}


def final_answer(input, prior_results, context):
    return prior_results.get("search", {})


tools = [search, refund]
models = Scripted(script=[lambda messages: f"about {messages[-1].text}"])
workflows = {"notify": lambda parameters: happened("notify") or {"told": parameters["team"]}}

research = EmbeddedAgentManifest("research_agent", "langchain", "load_question", "final_answer")
research.remote_node("load_question", callable=load_question)
research.runtime_llm("reason", prompt_key="load_question", model="default")
research.runtime_tool("search", tool_name="knowledge.search")
research.remote_node("final_answer", callable=final_answer)
research.edge("load_question", "reason").edge("reason", "search").edge("search", "final_answer")
RESEARCHED = {"done": True, "state": None, "output": '{"found": "about fusion"}', "error": ""}

payout = EmbeddedAgentManifest("payout", "langchain")
payout.remote_node("a_ask", callable=load_question).approval("b_approve")
payout.runtime_tool("c_pay", tool_name="refund", config={"order_id": "A1", "amount": 600})
payout.wait("d_bank", config={"correlation_key": "bank-confirms"})
payout.runtime_workflow("e_tell", workflow="notify", config={"team": "finance"})
payout.remote_node("f_end", callable=lambda input, prior: prior["d_bank"]["output"])

fragile = EmbeddedAgentManifest("fragile", "langchain")
fragile.remote_node("a", callable=load_question).wait("b").runtime_llm("c", model="dying")
dying = {"dying": Scripted(script=[lambda _: die_once() or "back"])}
