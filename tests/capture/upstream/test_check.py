"""A LangChain or LangGraph that has changed under us is refused."""

import pytest
from langchain_core.tools import BaseTool
from langgraph.graph import state

from langchain_aro import UsageError
from langchain_aro.capture.upstream import positions
from langchain_aro.capture.upstream.check import check_libraries

check = check_libraries.__wrapped__


def test_a_renamed_body_is_refused(monkeypatch):
    monkeypatch.delattr(BaseTool, "_to_args_and_kwargs")
    with pytest.raises(UsageError, match=r"langgraph \d.*BaseTool._to_args_and_kwargs"):
        check()


def test_a_renamed_channel_is_refused(monkeypatch):
    monkeypatch.setattr(state, "_CHANNEL_BRANCH_TO", "route:{}")
    with pytest.raises(UsageError, match="where a node sends its graph"):
        check()


def test_other_tags_are_refused(monkeypatch):
    monkeypatch.setattr(positions, "_STRUCTURAL", ("link:",))
    with pytest.raises(UsageError, match="tags"):
        check()
