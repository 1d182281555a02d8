"""A throwaway PostgreSQL cluster on loopback, and a pooler in front of it."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psycopg


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def find_programs():
    """The folder that holds initdb, or None."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return found and Path(found).resolve().parent


def find_pooler():
    return shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")


class Cluster:
    """`durable=False` skips fsync, which only a crash of the machine would miss."""

    def __init__(self, *, durable=False):
        self._programs = find_programs()
        self._durable = durable
        self._user = "nobody" if os.geteuid() == 0 else None  # the server refuses to run as root
        self._numbers = count(1)
        self.port = free_port()

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="stortok-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=stortok", "--encoding=UTF8")
        self.start()
        return self

    def __exit__(self, *exception):
        try:
            self.stop()
        finally:
            shutil.rmtree(self._folder)

    def start(self):
        options = (
            f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' "
            f"-c fsync={'on' if self._durable else 'off'}"
        )
        self._run("pg_ctl", "start", "--wait", "--log=server.log", "--options", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def new_database(self):
        """The address of an empty database."""
        name = f"stortok_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name}")
        return self._address(name)

    def execute(self, statement):
        with psycopg.connect(self._address("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    @contextmanager
    def database_down(self, database_url):
        """Take one database away, while other tests keep theirs."""
        name = database_url.rpartition("/")[2]
        self.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        # With a timeout, the call waits for each connection to end.
        self.execute(
            "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity "
            f"WHERE datname = '{name}'"
        )
        try:
            yield
        finally:
            self.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")

    @contextmanager
    def pooled(self, database_url, *, size=3):
        """The address of PgBouncer, which gives each transaction the next of its connections."""
        port, settings = free_port(), self._folder / "pgbouncer.ini"
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port} user=stortok\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\nserver_round_robin = 1\n"
            f"default_pool_size = {size}\nmin_pool_size = {size}\n"
        )
        address = database_url.replace(f":{self.port}/", f":{port}/")
        with subprocess.Popen([find_pooler(), "--quiet", settings], user=self._user) as pooler:
            try:
                _wait_for(address)
                yield address
            finally:
                pooler.kill()

    def _address(self, name):
        return f"postgres://stortok@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        subprocess.run(
            [self._programs / program, "--pgdata=data", *arguments],
            cwd=self._folder,
            user=self._user,
            env={"PATH": os.environ["PATH"], "LC_ALL": "C"},
            check=True,
            stdout=subprocess.DEVNULL,
        )


def _wait_for(address):
    for _ in range(1000):
        with suppress(psycopg.OperationalError), psycopg.connect(address):
            return
        time.sleep(0.02)
    raise TimeoutError("the pooler did not start")
