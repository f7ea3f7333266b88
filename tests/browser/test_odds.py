import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_a_phone


def figure(within, label):
    return within.locator(".gauge", has_text=label).first.locator("b")


def begin(page):
    page.goto("/quick/assault/?a=captain-squad&b=green-tide")
    page.get_by_role("button", name="Fight", exact=True).click()


@pytest.mark.parametrize("height", [844, 560])
def test_the_odds_come_after_the_question_and_move_no_button(new_phone, height):
    phone, held = new_phone(viewport={"width": 390, "height": height}), []
    phone.route("**/odds/?step=0", lambda route: held.append(route))  # noqa: PLW0108
    with phone.expect_request("**/odds/?step=0"):
        begin(phone)
    button = phone.get_by_role("button", name="Fight on")
    expect(button).to_be_visible()
    phone.evaluate("document.fonts.ready")
    before = button.bounding_box()
    held[0].continue_()
    expect(figure(phone.locator("#odds"), "Captain v Warboss")).to_have_text("29%")
    assert button.bounding_box() == pytest.approx(before, abs=1)


def test_accepting_and_refusing_are_compared_and_the_test_has_its_chance(phone):
    begin(phone)
    odds = phone.locator("#odds")
    phone.get_by_role("button", name="Captain challenges").click()
    expect(figure(odds, "Warboss accepts")).to_have_text("67%")
    odds.locator("summary").click()
    expect(figure(odds, "Captain dies")).to_have_text("56%")
    expect(odds.get_by_text("Default choices")).to_be_visible()
    assert_fit_for_a_phone(phone)
    phone.get_by_role("button", name="Refuse").click()
    expect(figure(odds, "Chance to pass")).to_have_text("28%")
    phone.get_by_role("button", name="More").click()
    phone.get_by_role("button", name="Hide the odds").click()
    expect(odds).to_have_count(0)


def test_a_choice_with_a_long_name_can_be_read_to_its_end(phone):
    phone.goto("/quick/assault/?a=captain-squad&b=mek-mob")
    phone.get_by_role("button", name="Fight", exact=True).click()
    label = phone.locator("#odds summary").get_by_text("Big Mek or Nob refuses")
    assert label.evaluate("e => e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight")


def test_a_guest_compares_two_samurai_units(phone):
    phone.goto("/odds/")
    for link in ("Compare samurai units", "Hatamoto", "Vanguard"):
        phone.get_by_role("link", name=link).click()
    phone.get_by_role("group", name="Hatamoto").get_by_role("radio", name="2", exact=True).check()
    phone.get_by_role("button", name="Work out the odds").click()
    expect(figure(phone.locator(".headline"), "Hatamoto")).to_have_text("1.12")
    assert_fit_for_a_phone(phone)


def test_a_guest_edits_a_duel_without_javascript_and_shares_it(new_phone):
    phone = new_phone(java_script_enabled=False)
    phone.goto("/odds/")
    phone.get_by_role("link", name="Lone Captain").click()
    phone.locator("a[href$='b=lone-warboss']").click()
    theirs = phone.get_by_role("group", name="Warboss").first
    theirs.locator("summary").first.click()
    theirs.get_by_label("Weapon", exact=True).select_option("Power klaw")
    theirs.get_by_label("Demoralized").check()
    phone.get_by_label("Neither").check()
    phone.get_by_role("button", name="Work out the odds").click()
    expect(figure(phone.locator(".headline"), "Captain")).to_have_text("29%")

    friend = new_phone(color_scheme="dark")
    friend.goto(phone.get_by_label("The address of these odds").input_value())
    expect(figure(friend.locator(".headline"), "Warboss")).to_have_text("71%")
    assert_fit_for_a_phone(friend)
