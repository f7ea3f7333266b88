"""Set-up shared by every test."""

from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from tests.server import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def new_server():
    """Makes a `Server` of this test's own, with an empty club, not yet started."""
    with ExitStack() as servers:
        yield lambda *arguments, **variables: servers.enter_context(Server(*arguments, **variables))
