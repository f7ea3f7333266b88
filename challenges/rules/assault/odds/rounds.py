"""The odds of a whole round between two units, from the first blow to the pursuit."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import product
from math import prod
from typing import NamedTuple

from challenges.rules.assault import morale, result
from challenges.rules.assault.state import Fight, Result, Score
from challenges.rules.assault.units import Unit
from challenges.rules.odds import chance_to_pass
from challenges.rules.prompts import D6
from challenges.rules.sides import SIDES, Side, enemy_of

from . import crowds, dice
from .crowds import Wounds
from .duels import DuelOdds
from .work import NEGLIGIBLE, Work


class Fate(NamedTuple):
    """The chances of what may befall one unit in a round."""

    wins: float = 0.0
    demoralized: float = 0.0
    """It has models left when the blows are over, and is Demoralized."""
    broken: float = 0.0
    """It fails its Morale check, whether or not it then gets away."""
    wiped_out: float = 0.0
    swept: float = 0.0

    @property
    def destroyed(self) -> float:
        return self.wiped_out + self.swept

    @property
    def broken_or_destroyed(self) -> float:
        return self.broken + self.wiped_out


Fates = dict[Side, Fate]


def mixed(cases: Iterable[tuple[Fates, float]]) -> Fates:
    weighed = list(cases)
    return {
        side: Fate(*(sum(f[side][n] * p for f, p in weighed) for n in range(len(Fate._fields))))
        for side in SIDES
    }


@cache
def chance_caught(fleeing: tuple[int, ...], pursuers: tuple[tuple[int, ...], ...]) -> float:
    """Given the equally likely totals of the fleeing unit and of each pursuer."""
    escapes = sum(
        prod(sum(not morale.is_caught(total, t) for t in chase) / len(chase) for chase in pursuers)
        for total in fleeing
    )
    return 1 - escapes / len(fleeing)


def sweep_totals(unit: Unit) -> tuple[int, ...]:
    return tuple(die + unit.initiative for die in D6)


def round_odds(fight: Fight, duel: DuelOdds | None, work: Work) -> Fates:
    """For a fight of one unit a side, from the start of its blows."""
    units = fight.fighting(fight.attacker)[0], fight.fighting(fight.defender)[0]
    ends: dict[tuple[int, int], dict[tuple[Wounds, Wounds], float]] = {}
    for (one, p), (other, q) in product(*(dice.stances(fight, unit) for unit in units)):
        outside = crowds.wounds_left(fight, units, (one, other), work)
        for left, r in (duel.wounds_left((one, other)) if duel else {(0, 0): 1.0}).items():
            work.spend(len(outside))
            table = ends.setdefault(left, defaultdict(float))
            for wounds, s in outside.items():
                table[wounds] += p * q * r * s
    reckoning = _Reckoning(fight, units, duel, work)
    for left, table in ends.items():
        reckoning.add(left, table)
    return {side: Fate(**chances) for side, chances in reckoning.fates.items()}


class _Remnant:
    """A unit after the blows, with the answers that depend on it alone."""

    def __init__(self, unit: Unit, fight: Fight) -> None:
        self.unit = unit
        self.alive = unit.models > 0
        self.totals = sweep_totals(unit) if self.alive else ()
        self.chase = (self.totals,) if self.alive and morale.can_sweep(unit) else ()
        self.stays = morale.stays_when_caught(unit)
        self._options = fight.options
        self._breaks: dict[int, float] = {}

    def breaks(self, margin: int, work: Work) -> float:
        if margin not in self._breaks:
            work.spend(10 + 10 * len(self.unit.groups))
            self._breaks[margin] = 0.0
            if self.alive and not self.unit.fearless:
                test = morale.morale_test(self.unit, margin, self._options)
                self._breaks[margin] = 1 - chance_to_pass(test.target.value, reroll=test.inspired)
        return self._breaks[margin]


class _Reckoning:
    """Scores each end of the blows, and adds up what follows from it."""

    def __init__(
        self, fight: Fight, units: tuple[Unit, Unit], duel: DuelOdds | None, work: Work
    ) -> None:
        self.fates: dict[Side, dict[str, float]] = {side: defaultdict(float) for side in SIDES}
        self._fight, self._units, self._work = fight, units, work
        self._duellists = duel.groups if duel else ()
        self._remnants: dict[tuple[int, Wounds, bool, Side | None], _Remnant] = {}
        self._results: dict[tuple[int, Side | None, bool, bool], Result] = {}

    def add(self, left: tuple[int, int], table: dict[tuple[Wounds, Wounds], float]) -> None:
        """`left` is the duellists' Wounds, and `table` has everyone else's."""
        self._work.spend(6 * len(table) + 100)
        fight, slain = self._fight, None
        dead = [n for n in range(len(self._duellists)) if not left[n]]
        if len(dead) == 1:
            loser, victor = self._duellists[dead[0]], self._duellists[1 - dead[0]]
            fight = result.after_death(fight, loser.id, victor.id, [])
            slain = self._units[dead[0]].side
        firsts, seconds = (
            {w: self._after(fight, n, w, left, slain) for w in {key[n] for key in table}}
            for n in (0, 1)
        )
        for (one, other), p in table.items():
            if p > NEGLIGIBLE:
                (first, against_first), (second, against_second) = firsts[one], seconds[other]
                self._settle(first, second, against_second - against_first, slain, p)

    def _after(
        self, fight: Fight, n: int, wounds: Wounds, left: tuple[int, int], slain: Side | None
    ) -> tuple[_Remnant, int]:
        """What is left of one unit, and the score against it."""
        self._work.spend(25)
        unit = fight.unit(self._units[n].id)
        outside = fight.outside_duel(unit)
        key = n, wounds, left[n] > 0, slain
        if key not in self._remnants:
            self._work.spend(60 + 25 * len(outside))
            groups = [replace(g, wounds=w) for g, w in zip(outside, wounds, strict=True)]
            groups += self._duellists[n : n + 1] if left[n] else ()
            self._remnants[key] = _Remnant(replace(unit, groups=tuple(groups)), fight)
        lost = sum(group.wounds for group in outside) - sum(wounds)
        in_duel = self._duellists[n].wounds - left[n] if self._duellists else 0
        score = result.score(fight, enemy_of(unit.side), lost, in_duel, both_died=not any(left))
        return self._remnants[key], score.total

    def _settle(
        self, first: _Remnant, second: _Remnant, lead: int, slain: Side | None, p: float
    ) -> None:
        key = lead, slain, first.alive, second.alive
        if key not in self._results:
            self._work.spend(30)
            scores = {first.unit.side: Score(lead), second.unit.side: Score()}
            gone = [remnant.unit.side for remnant in (first, second) if not remnant.alive]
            self._results[key] = result.decide(scores, slain, gone, self._fight.options)
        decided = self._results[key]
        for remnant in (first, second):
            if not remnant.alive:
                self.fates[remnant.unit.side]["wiped_out"] += p
            elif remnant.unit.demoralized:
                self.fates[remnant.unit.side]["demoralized"] += p
        if decided.winner:
            self.fates[decided.winner]["wins"] += p
            winner, loser = (
                (first, second) if decided.winner == first.unit.side else (second, first)
            )
            if breaks := p * loser.breaks(decided.margin, self._work):
                fate = self.fates[loser.unit.side]
                fate["broken"] += breaks
                if not loser.stays:
                    fate["swept"] += breaks * chance_caught(loser.totals, winner.chase)
