import gc
import os
import shutil

import psycopg
import pytest
from hypothesis import HealthCheck, settings

from stortok_bot.store.migrating import upgrade
from tests.tools.postgres import Cluster, find_pooler, find_programs

_MEMORY = "/dev/shm"
IN_CI = bool(os.environ.get("CI"))

# A busy machine must not fail a test, and CI tries the same examples every time.
settings.register_profile(
    "stortok", deadline=None, suppress_health_check=[HealthCheck.too_slow], derandomize=IN_CI
)
settings.load_profile("stortok")


def pytest_configure():
    """Every commit of a test's database would otherwise wait for the disk."""
    if os.access(_MEMORY, os.W_OK) and shutil.disk_usage(_MEMORY).free > 2**30:
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", _MEMORY)


def pytest_collection_finish():
    gc.freeze()  # so that no collection walks every test and module again
    gc.set_threshold(20_000)


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_databases"):
        metafunc.parametrize("database_kind", ["sqlite", "postgres"])


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        kind = item.callspec.params.get("database_kind") if hasattr(item, "callspec") else None
        on_postgres = kind == "postgres" or "postgres" in item.fixturenames
        if on_postgres or item.path.parent.name == "processes":
            item.add_marker("hosted")


@pytest.fixture(scope="session", autouse=True)
def no_proxy():
    """The tests' servers are on this machine, whatever proxy its owner uses."""
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        del os.environ[name]


@pytest.fixture(scope="session")
def postgres():
    if find_programs() is None:
        (pytest.fail if IN_CI else pytest.skip)("PostgreSQL is not installed")
    with Cluster() as cluster:
        yield cluster


@pytest.fixture
def pooled_url(postgres):
    """An empty database behind a pooler in transaction mode."""
    if find_pooler() is None:
        (pytest.fail if IN_CI else pytest.skip)("PgBouncer is not installed")
    with postgres.pooled(postgres.new_database()) as url:
        yield url


@pytest.fixture(scope="session")
def reused_database(postgres):
    return postgres.new_database()


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("migrated") / "stortok.db"
    upgrade(f"sqlite:///{path}")
    return path


@pytest.fixture
def database_kind():
    """A test that is marked `both_databases` runs on PostgreSQL too."""
    return "sqlite"


@pytest.fixture
def empty_database_url(database_kind, request, tmp_path):
    """Not even a schema."""
    if database_kind == "sqlite":
        return f"sqlite:///{tmp_path / 'stortok.db'}"
    # Emptying one database is far quicker than making, and later deleting, hundreds.
    url = request.getfixturevalue("reused_database")
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(
            "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
        connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    return url


@pytest.fixture
def database_url(database_kind, empty_database_url, migrated_file, tmp_path):
    """The newest schema, with nothing stored."""
    if database_kind == "sqlite":
        shutil.copy(migrated_file, tmp_path / "stortok.db")
    else:
        upgrade(empty_database_url)
    return empty_database_url
