"""Tools with a JSON schema, and a real MCP server."""

import asyncio

import pytest
from fastmcp import Client, FastMCP
from fastmcp.exceptions import ToolError
from langchain.mcp import as_langchain_tool
from langchain_core.tools import StructuredTool, ToolException

from langchain_aro import ApprovalRequiredError, MCPToolError, UsageError, guarded_tool
from tests.capture.guard.calls import KEY, ORDER, call
from tests.support import count, happened, keyed

SCHEMA = {
    "type": "object",
    "properties": {
        "amount": {"type": "number"},
        "urgent": {"type": "boolean", "default": False},
        "currency": {"type": "string", "default": "EUR"},
        "at": {"type": "string", "format": "date-time"},
        "lines": {
            "anyOf": [{"type": "array", "items": {"$ref": "#/$defs/Line"}}, {"type": "null"}]
        },
    },
    "$defs": {
        "Line": {"type": "object", "properties": {"count": {"type": "integer", "default": 1}}}
    },
}


def paying(schema=SCHEMA, **options):
    def body(**arguments):
        happened("pay")
        return arguments

    tool = StructuredTool(name="pay", description="Pay.", args_schema=schema, func=body)
    return guarded_tool(tool, **options or {"scope": "project"})


@pytest.mark.parametrize(
    ("first", "second", "effects"),
    [
        ({"amount": "600"}, {"amount": 600.0}, 1),
        ({"amount": 0.5}, {"amount": "0.50", "currency": "EUR", "urgent": "false"}, 1),
        ({"lines": [{"count": "2"}, {}]}, {"lines": [{"count": 2.0}, {"count": 1}]}, 1),
        ({"at": "2027-01-01T12:00:00Z"}, {"at": "2027-01-01T13:00:00+01:00"}, 1),
        ({"currency": "1"}, {"currency": "01"}, 2),
        ({"amount": 1}, {"amount": 1, "urgent": True}, 2),
        ({"extra": "1"}, {"extra": 1}, 2),
    ],
)
def test_arguments_are_compared_as_the_schema_types_them(first, second, effects):
    guarded = paying()
    guarded.invoke(first)
    guarded.invoke(second)
    assert count("pay") == effects


@pytest.mark.parametrize("key", ["pay:{at}", lambda at: at])
@pytest.mark.parametrize(
    ("format", "spellings"),
    [
        (
            "date-time",
            ["2027-01-01T12:00:00Z", "2027-01-01T12:00:00+00:00", "2027-01-01T13:00:00+01:00"],
        ),
        ("uuid", ["0123456789abcdef" * 2, "01234567-89AB-CDEF-0123-456789ABCDEF"]),
    ],
)
def test_a_time_or_a_uuid_has_one_key(key, format, spellings):
    guarded = paying(
        {"type": "object", "properties": {"at": {"type": "string", "format": format}}}, key=key
    )
    assert [guarded.invoke({"at": at})["at"] for at in spellings] == spellings[:1] * len(spellings)
    assert count("pay") == 1


def test_the_key_the_predicate_and_the_body_see_the_same_values():
    guarded = paying(key="{currency}:{amount}", approve=lambda amount: amount > 700)
    assert guarded.invoke({"amount": "600.0"}) == guarded.invoke({"amount": 600}) == {"amount": 600}
    with pytest.raises(ApprovalRequiredError):
        guarded.invoke({"amount": "800"})
    with pytest.raises(UsageError, match="amount: 'nan' is not of type 'number'"):
        guarded.invoke({"amount": "nan"})
    assert count("pay") == 1


@pytest.mark.parametrize("broken", [{"type": 7}, {"$ref": "#/nowhere"}, {"$ref": "#/properties/a"}])
def test_a_broken_schema_refuses_nothing(broken):
    assert paying({"type": "object", "properties": {"a": broken}}).invoke({"a": 1}) == {"a": 1}


async def served(*calls, **options):
    """What a model is told of each call of a guarded MCP tool."""
    server = FastMCP("shop")

    @server.tool
    async def refund(order_id: str, amount: int) -> str:
        happened("refund")
        if order_id in ("declined", "upstream timed out"):
            raise ToolError(order_id)
        if order_id == "silent":
            raise TimeoutError
        await asyncio.sleep(60 if order_id == "slow" else 0)
        return "refunded"

    async with Client(server, timeout=0.5 if calls[0]["order_id"] == "slow" else 60) as client:
        tool = await as_langchain_tool((await client.list_tools())[0], client)
        guarded = guarded_tool(tool, key=KEY, **options)
        return [await guarded.ainvoke(call(args=each), keyed()) for each in calls]


async def test_a_bad_argument_or_a_used_key_is_a_tool_error(recorder):
    told = await served(ORDER | {"amount": "ten"}, ORDER, ORDER | {"amount": 1})
    assert [each.status for each in told] == ["error", "success", "error"]
    assert "amount: 'ten' is not of type 'integer'" in told[0].text
    assert (count("refund"), recorder.ledger.in_doubt()) == (1, [])


async def test_a_rejection_is_a_tool_error(recorder):
    with pytest.raises(ApprovalRequiredError) as pause:
        await served(ORDER, approve=True)
    recorder.ledger.reject(pause.value.call_id, by="finance")
    assert "rejected by finance" in (await served(ORDER, approve=True))[0].text


@pytest.mark.parametrize(
    ("order_id", "not_executed_on", "doubts"),
    [
        ("declined", (), 1),
        ("declined", MCPToolError, 0),
        ("upstream timed out", MCPToolError, 1),
        ("silent", MCPToolError, 1),
        ("slow", (MCPToolError, ToolException), 1),
    ],
)
async def test_only_a_servers_own_error_can_be_named(recorder, order_id, not_executed_on, doubts):
    (told,) = await served(ORDER | {"order_id": order_id}, not_executed_on=not_executed_on)
    assert (told.status, len(recorder.ledger.in_doubt())) == ("error", doubts)
