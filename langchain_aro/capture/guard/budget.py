"""`Budget`: how much guarded tools may spend, and what one call costs."""

import inspect
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from decimal import Decimal, InvalidOperation
from enum import Enum
from typing import Any, Literal
from uuid import UUID

from langchain_aro.capture.guard.caller import NAMES, Caller
from langchain_aro.capture.guard.keys import member_of, one_spelling, split_field
from langchain_aro.capture.intercept.tools.arguments import Parameters, call_with, parameters_of
from langchain_aro.errors import UsageError
from langchain_aro.ledger.calls.refusals import BadArguments
from langchain_aro.ledger.limits.accounts import DIGITS, BudgetTerms
from langchain_aro.ledger.limits.budgets import Cost, account_id
from langchain_aro.ledger.names import checked_name, column_text
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Charge
from langchain_aro.process.durations import Duration, seconds
from langchain_aro.values.encode import Encoder
from langchain_aro.values.identity import Identity
from langchain_aro.values.redact import MASK

_Source = str | Callable[..., Any]


class Budget:
    """A cap on what guarded tools spend, which holds across runs and machines.

    `sum` gives a call's amount, and `per` whose budget it comes from. Each is the name of an
    argument, or a function like `key=`. With no `sum` a call costs 1, and with no `per` the budget
    covers the project. A charge counts for `window`, or with none for good.

    A call that would pass `max` waits for approval, or with `over="refuse"` does not run. What was
    spent belongs to the `name`, so tools share a budget by it, and it outlasts any edit.
    """

    def __init__(
        self,
        name: str,
        max: float | Decimal | str,
        *,
        sum: _Source | None = None,
        per: _Source | None = None,
        window: Duration | None = None,
        over: Literal["ask", "refuse"] = "ask",
    ) -> None:
        self.name, self.sum, self.per = checked_name(name, "A budget's name"), sum, per
        if (limit := _amount(max)) is None:
            raise UsageError(f"A budget's max is a number that is not negative, not {max!r:.60}.")
        if over not in ("ask", "refuse"):
            raise UsageError(f'over is "ask" or "refuse", not {over!r}.')
        self.terms = BudgetTerms(
            max=limit,
            window=None if window is None else seconds(window, "window"),
            over=over,
            sum=_title(sum, "sum", "amount"),
            per=_title(per, "per", "subject"),
        )

    def __repr__(self) -> str:
        return f"Budget({self.name!r}, max={self.terms.max})"


class ToolBudget:
    """A budget as it applies to one tool, whose arguments it has been checked against."""

    def __init__(self, budget: Budget, tool: str, parameters: Parameters) -> None:
        self._budget, self._tool = budget, tool
        self._sum, self._per = (
            None if source is None else _Reader(source, option, tool, parameters)
            for option, source in (("sum", budget.sum), ("per", budget.per))
        )

    def cost(self, project: Project, arguments: Mapping[str, Any], caller: Caller) -> Cost:
        budget, terms = self._budget, self._budget.terms
        amount = _amount(self._sum.read(arguments, caller)) if self._sum else Decimal(1)
        if amount is None:
            raise self._refusal(f"{terms.sum} must be a number that is not negative")
        subject = label = None
        if self._per:
            label = _subject(self._per.read(arguments, caller))
            if not label:
                raise self._refusal(f"{terms.per} must be given")
            subject = label.casefold()  # or a model could spend it again under another spelling
            is_hidden = self._per.is_hidden(project, label, arguments)
            label = MASK if is_hidden else column_text(label)
        account = account_id(project, budget.name, subject)
        return Cost(
            Charge(account=account, budget=budget.name, amount=amount, subject=label), terms
        )

    def _refusal(self, rule: str) -> BadArguments:
        return BadArguments(
            f"{self._tool} did not run: for the budget {self._budget.name}, {rule}."
        )


class _Reader:
    """Gets a budget's `sum` or `per` from a call."""

    def __init__(self, source: _Source, option: str, tool: str, parameters: Parameters) -> None:
        self._source, self._option, self._tool = source, option, tool
        if callable(source):
            parameters.check(option, source, NAMES)
            names = set(parameters_of(source))
        else:
            names = {split_field(source)[0]}
            if parameters.is_closed and not names <= {*parameters.names, *NAMES}:
                raise UsageError(
                    f"A budget has {option}={source!r}, but the arguments of {tool} are"
                    f" {parameters.names}. Give a function if its tools name it differently."
                )
        self._callers = names.intersection(NAMES).difference(parameters.names)
        self._names = names

    def read(self, arguments: Mapping[str, Any], caller: Caller) -> Any:
        given = {**arguments, **{name: caller.named[name] for name in self._callers}}
        if not callable(self._source):
            name, access = split_field(self._source)
            return member_of(given.get(name), access)
        try:
            return call_with(self._source, given)
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise BadArguments(
                f"{self._tool} did not run: the {self._option}= of a budget raised"
                f" {type(error).__name__} for these arguments."
            ) from error

    def is_hidden(self, project: Project, text: str, arguments: Mapping[str, Any]) -> bool:
        """Whether redaction would change the text, or what it was made from."""
        if callable(self._source):
            named = {name: arguments[name] for name in self._names if name in arguments}
            sources = {"": text, **(named or arguments)}
        else:
            sources = dict.fromkeys(self._source.split("."), text)
        return bool(Encoder(project.redactor).encode(sources) != Encoder().encode(sources))


def _amount(value: object) -> Decimal | None:
    """A float counts as it is written, so that ten charges of 0.1 are exactly 1."""
    if isinstance(value, bool) or not isinstance(value, int | float | Decimal | str):
        return None
    with suppress(InvalidOperation):
        amount = Decimal(
            float.__repr__(value).removesuffix(".0") if isinstance(value, float) else value
        )
        if amount.is_finite() and amount >= 0:
            fits = amount.adjusted() < DIGITS and int(amount.as_tuple().exponent) >= -DIGITS
            return amount.copy_abs() if fits else None
    return None


def _subject(value: object) -> str:
    """Empty if the value names nobody. `7` and `"7"` are one subject."""
    value = one_spelling(value.value if isinstance(value, Enum) else value)
    if isinstance(value, str):
        return " ".join(value.split())
    identity = Identity(value)
    if value is None or not identity.exact or identity.data in (b"[]", b"{}"):
        return ""
    return str(value) if isinstance(value, UUID | date) else identity.data.decode()


def _title(source: object, option: str, unnamed: str) -> str | None:
    if source is None or (isinstance(source, str) and source):
        return source
    if not callable(source) or inspect.iscoroutinefunction(source):
        raise UsageError(f"A budget's {option} is an argument's name or a plain function.")
    return unnamed
