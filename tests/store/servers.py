"""Real servers on loopback, each in a folder of its own, for root and for an ordinary user."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import urllib.request
import uuid
from glob import glob
from pathlib import Path

PASSWORD = "dummy-hunter2"


class Missing(Exception):
    """A server's program is not installed."""


def program(name):
    debian = sorted(glob("/usr/lib/postgresql/*/bin"), key=lambda path: -int(Path(path).parts[-2]))
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *debian, "/usr/sbin"]))
    if found is None:
        raise Missing(f"needs {name}")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def until(condition, what="that", poller=120):
    deadline = time.monotonic() + poller
    while not (outcome := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.02)
    return outcome


class Server:
    name = ""
    refuses_root = False
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.program, self.port = program(self.name), free_port()
        self.folder = Path(tempfile.mkdtemp(prefix=f"aro-{self.name}-"))
        self.process = None
        self.options = {"cwd": self.folder, "env": {"PATH": os.defpath, "HOME": str(self.folder)}}
        if self.refuses_root and os.geteuid() == 0:
            shutil.chown(self.folder, "nobody")
            self.options["user"] = "nobody"

    def __enter__(self):
        try:
            self.set_up()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def set_up(self):
        pass

    def start(self):
        with open(self.folder / "log", "ab") as log:
            command = [self.program, *map(str, self.arguments())]
            self.process = subprocess.Popen(command, stdout=log, stderr=log, **self.options)
        until(self._is_up, self.name)

    def _is_up(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        try:
            return self.is_ready()
        except OSError:
            return False

    def is_ready(self):
        socket.create_connection(("127.0.0.1", self.port)).close()
        return True

    def stop(self):
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait()


class Postgres(Server):
    """It stops as in a crash: what it has not yet written to its log is lost."""

    name, refuses_root, stop_signal = "postgres", True, signal.SIGQUIT

    def __init__(self, sync=False):
        """Only a power cut, which no test makes, needs the disk to be synced."""
        super().__init__()
        self._sync = sync

    def set_up(self):
        (self.folder / "password").write_text(PASSWORD)
        (self.folder / "password").chmod(0o644)
        initdb = Path(self.program).resolve().with_name("initdb")
        flags = "-D data -U aro -E UTF8 --no-locale -A md5 --pwfile password --no-sync"
        subprocess.run([initdb, *flags.split()], check=True, capture_output=True, **self.options)

    def arguments(self):
        return [
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-p",
            self.port,
            "-k",
            "",
            "-c",
            f"fsync={self._sync}",
        ]

    def is_ready(self):
        import psycopg

        try:
            return self.sql("SELECT 1")
        except psycopg.OperationalError:
            return False

    def url(self, database="postgres", port=None):
        return f"postgresql://aro:{PASSWORD}@127.0.0.1:{port or self.port}/{database}"

    def sql(self, statement, database="postgres"):
        import psycopg

        with psycopg.connect(self.url(database), autocommit=True) as db:
            cursor = db.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def new_database(self, options=""):
        name = f"d{uuid.uuid4().hex}"
        self.sql(f"CREATE DATABASE {name} {options}")
        return name


class PgBouncer(Server):
    """In transaction mode, and taking its few server connections in turn."""

    name, refuses_root, stop_signal = "pgbouncer", True, signal.SIGKILL

    def __init__(self, postgres):
        super().__init__()
        self._postgres = postgres

    def set_up(self):
        files = {
            "users": f'"aro" "{PASSWORD}"\n',
            "pgbouncer.ini": (
                f"[databases]\n* = host=127.0.0.1 port={self._postgres.port}\n[pgbouncer]\n"
                f"listen_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
                "auth_type = md5\nauth_file = users\npool_mode = transaction\n"
                "default_pool_size = 3\nserver_round_robin = 1\nserver_idle_timeout = 1\n"
                "server_reset_query = DISCARD ALL\nserver_reset_query_always = 1\n"
            ),
        }
        for name, text in files.items():
            (self.folder / name).write_text(text)
            (self.folder / name).chmod(0o644)

    def arguments(self):
        return ["pgbouncer.ini"]


class Redis(Server):
    name = "redis-server"

    def arguments(self):
        return ["--bind", "127.0.0.1", "--port", self.port, "--save", ""]


class MinIO(Server):
    name, stop_signal = "minio", signal.SIGKILL

    def set_up(self):
        self.endpoint = f"http://127.0.0.1:{self.port}"
        self.options["env"] |= {
            "MINIO_ROOT_USER": "dummy",
            "MINIO_ROOT_PASSWORD": PASSWORD,
            "MINIO_UPDATE": "off",
            "MINIO_BROWSER": "off",
            "MINIO_CALLHOME_ENABLE": "off",
        }

    def arguments(self):
        return ["server", "--quiet", "--address", f"127.0.0.1:{self.port}", "data"]

    def is_ready(self):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"{self.endpoint}/minio/health/cluster") as answer:
            return answer.status == 200
