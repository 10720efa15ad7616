import pytest
from langchain_core.messages import AIMessage, HumanMessage

from langchain_aro import UsageError
from langchain_aro.testing import ScriptedModel

MODEL = ScriptedModel(script=[{"refund": {"order_id": "A1"}, "email": {}}, "Done."])


def test_its_place_follows_from_the_conversation_alone():
    user, earlier = HumanMessage("Hello"), AIMessage("")
    assert MODEL.invoke([user, earlier]).text == "Done."
    for conversation in [user], [user, earlier, earlier, user]:
        calls = [(call["name"], call["args"]) for call in MODEL.invoke(conversation).tool_calls]
        assert calls == [("refund", {"order_id": "A1"}), ("email", {})]


def test_a_script_that_is_too_short_says_so():
    with pytest.raises(UsageError, match="asked for reply 3, but the script has 2"):
        MODEL.invoke([HumanMessage("Hello"), AIMessage(""), AIMessage("")])
