"""Work that gives way to taps."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from threading import Event
from time import monotonic

import pytest
from django.db import connection, transaction

from challenges.hosting.priority import Taps
from challenges.models import Member

pytestmark = pytest.mark.django_db(transaction=True)


def read(taps, patience, within=nullcontext, then=lambda: None):
    try:
        with within(), taps.going_first(monotonic() + patience):
            count = Member.objects.count()
            then()
            return count
    finally:
        connection.close()


def test_a_query_waits_until_the_last_tap_is_answered():
    taps, has_read = Taps(), Event()
    with ThreadPoolExecutor() as threads:
        with taps.serving():
            with taps.serving():
                page = threads.submit(read, taps, 60, then=has_read.set)
            assert not has_read.wait(0.2)
        assert page.result(20) == 0


@pytest.mark.parametrize(("patience", "within"), [(0.05, nullcontext), (60, transaction.atomic)])
def test_it_goes_on_when_its_patience_ends_or_it_may_hold_a_lock(patience, within):
    taps = Taps()
    with ThreadPoolExecutor() as threads, taps.serving():
        assert threads.submit(read, taps, patience, within).result(20) == 0
