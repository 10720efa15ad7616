"""`python -m benchmarks [NAME...]`"""

import traceback

import click

from benchmarks import page
from benchmarks.harness import Bench
from benchmarks.isolation import run_apart
from benchmarks.tables import markdown

# A module of this package, and the title of its results.
WORKLOADS: dict[str, str] = {
    "recording": "Recording: CPU time added to a run",
    "documents": "Documents and large results",
    "chat": "A long chat thread",
    "wrapping": "The wrapper: wall time added to a run, and size",
    "network": "The wrapper on PostgreSQL, with 1 ms added to each round trip: wall time added",
    "guarding": "The guard: wall time added to a call, and throughput",
    "budgets": "Budgets: the time of a call",
    "verifying": "Verifying",
    "kills": "Kills at random moments",
    "wide": "Every shape through every interface: CPU time and size",
    "crowds": "Many runs: CPU time",
    "latency": "Latency",
    "export": "Exporting a long run",
    "postgres": "PostgreSQL: a guarded call, and the limit of one database",
    "cli": "The command line on a large store",
    "commands": "Each command on a longer run, and on more runs: CPU time",
    "serving": "Serving an agent",
    "jobs": "The job server",
    "console": "The console on a large store",
    # Add a workload above this line.
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(WORKLOADS)))
@click.option("--quick", is_flag=True, help="Small sizes and few rounds: a check, not a figure.")
@click.option("--peers/--no-peers", default=True, help="Run the peers that are installed.")
@click.option("--write", is_flag=True, help="Put the headlines into docs/performance.md.")
def main(names: tuple[str, ...], quick: bool, peers: bool, write: bool) -> None:
    """Run the named workloads, or all of them."""
    if write and (quick or not peers):
        raise click.UsageError("--write takes only full runs with the peers.")
    failed = []
    for name in names or WORKLOADS:
        try:
            results = run_apart(name, Bench(quick, peers))
        except Exception:
            traceback.print_exc()
            failed.append(name)
        else:
            click.echo(markdown(WORKLOADS[name], results))
            if write:
                page.write(results)
    if failed:
        raise click.ClickException(f"These workloads failed: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
