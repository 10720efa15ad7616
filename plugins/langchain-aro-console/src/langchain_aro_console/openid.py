"""Signing a team in with OpenID Connect."""

import logging
import time
from collections.abc import Collection, Mapping
from typing import Any
from urllib.parse import quote, urlencode

import httpx2
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.starlette_client import OAuth
from joserfc.errors import JoseError
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from langchain_aro import UsageError
from langchain_aro_console.addresses import checked_url
from langchain_aro_console.people import Person, check_roles
from langchain_aro_console.problems import Problem

log = logging.getLogger("langchain_aro.console")

SESSION_SECONDS = 8 * 3600
_GROUP = "group:"
_AGAIN = ("Sign in", "/sign-in")


class OpenID:
    """A provider, and who has which role.

    `roles` maps a project (or `"*"`) to roles, and each role to names or to `"group:NAME"`.
    """

    def __init__(
        self,
        *,
        issuer: str,
        client_id: str,
        client_secret: str | None = None,
        roles: Mapping[str, Mapping[str, Collection[str]]],
        name_claim: str = "email",
        groups_claim: str = "groups",
        scope: str = "openid email profile",
    ) -> None:
        discovery = f"{checked_url(issuer, 'The issuer').geturl()}/.well-known/openid-configuration"
        self._name_claim, self._groups_claim = name_claim, groups_claim
        self._grants: list[tuple[str, str, str]] = []
        for project, members in roles.items():
            check_roles(members)
            for role, names in members.items():
                listed = [names] if isinstance(names, str) else names
                self._grants += [(self._spelled(name), project, role) for name in listed]
        if not self._grants:
            raise UsageError("Nobody has a role, so nobody could sign in. List people under roles.")
        self._client = OAuth().register(
            "provider",
            client_id=client_id,
            client_secret=client_secret,
            server_metadata_url=discovery,
            client_kwargs={"scope": scope, "code_challenge_method": "S256", "timeout": 10},
        )

    def admit(self, request: Request) -> Person:
        known = request.session.get("person")
        if known and time.time() < known["until"]:
            return self._person(known["name"], known["groups"])
        path = request.url.path.removeprefix(request.scope.get("root_path", ""))
        back = urlencode({"next": f"{quote(path)}?{request.url.query}".rstrip("?")})
        advice = "Use your organization's account. Each decision is signed with your name."
        raise Problem(401, "Sign in to the console", advice, ("Sign in", f"/sign-in?{back}"))

    async def begin(self, request: Request, url: str) -> Response:
        """Send the person to the provider. `url` is the console's."""
        request.session["next"] = request.query_params.get("next", "/")[:1000]
        try:
            response: Response = await self._client.authorize_redirect(request, f"{url}/signed-in")
        except (httpx2.HTTPError, ValueError, RuntimeError) as error:
            log.warning("Cannot reach the OpenID provider: %r", error)
            advice = "Try again in a moment. If it goes on, tell whoever runs this console."
            raise Problem(502, "The sign-in service does not answer", advice, _AGAIN) from None
        return response

    async def finish(self, request: Request, url: str) -> Response:
        """Take the person back from the provider."""
        try:
            claims = (await self._client.authorize_access_token(request))["userinfo"]
        except (AuthlibBaseError, JoseError, httpx2.HTTPError, KeyError, ValueError) as error:
            log.warning("A sign-in failed: %r", error)
            advice = "It was cancelled, took too long, or was refused. Try again."
            raise Problem(401, "You are not signed in", advice, _AGAIN) from None
        name, groups = self._name_in(claims), self._groups_in(claims)
        self._person(name, groups)  # someone with no role gets no session
        path = request.session.get("next", "/")
        request.session.clear()
        until = time.time() + SESSION_SECONDS
        request.session["person"] = {"name": name, "groups": groups, "until": until}
        return RedirectResponse(f"{url}/{path.removeprefix('/')}", 303)

    def _name_in(self, claims: Mapping[str, Any]) -> str:
        name = claims.get(self._name_claim)
        # At many providers, people can type any address into their own profile.
        is_vouched = self._name_claim != "email" or claims.get("email_verified") in (True, "true")
        if isinstance(name, str) and name.strip() and is_vouched and not name.startswith(_GROUP):
            return self._spelled(name)
        advice = f"It gave no confirmed {self._name_claim}. Tell whoever runs this console."
        raise Problem(403, "The sign-in service did not say who you are", advice, _AGAIN)

    def _groups_in(self, claims: Mapping[str, Any]) -> list[str]:
        """Only those that have a role, since a cookie is small."""
        given = claims.get(self._groups_claim)
        groups = {f"{_GROUP}{each}" for each in (given if isinstance(given, list) else [given])}
        return sorted(groups & {who for who, _, _ in self._grants}) if given else []

    def _spelled(self, name: str) -> str:
        """An address has one spelling, so that one person cannot count twice in a quorum."""
        is_address = self._name_claim == "email" and not name.startswith(_GROUP)
        return name.lower() if is_address and name.isascii() else name

    def _person(self, name: str, groups: list[str]) -> Person:
        roles: dict[str, list[str]] = {}
        for who, project, role in self._grants:
            if who == name or who in groups:
                roles.setdefault(project, []).append(role)
        if not roles:
            advice = f"Ask whoever runs this console to give {name} a role."
            raise Problem(403, "You have no role here yet", advice, _AGAIN)
        return Person(name, roles)
