"""Telling a live owner from a dead one, in a PID namespace that still sees the host's /proc."""

import shutil
import subprocess
import sys

import pytest

UNSHARE = ["unshare", "--user", "--map-root-user", "--pid", "--fork"]
WORKERS = """
import os, signal
from langchain_aro.ledger.leases import new_owner, owner_is_gone
from langchain_aro.store import Claim

def a_worker():
    reading, writing = os.pipe()
    if not (pid := os.fork()):
        os.write(writing, new_owner().encode())
        signal.pause()
    return pid, Claim("a", "p", "call", "running", owner=os.read(reading, 200).decode())

assert os.getpid() == 1
pid, claim = a_worker()
while os.path.exists(f"/proc/{pid}") and not IS_OWN_PROC:  # find an id that the host is not using
    pid, claim = a_worker()
print(owner_is_gone(claim, now=0))
os.kill(pid, signal.SIGKILL)
os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
print(owner_is_gone(claim, now=0))
os.waitpid(pid, 0)
print(owner_is_gone(claim, now=0))
"""


@pytest.mark.parametrize("is_own_proc", [False, True])
def test_a_worker_in_a_pid_namespace_is_gone_only_once_it_has_died(is_own_proc):
    command = [*UNSHARE, *["--mount-proc"] * is_own_proc]
    if not shutil.which("unshare") or subprocess.run([*command, "true"]).returncode:
        pytest.skip("needs unshare and the right to make namespaces")
    code = f"IS_OWN_PROC = {is_own_proc}{WORKERS}"
    said = subprocess.check_output([*command, sys.executable, "-c", code], text=True, timeout=60)
    alive, zombie, reaped = said.split()
    assert (alive, reaped) == ("False", "True")
    assert zombie == str(is_own_proc)  # only /proc tells a zombie, so otherwise its lease must end
