"""Logs that can be pasted into a bug report: an address is often a key, so those are hidden."""

import logging
import re

_SECRETS = re.compile(
    r"""
      (?<=/join/) [^/\s]+          # a short code
    | (?<=/) [\w-]{16,}            # a token
    | (?<=\?) [\w-]+=[^\s'"]+      # a query, which may hold either
    | (?<=\)=\() [^)\n]+           # a value that PostgreSQL quotes from a broken constraint
    """,
    re.VERBOSE | re.IGNORECASE,
)


class HidingSecrets(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return "\n".join(
            line if line.startswith('  File "') else _SECRETS.sub("[hidden]", line)
            for line in super().format(record).split("\n")
        )
