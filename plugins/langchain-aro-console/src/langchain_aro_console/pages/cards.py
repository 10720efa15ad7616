"""An item of the inbox with what surrounds it, which is read only if the item is shown."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar
from urllib.parse import quote

from langchain_aro import AROError, BudgetUse, Message, OpenCall, RunSummary, UsageError
from langchain_aro_console.pages.questions import reviews_in
from langchain_aro_console.people import who_may
from langchain_aro_console.rendering import base_of
from langchain_aro_console.visit import Visit, digest
from langchain_aro_console.waiting import Item

_T = TypeVar("_T")


@dataclass
class Card:
    """What `parts/card.html` shows."""

    visit: Visit
    item: Item

    reviews_in = staticmethod(reviews_in)

    @cached_property
    def version(self) -> str:
        """Changes when the card does, which others' spending can bring about."""
        return digest(self.item, self.budgets)

    @cached_property
    def run(self) -> RunSummary | None:
        return of_run(self.visit.console.projects.run, self.item.project, self.item.subject.run_id)

    @cached_property
    def messages(self) -> list[Message]:
        read = self.visit.console.projects.conversation
        return of_run(read, self.item.project, self.item.subject.run_id) or []

    @property
    def requester(self) -> str | None:
        subject = self.item.subject
        own = subject.requester if isinstance(subject, OpenCall) else None
        return own or (self.run.labels.get("requested_by") if self.run else None)

    @property
    def labels(self) -> dict[str, str]:
        subject = self.item.subject
        own = subject.labels if isinstance(subject, OpenCall) else {}
        labels = {**(self.run.labels if self.run else {}), **own}
        args = subject.args if isinstance(subject, OpenCall) else {}
        return {
            name: text
            for name, text in labels.items()
            if name not in ("requested_by", "run_key", "thread_id") and args.get(name) != text
        }

    @cached_property
    def budgets(self) -> list[BudgetUse]:
        if isinstance(self.item.subject, OpenCall):
            with suppress(UsageError):  # it was erased meanwhile
                return self.visit.ledger("view", self.item.project).budgets_for(self.item.id)
        return []

    @property
    def needs(self) -> str:
        """The permission that deciding it takes."""
        if isinstance(self.item.subject, OpenCall):
            return "approve" if self.item.kind == "approvals" else "settle"
        return "approve" if self.item.subject.reason == "asking" else "operate"

    @property
    def who_may(self) -> str:
        return who_may(self.needs)

    def form(self, csrf: str) -> dict[str, Any]:
        """Where its forms go. `shown` binds a decision to what this card shows."""
        item = self.item
        shown = item.subject.fingerprint if isinstance(item.subject, OpenCall) else digest(item)
        return {
            "id": f"item-{digest(item.kind, item.id)[:12]}",
            "action": f"{base_of(self.visit.request)}/{item.kind}/{quote(item.id, safe='')}",
            "hidden": {"csrf": csrf, "project": item.project, "shown": shown},
            "digest": digest,
        }


def of_run(read: Callable[[str, str], _T], project: str, run_id: str | None) -> _T | None:
    """A call can outlive its run's record, and one damaged run must not hide the inbox."""
    with suppress(AROError):
        return read(project, run_id) if run_id else None
    return None
