"""A full disk, and the health address."""

import errno
import sys

import pytest
from django.db import OperationalError, connection

from challenges.hosting import trouble
from tests.hosting.noticeboard import COMMAND, open_board, post, posts
from tests.server import POSTGRESQL


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's prlimit")
def test_a_disk_that_fills_is_explained_and_loses_nothing(new_server):
    import resource  # noqa: PLC0415

    server = open_board(new_server(COMMAND, DATABASE_URL=""))
    unlimited = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (3_000_000, unlimited[1]))
    saved = []
    for number in range(200):
        text = f"{number} " + "x" * 50_000
        if (page := server.request("/board/1/", text.encode())).status != 200:
            break
        saved.append(text)

    assert saved
    assert page.status == 507
    assert b"<html" in page.body
    assert b"disk is full" in page.body
    tap = server.request("/board/1/", text.encode(), {"HX-Request": "true"})
    assert (tap.status, tap.headers.get_content_type()) == (507, "text/plain")
    assert posts(server, 1) == saved

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, unlimited)
    post(server, 1, "room again")
    server.kill()
    assert posts(server.start(), 1) == [*saved, "room again"]


def answer_to(rf, failing):
    try:
        failing()
    except Exception:  # noqa: BLE001
        return trouble.server_error(rf.post("/", headers={"HX-Request": "true"})).status_code
    pytest.fail("Nothing went wrong")


@pytest.mark.django_db(transaction=True)
def test_the_databases_own_disk_full_error_is_recognised(rf):
    def fill():
        with connection.cursor() as cursor:
            if POSTGRESQL:
                cursor.execute("DO $$ BEGIN RAISE disk_full; END $$")
            else:
                cursor.execute("PRAGMA max_page_count = 1")
                cursor.execute("CREATE TABLE ballast AS SELECT zeroblob(50000000)")

    assert answer_to(rf, fill) == 507
    connection.close()


@pytest.mark.parametrize(("number", "status"), [(errno.ENOSPC, 507), (errno.EACCES, 500)])
def test_only_a_lack_of_space_is_called_a_full_disk(rf, number, status):
    def write():
        raise OSError(number, "Cannot write")

    assert answer_to(rf, write) == status


@pytest.mark.django_db
def test_health_follows_the_database(client):
    def refuse(*_):
        raise OperationalError

    assert client.get("/health/").content == b"ok\n"
    with connection.execute_wrapper(refuse):
        assert client.get("/health/").status_code == 503
