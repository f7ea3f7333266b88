"""Hooks into the server's life."""

from django.dispatch import Signal

#: Sent once by `serve`, with the database migrated. Arguments: `address`, such as
#: "http://192.168.1.20:8000" with no closing slash, and `stdout`, the console to write to.
server_started = Signal()
