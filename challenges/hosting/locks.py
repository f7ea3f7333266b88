"""Who is using the club's data. Every lock ends with its process, however that dies.

SQLite's file locks do the work, since they are shared or exclusive on every platform.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.db import connection

from challenges.hosting.errors import HostingError, first_line

_ADVISORY_LOCK = 0x6761756E746C6574  # "gauntlet"
_TURN_SECONDS = 600


@contextmanager
def serving() -> Iterator[None]:
    """Held by every running server."""
    busy = "The club is being restored or moved; start the server when that has finished."
    with _file_lock("serving", busy, shared=True), _database_lock(busy, shared=True):
        yield


@contextmanager
def offline() -> Iterator[None]:
    """Held while the club's data is replaced, which no server may see."""
    busy = "The server is running; stop it first."
    with _file_lock("serving", busy):
        with _database_lock(busy):
            pass  # Only a look: a database cannot be swapped while a connection to it is open.
        yield


@contextmanager
def turn(job: str) -> Iterator[None]:
    """Servers that share a data folder do `job` one at a time."""
    with _file_lock(job, f"Another server is stuck in its {job}.", wait=_TURN_SECONDS):
        yield


@contextmanager
def _file_lock(name: str, busy: str, *, shared: bool = False, wait: float = 0) -> Iterator[None]:
    file = settings.DATA_DIR / f"{name}.lock"
    try:
        lock = sqlite3.connect(file, timeout=wait, isolation_level=None)
    except sqlite3.Error as error:
        raise HostingError(f"Cannot open {file} ({first_line(error)}).") from error
    with closing(lock):
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
            lock.execute("SELECT * FROM sqlite_master").fetchall()
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise HostingError(busy) from error
            raise HostingError(f"Cannot lock {file} ({first_line(error)}).") from error
        yield


@contextmanager
def _database_lock(busy: str, *, shared: bool = False) -> Iterator[None]:
    """Servers on other machines share a PostgreSQL database but no folder."""
    if connection.vendor != "postgresql":
        yield
        return
    function = "pg_try_advisory_lock_shared" if shared else "pg_try_advisory_lock"
    with closing(connection.copy()) as holder:
        with holder.cursor() as cursor:
            cursor.execute(f"SELECT {function}(%s)", [_ADVISORY_LOCK])
            if not cursor.fetchone()[0]:
                raise HostingError(busy)
        yield
