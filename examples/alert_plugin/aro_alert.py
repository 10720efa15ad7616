"""Tells on-call, through a webhook, when a call's outcome becomes unknown.

Install this folder with pip, and set ARO_ALERT_URL. Every recorder then loads the plugin.
"""

import os

import httpx

from langchain_aro import hookimpl


@hookimpl
def aro_call_in_doubt(project: str, call_id: str, tool: str) -> None:
    if url := os.environ.get("ARO_ALERT_URL"):
        text = f"A call of {tool} in {project} is in doubt ({call_id[:12]}). Run `aro status`."
        # The worker waits for this hook, so it has a time limit.
        response = httpx.post(url, json={"text": text}, timeout=3)
        if not response.is_success:  # httpx's own error would put the secret URL in the log
            raise RuntimeError(f"The webhook answered {response.status_code}.")
