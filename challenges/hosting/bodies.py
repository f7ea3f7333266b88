"""Whole request bodies, gathered on the event loop so that a stalled upload holds no thread."""

import asyncio
from http import HTTPStatus

from django.conf import settings

from challenges.hosting.asgi import Application, Message, Receive, Scope, Send
from challenges.hosting.trouble import REFUSAL_KEY, Trouble

QUIET_SECONDS = 20.0
_WHOLE_SECONDS = 180.0
# Uploads in progress share this many times the cap on one. A tap's few bytes always get in.
_UPLOADS_AT_ONCE = 4
_ALWAYS_ROOM_BYTES = 64 * 1024
_FRAMING_HEADERS = (b"content-length", b"transfer-encoding")


class _HungUp(Exception):
    pass


class BufferedBodies:
    """Calls `application` only once the body is whole, or with the reason why it never will be."""

    def __init__(self, application: Application) -> None:
        self._application = application
        self._cap = settings.GAUNTLET_REQUEST_MB * 1024 * 1024
        self._held = 0
        self._waits: set[asyncio.Timeout] = set()

    def give_up(self) -> None:
        """Stop waiting for unfinished bodies, because the server is stopping."""
        for wait in self._waits:
            if not wait.expired():
                wait.reschedule(0)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            body = await self._read(scope, receive)
        except _HungUp:
            return
        except Trouble as trouble:
            # Django answers, so that the refusal is a page in the app's own look.
            scope, body = {**scope, REFUSAL_KEY: trouble}, b""
        headers = [header for header in scope["headers"] if header[0] not in _FRAMING_HEADERS]
        headers.append((b"content-length", b"%d" % len(body)))
        unread = [body]

        async def replay() -> Message:
            return {"type": "http.request", "body": unread.pop() if unread else b""}

        await self._application({**scope, "headers": headers}, replay, send)

    async def _read(self, scope: Scope, receive: Receive) -> bytes:
        self._check_size(int(dict(scope["headers"]).get(b"content-length", 0)))
        clock = asyncio.get_running_loop().time
        deadline = clock() + _WHOLE_SECONDS
        body = bytearray()
        try:
            while True:
                message = await self._next(receive, min(deadline, clock() + QUIET_SECONDS))
                body += message["body"]
                self._held += len(message["body"])
                self._check_size(len(body))
                if not message.get("more_body"):
                    return bytes(body)
                if len(body) > _ALWAYS_ROOM_BYTES and self._held > _UPLOADS_AT_ONCE * self._cap:
                    raise Trouble(
                        HTTPStatus.SERVICE_UNAVAILABLE,
                        "The server is busy",
                        "Too many uploads are under way. Try again in a minute.",
                    )
        finally:
            self._held -= len(body)

    async def _next(self, receive: Receive, deadline: float) -> Message:
        wait = asyncio.timeout_at(deadline)
        try:
            async with wait:
                self._waits.add(wait)
                message = await receive()
        except TimeoutError:
            raise Trouble(
                HTTPStatus.REQUEST_TIMEOUT,
                "That did not arrive",
                "Only part of it reached the server, so nothing was changed. Try again.",
            ) from None
        finally:
            self._waits.discard(wait)
        if message["type"] == "http.disconnect":
            raise _HungUp
        return message

    def _check_size(self, size: int) -> None:
        if size > self._cap:
            raise Trouble(
                HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
                "That is too large",
                f"This server's size limit is {settings.GAUNTLET_REQUEST_MB} MB. "
                "Nothing was changed.",
            )
