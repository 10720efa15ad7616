"""`python -m benchmarks [NAME...]`"""

import traceback

import click

from benchmarks.harness import Bench
from benchmarks.isolation import run_apart
from benchmarks.tables import markdown

# A module of this package, and the title of its results.
WORKLOADS: dict[str, str] = {
    # Add a workload above this line.
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(WORKLOADS)))
@click.option("--quick", is_flag=True, help="Small sizes and few rounds: a check, not a figure.")
@click.option("--peers/--no-peers", default=True, help="Run the peers that are installed.")
def main(names: tuple[str, ...], quick: bool, peers: bool) -> None:
    """Run the named workloads, or all of them."""
    failed = []
    for name in names or WORKLOADS:
        try:
            results = run_apart(name, Bench(quick, peers))
        except Exception:
            traceback.print_exc()
            failed.append(name)
        else:
            click.echo(markdown(WORKLOADS[name], results))
    if failed:
        raise click.ClickException(f"These workloads failed: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
