"""Several phones at one fight, and a network that fails them."""

from playwright.sync_api import expect

from tests.browser.checks import expect_console_error
from tests.browser.table import answer, answers, open_example, pick, sees, tap


def two_phones(server, new_phone):
    first, second = new_phone(server), new_phone(server)
    open_example(first)
    second.goto(first.url)
    return first, second


def stop_the_clock(page):
    """So that a tap still comes straight after the last change, however busy the machine is."""
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))


def test_a_double_tap_records_one_step(phone):
    open_example(phone)
    box = phone.get_by_role("button", name="Fight on").bounding_box()
    stop_the_clock(phone)
    for _ in range(2):
        phone.touchscreen.tap(box["x"] + 40, box["y"] + 20)
        phone.wait_for_timeout(60)
    sees(phone, "Wounds lost")
    phone.reload()
    expect(phone.locator("#screen")).to_have_attribute("data-step", "1")


def test_a_tap_that_is_lost_says_so_and_is_safe_to_repeat(phone):
    def lose_the_reply(route):
        phone.evaluate(
            "(body) => fetch('./', {method: 'POST', body: new URLSearchParams(body)})",
            route.request.post_data,
        )
        route.abort()

    expect_console_error(phone, "ERR_FAILED|htmx:|409")
    phone.route("**/live/**", lambda route: None)
    open_example(phone)
    phone.route(phone.url, lose_the_reply, times=1)
    tap(phone, "Fight on")
    sees(phone, "did not reach the server", "#toast")
    answer(phone, "Fight on")
    sees(phone, "changed nothing")
    expect(phone.locator("#screen")).to_have_attribute("data-step", "1")


def test_back_and_reload_land_on_the_current_question(server, new_phone):
    first, second = two_phones(server, new_phone)
    tap(first, "Adjust", "link")
    first.wait_for_url("**/adjust/")
    answer(second, "Captain challenges")
    first.go_back()
    sees(first, "Who will face Captain?")


def test_another_phones_step_keeps_or_announces_what_was_half_entered(server, new_phone):
    first, second = two_phones(server, new_phone)
    answers(first, "Captain challenges", "Warboss accepts")
    pick(second, "Boy", 2)
    tap(first, "Adjust", "link")
    tap(first, "The score", "link")
    pick(first, "For Boyz", "+1")
    tap(first, "Apply")
    sees(second, "Your entries are kept", "#toast")
    expect(second.get_by_role("group", name="Boy").get_by_role("radio", name="2")).to_be_checked()
    answer(first, "Score the round")
    sees(second, "what you had entered was not used", "#toast")


def test_a_tap_on_a_question_that_has_just_changed_is_refused(server, new_phone):
    first, second = two_phones(server, new_phone)
    box = second.get_by_role("button", name="Fight on").bounding_box()
    stop_the_clock(second)
    answer(first, "Captain challenges")
    sees(second, "Who will face Captain?")
    second.touchscreen.tap(box["x"] + 40, box["y"] + 20)
    sees(second, "that tap was not used", "#toast")
    first.reload()
    sees(first, "Who will face Captain?")


def test_a_phone_polls_while_its_stream_is_down(server, new_phone):
    first, second = new_phone(server), new_phone(server)
    expect_console_error(second, "ERR_FAILED")
    second.route("**/live/**", lambda route: route.abort())
    open_example(first)
    second.goto(first.url)
    answer(first, "Fight on")
    sees(second, "Wounds lost")
