"""Streams, through the real server."""

from contextlib import ExitStack
from itertools import count

import pytest

from tests.hosting.noticeboard import COMMAND, facts, open_board, post
from tests.server import POSTGRESQL, Server, wait_for

_ids = count(1)


@pytest.fixture(scope="module")
def board():
    with Server(COMMAND, NOTICEBOARD_HURRY="1", GAUNTLET_HOSTS="club.test") as server:
        yield open_board(server)


@pytest.fixture
def pk(board):
    post(board, pk := next(_ids), "first")
    return pk


def test_a_stream_opens_on_the_current_screen_and_follows_each_step(board, pk):
    with board.stream(f"/live/notice/play-{pk}/") as stream:
        assert stream.next() == ("step", "1", "play: first")
        post(board, pk, "second")
        assert stream.next() == ("step", "2", "play: second")


@pytest.mark.parametrize(
    ("query", "headers", "first"),
    [
        ("?since=1", {}, "ping"),
        ("?since=0", {"Last-Event-ID": "1"}, "ping"),
        ("?since=0", {}, "step"),
        ("?since=99", {}, "step"),  # The club has been restored from an older backup.
        ("?since=%00%FF", {}, "step"),
    ],
)
def test_the_screen_is_sent_unless_the_phone_has_it(board, pk, query, headers, first):
    with board.stream(f"/live/notice/play-{pk}/{query}", headers) as stream:
        assert stream.next(pings=first == "ping")[0] == first


def test_players_text_cannot_forge_an_event(board, pk):
    with board.stream(f"/live/notice/play-{pk}/?since=1") as stream:
        post(board, pk, "武田\r\revent: gone\r\n\n data")
        assert stream.next() == ("step", "2", "play: 武田\n\nevent: gone\n\n data")


def test_an_unpublished_variant_is_rendered_once_for_all_its_listeners(board, pk):
    with ExitStack() as stack:
        path = f"/live/notice/watch-{pk}/?since=1"
        streams = [stack.enter_context(board.stream(path)) for _ in range(5)]
        post(board, pk, "second")
        assert {stream.next() for stream in streams} == {("step", "2", "watch: second")}
    assert facts(board)["renders"][f"watch-{pk}"] == 1


def test_a_screen_that_cannot_be_rendered_does_not_stop_later_ones(board, pk):
    with board.stream(f"/live/notice/watch-{pk}/?since=1") as stream:
        post(board, pk, "unrenderable")
        wait_for(lambda: "cannot render" in board.output, "the fault to be logged")
        post(board, pk, "mended")
        assert stream.next() == ("step", "3", "watch: mended")


def test_a_step_taken_in_another_process_arrives(board, pk, new_server):
    other = new_server(COMMAND, **board.environment).start()
    with board.stream(f"/live/notice/play-{pk}/?since=1") as stream:
        post(other, pk, "from afar")
        assert stream.next() == ("step", "2", "play: from afar")


def test_a_deleted_topic_ends_its_streams(board, pk):
    with board.stream(f"/live/notice/play-{pk}/?since=1") as stream:
        board.request(f"/board/{pk}/delete/")
        assert stream.next()[0] == "gone"
        assert stream.next() is None


def test_a_member_is_known_by_the_session_and_cut_off_when_deactivated(board, pk):
    session = board.python(
        "from django.test import Client; client = Client();"
        "client.force_login(Member.objects.create_user('Aiko')); print(client.session.session_key)"
    )
    path = f"/live/notice/member-{pk}/"
    assert board.request(path).status == 404
    with board.stream(path, {"Cookie": f"sessionid={session}"}) as stream:
        assert stream.next() == ("step", "1", "member: first")
        board.python("Member.objects.update(is_active=False)")
        assert stream.next()[0] == "gone"


@pytest.mark.parametrize(
    "path",
    ["", "notice/", "notice/play-9999/", "other/play-1/", "notice/%00/", "notice/%ED%A0%80/"],
)
def test_an_address_with_nothing_to_watch_is_not_found(board, path):
    assert board.request(f"/live/{path}").status == 404


def test_the_host_and_method_are_checked(board, pk):
    path = f"/live/notice/play-{pk}/"
    assert board.request(path, headers={"Host": "elsewhere.test"}).status == 400
    assert board.request(path, b"").status == 405


@pytest.mark.parametrize(
    ("limit", "status"), [("GAUNTLET_STREAMS_MAX", 503), ("GAUNTLET_STREAMS_PER_ADDRESS", 429)]
)
def test_streams_are_limited_and_a_closed_one_frees_its_place(new_server, limit, status):
    server = open_board(new_server(COMMAND, **{limit: "2"}))
    post(server, 1, "first")

    def try_one():
        with server.stream("/live/notice/play-1/") as stream:
            return stream.status

    with server.stream("/live/notice/play-1/"):
        with server.stream("/live/notice/play-1/"):
            assert try_one() == status
            assert post(server, 1, "pages still work") == "2"
        wait_for(lambda: try_one() == 200, "the closed stream's place")


@pytest.mark.skipif(not POSTGRESQL, reason="needs PostgreSQL (DATABASE_URL)")
def test_workers_share_steps_and_hold_no_connection_for_each_stream(new_server):
    server = open_board(new_server(COMMAND), "--workers", "2")
    post(server, 1, "first")
    with ExitStack() as stack:
        path = "/live/notice/play-1/?since=1"
        streams = [stack.enter_context(server.stream(path)) for _ in range(40)]
        post(server, 1, "second")
        assert {stream.next() for stream in streams} == {("step", "2", "play: second")}
        connections = server.python(
            "cursor = __import__('django').db.connection.cursor(); cursor.execute("
            "'SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()');"
            "print(cursor.fetchone()[0])"
        )
        assert int(connections) <= 2 * 6 + 3
        assert server.stop() == 0
        assert {stream.next() for stream in streams} == {None}
    assert "ERROR" not in server.output


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [("gzip, deflate", "gzip"), ("gzip;q=0.5", "gzip"), ("gzip;q=0", None), ("br", None)],
)
def test_a_stream_is_compressed_only_for_a_phone_that_can_read_it(board, pk, accepted, encoding):
    with board.stream(f"/live/notice/play-{pk}/", {"Accept-Encoding": accepted}) as stream:
        assert stream.headers["Content-Encoding"] == encoding
