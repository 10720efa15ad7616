"""Signing in on one's own machine, with a link that holds a secret."""

import getpass
import secrets

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from langchain_aro_console.addresses import is_loopback
from langchain_aro_console.people import EVERY_PROJECT, ROLES, Person
from langchain_aro_console.problems import Problem


class SecretLink:
    """Whoever opens `/?token=` on this machine has every role, as `name` or the system's user."""

    def __init__(self, name: str | None = None) -> None:
        self.token = secrets.token_urlsafe(32)
        self._person = Person(name or getpass.getuser(), {EVERY_PROJECT: ROLES})
        self._unused: set[str] = set()

    def one_use_token(self) -> str:
        self._unused.add(token := secrets.token_urlsafe(32))
        return token

    def admit(self, request: Request) -> Person | Response:
        """The person, or a redirect that takes the token out of the address bar."""
        if not is_loopback(request.client and request.client.host):
            advice = "To share it with a team, set up sign-in with OpenID Connect."
            raise Problem(403, "This console is only for the machine that it runs on", advice)
        given = request.query_params.get("token", "")
        if given in self._unused or secrets.compare_digest(given.encode(), self.token.encode()):
            self._unused.discard(given)
            request.session["has_link"] = True
        if not request.session.get("has_link"):
            advice = "Open the link that “aro console” printed. It changes at each start."
            raise Problem(401, "You need the console's link", advice)
        if given:
            return RedirectResponse(request.url.remove_query_params("token"), 303)
        return self._person
