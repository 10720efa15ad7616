"""Who someone is, and what they may do in each project."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from langchain_aro import UsageError

EVERY_PROJECT = "*"
ROLES = ("viewer", "approver", "operator")

# Neither role includes the other, so that whoever runs the workers cannot release a payment.
_ALLOWED = {
    "view": {"viewer", "approver", "operator"},
    "approve": {"approver"},
    "settle": {"approver", "operator"},
    "operate": {"operator"},
}


@dataclass(frozen=True)
class Person:
    """Someone who is signed in. `roles` gives a role, or several, by project or for `"*"`."""

    name: str
    roles: Mapping[str, str | Collection[str]]

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not self.name.strip():
            raise UsageError("A person needs a name, since decisions are signed for it.")
        for project in self.roles:
            check_roles(self.roles_in(project))

    def roles_in(self, project: str) -> set[str]:
        given = (self.roles.get(each, ()) for each in (project, EVERY_PROJECT))
        return {role for each in given for role in ([each] if isinstance(each, str) else each)}

    def may(self, action: str, project: str) -> bool:
        return bool(self.roles_in(project) & _ALLOWED[action])


def who_may(action: str) -> str:
    return " or ".join(f"an {role}" for role in sorted(_ALLOWED[action]))


def check_roles(roles: Iterable[str]) -> None:
    for role in roles:
        if role not in ROLES:
            raise UsageError(f"There is no role {role!r}. The roles are {', '.join(ROLES)}.")
