"""Set-up shared by every test."""

import gc
import shutil
from contextlib import ExitStack

import pytest
from django.db import connection
from hypothesis import HealthCheck, settings

from tests.server import POSTGRESQL, Server, prepared

gc.set_threshold(50_000)  # Collecting as often as Python does slows every test.

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings_parallel_suffix):
    """Each worker's database starts as a copy of one that is migrated already."""
    data, database = prepared("migrated")
    if POSTGRESQL:
        connection.settings_dict["TEST"]["TEMPLATE"] = database
    else:
        shutil.copy(data / "gauntlet.sqlite3", connection.settings_dict["TEST"]["NAME"])


@pytest.fixture(scope="session")
def django_db_keepdb():
    """Or Django would replace SQLite's copy with an empty file."""
    return not POSTGRESQL


@pytest.fixture
def new_server():
    """Makes a `Server` of this test's own, not yet started, with an empty club.

    The club is migrated already, unless it is `bare` or is told where its data is. With `demo` it
    holds the demo.
    """

    def make(*arguments, bare=False, demo=False, **variables):
        server = servers.enter_context(Server(*arguments, **variables))
        if bare or variables.keys() & {"DATABASE_URL", "GAUNTLET_DATA"}:
            return server
        return server.copy_club("demo" if demo else "served")

    with ExitStack() as servers:
        yield make
