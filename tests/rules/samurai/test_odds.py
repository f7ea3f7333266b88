import random
from dataclasses import replace

import pytest

from challenges.rules import autoplay, samurai
from challenges.rules.answers import Chose
from challenges.rules.rulesets import SAMURAI
from challenges.rules.samurai import odds
from tests.rules.assault.odds.referee import within_sampling_error


def challenge(ours=7, theirs=1):
    a, b = SAMURAI.example
    troops = replace(a, hits=ours), replace(b, hits=theirs)
    return samurai.start(SAMURAI.face_off(*troops, samurai.Options()))


@pytest.mark.parametrize(("hits", "removed"), [(0, 0), (1, 0.75), (2, 1.125), (99, 1.5)])
def test_a_unit_cannot_remove_more_hits_than_it_has(hits, removed):
    assert odds.hits_removed(challenge(hits, hits)) == pytest.approx([removed] * 2)


@pytest.mark.parametrize(
    ("answer", "chance"), [("roll_actions", 1 / 3), ("roll_with_messenger", 1 / 2)]
)
def test_the_roll_for_actions_leads_while_it_is_asked(answer, chance):
    fight, _ = samurai.answer(challenge(), Chose(answer))
    assert [bar.value for bar in SAMURAI.odds(fight).headline.bars] == [pytest.approx(chance)]


def test_seeded_challenges_land_within_sampling_error():
    assert SAMURAI.duel_odds(challenge()) is None
    start, _ = samurai.answer(challenge(), Chose("confirm"))
    rng, trials, ends = random.Random(3), 2000, []
    for _ in range(trials):
        fight = start
        while prompt := samurai.prompt(fight):
            fight, _ = samurai.answer(fight, autoplay.roll_for(prompt, lambda: rng.randint(1, 6)))
        ends.append(fight)
    wins = sum(end.winner == "a" for end in ends)
    assert within_sampling_error(wins, trials, SAMURAI.duel_odds(start)[0])
    for n, bar in enumerate(SAMURAI.odds(start).headline.bars):
        removed = sum(start.units[n].troop.hits - end.units[n].troop.hits for end in ends)
        assert removed / trials == pytest.approx(bar.value, abs=0.13)
    assert SAMURAI.odds(ends[0]) is None
