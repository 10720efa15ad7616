"""Who holds a claim, and whether they are still there."""

import os
import re
import socket
import sys
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from langchain_aro.process.background import Ticker
from langchain_aro.process.forks import PerProcess
from langchain_aro.store import Claim, State, Store


def token() -> str:
    return os.urandom(16).hex()


def new_owner() -> str:
    """A token for one hold on one claim: host, process id, process nonce, and a unique part."""
    return f"{_process.get()}/{token()}"


_process = PerProcess(lambda: f"{_host()}/{os.getpid()}/{os.urandom(4).hex()}")


def _host() -> str:
    """Equal only where process ids mean the same: one boot, and one PID namespace."""
    try:
        boot = Path("/proc/sys/kernel/random/boot_id").read_text() + os.readlink(
            "/proc/self/ns/pid"
        )
    except OSError:
        if sys.platform == "linux":  # the namespace is unknown, so only leases can tell
            return token()[:16]
        import psutil

        boot = str(round(psutil.boot_time()))
    return sha256(f"{socket.gethostname()} {boot}".encode()).hexdigest()[:16]


def owner_is_gone(claim: Claim, now: float) -> bool:
    if claim.lease_until < now:
        return True
    host, pid, nonce, _ = claim.owner.split("/")
    this_host, this_pid, this_nonce = _process.get().split("/")
    if host != this_host:
        return False
    return nonce != this_nonce if pid == this_pid else not _is_alive(int(pid))


def _is_alive(pid: int) -> bool:
    import psutil

    if sys.platform != "win32":
        # A signal goes by this process's own PID namespace, whatever /proc shows.
        try:
            os.kill(pid, 0)
        except ProcessLookupError:
            return False
        except PermissionError:
            pass
    elif not psutil.pid_exists(pid):
        return False
    with suppress(psutil.Error, OSError):
        return _proc_is_foreign() or psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return True


def _proc_is_foreign() -> bool:
    """Whether /proc is an outer PID namespace's, where the same id is another process."""
    if sys.platform != "linux":
        return False
    ids = re.search(rb"^NSpid:(.*)", Path("/proc/self/status").read_bytes(), re.MULTILINE)
    return len(ids[1].split()) > 1 if ids else os.readlink("/proc/self") != str(os.getpid())


class Leases:
    """Renews every claim that this process holds, in one write."""

    def __init__(self, store: Store, seconds: float) -> None:
        self.seconds = seconds
        self._store = store
        self._held = PerProcess[dict[str, str]](dict)
        self._ticker = Ticker(
            "aro-leases", seconds / 4, self._renew, lambda: bool(self._held.get())
        )

    def hold(self, claim: Claim) -> None:
        self._held.get()[claim.owner] = claim.id
        self._ticker.wake()

    def drop(self, claim: Claim) -> None:
        self._held.get().pop(claim.owner, None)

    def _renew(self) -> bool:
        held = {id_: owner for owner, id_ in self._held.get().copy().items()}
        if held:
            self._store.renew(held, self._store.now() + self.seconds)
        return bool(held)


def status_of(claim: Claim, now: float) -> str:
    return (
        State.CRASHED if claim.state == State.RUNNING and owner_is_gone(claim, now) else claim.state
    )
