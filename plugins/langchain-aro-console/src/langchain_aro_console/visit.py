"""One request by someone who is signed in: what a page may read, and how it answers."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from hashlib import sha256
from typing import TYPE_CHECKING, Any
from urllib.parse import SplitResult, urlencode

from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from langchain_aro import Ledger, Projects, Signer, UsageError
from langchain_aro_console.people import Person, who_may
from langchain_aro_console.problems import TO_THE_INBOX, Problem, not_found
from langchain_aro_console.protection import form_token
from langchain_aro_console.rendering import base_of, render
from langchain_aro_console.waiting import Item, Waiting

if TYPE_CHECKING:
    from langchain_aro_console.link import SecretLink
    from langchain_aro_console.openid import OpenID


@dataclass(frozen=True)
class Console:
    """What all requests share."""

    projects: Projects
    waiting: Waiting
    signer: Signer
    service: str
    url: SplitResult
    sign_in: "OpenID | SecretLink | None"


@dataclass
class Visit:
    """Pages name a project only through `projects` or `ledger`, which apply the person's roles."""

    console: Console
    request: Request
    person: Person
    form: FormData

    @cached_property
    def projects(self) -> list[str]:
        return [name for name in self.console.projects.names() if self.person.may("view", name)]

    @cached_property
    def chosen_projects(self) -> list[str]:
        """Those of the `project` filter."""
        name = self.query("project")
        return [self.allowed("view", name)] if name else self.projects

    @cached_property
    def items(self) -> list[Item]:
        """What waits for someone, oldest first."""
        return self.console.waiting.items(self.projects)

    def allowed(self, action: str, project: str) -> str:
        if project not in self.projects:
            raise not_found("project")
        if not self.person.may(action, project):
            advice = f"It takes {who_may(action)} of {project}. Nothing was changed."
            raise Problem(403, "Your role does not allow that", advice, TO_THE_INBOX)
        return project

    def ledger(self, action: str, project: str) -> Ledger:
        return self.console.projects.ledger(self.allowed(action, project))

    def query(self, name: str) -> str:
        return self.request.query_params.get(name, "").strip()

    def field(self, name: str) -> str:
        value = self.form.get(name)
        return value.replace("\r\n", "\n") if isinstance(value, str) else ""

    def period(self) -> tuple[datetime | None, datetime | None]:
        """The `from` and `to` filters. The period includes both days."""
        try:
            start, end = (
                datetime.strptime(text, "%Y-%m-%d").replace(tzinfo=UTC) if text else None
                for text in (self.query("from"), self.query("to"))
            )
            return start, end and end + timedelta(days=1)
        except (ValueError, OverflowError):
            raise UsageError("Write each date as year, month and day: 2027-03-31.") from None

    def labels(self) -> dict[str, str]:
        key, equals, value = self.query("label").partition("=")
        if key and not equals:
            raise UsageError("Write a label as its name and its value: customer=C-1042.")
        return {key.strip(): value.strip()} if key else {}

    def link(self, path: str, **changes: object) -> str:
        """`path` with this page's filters, from its first page."""
        query = {**self.request.query_params, "after": None, "page": None, **changes}
        text = urlencode({name: value for name, value in query.items() if value})
        return f"{base_of(self.request)}{path}?{text}".rstrip("?")

    def redirect(self, path: str) -> Response:
        return RedirectResponse(base_of(self.request) + path, 303)

    def page(
        self, template: str, *, status: int = 200, live: object = None, **context: Any
    ) -> Response:
        """With `live`, the browser asks again, and gets the page only when that has changed."""
        version = ""
        if live is not None and self.request.method != "POST":
            minute = f"{datetime.now(UTC):%R}"  # for the ages that the page shows
            version = digest(live, len(self.items), minute)
            if self.request.headers.get("x-shown-version") == version:
                return Response(status_code=204)
        csrf = form_token(self.request, self.person.name)
        context |= {"visit": self, "csrf": csrf, "version": version}
        return render(self.request, template, status, context)


def digest(*shown: object) -> str:
    return sha256(ascii(shown).encode()).hexdigest()[:32]
