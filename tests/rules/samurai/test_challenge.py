import pytest

from challenges.rules import samurai
from challenges.rules.answers import Adjust, Chose, Flipped, Rolled
from challenges.rules.errors import IllegalSetupError
from challenges.rules.rulesets import SAMURAI
from challenges.rules.samurai.challenge import actions
from challenges.rules.samurai.state import Ending


def play(*answers, **options):
    fight = samurai.start(SAMURAI.face_off(*SAMURAI.example, samurai.Options(**options)))
    for answer in answers:
        fight, _ = samurai.answer(fight, answer)
    return fight


def test_actions():
    assert [actions(die, messenger=False) for die in range(1, 7)] == [0, 1, 1, 1, 2, 2]
    assert [actions(die, messenger=True) for die in range(1, 7)] == [1, 1, 1, 2, 2, 2]


def test_a_roll_of_too_few_actions_ends_it():
    assert play(Chose("roll_actions"), Rolled(4)).ending is Ending.TOO_FEW_ACTIONS
    assert samurai.prompt(play(Chose("roll_with_messenger"), Rolled(4))).topic == "coins"


def test_a_distance_is_checked_against_the_move():
    assert play(Adjust("u1", "distance", "12")).ending is None
    assert play(Adjust("u1", "distance", "13")).ending is Ending.OUT_OF_REACH


def test_the_record_of_a_head():
    fight = play(Chose("confirm"), Flipped("T", "T"), Flipped("H", "T"), victory_points=2)
    (duel,) = samurai.summary(fight).duels
    assert (duel.outcome, duel.rounds, duel.hits_removed) == ("challenger_won", 2, 3)
    assert (duel.victory_points, duel.defender.name) == (2, "Foot samurai's leader")


def test_a_refusal_is_recorded_and_is_no_duel():
    summary = samurai.summary(play(Chose("confirm"), Chose("refuse"), may_refuse=True))
    assert (len(summary.refusals), summary.duels, summary.over) == (1, (), True)


def test_the_reason_is_given_when_a_unit_may_not_fight():
    setup = SAMURAI.face_off(
        SAMURAI.example[0], SAMURAI.from_library("ashigaru"), samurai.Options()
    )
    with pytest.raises(IllegalSetupError, match="Ashigaru is not a unit of samurai"):
        samurai.start(setup)
