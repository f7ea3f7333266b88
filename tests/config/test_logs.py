import logging

import pytest

from config.logs import HidingSecrets


@pytest.mark.parametrize(
    ("message", "logged"),
    [
        ("Not Found: /f/Zk3_pQ-9xYw2LmN8aBcDeF/undo/", "Not Found: /f/[hidden]/undo/"),
        ("Not Found: /join/K7QX2M/", "Not Found: /join/[hidden]/"),
        ("Not Found: /join/?code=K7QX2M", "Not Found: /join/[hidden]"),
        ("Key (token)=(Zk3_pQ) already exists.", "Key (token)=([hidden]) already exists."),
        ("Not Found: /armies/12/", "Not Found: /armies/12/"),
        (
            '  File "/app/move_to_postgresql.py", line 1',
            '  File "/app/move_to_postgresql.py", line 1',
        ),
    ],
)
def test_links_are_hidden_and_the_rest_is_left(message, logged):
    assert HidingSecrets().format(logging.makeLogRecord({"msg": message})) == logged
