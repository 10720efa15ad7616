"""Real tracers patch the same methods as we do, before or after us."""

import os
import socket
import subprocess
import sys

import pytest

from tests.support import ROOT

QUIET = [
    "DD_INSTRUMENTATION_TELEMETRY_ENABLED",
    "DD_REMOTE_CONFIGURATION_ENABLED",
    "DD_CRASHTRACKING_ENABLED",
    "DD_RUNTIME_METRICS_ENABLED",
    "DD_TRACE_STATS_COMPUTATION_ENABLED",
    "DD_LLMOBS_ENABLED",
]


@pytest.mark.parametrize("order", ["before", "after"])
@pytest.mark.parametrize(
    "tracer", ["datadog", pytest.param("openinference", marks=pytest.mark.soak)]
)
def test_runs_resume_and_the_tracer_sees_their_calls(tracer, order):
    with socket.socket() as nobody:  # bound and not listening, so that it refuses at once
        nobody.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{nobody.getsockname()[1]}"
        environment = {
            **os.environ,
            **dict.fromkeys(QUIET, "false"),
            "DD_TRACE_AGENT_URL": f"http://{address}",
            "DD_DOGSTATSD_URL": f"udp://{address}",
            "PYTHONPATH": str(ROOT),
        }
        command = [sys.executable, "-m", "tests.capture.intercept.traced", tracer, order]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert "Unjournaled" not in done.stderr
