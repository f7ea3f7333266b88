"""Runs Django in three lanes of threads: taps, then pages and the odds, which give way to them.

Each hand-over between a thread and the event loop waits for the interpreter's lock, so a page
crosses in one piece. No thread waits for a phone, however poor its Wi-Fi.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, nullcontext
from io import BytesIO
from time import monotonic
from typing import Any, cast
from weakref import WeakValueDictionary

from django.core.handlers.asgi import ASGIRequest

from challenges.hosting.asgi import Message, Receive, Scope, Send
from challenges.hosting.priority import Taps

_SLOW_SECONDS = 0.15
_UNASKED = b"&line"  # The line of odds that a screen fetches by itself, and can do without.
_PIECE_BYTES = 256 * 1024
_PAGE_PATIENCE_SECONDS = 0.15
_ODDS_PATIENCE_SECONDS = 1.0

_Wsgi = Callable[[Any, Any], Iterable[bytes]]


def environ_of(scope: Scope, body: bytes = b"") -> dict[str, Any]:
    """Django reads the headers. WSGI wants an address's bytes as they came, in Latin-1."""
    stream = BytesIO(body)
    return ASGIRequest({**scope, "query_string": ""}, stream).META | {
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "wsgi.input": stream,
        "wsgi.url_scheme": scope.get("scheme", "http"),
        "asgi.scope": scope,
    }


class _Lane:
    """Threads for one kind of request, which has `places` of them at work at once."""

    def __init__(self, name: str, *, places: int, threads: int, patience: float) -> None:
        self.patience = patience
        """For how many seconds a request gives way to taps. Then it goes on, if they never stop."""
        self._places = asyncio.Semaphore(places)
        self._threads = ThreadPoolExecutor(threads, name)

    async def next(self, pieces: Iterator[list[Message]]) -> list[Message]:
        async with self._places:  # A slow request gives up its place, and runs on.
            piece = asyncio.get_running_loop().run_in_executor(self._threads, next, pieces)
            await asyncio.wait([piece], timeout=_SLOW_SECONDS)
        return await piece


class Pages:
    """Serves a WSGI application, given requests whose bodies arrive in one message."""

    def __init__(self, application: _Wsgi) -> None:
        self.taps = Taps()
        self._application = application
        # Two taps at once share the interpreter, and the one that loses SQLite's lock sleeps.
        self._posts = _Lane("taps", places=1, threads=10, patience=0)
        self._pages = _Lane("pages", places=2, threads=6, patience=_PAGE_PATIENCE_SECONDS)
        self._odds = _Lane("odds", places=1, threads=1, patience=_ODDS_PATIENCE_SECONDS)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        lane = self._lane_of(scope)
        unasked = lane is self._odds and scope["query_string"].endswith(_UNASKED)
        if unasked and self.taps.are_queueing():
            await send({"type": "http.response.start", "status": 204, "headers": []})
            await send(_body(bytearray(), more=False))
            return
        environ = environ_of(scope, (await receive())["body"])
        pieces = self._respond(environ, monotonic() + lane.patience)
        async with self._tap(scope["path"]) if lane is self._posts else nullcontext():
            piece = await lane.next(pieces)
        while True:
            for message in piece:
                await send(message)
            if not piece[-1]["more_body"]:
                return
            piece = await lane.next(pieces)

    def _lane_of(self, scope: Scope) -> _Lane:
        if scope["path"].endswith("/odds/"):
            return self._odds
        return self._posts if scope["method"] == "POST" else self._pages

    @asynccontextmanager
    async def _tap(self, path: str) -> AsyncIterator[None]:
        """Taps on one game take turns, so a slow one that is repeated holds only one thread."""
        with self.taps.serving():
            async with self._turns.setdefault(path, asyncio.Lock()):
                yield

    def _respond(self, environ: dict[str, Any], gives_way_until: float) -> Iterator[list[Message]]:
        """The response's messages, a piece at a time. Only a download has more than one."""
        piece: list[Message] = []

        def start(status: str, headers: list[tuple[str, str]]) -> None:
            encoded = [(k.lower().encode(), v.strip().encode("latin-1")) for k, v in headers]
            piece.append(
                {"type": "http.response.start", "status": int(status[:3]), "headers": encoded}
            )

        with self.taps.going_first(gives_way_until):
            chunks, body = self._application(environ, start), bytearray()
        try:
            for chunk in chunks:
                if len(body) >= _PIECE_BYTES:
                    yield [*piece, _body(body, more=True)]
                    piece.clear()
                    body.clear()
                body += chunk
        finally:
            cast(Any, chunks).close()
        yield [*piece, _body(body, more=False)]


def _body(body: bytearray, *, more: bool) -> Message:
    return {"type": "http.response.body", "body": bytes(body), "more_body": more}
