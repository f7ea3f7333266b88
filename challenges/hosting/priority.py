"""Taps go first. All else shares one interpreter with them, so it waits while they are served."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event
from time import monotonic
from typing import Any

from django.db import connection

from challenges.rules.odds import between_sums

_BUSY_TAPS = 4


class Taps:
    """The taps that one process is serving."""

    def __init__(self) -> None:
        self._count = 0
        self._none = Event()
        self._none.set()

    def are_queueing(self) -> bool:
        return self._count >= _BUSY_TAPS

    @contextmanager
    def serving(self) -> Iterator[None]:
        """For the event loop only."""
        self._count += 1
        self._none.clear()
        try:
            yield
        finally:
            self._count -= 1
            if not self._count:
                self._none.set()

    @contextmanager
    def going_first(self, until: float) -> Iterator[None]:
        """Pause this thread for them before each query, and in long sums, until that moment."""

        def give_way() -> None:
            # A transaction may hold the very lock that a tap is waiting for.
            if (left := until - monotonic()) > 0 and not connection.in_atomic_block:
                self._none.wait(left)

        def query(execute: Callable[..., Any], *arguments: Any) -> Any:
            give_way()
            return execute(*arguments)

        token = between_sums.set(give_way)
        try:
            with connection.execute_wrapper(query):
                yield
        finally:
            between_sums.reset(token)
