"""What a host is told when a job cannot be done."""

from django.core.management import CommandError


class HostingError(CommandError):
    """Its message is one plain sentence, which a command prints with no traceback."""


def first_line(error: object) -> str:
    """The gist of another program's complaint, to quote inside a sentence."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return str(error).strip().partition("\n")[0].rstrip(".")
