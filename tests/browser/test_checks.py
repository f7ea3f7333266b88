"""The browser tests' own instruments: a check that cannot fail would prove nothing."""

import pytest

from tests.browser.checks import assert_accessible, assert_no_sideways_scroll, counting_taps


@pytest.fixture
def show(phone):
    def show(body):
        page = f"<!doctype html><html lang=en><title>Test</title><link rel=icon href=data:,>{body}"
        phone.route(
            "**/made-up/*", lambda route: route.fulfill(body=page, content_type="text/html")
        )
        phone.goto("/made-up/one")

    return show


def test_pages_are_not_in_a_secure_context(phone, show):
    show("")
    assert phone.evaluate("isSecureContext") is False


def test_taps_are_counted_across_pages(phone, show):
    show("<label>Pick<input type=radio></label> <a href=two>Next</a>")
    with counting_taps(phone) as counted:
        phone.get_by_text("Pick").tap()
        phone.get_by_text("Next").click()
        phone.wait_for_url("**/two")
    assert counted.taps == 2


def test_a_wide_page_and_a_nameless_button_are_caught(phone, show):
    show("<hr width=370><button></button>")
    with pytest.raises(AssertionError, match="px wide"):
        assert_no_sideways_scroll(phone)
    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(phone)
