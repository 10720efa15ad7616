"""Making a call with the arguments that its approver changed, and telling the model so."""

import json
from collections.abc import Mapping
from typing import Any

from langchain_core.tools import BaseTool
from pydantic import BaseModel, ValidationError
from pydantic_core import to_jsonable_python

from langchain_aro.capture.intercept.tools import tool_results
from langchain_aro.capture.intercept.tools.invocation import ToolInvocation
from langchain_aro.capture.steps.running.claimed import Body
from langchain_aro.capture.upstream import bodies
from langchain_aro.ledger.approvals import Edited, refuse_edit
from langchain_aro.ledger.calls.refusals import BadArguments, KeyTaken
from langchain_aro.ledger.request import Edit
from langchain_aro.process.drivers import Driver
from langchain_aro.values.decode import restore

_Values = tuple[tuple[Any, ...], dict[str, Any]]


class _UnfitEditError(Exception):
    """The tool does not accept an edit."""


class GuardedInvocation(ToolInvocation):
    """A call that starts over if it was edited, so that each middleware sees what will run."""

    edit: Edit | None = None
    dropped_edits: tuple[str, ...] = ()

    async def _from_the_top(self, driver: Driver, body: Body) -> Any:
        async def edited_body() -> Any:
            tool, (args, kwargs) = self.original, self._values
            if driver.is_async:
                return await bodies.arun_of(tool)(*args, **kwargs)
            return bodies.run_of(tool)(*args, **kwargs)

        asked = self.given, self._values
        while True:
            try:
                result = await super()._from_the_top(driver, edited_body if self.edit else body)
            except Edited as signal:
                self.dropped_edits += (self.edit.approval,) if self.edit else ()
                self._give(*asked, None)
                if signal.edit and (fault := self._apply(signal.edit)):
                    await driver.run(refuse_edit, signal.edit, fault)
            except (BadArguments, KeyTaken) as refusal:
                if self._has_started or not (edit := self.edit):
                    raise
                # Left approved, it would turn every later request into this refusal.
                self.dropped_edits += (edit.approval,)
                self._give(*asked, None)
                await driver.run(refuse_edit, edit, str(refusal))
            else:
                return self._told(result, self.edit) if self.edit else result

    def _apply(self, edit: Edit) -> str | None:
        """Why the tool does not accept the edit, or `None` if the call now has it."""
        try:
            self._give(*self._parsed(restore(edit.changes)), edit)
        except _UnfitEditError as error:
            self.dropped_edits += (edit.approval,)
            return str(error)
        return None

    def _give(self, given: Any, values: _Values, edit: Edit | None) -> None:
        self.given, self._values, self.edit = given, values, edit
        for cached in "args", "args_as_given":
            vars(self).pop(cached, None)
        self._coerce(values[1])

    def _told(self, result: Any, edit: Edit) -> Any:
        if not self.for_model or self.original.return_direct:
            return result
        note = (
            "[The approver changed this call before it ran. It ran with"
            f" {json.dumps(restore(edit.changes), ensure_ascii=False)}, and the other arguments as"
            " given. That was intended, so do not make the call again.]"
        )
        is_pair = self.original.response_format == "content_and_artifact" and type(result) is tuple
        content = result[0] if is_pair else result
        if tool_results.is_formatted(content):
            content = tool_results.readdressed(content, self.tool_call_id, self.tool_call_id, note)
        else:
            content = tool_results.with_note(content, note)
        return (content, *result[1:]) if is_pair else content

    def _parsed(self, changes: Mapping[str, Any]) -> tuple[Any, _Values]:
        """The tool's input with the changes, and the body's arguments as LangChain parses them."""
        tool, parameters, before = self.original, self._parameters, self.args_as_given
        if unknown := changes.keys() - {*parameters.names, *before}:  # such as an injected one
            raise _UnfitEditError(f"{tool.name} has no argument {min(unknown)!r}.")
        if parameters.schema and (problems := parameters.schema.problems({**self.args, **changes})):
            raise _UnfitEditError("; ".join(problems))
        given = dict(self.given if isinstance(self.given, dict) else before)
        for name, value in changes.items():
            given |= dict.fromkeys(_spellings(tool, name, given), value)
        try:
            args, kwargs = bodies.parser_of(tool)(given, self.tool_call_id)
        except ValidationError as error:
            faults = (
                f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()
            )
            raise _UnfitEditError("; ".join(faults)) from None
        except Exception as error:  # a validator is the user's code
            raise _UnfitEditError(f"checking it raised {type(error).__name__}.") from None
        kwargs = self._values[1] | kwargs
        after = parameters.visible(args, kwargs, given)
        for name, value in changes.items():
            old = before.get(name)
            # A schema that ignored the edit would leave the very call that was not approved.
            if after.get(name) == old and value not in (
                old,
                str(old),
                to_jsonable_python(old, fallback=str),
            ):
                raise _UnfitEditError(f"the tool's schema leaves {name} as it was.")
        return given, (args, kwargs)


def _spellings(tool: BaseTool, name: str, given: Mapping[str, Any]) -> list[str]:
    """A schema may read a field under its alias."""
    field = getattr(tool.args_schema, "model_fields", {}).get(name)
    alias = field and (field.validation_alias or field.alias)
    if not isinstance(alias, str):
        return [name]
    return [alias, name] if name in given else [alias]


def schema_of(tool: BaseTool) -> dict[str, Any] | None:
    """The JSON schema of the arguments that a model gives, if it has one."""
    schema = tool.tool_call_schema
    try:
        if isinstance(schema, type) and issubclass(schema, BaseModel):
            schema = schema.model_json_schema(by_alias=False)
        plain: dict[str, Any] = json.loads(json.dumps(schema, allow_nan=False))
    except (RuntimeError, TypeError, ValueError):  # The worker still checks an edit.
        return None
    return plain
