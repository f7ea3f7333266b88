import pytest

from challenges.rules.answers import End
from challenges.rules.assault import library
from challenges.rules.errors import IllegalAnswerError
from challenges.rules.summary import DuelOutcome, UnitState
from tests.rules.table import Table


@pytest.fixture
def table():
    return Table(*library.EXAMPLE, charged=True).duel("Captain", "Warboss")


@pytest.fixture
def beaten(table):
    return table.tally(Warboss=2, Captain=1, Marine=2, Boy=2)


def test_counts_and_stats_change_the_blows_but_not_the_score(table):
    table.adjust("Marine", "models", 4).adjust("Captain", "ws", 5)
    assert [(a.attacks, a.to_hit) for a in table.prompt.advice[:2]] == [("5", "4+"), ("8", "4+")]
    assert table.tally().fight.round == 2


def test_more_wounds_on_the_profile_keep_the_harm_already_done(beaten):
    assert beaten.adjust("Warboss", "w", 5).group("Warboss").wounds == 3


def test_a_banner_counts_before_or_after_the_tally(table):
    table.adjust("b", "score", 1).tally(Boy=3)
    assert table.prompt.target.value == 7
    assert table.adjust("b", "score", 4).prompt.subject == "Tactical Squad"


def test_the_score_is_closed_once_a_check_is_made(beaten):
    with pytest.raises(IllegalAnswerError, match="cannot be adjusted now"):
        beaten.roll(12).adjust("b", "score", 1)


def test_wargear_rerolls_a_failure_once(beaten):
    assert beaten.adjust("roll", "reroll", "yes").roll(12).prompt.is_reroll
    assert beaten.roll(12).prompt.topic == "sweep"


@pytest.mark.parametrize(("outcome", "topic"), [("passed", "intervention"), ("failed", "sweep")])
def test_a_test_can_be_ruled(beaten, outcome, topic):
    assert beaten.adjust("roll", "outcome", outcome).prompt.topic == topic


def test_any_roll_can_have_other_dice_or_another_target(table):
    table.adjust("roll", "dice", 7).adjust("roll", "target", 2)
    assert (table.asked.dice, table.asked.need.value) == (7, 2)
    assert (table.count(7).asked.dice, table.asked.need.value) == (7, 5)


def test_a_status_applies_at_once(beaten):
    assert beaten.adjust("Boyz", "demoralized", "yes").prompt.target.value == 3


def test_taking_out_the_last_unit_ends_the_duel_and_the_fight(table):
    table.adjust("Boyz", "state", "withdrawn")
    assert table.fight.duels[0].outcome is DuelOutcome.UNDECIDED
    assert (table.roll(3).prompt, table.fight.winner) == (None, "a")


def test_a_fight_ended_early_has_no_winner_and_no_statuses(beaten):
    fight = beaten.adjust("Boyz", "demoralized", "yes").answer(End()).fight
    assert (beaten.prompt, fight.winner) == (None, None)
    assert {(unit.state, unit.demoralized) for unit in fight.units} == {
        (UnitState.WITHDRAWN, False)
    }
