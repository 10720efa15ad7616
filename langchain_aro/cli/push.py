"""`aro push`."""

import sys
from typing import Any

import click

from langchain_aro.aetheris.client.clients import AetherisClient
from langchain_aro.aetheris.client.ingest import AGENT_ID, Verdict
from langchain_aro.aetheris.errors import JobFailedError
from langchain_aro.aetheris.wire import DEFAULT_URL
from langchain_aro.cli.terminal import print_facts, print_line, print_results, safe, verdict
from langchain_aro.errors import AROError


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "--url",
    envvar="AETHERIS_URL",
    default=DEFAULT_URL,
    show_default=True,
    show_envvar=True,
    help="The runtime.",
)
@click.option("--token", envvar="AETHERIS_TOKEN", show_envvar=True, help="Its bearer token.")
@click.option("--agent", default=AGENT_ID, show_default=True, help="Its id for the ingest agent.")
@click.option("--timeout", default=60.0, show_default=True, help="Seconds to wait for a verdict.")
@click.option("--json", "as_json", is_flag=True, help="Print the verdict; for several, a list.")
def push(
    files: tuple[str, ...], url: str, token: str | None, agent: str, timeout: float, as_json: bool
) -> None:
    """Hand artifacts to an Aetheris runtime, as jobs for its ingest agent.

    Exits with 0 only if every verdict is ok. Pushing a file again finds the same job.
    """
    results = []
    with AetherisClient(url, token=token) as client:
        for file in files:
            results.append({"path": file, **_push(client, file, agent, timeout)})
            if not as_json:
                _print(results[-1])
    if as_json:
        print_results(results)
    sys.exit(0 if all(result["ok"] for result in results) else 1)


def _push(client: AetherisClient, file: str, agent: str, timeout: float) -> dict[str, Any]:
    try:
        job = client.ingest(file, agent_id=agent).wait(timeout=timeout)
        return {"job_id": job.id, **Verdict.of(job).model_dump()}
    except JobFailedError as error:  # its own advice is for agents with effects
        problem = f"Job {error.job_id} ended as {error.status}: {error.reason}. Push it again."
    except AROError as error:
        problem = str(error)
    return {"ok": False, "status": "not_delivered", "errors": [problem]}


def _print(result: dict[str, Any]) -> None:
    print_line(f"{safe(result['path'])}: {verdict(result['status'], result['ok'])}")
    facts = [("problem", error) for error in result["errors"]]
    if "job_id" in result:
        facts.append(("job", result["job_id"]))
    if result.get("checked") == "receipt":
        facts.append(("sent", "only its receipt: the artifact is too large for one request"))
    print_facts(facts)
