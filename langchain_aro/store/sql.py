"""The reading half of a store, for any SQL database that has the same four tables."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any

from langchain_aro.store.protocol import Chunk, Claim, Label, Query, Seal

CLAIM_COLUMNS = ", ".join(Claim._fields)
_SEALS = "SELECT project, seq, run_id, record FROM {}seals WHERE project = ?"
LAST_SEAL = f"{_SEALS} ORDER BY seq DESC LIMIT 1"
_SELECT_CLAIMS = f"SELECT {', '.join(f'c.{column}' for column in Claim._fields)} FROM"


class SQLReads(ABC):
    """A store's read methods, for a subclass that supplies `rows`."""

    schema = ""
    """What stands before the name of each table."""

    @abstractmethod
    def rows(self, sql: str, parameters: Sequence[Any]) -> list[tuple[Any, ...]]:
        """Run one statement, whose placeholders are `?`."""

    def claim(self, claim_id: str) -> Claim | None:
        rows = self.rows(f"{_SELECT_CLAIMS} {self.schema}claims c WHERE id = ?", (claim_id,))
        return Claim._make(rows[0]) if rows else None

    def claims_with_ids(self, ids: Sequence[str]) -> list[Claim]:
        sql = f"{_SELECT_CLAIMS} {self.schema}claims c WHERE id IN ({', '.join('?' * len(ids))})"
        return [Claim._make(row) for row in self.rows(sql, ids)]

    def claims(self, query: Query) -> list[Claim]:
        return [Claim._make(row) for row in self.rows(*self.select(query))]

    def chunks(self, run_id: str) -> Iterator[Chunk]:
        sql = f"SELECT run_id, first, lines FROM {self.schema}chunks WHERE run_id = ?"
        return map(Chunk._make, self._pages(f"{sql} AND first > ? ORDER BY first", [run_id], 16))

    def labels(self, run_id: str) -> list[Label]:
        sql = f"SELECT key, value, run_id, created_at FROM {self.schema}labels WHERE run_id = ?"
        return [Label._make(row) for row in self.rows(f"{sql} ORDER BY key, value", (run_id,))]

    def seals(self, project: str, run_id: str | None = None) -> Iterator[Seal]:
        of_run, keys = ("", [project]) if run_id is None else ("AND run_id = ?", [project, run_id])
        sql = f"{_SEALS.format(self.schema)} {of_run}"
        return map(Seal._make, self._pages(f"{sql} AND seq > ? ORDER BY seq", keys, size=256))

    def last_seal(self, project: str) -> Seal | None:
        rows = self.rows(LAST_SEAL.format(self.schema), (project,))
        return Seal._make(rows[0]) if rows else None

    def _pages(self, sql: str, keys: Sequence[Any], size: int) -> Iterator[tuple[Any, ...]]:
        """Page on the second column, so that no transaction stays open between pages."""
        rows = self.rows(f"{sql} LIMIT {size}", (*keys, -1))
        yield from rows
        while len(rows) == size:
            rows = self.rows(f"{sql} LIMIT {size}", (*keys, rows[-1][1]))
            yield from rows

    def select(self, query: Query) -> tuple[str, list[Any]]:
        terms: list[str] = []
        parameters: list[Any] = []

        def where(term: str, *values: Any) -> None:
            terms.append(term)
            parameters.extend(values)

        source, ordered = f"{self.schema}claims c", "c"
        for place, label in enumerate(query.labels):
            if place == 0 and query.kind == "run":
                source, ordered = f"{self.schema}labels l CROSS JOIN {source}", "l"
                where("c.run_id = l.run_id AND l.key = ? AND l.value = ?", *label)
            else:
                match = "run_id = c.run_id AND key = ? AND value = ?"
                where(f"EXISTS (SELECT 1 FROM {self.schema}labels WHERE {match})", *label)
        for column in "project", "kind", "name", "run_id", "scope":
            if (value := getattr(query, column)) is not None:
                where(f"c.{column} = ?", value)
        for column, prefix in ("id", query.id_prefix), ("run_id", query.run_id_prefix):
            if prefix is not None:
                where(f"c.{column} >= ? AND c.{column} < ?", prefix, prefix + "\U0010ffff")
        if query.states is not None:
            where(f"c.state IN ({', '.join('?' * len(query.states)) or 'NULL'})", *query.states)
        if query.since is not None:
            where(f"{ordered}.created_at >= ?", query.since)
        if query.active_since is not None:
            where("(c.updated_at >= ? OR c.state = 'running')", query.active_since)
        if query.before is not None:
            where(f"{ordered}.created_at <= ?", query.before[0])
            where("(c.created_at, c.id) < (?, ?)", *query.before)
        order = f"{ordered}.created_at DESC, c.id DESC"
        if query.after_id is not None:
            where("c.id > ?", query.after_id)
            order = "c.id"

        # A planner uses a partial index only if the statement spells out its condition.
        for common in "done", "completed":
            if query.states is not None and common not in query.states:
                where(f"c.state != '{common}'")
        if is_indexed_by_run(query):
            where("(c.run_id != '' OR c.kind != 'call')")
        if query.scope:
            where("c.scope != ''")
        if query.kind == "run":
            where("c.kind = 'run'")
        sql = f"{_SELECT_CLAIMS} {source}{self.index_hint(query)}"
        sql += f" WHERE {' AND '.join(terms) or 'TRUE'} ORDER BY {order}"
        return sql if query.limit is None else f"{sql} LIMIT {int(query.limit)}", parameters

    def index_hint(self, query: Query) -> str:
        return ""


def is_indexed_by_run(query: Query) -> bool:
    """That index leaves out the calls that were made outside any run."""
    if query.run_id == "":
        return query.kind not in (None, "call")
    return bool(query.run_id or query.run_id_prefix or (query.labels and query.kind == "run"))
