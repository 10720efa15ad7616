"""The ledger's methods for budgets and the off switch."""

import logging

from langchain_aro.admin import limits, lookup
from langchain_aro.admin.deciding.decider import Decider
from langchain_aro.admin.limits import BudgetUse, Switch
from langchain_aro.errors import UsageError
from langchain_aro.ledger.calls import known_tools
from langchain_aro.ledger.limits import switches
from langchain_aro.ledger.names import checked_name
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.records import Fact
from langchain_aro.store import State, Store

log = logging.getLogger("langchain_aro")


class LimitDecisions:
    """Part of `Ledger`. None of it needs the agent's code."""

    _project: Project
    _store: Store

    def budgets(self, name: str | None = None) -> list[BudgetUse]:
        """What each subject has used of each budget, or of the named one. Fullest first."""
        return limits.budgets(self._store, self._project.name, name)

    def budgets_for(self, id: str) -> list[BudgetUse]:
        """The budgets that a call, or a request for approval, takes from, with its `amount`."""
        try:
            claim = lookup.find_call(self._store, self._project.name, id)
        except UsageError:
            claim = lookup.find_approval(self._store, self._project.name, id)
        return limits.budgets_for(self._store, claim)

    def tools(self) -> list[str]:
        """The names of the guarded tools that have been called."""
        return known_tools.names(self._store, self._project.name)

    def disabled(self) -> list[Switch]:
        """The switches that are off, oldest first."""
        return limits.disabled(self._store, self._project.name)

    def disable(
        self, tool: str | None = None, *, all: bool = False, by: str, note: str | None = None
    ) -> bool:
        """Stop a tool, or all, on every worker before its next call. False if it was off."""
        return self._turn(tool, all, State.OFF, "tool_disabled", Decider(self._project, by, note))

    def enable(
        self, tool: str | None = None, *, all: bool = False, by: str, note: str | None = None
    ) -> bool:
        """Undo one `disable`: `all` leaves each tool's own switch as it is. False if it was on."""
        return self._turn(tool, all, State.ON, "tool_enabled", Decider(self._project, by, note))

    def _turn(
        self, tool: str | None, is_all: bool, state: State, action: str, who: Decider
    ) -> bool:
        if (tool is None) != is_all:
            raise UsageError("Give either a tool's name or all=True.")
        name = switches.ALL if is_all else checked_name(tool, "A tool's name").strip()
        decision = Fact(action=action, at=self._store.now(), by=who.by, note=who.note)
        if is_new := switches.turn(self._project, name, state, decision):
            log.warning("%s has switched %s %s", who.by, name or "every tool", state)
        return is_new
