"""The odds of a duel: this round, and fought to the death with nobody fleeing."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from challenges.rules.assault import moves
from challenges.rules.assault.state import Fight
from challenges.rules.assault.units import Unit

from . import dice
from .exchanges import Branch, Exchange, Health, Stances, Steps
from .work import Work

_Ends = tuple[float, float, float, float]
"""The chances that the first duellist wins, that the second does, both die and both live."""
_BY_SURVIVORS: dict[tuple[bool, bool], _Ends] = {
    (True, False): (1.0, 0.0, 0.0, 0.0),
    (False, True): (0.0, 1.0, 0.0, 0.0),
    (False, False): (0.0, 0.0, 1.0, 0.0),
    (True, True): (0.0, 0.0, 0.0, 1.0),
}


class Outcomes(NamedTuple):
    """The chances of a duel's four ends, for the duellists of sides a and b."""

    a_wins: float
    b_wins: float
    both_die: float
    both_live: float


class DuelOdds:
    """The running duel of a fight, from the start of this round's blows."""

    def __init__(self, fight: Fight, work: Work) -> None:
        work.spend(200 + 20 * sum(len(unit.groups) for unit in fight.units))
        self._fight, self._work = fight, work
        self._exchange = exchange = Exchange(fight, work)
        self.groups = exchange.groups
        first, second = ((group.wounds, group.concussed) for group in self.groups)
        self._rounds: dict[Stances, tuple[list[Branch], float]] = {}
        for stances, p in _openings(fight, exchange.units):
            steps = exchange.steps(stances, (first[1], second[1]))
            self._rounds[stances] = exchange.play(steps, first, second, 1.0), p

    def wounds_left(self, stances: Stances) -> dict[tuple[int, int], float]:
        """After this round, given how the attacker's unit and the defender's stand."""
        found: dict[tuple[int, int], float] = defaultdict(float)
        for first, second, _, p in self._rounds[stances][0]:
            found[first[0], second[0]] += p
        return found

    def this_round(self) -> Outcomes:
        ends = dict.fromkeys(_BY_SURVIVORS, 0.0)
        for branches, p in self._rounds.values():
            for first, second, _, q in branches:
                ends[first[0] > 0, second[0] > 0] += p * q
        return self._by_side(*ends.values())

    def to_the_death(self) -> Outcomes:
        later = _LaterRounds(self._fight, self._exchange, self._work)
        branches = [(a, b, r, p * q) for ends, p in self._rounds.values() for a, b, r, q in ends]
        return self._by_side(*later.after(branches, leader=0))

    def _by_side(self, first: float, second: float, both_die: float, both_live: float) -> Outcomes:
        a, b = (first, second) if self._fight.attacker == "a" else (second, first)
        return Outcomes(a, b, both_die, both_live)


class _LaterRounds:
    """Every round after this one is alike, and Wounds only fall, so each state is solved once."""

    def __init__(self, fight: Fight, exchange: Exchange, work: Work) -> None:
        self._exchange, self._work = exchange, work
        self._openings = _openings(fight, map(moves.rested, exchange.units))
        # The attacker alternates, but that matters only to which dice get the Boss's re-rolls.
        self._cycle = 2 if exchange.rerolls else 1
        self._plans: dict[tuple[int, int, int], list[tuple[Steps, float]]] = {}
        self._known: dict[tuple[Health, Health, int], _Ends] = {}

    def after(self, branches: list[Branch], leader: int) -> _Ends:
        """How the duel ends, summed over some ends of a round that `leader` led."""
        leader = (leader + 1) % self._cycle
        known = self._known
        a = b = c = d = 0.0
        for first, second, _, p in branches:
            end = known.get((first, second, leader)) or self._solve(first, second, leader)
            a += p * end[0]
            b += p * end[1]
            c += p * end[2]
            d += p * end[3]
        return a, b, c, d

    def _solve(self, first: Health, second: Health, leader: int) -> _Ends:
        """Rounds that change nothing repeat, so the rest are scaled up to fill their place."""
        end = _BY_SURVIVORS[first[0] > 0, second[0] > 0]
        if first[0] and second[0]:
            idle, a, b, c, d = 1.0, 0.0, 0.0, 0.0, 0.0
            for turn in range(leader, leader + self._cycle):
                onward, idle = self._round(first, second, turn % self._cycle, idle)
                more = self.after(onward, turn)
                a, b, c, d = a + more[0], b + more[1], c + more[2], d + more[3]
            if whole := a + b + c + d:
                end = a / whole, b / whole, c / whole, d / whole
        self._known[first, second, leader] = end
        return end

    def _round(
        self, first: Health, second: Health, leader: int, chance: float
    ) -> tuple[list[Branch], float]:
        """The ends of a round in which something changes, and the chance that nothing does."""
        key = first[1], second[1], leader
        if key not in self._plans:
            self._plans[key] = [
                (self._exchange.steps(stances, key[:2], leader), p) for stances, p in self._openings
            ]
        onward, idle = [], 0.0
        for steps, p in self._plans[key]:
            for branch in self._exchange.play(steps, first, second, chance * p):
                if branch[0] == first and branch[1] == second:
                    idle += branch[3]
                else:
                    onward.append(branch)
        self._work.spend(len(onward) + 20)
        return onward, idle


def _openings(fight: Fight, units: Iterable[Unit]) -> list[tuple[Stances, float]]:
    first, second = (dice.stances(fight, unit) for unit in units)
    return [((one, other), p * q) for one, p in first for other, q in second]
