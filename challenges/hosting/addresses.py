"""Who is calling, and the address at which other phones can reach this server."""

from django.http import HttpRequest


def client_address(request: HttpRequest) -> str:
    """The caller's IP address.

    Behind the HTTPS proxy the server has already put the forwarded address here. Headers are
    never read directly, since any caller can write them.
    """
    return str(request.META.get("REMOTE_ADDR", ""))
