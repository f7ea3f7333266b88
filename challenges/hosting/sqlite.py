"""Backing up and replacing a SQLite database."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.db import connection

from challenges.hosting.errors import HostingError
from config import environment

NAME = "SQLite"
SUFFIX = ".sqlite3"
MAGIC = b"SQLite format 3\0"


def _club() -> Path:
    return Path(connection.settings_dict["NAME"])


def _beside(file: Path, ending: str) -> Path:
    return file.with_name(file.name + ending)


def _copy(source: Path, target: Path) -> None:
    """Copy a database that nothing has open, with any steps that a crash left in its log."""
    shutil.copyfile(source, target)
    if _beside(source, "-wal").exists():
        shutil.copyfile(_beside(source, "-wal"), _beside(target, "-wal"))


def dump(file: Path) -> None:
    """Write one consistent snapshot, without holding up the games in progress."""
    with closing(sqlite3.connect(_club(), timeout=20)) as club:
        club.execute("VACUUM INTO ?", [str(file)])


def set_aside(file: Path) -> bool:
    """Keep the database byte for byte, since it may be too damaged to dump. False if none."""
    connection.close()
    if not _club().exists():
        return False
    _copy(_club(), file)
    return True


@contextmanager
def unpacked(file: Path) -> Iterator[dict[str, Any]]:
    """The settings of a checked scratch copy of a backup."""
    with TemporaryDirectory(prefix="restoring-", dir=settings.DATA_DIR) as folder:
        copy = Path(folder, "copy" + SUFFIX)
        _copy(file, copy)
        try:
            with closing(sqlite3.connect(copy)) as database:
                sound = database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
                sound &= not database.execute("PRAGMA foreign_key_check").fetchall()
                # SQLite pads a last page that was cut short with zeros, and may not notice.
                sound &= (
                    copy.stat().st_size % database.execute("PRAGMA page_size").fetchone()[0] == 0
                )
        except (sqlite3.Error, UnicodeDecodeError):
            sound = False
        if not sound:
            raise HostingError(f"{file} is damaged, so nothing was changed.")
        yield environment.sqlite(copy)


def swap_in(copy: dict[str, Any]) -> None:
    connection.close()
    for ending in ("-wal", "-shm"):  # A stale log would be replayed over the new file.
        _beside(_club(), ending).unlink(missing_ok=True)
    Path(copy["NAME"]).replace(_club())
