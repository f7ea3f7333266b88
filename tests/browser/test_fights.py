"""Whole fights on a phone, counting the taps."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_a_phone, counting_taps
from tests.browser.table import answer, answers, open_example, pick, sees, tally, tap

DUEL = ("Captain challenges", "Warboss accepts")


def test_the_worked_example_from_home_with_table_dice(phone):
    phone.goto("/")
    with counting_taps(phone) as setting_up:
        for link in ("Assault", "Captain's Squad", "Warboss's Mob"):
            tap(phone, link, "link")
        tap(phone, "Fight")
        sees(phone, "Any challenge?")
    with counting_taps(phone) as fighting:
        answers(phone, *DUEL)
        tally(phone, Warboss=2, Captain=1, Marine=2, Boy=2)
        sees(phone, "2 + 2×2 = 6 against 2 + 2×1 = 4")
        sees(phone, "7 or less on 2D6")
        answers(phone, "Rolled 8", "Rolled 2", "Rolled 5", "Rolled 7", "Rolled 2")
    for text in ("Victory to Captain's Squad", 'falls back 7"', 'consolidates 2"'):
        sees(phone, text)
    assert (setting_up.taps, fighting.taps) == (4, 12)


def test_a_kill_carries_into_a_second_round_which_a_unit_joins(phone):
    open_example(phone)
    answers(phone, *DUEL)
    tally(phone, Warboss=3)
    sees(phone, "Captain slays Warboss")
    answer(phone, "Rolled 2")
    tap(phone, "A unit joins", "link")
    tap(phone, "Nobz", "link")
    tap(phone, "Charge in beside Boyz")
    expect(phone.locator(".unit", has_text="Boyz")).to_contain_text("Demoralized")
    expect(phone.locator(".unit", has_text="Nobz")).not_to_contain_text("Demoralized")
    with counting_taps(phone) as counted:
        answer(phone, "Fight on")
        tally(phone, Marine=3, Boy=1)
        answer(phone, "Rolled 12")
    assert counted.taps == 3 + 2
    sees(phone, "re-roll the Morale check")
    tap(phone, "Inspired")
    expect(phone.get_by_text("may re-roll a failed Morale check")).to_be_visible()


def test_a_failed_refusal_changes_the_rolls_to_hit(phone):
    open_example(phone)
    answer(phone, "Fight on")
    rows = {
        who: phone.get_by_role("row").filter(has=phone.get_by_role("rowheader", name=who))
        for who in ("Marine", "Boy")
    }
    for row in rows.values():
        expect(row.get_by_role("cell").nth(2)).to_have_text("4+")
    answers(phone, "Undo", "Captain challenges", "Refuse")
    sees(phone, "5 or less on 2D6")
    answer(phone, "Rolled 6")
    sees(phone, "Demoralized", ".board")
    expect(rows["Marine"].get_by_role("cell").nth(2)).to_have_text("3+")
    expect(rows["Boy"].get_by_role("cell").nth(2)).to_have_text("5+")


def test_a_round_step_by_step_with_table_dice(phone):
    open_example(phone)
    answers(phone, *DUEL)
    tap(phone, "Step by step", "radio")
    sees(phone, "3, +1 two weapons, +1 charge")
    for asked, successes in [
        ("Captain: 5 attacks", 4), ("Captain: 4 hits", 2),
        ("Marine: 18 attacks", 9), ("Marine: 9 hits", 3), ("Boy: 3 saves", 1),
        ("Warboss: 4 attacks", 2), ("Warboss: 2 hits", 2), ("Captain: 2 saves", 1),
        ("Boy: 21 attacks", 10), ("Boy: 10 hits", 4), ("Marine: 4 saves", 2),
    ]:  # fmt: skip
        sees(phone, asked)
        phone.get_by_role("button", name=str(successes), exact=True).tap()
    sees(phone, "2 + 2×2 = 6 against 2 + 2×1 = 4")
    open_example(phone)
    answer(phone, "Fight on")
    expect(phone.get_by_role("radio", name="Step by step")).to_be_checked()


def test_roll_it_all_plays_a_round_in_four_taps(phone):
    open_example(phone)
    with counting_taps(phone) as counted:
        answers(phone, *DUEL)
        tap(phone, "Roll it all", "radio")
        answer(phone, "Roll the round")
    assert counted.taps == 4
    expect(phone.locator(".bar b")).to_have_text(re.compile("Round 2|Fight over"))
    assert phone.locator(".stage .die").count() >= 5 + 18


def test_a_samurai_duel_with_app_coins_takes_two_taps(phone):
    open_example(phone, "Samurai")
    with counting_taps(phone) as counted:
        answers(phone, "It has the actions", "Flip to the end")
    assert counted.taps == 2
    sees(phone, "takes the head of")
    sees(phone, "Leaderless", ".board")


def test_the_samurai_example_with_table_coins(phone):
    open_example(phone, "Samurai")
    answers(phone, "It has the actions", "Heads, heads", "Heads, tails")
    expect(phone.locator(".hits b")).to_have_text(["5", "0"])


def test_a_fight_can_be_played_without_javascript(server, new_phone):
    phone = new_phone(server, java_script_enabled=False)
    open_example(phone)
    answers(phone, *DUEL)
    tally(phone, Boy=2)
    sees(phone, "Morale check")


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_every_screen_is_fit_for_a_phone(server, new_phone, scheme):
    phone = new_phone(server, color_scheme=scheme)
    for path in ("/", "/rules/", "/join/", "/quick/assault/", "/quick/samurai/?a=new&b=ashigaru"):
        phone.goto(path)
        assert_fit_for_a_phone(phone)
    phone.goto("/quick/assault/?a=new&b=warboss-mob")
    phone.get_by_label("Unit name").first.fill("W" * 60)
    phone.get_by_label("Model", exact=True).first.fill("M" * 60)
    phone.get_by_label("A character").first.check()
    phone.get_by_label("Count").first.fill("1")
    assert_fit_for_a_phone(phone)
    tap(phone, "Fight")
    phone.wait_for_url("**/fights/**")
    fight = phone.url
    for page in ("adjust/", "adjust/?what=u2.1", "share/", "join/?unit=nobz", ""):
        phone.goto(fight + page)
        assert_fit_for_a_phone(phone)
    for button in ("Warboss challenges", "accepts"):
        answer(phone, button)
        assert_fit_for_a_phone(phone)
    pick(phone, "Warboss", 3)
    for button in (
        "Score the round",
        "Rolled 12",
        "Undo",
        "Rolled 12",
        "Rolled 6",
        "Rolled 1",
        "Roll for me",
    ):
        answer(phone, button)
        assert_fit_for_a_phone(phone)
    open_example(phone, "Samurai")
    for button in ("It has the actions", "Flip to the end"):
        answer(phone, button)
        assert_fit_for_a_phone(phone)
