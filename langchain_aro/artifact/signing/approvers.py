"""Who may decide about a tool's calls, and when enough of them have."""

import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from langchain_aro.artifact.signing.decisions import SignedAnswer
from langchain_aro.artifact.signing.keys import PublicKey, fingerprint, load_public_key
from langchain_aro.errors import UsageError

Keys = PublicKey | Iterable[PublicKey]

_FINGERPRINT = re.compile(r"SHA256:[A-Za-z0-9+/]{43}")
LARGEST_QUORUM = 100
_LONGEST_NAME = 200


def person(name: str) -> str:
    """One form for the ways to write a name, so that no spelling makes a second person."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return " ".join("".join(c for c in letters if unicodedata.category(c) != "Cf").split())


class Approvers:
    """The people whose signatures count, by name, and how many of them must agree.

    A key is an Ed25519 public key in PEM or OpenSSH form, its path or its fingerprint. A name may
    have a list of keys. Each of `services` may sign for any of the people, after authenticating
    them, and a person whose key is `None` signs only that way. With no people, a service may sign
    for anyone.
    """

    def __init__(
        self,
        people: Mapping[str, Keys | None] | None = None,
        *,
        quorum: int = 1,
        services: Mapping[str, Keys] | None = None,
    ) -> None:
        self.people, self.services = _fingerprints(people), _fingerprints(services)
        self.quorum = quorum
        self._keys_of = {person(name): keys for name, keys in self.people.items()}
        self._check()

    def __repr__(self) -> str:
        return f"Approvers({self.people}, quorum={self.quorum}, services={self.services})"

    def as_data(self) -> dict[str, Any]:
        """Plain arguments that make an equal `Approvers`."""
        return {"people": self.people, "quorum": self.quorum, "services": self.services}

    def objection(self, signed: SignedAnswer) -> str | None:
        """Why this is not the word of one of the approvers, or `None` if it is."""
        by, service = signed.predicate.by, signed.predicate.service
        if not signed.is_genuine():
            return f"the signature of {by} does not match what it covers"
        if self.people and person(by) not in self._keys_of:
            return f"{by} is not one of the approvers ({', '.join(self.people)})"
        if service is not None:
            if signed.keyid not in self.services.get(service, ()):
                return f"{signed.keyid} is not the key of a trusted service named {service}"
        elif signed.keyid not in self._keys_of.get(person(by), ()):
            return f"{signed.keyid} is not a key of {by}"
        return None

    def _check(self) -> None:
        if not (self.people or self.services):
            raise UsageError('Name who may approve: Approvers({"controller": "controller.pub"}).')
        if type(self.quorum) is not int or not 1 <= self.quorum <= LARGEST_QUORUM:
            raise UsageError(
                f"quorum is a whole number from 1 to {LARGEST_QUORUM}, not {self.quorum!r}."
            )
        if len(self._keys_of) < len(self.people):
            raise UsageError(f"Two of {list(self.people)} are one name, differently written.")
        if 0 < len(self.people) < self.quorum:
            raise UsageError(f"A quorum of {self.quorum} needs at least that many approvers.")
        holders: dict[str, str] = {}
        for name, keys in [*self.people.items(), *self.services.items()]:
            if not keys and (name in self.services or not self.services):
                raise UsageError(f"{name} has no key, and no service to sign through.")
            for key in keys:
                if key in holders:
                    raise UsageError(
                        f"{holders[key]} and {name} have the same key, so its holder could count"
                        " twice. Give each a key of their own."
                    )
                holders[key] = name


def agreeing(
    last: SignedAnswer, signatures: Iterable[SignedAnswer], at: float, approvers: Approvers | None
) -> set[str]:
    """The distinct people, other than the requester, whose word at a time is the same as `last`.

    With no `approvers`, any key passes for anyone's.
    """
    substance, requester = last.predicate.substance, last.predicate.question.requester
    return {
        person(each.predicate.by)
        for each in signatures
        if each.predicate.substance == substance
        and each.predicate.holds_at(at)
        and (approvers.objection(each) is None if approvers else each.is_genuine())
    } - {requester and person(requester)}


def _fingerprints(named: Mapping[str, Keys | None] | None) -> dict[str, list[str]]:
    if not isinstance(named, Mapping | None):
        raise UsageError('Approvers takes names with their keys: {"controller": "controller.pub"}.')
    found = {}
    for name, given in (named or {}).items():
        is_fit = isinstance(name, str) and name.isprintable() and len(name) <= _LONGEST_NAME
        if not (is_fit and name.strip()):
            raise UsageError(f"An approver's name is a short line of text, not {name!r:.60}.")
        is_one = isinstance(given, str | bytes | os.PathLike) or not isinstance(given, Iterable)
        keys: Any = [] if given is None else [given] if is_one else given
        found[name] = sorted(set(map(_fingerprint, keys)))
    return found


def _fingerprint(key: PublicKey) -> str:
    if isinstance(key, str) and _FINGERPRINT.fullmatch(key):
        return key
    return fingerprint(load_public_key(key))
