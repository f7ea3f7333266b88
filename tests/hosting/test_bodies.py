"""Uploads that stall, stop or run on, through the real server."""

from contextlib import ExitStack, closing
from http.client import HTTPConnection
from select import select

import pytest

from tests.hosting.noticeboard import COMMAND, open_board, post, posts
from tests.server import Server

MB = 1024 * 1024


@pytest.fixture(scope="module")
def board():
    with Server(COMMAND, GAUNTLET_REQUEST_MB="1") as server:
        yield open_board(server)


def half_sent(server, pk, sent=b"half", length=8):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.request("POST", f"/board/{pk}/", sent, {"Content-Length": str(length)})
    return closing(connection)


def test_ten_stalled_uploads_hold_nobody_up(board):
    with ExitStack() as stack:
        uploads = [stack.enter_context(half_sent(board, 1)) for _ in range(10)]
        post(board, 1, "meanwhile")
        assert posts(board, 1) == ["meanwhile"]
        for upload in uploads:  # They were still waiting, so the tap did not wait for them.
            upload.send(b"done")
            assert upload.getresponse().status == 200
    assert posts(board, 1).count("halfdone") == 10


def test_an_abandoned_upload_changes_nothing(board):
    with half_sent(board, 2):
        pass
    assert post(board, 2, "whole") == "1"


def test_a_silent_upload_is_given_up(new_server):
    server = open_board(new_server(COMMAND, NOTICEBOARD_HURRY="1"))
    with half_sent(server, 1) as upload:
        assert upload.getresponse().status == 408
    assert posts(server, 1) == []


@pytest.mark.parametrize("body", [b"x" * (MB + 1), [b"x" * MB, b"x"]], ids=["declared", "chunked"])
def test_a_body_over_the_cap_is_refused_with_a_page(board, body):
    response = board.request("/board/3/", body)
    assert response.status == 413
    assert b"size limit is 1 MB" in response.body
    assert b"<html" in response.body
    assert posts(board, 3) == []


def test_a_body_at_the_cap_arrives_whole_even_in_chunks(board):
    assert board.request("/board/4/", [b"x" * (MB - 1), b"y"]).status == 200
    assert posts(board, 4) == ["x" * (MB - 1) + "y"]


def test_stalled_uploads_cannot_fill_the_memory_or_block_a_tap(board):
    with ExitStack() as stack:
        uploads = [stack.enter_context(half_sent(board, 5, b"x" * (MB - 1), MB)) for _ in range(8)]
        assert post(board, 6, "a tap") == "1"
        refused, _, _ = select([upload.sock for upload in uploads], [], [], 30)
        assert next(u for u in uploads if u.sock in refused).getresponse().status == 503
