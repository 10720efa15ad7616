"""Who holds a claim, and whether they are still there."""

import os
import socket
import time
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from langchain_aro.process.background import Ticker
from langchain_aro.store import Claim, State, Store


def token() -> str:
    return os.urandom(16).hex()


def new_owner() -> str:
    """A token for one hold on one claim: host, process id, process nonce, and a unique part."""
    return f"{_process(os.getpid())}/{_unique_here()}"


def new_version() -> str:
    return _process(os.getpid())[-8:] + _unique_here()


def _unique_here() -> str:
    """Without the kernel's randomness, for which a thread has to give up the GIL.

    The time tells apart copies of one process that were restored from a snapshot.
    """
    return f"{time.time_ns():x}{next(_serial):x}"


_serial = count()
_processes: dict[int, str] = {}
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_processes.clear)


def _process(pid: int) -> str:
    # Not functools.cache, which gives each of the threads that come first a nonce of its own.
    known = _processes.get(pid)
    return known or _processes.setdefault(pid, f"{_host()}/{pid}/{os.urandom(4).hex()}")


def _host() -> str:
    """Equal only where process ids mean the same: one boot, and one PID namespace."""
    try:
        boot = Path("/proc/sys/kernel/random/boot_id").read_text() + os.readlink(
            "/proc/self/ns/pid"
        )
    except OSError:
        import psutil

        boot = str(round(psutil.boot_time()))
    return sha256(f"{socket.gethostname()} {boot}".encode()).hexdigest()[:16]


def is_ours(owner: str) -> bool:
    """A forked child has a copy of its parent's holds, and must neither renew nor end them."""
    return owner.startswith(_process(os.getpid()))


def owner_is_gone(claim: Claim, now: float) -> bool:
    if claim.lease_until < now:
        return True
    host, pid, nonce, _ = claim.owner.split("/")
    this_host, this_pid, this_nonce = _process(os.getpid()).split("/")
    if host != this_host:
        return False
    return nonce != this_nonce if pid == this_pid else not _is_alive(int(pid))


def _is_alive(pid: int) -> bool:
    import psutil

    with suppress(psutil.Error):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return psutil.pid_exists(pid)


class Leases:
    """Renews every claim that this process holds, in one write."""

    def __init__(self, store: Store, seconds: float) -> None:
        self.seconds = seconds
        self._store = store
        self._held: dict[str, str] = {}
        self._ticker = Ticker("aro-leases", seconds / 4, self._renew)

    def hold(self, claim: Claim) -> None:
        self._held[claim.owner] = claim.id
        self._ticker.wake()

    def drop(self, claim: Claim) -> None:
        self._held.pop(claim.owner, None)

    def _renew(self) -> bool:
        held = {id_: owner for owner, id_ in self._held.copy().items() if is_ours(owner)}
        if held:
            self._store.renew(held, self._store.now() + self.seconds)
        return bool(held)


def status_of(claim: Claim, now: float) -> str:
    return (
        State.CRASHED if claim.state == State.RUNNING and owner_is_gone(claim, now) else claim.state
    )
