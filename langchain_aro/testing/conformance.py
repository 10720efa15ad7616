"""What every store must do, as tests. They need only pytest and a `store` fixture.

class TestMyStore(StoreConformance):
    @pytest.fixture
    def store(self, tmp_path):
        return MyStore(tmp_path)
"""

import random
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any, TypeVar

import pytest

from langchain_aro.store import ANY, Batch, Chunk, Claim, Label, Put, Query, Seal, Sealing, Store
from langchain_aro.store.memory import MemoryStore
from langchain_aro.store.reading import checks_requirements
from langchain_aro.testing.workers import in_processes, in_threads

_T = TypeVar("_T")
_WORKERS = 4
_BYTES = (b"", bytes(range(256)), "\ud800\0".encode(errors="surrogatepass"), b"\\x00'?%s$1")
_TEXTS = (
    "",
    "a",
    "A",
    "a ",
    "ab",
    "a%",
    "a_",
    "a\\",
    "'\"?$1",
    "null",
    "\xe9",
    "e\u0301",
    "\uffee",
    "😀",
)
_versions = count()


def _claim(claim_id: str, **fields: Any) -> Claim:
    claim = Claim(claim_id, "shop", "call", "running", version=f"v{next(_versions)}")
    return claim._replace(**fields)


def _add(store: Store, *claims: Claim) -> None:
    assert store.commit(Batch(puts=[Put(claim, None) for claim in claims])) is None


def _next_link(previous: bytes | None) -> bytes:
    return b"%d" % (int(previous or 0) + 1)


class StoreConformance:
    """Subclass this under a name that starts with `Test`. Each test needs an empty store."""

    shared_between_processes = True
    """False for a store of which a forked child gets a copy. Threads then race instead."""

    def _race(self, work: Callable[[int], _T]) -> list[_T]:
        if not self.shared_between_processes:
            return in_threads(work, _WORKERS)

        def threads(process: int) -> list[_T]:
            return in_threads(lambda thread: work(process * 2 + thread), 2)

        return [result for pair in in_processes(threads, _WORKERS // 2) for result in pair]

    def test_an_empty_store_has_nothing(self, store: Store) -> None:
        assert isinstance(store, Store)
        assert store.commit(Batch()) is None
        assert (store.claim("a"), store.last_seal("shop")) == (None, None)
        assert [*store.claims(Query()), *store.labels("a")] == []
        assert [*store.chunks("a"), *store.seals("shop")] == []

    def test_the_clock_counts_seconds_since_the_epoch(self, store: Store) -> None:
        first = store.now()
        assert abs(first - time.time()) < 86400
        time.sleep(0.02)
        assert store.now() > first

    def test_a_claim_comes_back_exactly(self, store: Store) -> None:
        times = {"lease_until": 1.8e9 + 1e-6, "created_at": -0.1, "updated_at": 1 / 3}
        claims = [
            Claim(f"id{text}", *[text] * 7, **times, version=f"v{text}")  # type: ignore[arg-type,misc]
            for text in _TEXTS
        ]
        claims += [_claim(f"data{n}", data=data) for n, data in enumerate(_BYTES)]
        _add(store, *claims)
        assert [store.claim(claim.id) for claim in claims] == claims
        assert {type(claim.data) for claim in store.claims(Query())} == {bytes}

    def test_bytes_come_back_exactly(self, store: Store) -> None:
        for n, data in enumerate((*_BYTES, random.Random(0).randbytes(3_000_000))):
            sealing = Sealing("shop", "run", partial(lambda data, _: data, data))
            store.commit(Batch(chunks=[Chunk("run", n, data)], sealing=sealing))
            assert [*store.chunks("run")][n:] == [Chunk("run", n, data)]
            assert store.last_seal("shop") == Seal("shop", n, "run", data)

    def test_a_put_needs_the_version_that_it_names(self, store: Store) -> None:
        first, second, third = _claim("a"), _claim("a", state="done"), _claim("a", owner="other")
        assert store.commit(Batch(puts=[Put(first, "missing")])) == "a"
        _add(store, first)
        assert store.commit(Batch(puts=[Put(second, None)])) == "a"
        assert store.commit(Batch(puts=[Put(second, first.version)], durable=True)) is None
        assert store.commit(Batch(puts=[Put(third, first.version)])) == "a"
        assert store.claim("a") == second
        assert store.commit(Batch(puts=[Put(third, ANY), Put(new := _claim("b"), ANY)])) is None
        assert (store.claim("a"), store.claim("b")) == (third, new)

    def test_a_refused_batch_changes_nothing(self, store: Store) -> None:
        _add(store, kept := _claim("kept"), taken := _claim("taken"))
        store.commit(Batch(chunks=[chunk := Chunk("old", 0, b"x")]))
        batch = Batch(
            puts=[Put(_claim("a"), None), Put(_claim("taken"), None), Put(_claim("z"), ANY)],
            chunks=[Chunk("run", 0, b"x")],
            labels=[Label("k", "v", "run", 0)],
            sealing=Sealing("shop", "run", _next_link),
            delete_claims=[("kept", ANY)],
            delete_events=["old"],
        )
        assert store.commit(batch) == "taken"
        assert sorted(store.claims(Query())) == [kept, taken]
        assert [*store.chunks("old"), *store.chunks("run")] == [chunk]
        assert (store.labels("run"), store.last_seal("shop")) == ([], None)

    def test_one_worker_wins_each_claim(self, store: Store) -> None:
        def take_all(worker: int) -> list[int]:
            claims = (_claim(f"key{n}", version=f"{worker}/{n}") for n in range(40))
            outcomes = [store.commit(Batch(puts=[Put(claim, None)])) for claim in claims]
            return [n for n, conflict in enumerate(outcomes) if conflict is None]

        won = [(n, f"{w}/{n}") for w, wins in enumerate(self._race(take_all)) for n in wins]
        stored = [(int(claim.id[3:]), claim.version) for claim in store.claims(Query())]
        assert len(won) == 40
        assert sorted(won) == sorted(stored)

    def test_no_update_is_lost(self, store: Store) -> None:
        def increment(worker: int) -> None:
            done = 0
            while done < 20 and (claim := store.claim("counter")):
                data = _next_link(claim.data)
                put = Put(claim._replace(data=data, version=f"{worker}/{done}"), claim.version)
                done += store.commit(Batch(puts=[put])) is None

        _add(store, _claim("counter", data=b"0"))
        self._race(increment)
        assert [claim.data for claim in store.claims(Query())] == [b"%d" % (20 * _WORKERS)]

    def test_a_stale_owner_writes_nothing(self, store: Store) -> None:
        def append(owner: str, fenced: str = "run") -> str | None:
            chunks = [Chunk("run", 0, owner.encode())]
            return store.commit(Batch(chunks=chunks, fence=(fenced, owner)))

        _add(store, run := _claim("run", owner="first"))
        assert append("first") is None
        store.commit(Batch(puts=[Put(_claim("run", owner="second"), run.version)]))
        assert append("second") is None
        assert (append("first"), append("first", "missing")) == ("run", "missing")
        assert store.commit(Batch(puts=[Put(_claim("a"), "old")], fence=("run", "first"))) == "run"
        assert [*store.chunks("run")] == [Chunk("run", 0, b"second")]

    def test_a_store_that_says_so_checks_what_a_batch_requires(self, store: Store) -> None:
        def append(*requires: tuple[str, str | None]) -> str | None:
            return store.commit(Batch(chunks=[Chunk("run", 0, b"x")], requires=requires))

        if checks_requirements(store):
            _add(store, claim := _claim("a"))
            assert [append(("a", None)), append(("a", "old")), append(("b", "old"))] == [*"aab"]
            assert [*store.chunks("run")] == []
            assert append(("a", claim.version), ("b", None)) is None
            assert (store.claim("a"), len([*store.chunks("run")])) == (claim, 1)

    def test_only_the_owner_renews_a_lease(self, store: Store) -> None:
        _add(store, ours := _claim("a", owner="us"), theirs := _claim("b", owner="them"))
        store.renew({"a": "us", "b": "us", "missing": "us"}, 1.8e9 + 0.25)
        renewed = ours._replace(lease_until=1.8e9 + 0.25)
        assert sorted(store.claims(Query(states=["running"]))) == [renewed, theirs]

    def test_events_come_back_in_order(self, store: Store) -> None:
        def append(worker: int) -> None:
            for first in reversed(range(worker, 60, _WORKERS)):
                store.commit(Batch(chunks=[Chunk("run", first, b"x"), Chunk("run2", first, b"y")]))

        self._race(append)
        store.commit(Batch(chunks=[Chunk("run", 59, b"x\nlonger")]))
        expected = [Chunk("run", first, b"x") for first in range(59)]
        assert [*store.chunks("run")] == [*expected, Chunk("run", 59, b"x\nlonger")]

    def test_seals_form_one_chain(self, store: Store) -> None:
        def seal(worker: int) -> None:
            for _ in range(70):
                assert (
                    store.commit(Batch(sealing=Sealing("shop", f"r{worker}", _next_link))) is None
                )

        self._race(seal)
        store.commit(Batch(sealing=Sealing("bank", "r0", _next_link)))
        log = [*store.seals("shop")]
        assert [(s.seq, s.record) for s in log] == [
            (n, b"%d" % (n + 1)) for n in range(70 * _WORKERS)
        ]
        assert [*store.seals("shop", "r0")] == [seal for seal in log if seal.run_id == "r0"]
        assert store.last_seal("shop") == log[-1]
        assert [*store.seals("bank")] == [Seal("bank", 0, "r0", b"1")]

    def test_a_signer_that_fails_leaves_no_trace(self, store: Store) -> None:
        def refuse(previous: bytes | None) -> bytes:
            raise PermissionError("The key is locked.")

        with pytest.raises(PermissionError):
            store.commit(Batch(puts=[Put(_claim("a"), None)], sealing=Sealing("shop", "r", refuse)))
        assert store.claim("a") is None
        store.commit(Batch(sealing=Sealing("shop", "r", _next_link)))
        assert [*store.seals("shop")] == [Seal("shop", 0, "r", b"1")]

    def test_a_label_is_kept_once(self, store: Store) -> None:
        labels = sorted(Label("key", text, "run", 1.5) for text in _TEXTS)
        store.commit(Batch(labels=[*labels, labels[0], Label("key", "a", "other", 2)]))
        store.commit(Batch(labels=[labels[0]._replace(created_at=9)]))
        assert store.labels("run") == labels

    def test_queries_select_and_order(self, store: Store) -> None:
        pick, reference = random.Random(1), MemoryStore()
        choices = {
            "project": ["shop", "bank"],
            "kind": ["run", "call"],
            "name": ["refund", "email"],
            "scope": ["", "s1", "s2"],
        }
        states, pairs = ["running", "done", "in_doubt"], [("k", "a"), ("k", "A"), ("j", "a")]
        ids = [first + second for first in _TEXTS[1:] for second in _TEXTS]
        began = {run_id: float(pick.randrange(5)) for run_id in _TEXTS}
        claims = []
        for claim_id in dict.fromkeys(ids):
            fields = {column: pick.choice(values) for column, values in choices.items()}
            run_id, state = pick.choice(_TEXTS), pick.choice(states)
            claims.append(
                _claim(claim_id, state=state, run_id=run_id, created_at=began[run_id], **fields)
            )
        labels = [Label(*pair, run, began[run]) for run in _TEXTS for pair in pick.sample(pairs, 2)]
        for each in store, reference:
            each.commit(Batch(puts=[Put(claim, None) for claim in claims], labels=labels))

        options: dict[str, list[Any]] = {
            **choices,
            **{key: [*_TEXTS] for key in ("run_id", "id_prefix", "run_id_prefix", "after_id")},
            "states": [[], ["done"], ["running", "in_doubt"], ["running"], states],
            "labels": [pairs[:1], pairs[1:], [("k", "none")]],
            "since": [0.0, 2.0],
            "before": [(2.0, text) for text in _TEXTS],
            "limit": [0, 1, 7],
        }
        for _ in range(400):
            asked = pick.sample(sorted(options), pick.randrange(5))
            query = Query(**{option: pick.choice(options[option]) for option in asked})
            assert store.claims(query) == reference.claims(query), query

    def test_erasure_replaces_and_deletes(self, store: Store) -> None:
        _add(store, first := _claim("a"), _claim("b"), _claim("c"), kept := _claim("d"))
        chunks = [Chunk(run, n, b"secret") for run in ("run", "other") for n in (0, 5)]
        labels = [Label("k", "secret", run, 0) for run in ("run", "other")]
        store.commit(
            Batch(chunks=chunks, labels=labels, sealing=Sealing("shop", "run", _next_link))
        )
        assert store.commit(Batch(delete_claims=[("a", "stale")])) == "a"
        erasure = Batch(
            delete_claims=[("a", first.version), ("b", ANY), ("c", ANY), ("missing", ANY)],
            delete_events=["run"],
            delete_labels=["run"],
            puts=[Put(tombstone := _claim("c", state="done"), ANY)],
            chunks=[blank := Chunk("run", 0, b"null")],
            labels=[label := Label("k", "erased", "run", 0)],
        )
        assert store.commit(erasure) is None
        store.compact()
        assert sorted(store.claims(Query())) == [tombstone, kept]
        assert store.claims(Query(states=["running"])) == [kept]
        assert [*store.chunks("run"), *store.chunks("other")] == [blank, *chunks[2:]]
        assert [*store.labels("run"), *store.labels("other")] == [label, labels[1]]
        assert [*store.seals("shop")] == [Seal("shop", 0, "run", b"1")]

    def test_a_closed_store_opens_again(self, store: Store) -> None:
        _add(store, claim := _claim("a"))
        name = str(store)
        store.close()
        store.close()
        assert (store.claim("a"), str(store)) == (claim, name)

    def test_both_sides_of_a_fork_go_on(self, store: Store) -> None:
        def write(name: object) -> None:
            for n in range(20):
                _add(store, claim := _claim(f"{name}/{n}"))
                assert store.claim(claim.id) == claim

        def child(number: int) -> None:
            assert store.claim("before/0")
            write(number)
            store.close()

        write("before")
        in_threads(lambda thread: write("during") if thread else in_processes(child, 2), 2)
        write("after")
        assert len(store.claims(Query())) == (100 if self.shared_between_processes else 60)
