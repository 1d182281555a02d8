"""Taking one PostgreSQL database away, while other tests keep theirs."""

from contextlib import contextmanager


@contextmanager
def database_down(cluster, database_url):
    name = database_url.rpartition("/")[2]
    cluster.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    # With a timeout, the call waits for each connection to end.
    cluster.execute(
        f"SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = '{name}'"
    )
    try:
        yield
    finally:
        cluster.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
