"""Saving round trips, on a store that can."""

from collections.abc import Sequence

from langchain_aro.store.protocol import Claim, Store


def claims_with_ids(store: Store, ids: Sequence[str]) -> list[Claim]:
    """Those that exist, in any order. A store need not have a method of this name."""
    if own := getattr(store, "claims_with_ids", None):
        found: list[Claim] = own(ids)
        return found
    return [claim for claim_id in ids if (claim := store.claim(claim_id))]


def checks_requirements(store: Store) -> bool:
    """Whether a commit can stand in for a read, through `Batch.requires`."""
    return getattr(store, "checks_requirements", False)


class ReadAhead:
    """Claims that one decision is likely to need. Any other is read when it is asked for."""

    def __init__(self, store: Store, ids: Sequence[str]) -> None:
        self._store = store
        self._found: dict[str, Claim | None] = dict.fromkeys(ids)
        if ids:
            self._found.update((claim.id, claim) for claim in claims_with_ids(store, ids))

    def __call__(self, claim_id: str) -> Claim | None:
        return self._found[claim_id] if claim_id in self._found else self._store.claim(claim_id)
