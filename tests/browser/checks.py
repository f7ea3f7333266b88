"""What every screen must get right, and the counting of taps."""

from contextlib import contextmanager
from types import SimpleNamespace

from axe_playwright_python.base import AXE_SCRIPT

NARROWEST = 360

_VIOLATIONS = "axe.run({resultTypes: ['violations']}).then((found) => found.violations)"

# In session storage, so that the count survives a tap that leaves the page. A test picks from a
# list with no pointer at all, where a finger needs two taps: one to open it and one to choose.
TAP_COUNTER = """{
    const add = (taps) => sessionStorage.testTaps = Number(sessionStorage.testTaps ?? 0) + taps;
    addEventListener("pointerdown", (event) => event.isTrusted && add(1), true);
    addEventListener("change", (event) => event.target.matches("select") && add(2), true);
}"""


def taps(page):
    """How many taps this page has had so far."""
    return page.evaluate("Number(sessionStorage.testTaps ?? 0)")


@contextmanager
def counting_taps(page):
    """`with counting_taps(page) as counted:` leaves the number in `counted.taps`."""
    counted, before = SimpleNamespace(taps=None), taps(page)
    yield counted
    page.wait_for_load_state()
    counted.taps = taps(page) - before


def expect_console_error(page, pattern):
    """Allow console errors that match a regular expression. A 4xx or 5xx answer logs one."""
    page.context.expected_errors.append(pattern)


def assert_no_sideways_scroll(page):
    size = page.viewport_size
    page.set_viewport_size({**size, "width": NARROWEST})
    width = page.evaluate("document.documentElement.scrollWidth")
    page.set_viewport_size(size)
    assert width <= NARROWEST, f"{page.url} is {width} px wide on a {NARROWEST} px screen"


def assert_accessible(page):
    if not page.evaluate("'axe' in window"):  # A fight's screens are all one page.
        page.evaluate(AXE_SCRIPT)
    serious = [
        f"{violation['id']}: {node['html']}\n{node['failureSummary']}"
        for violation in page.evaluate(_VIOLATIONS)
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not serious, f"On {page.url}:\n" + "\n".join(serious)


def assert_fit_for_a_phone(page):
    assert_no_sideways_scroll(page)
    assert_accessible(page)
