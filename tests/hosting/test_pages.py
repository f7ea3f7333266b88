"""The threads that run Django, with a stand-in for it."""

import asyncio
from threading import Event

import pytest

from challenges.hosting import pages
from challenges.rules.assault.odds.work import Work
from tests.hosting.phones import run


def serve(application, scenario):
    served = pages.Pages(application)

    async def request(method, path, query=b""):
        async def receive():
            return {"body": b""}

        async def send(message):
            sent.append(message)

        scope = {"method": method, "path": path, "query_string": query, "http_version": "1.1"}
        sent = []
        await served(scope, receive, send)
        return sent

    return run(asyncio.wait_for(scenario(request), 20))


@pytest.mark.parametrize(("chunks", "pieces"), [(0, 1), (4, 1), (9, 3)])
def test_a_page_is_sent_whole_and_a_download_in_pieces(chunks, pieces):
    parts = [bytes([n]) * 65536 for n in range(chunks)]

    def application(environ, start):
        start("200 OK", [("Set-Cookie", " a=b")])
        return (part for part in parts)

    start, *bodies = serve(application, lambda request: request("GET", "/"))
    assert (start["status"], start["headers"]) == (200, [(b"set-cookie", b"a=b")])
    assert b"".join(message["body"] for message in bodies) == b"".join(parts)
    assert [message["more_body"] for message in bodies] == [True] * (pieces - 1) + [False]


def test_the_odds_take_no_taps_thread_and_stop_while_one_is_served(monkeypatch):
    monkeypatch.setattr(pages, "_ODDS_PATIENCE_SECONDS", 20)
    working, tapped, finished, order = Event(), Event(), Event(), []

    def application(environ, start):
        if environ["REQUEST_METHOD"] == "POST":
            tapped.set()
            finished.wait(0.2)
        else:
            working.set()
            assert tapped.wait(10)
            Work().spend(1)
            finished.set()
        order.append(environ["REQUEST_METHOD"])
        start("204 No Content", [])
        return (part for part in ())

    async def scenario(request):
        odds = [asyncio.create_task(request("GET", "/fights/a/odds/")) for _ in range(8)]
        await asyncio.to_thread(working.wait)
        await asyncio.gather(request("POST", "/fights/b/"), *odds)

    serve(application, scenario)
    assert order == ["POST"] + ["GET"] * 8


def test_the_odds_still_come_while_taps_never_stop(monkeypatch):
    monkeypatch.setattr(pages, "_ODDS_PATIENCE_SECONDS", 0.1)
    odds_came = Event()

    def application(environ, start):
        Work().spend(1)
        start("200 OK" if environ["REQUEST_METHOD"] == "GET" or odds_came.wait(10) else "504", [])
        return (part for part in ())

    async def scenario(request):
        tap = asyncio.create_task(request("POST", "/fights/b/"))
        await asyncio.gather(*(request("GET", "/fights/a/odds/") for _ in range(500)))
        odds_came.set()
        return await tap

    assert serve(application, scenario)[0]["status"] == 200


@pytest.mark.parametrize("games", [1, 6])
def test_slow_taps_that_are_repeated_hold_up_no_other_table(games):
    other_served = Event()

    def application(environ, start):
        if environ["PATH_INFO"] == "/fights/other/":
            other_served.set()
        start("200 OK" if other_served.wait(10) else "504", [])
        return (part for part in ())

    async def scenario(request):
        slow = [request("POST", f"/fights/{n % games}/") for n in range(40)]
        return await asyncio.gather(*slow, request("POST", "/fights/other/"))

    assert {sent[0]["status"] for sent in serve(application, scenario)} == {200}


def test_a_busy_server_leaves_out_the_odds_that_nobody_opened():
    asked = Event()

    def application(environ, start):
        start("200 OK" if environ["REQUEST_METHOD"] == "GET" or asked.wait(10) else "504", [])
        return (part for part in ())

    async def scenario(request):
        line = ("GET", "/fights/a/odds/", b"step=1&line")
        at_rest = await request(*line)
        taps = [asyncio.create_task(request("POST", f"/fights/{n}/")) for n in range(8)]
        await asyncio.sleep(0)
        busy = await request(*line)
        asked.set()
        return [at_rest, busy, *await asyncio.gather(*taps)]

    assert [sent[0]["status"] for sent in serve(application, scenario)] == [200, 204] + [200] * 8
