"""What each server process runs: streams on the event loop, and Django in a few threads."""

import asyncio
import signal
from collections.abc import Callable
from types import FrameType
from typing import cast

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application
from uvicorn.server import HANDLED_SIGNALS

from challenges.hosting.asgi import Application, Receive, Scope, Send
from challenges.hosting.bodies import BufferedBodies
from challenges.live import feeds
from challenges.live.hub import hub
from challenges.live.stream import stream

_PAGE_THREADS = 4
# Room for any page or static file, so that a phone on poor Wi-Fi does not hold a thread.
_CHUNKS_IN_FLIGHT = 256

_django = WSGIMiddleware(get_wsgi_application(), _PAGE_THREADS, _CHUNKS_IN_FLIGHT)  # type: ignore[arg-type]
_pages = BufferedBodies(cast(Application, _django))
feeds.registered()  # Imports every view now, and not during the first tap.


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await _live(receive, send)
    elif scope["path"].startswith(feeds.PREFIX):
        await stream(scope, receive, send)
    else:
        await _pages(scope, receive, send)


async def _live(receive: Receive, send: Send) -> None:
    await receive()
    async with hub.running():
        _when_told_to_stop(hub.close, _pages.give_up)
        await send({"type": "lifespan.startup.complete"})
        await receive()
    await send({"type": "lifespan.shutdown.complete"})


def _when_told_to_stop(*callbacks: Callable[[], None]) -> None:
    """Uvicorn announces a shutdown only after open requests end, so listen for its signals too."""
    loop = asyncio.get_running_loop()
    uvicorns = {number: signal.getsignal(number) for number in map(int, HANDLED_SIGNALS)}

    def handle(number: int, frame: FrameType | None) -> None:
        for callback in callbacks:
            loop.call_soon_threadsafe(callback)
        if callable(theirs := uvicorns[number]):
            theirs(number, frame)

    for number in uvicorns:
        signal.signal(number, handle)
