"""The private methods in which a tool, a model or a retriever does its work."""

from langchain_core.decisions import BaseDecisionModel
from langchain_core.language_models import BaseChatModel, BaseLLM
from langchain_core.retrievers import BaseRetriever
from langchain_core.tools import BaseTool

from langchain_aro.capture.upstream.copies import Method

RUN, ARUN, PARSE = OF_TOOL = "_run", "_arun", "_to_args_and_kwargs"
RETRIEVE, ARETRIEVE = "_get_relevant_documents", "_aget_relevant_documents"
CLASSIFY, ACLASSIFY = "_classify", "_aclassify"
_OF_MODEL = "_generate", "_agenerate", "_stream", "_astream"

REQUIRED = {
    BaseTool: OF_TOOL,
    BaseChatModel: (*_OF_MODEL, "_combine_llm_outputs"),
    BaseLLM: (*_OF_MODEL, "_dict_for_compat"),
    BaseRetriever: (RETRIEVE, ARETRIEVE),
    BaseDecisionModel: (CLASSIFY, ACLASSIFY),
}
"""If one of these were renamed, a call's copy would not replace it, and it would run unseen."""


def run_of(tool: BaseTool) -> Method:
    return tool._run


def arun_of(tool: BaseTool) -> Method:
    return tool._arun


def parser_of(tool: BaseTool) -> Method:
    """It checks a tool's input, and gives the body's `args` and `kwargs`."""
    return tool._to_args_and_kwargs


def of_replayed_model(
    generate: Method, agenerate: Method, stream: Method, astream: Method
) -> dict[str, object]:
    """The members of a model's copy that answers with these, and never reaches its provider."""
    return dict(zip(_OF_MODEL, (generate, agenerate, stream, astream), strict=True)) | {
        "_stream_chat_model_events": None,
        "_astream_chat_model_events": None,
        "_combine_llm_outputs": lambda _: {},
        "_requires_finish_signal": lambda: False,
        "cache": False,
        "rate_limiter": None,
    }
