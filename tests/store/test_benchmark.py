import pytest

from benchmarks.harness import Bench
from benchmarks.isolation import run_apart
from tests.store.fixtures import server
from tests.store.servers import program


@pytest.mark.soak
def test_the_workload_passes_its_own_checks():
    server(program, "postgres")
    overhead, throughput, limits = run_apart("postgres", Bench(quick=True, peers=False))
    assert (overhead.work, throughput.unit) == ("Guarded call, on PostgreSQL", "/s")
    assert [row[0] for row in limits.rows] == ["Store alone", "Guarded calls", "Runs"]
