"""The real server, as a process of its own on loopback with its own club."""

import atexit
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock

ROOT = Path(__file__).resolve().parent.parent
# Browser tests map this name to loopback. Browsers trust 127.0.0.1 as they never trust a club's
# plain-HTTP LAN, which would hide the use of anything that needs a secure context.
HOST_NAME = "club.test"
# With DATABASE_URL set, every server gets a new database in that cluster.
POSTGRESQL = os.environ.get("DATABASE_URL", "")
_NOT_COPIED = shutil.ignore_patterns("backups", "secret")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(condition, what, seconds=60):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return value


def _administer(statement):
    import psycopg  # noqa: PLC0415 (not installed on every platform)

    with psycopg.connect(POSTGRESQL, autocommit=True) as cluster:
        cluster.execute(statement)


def _clear_shelf():
    for club in _SHELF.glob("*/") if POSTGRESQL else ():
        _administer(f"DROP DATABASE {_SHELF.name}_{club.name}")
    shutil.rmtree(_SHELF)


if "TEST_CLUBS" not in os.environ:  # The first process makes it, and pytest's workers inherit it.
    os.environ["TEST_CLUBS"] = tempfile.mkdtemp(prefix="test_gauntlet_")
    atexit.register(_clear_shelf)
_SHELF = Path(os.environ["TEST_CLUBS"])


def prepared(stage):
    """The data folder and PostgreSQL database of a club to copy, made once for all the workers.

    Each stage adds to the one before: `migrated`, `served` with its static files, and `demo`.
    """
    data, database = _SHELF / stage, f"{_SHELF.name}_{stage}"
    with FileLock(_SHELF / f"{stage}.lock"):
        if not data.exists():
            with Server() as server:
                match stage:
                    case "migrated":
                        server.manage("migrate")
                    case "served":
                        server.copy_club("migrated").start().stop()
                    case _:
                        server.copy_club().manage(stage)
                if POSTGRESQL:
                    _administer(f"CREATE DATABASE {database} TEMPLATE {server.database}")
                shutil.copytree(server.data, data, ignore=_NOT_COPIED)
    return data, database


class Server:
    """`with Server(GAUNTLET_X="1") as server:` gives an empty club; `start()` then serves it.

    `command` stands in for `python manage.py`. Keywords are environment variables.
    """

    def __init__(self, command=(sys.executable, ROOT / "manage.py"), **variables):
        self._folder = tempfile.TemporaryDirectory(prefix="gauntlet-server-")
        self.database = None
        self.folder = Path(self._folder.name)
        self.data = self.folder / "data"
        self.command = command
        self.process = None
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.browser_url = f"http://{HOST_NAME}:{self.port}"
        inherited = {
            k: v for k, v in os.environ.items() if not k.startswith(("GAUNTLET", "DJANGO"))
        }
        self.environment = inherited | {"GAUNTLET_DATA": str(self.data), "PYTHONUTF8": "1"}
        if POSTGRESQL and "DATABASE_URL" not in variables:
            self.database = f"test_gauntlet_{secrets.token_hex(6)}"
            _administer(f"CREATE DATABASE {self.database}")
            variables["DATABASE_URL"] = urlsplit(POSTGRESQL)._replace(path=self.database).geturl()
        self.environment |= variables
        self._log = self.folder / "console.log"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()
        if self.database:
            _administer(f"DROP DATABASE {self.database} WITH (FORCE)")

    @property
    def output(self):
        """All that the server has printed and logged, over every start."""
        return self._log.read_text(encoding="utf-8")

    def copy_club(self, stage="served"):
        """Begin from a club that is `prepared`."""
        data, database = prepared(stage)
        shutil.copytree(data, self.data)
        if self.database:
            _administer(f"DROP DATABASE {self.database}")
            _administer(f"CREATE DATABASE {self.database} TEMPLATE {database}")
        return self

    def start(self, *options):
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--host", "127.0.0.1", "--port", str(self.port), *options],
                cwd=self.folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        wait_for(self._is_up, "the server to start", seconds=120)
        return self

    def _is_up(self):
        assert self.process.poll() is None, f"The server stopped:\n{self.output}"
        with suppress(OSError):
            return self.request("/health/").status == 200
        return False

    def stop(self):
        """Press Ctrl-C and return the exit status."""
        self.process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
        return self.process.wait(30)

    def kill(self):
        """End the server and its workers with no chance to tidy up."""
        if self.process and self.process.poll() is None:
            if sys.platform == "win32":
                self.process.kill()
            else:
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def restart(self):
        self.stop()
        return self.start()

    def manage(self, *arguments, check=True, stdin="", **variables):
        """Run a sub-command against this club, and return the finished process."""
        done = subprocess.run(
            [*self.command, *map(str, arguments)],
            cwd=self.folder,
            env=self.environment | variables,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
            check=False,
        )
        assert not (check and done.returncode), done.stdout + done.stderr
        return done

    def python(self, code):
        """Run code with Django set up on this club, and return what it prints."""
        return self.manage("shell", "--verbosity=0", "--command", code).stdout.strip()

    def request(self, path, body=None, headers=()):
        """One GET, or a POST of `body`. The response's bytes are in `.body`."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            connection.request("GET" if body is None else "POST", path, body, dict(headers))
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def stream(self, path, headers=()):
        return Stream(self.port, path, dict(headers))


class Stream:
    """An open event stream, read as a browser reads it."""

    def __init__(self, port, path, headers):
        self._connection = HTTPConnection("127.0.0.1", port, timeout=30)
        self._connection.request("GET", path, headers=headers)
        self._response = self._connection.getresponse()
        self.status, self.headers = self._response.status, self._response.headers

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._response.close()
        self._connection.close()

    def next(self, *, pings=False):
        """The next `(event, id, data)`, or None at the end of the stream."""
        fields = {}
        deadline = time.monotonic() + 30
        while line := self._response.readline().decode():
            assert time.monotonic() < deadline, "Gave up waiting for an event"
            if line != "\n":
                name, _, value = line.removesuffix("\n").partition(": ")
                fields.setdefault(name, []).append(value)
            elif "data" in fields and (pings or fields["event"] != ["ping"]):
                return fields["event"][0], fields.get("id", [None])[0], "\n".join(fields["data"])
            else:
                fields = {}
        return None
