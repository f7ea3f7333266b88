"""`manage.py` with the smallest feed that can show what the server does: a board of notices.

A notice's token is `<variant>-<id>`. The `member` variant needs a signed-in member.
NOTICEBOARD_HURRY shortens the server's waits.
"""

import json
import sys
from pathlib import Path

COMMAND = (sys.executable, __file__)


def open_board(server, *options):
    assert server.start(*options).request("/board/set-up/").status == 200
    return server


def post(server, pk, text):
    response = server.request(f"/board/{pk}/", text.encode())
    assert response.status == 200, server.output
    return response.body.decode()


def posts(server, pk):
    return [text for [text] in json.loads(server.request(f"/board/{pk}/").body)]


def facts(server, headers=()):
    return json.loads(server.request("/board/facts/", headers=headers).body)


if __name__ in ("__main__", "__mp_main__"):  # The second is a worker process.
    sys.path[0] = str(Path(__file__).resolve().parents[2])
    from config import cli, production

    production.ROOT_URLCONF = "tests.hosting.noticeboard_urls"
    if __name__ == "__main__":
        cli.main()
