"""What the commands that work on a store share."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

import click

from langchain_aro.admin.browse.visited import VisitedProject
from langchain_aro.admin.lookup import find_run, project_names
from langchain_aro.cli.formats import label
from langchain_aro.errors import UsageError
from langchain_aro.ledger.names import column_text
from langchain_aro.ledger.project import Project
from langchain_aro.ledger.unsealed.batches import BatchSealer
from langchain_aro.plugins import Plugins
from langchain_aro.store import Claim, Kind, Query, Store

if TYPE_CHECKING:
    from langchain_aro.admin.decisions import Ledger


def label_option(help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    help += " Repeat it to require more."
    return click.option(
        "--label", "labels", multiple=True, type=label, metavar="KEY=VALUE", help=help
    )


@dataclass(frozen=True)
class Source:
    """An existing store. `project` is `None` unless the user has named one."""

    store: Store
    plugins: Plugins
    project: str | None

    def project_named(self, name: str) -> Project:
        """It loads a signing key only when something is sealed."""
        return VisitedProject(name, self.store, self.plugins, BatchSealer)

    def project_of(self, claim: Claim) -> Project:
        return self.project_named(claim.project)

    def ledger_of(self, claim: Claim) -> "Ledger":
        from langchain_aro.admin.decisions import Ledger  # Commands that only read do without it.

        return Ledger(self.project_of(claim))

    def find_run(self, run: str) -> Claim:
        """By its id, the start of its id, or its run key."""
        return find_run(self.store, self.project, run, self.projects())

    def projects(self) -> Iterator[Project]:
        """Those that have sealed a run or made a call."""
        # They belong to no run, and saying so lets the store use an index.
        for claim in self.store.claims(Query(project=self.project, kind=Kind.PROJECT, run_id="")):
            yield self.project_of(claim)

    def project_names(self) -> list[str]:
        return [self.project] if self.project else project_names(self.store)

    def check_project(self) -> None:
        """A misspelt name would match nothing, and look as if all were well."""
        if self.project is None or any(self.projects()):
            return
        if not self.store.claims(Query(project=self.project, kind=Kind.RUN, limit=1)):
            raise UsageError(
                f"There is no project {self.project!r} in {self.store}."
                " Check the name, or leave --project out."
            )


@contextmanager
def open_source(store: str | None, project: str | None) -> Iterator[Source]:
    plugins = Plugins()
    with closing(plugins.open_store(store, create=False)) as opened:
        source = Source(opened, plugins, project and column_text(project))
        source.check_project()
        yield source
