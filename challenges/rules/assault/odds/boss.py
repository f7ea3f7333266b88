"""A duel in which one duellist has Get 'im Boss re-rolls, which tie his blows to his saves."""

from collections import defaultdict

from challenges.rules.assault.units import Group, Unit

from . import dice
from .dice import Ends, Openings, Stances
from .exchanges import Branch, Exchange, Health, Steps
from .work import Work

_BY_SURVIVORS: dict[tuple[bool, bool], Ends] = {
    (True, False): (1.0, 0.0, 0.0, 0.0),
    (False, True): (0.0, 1.0, 0.0, 0.0),
    (False, False): (0.0, 0.0, 1.0, 0.0),
    (True, True): (0.0, 0.0, 0.0, 1.0),
}


class BossDuel:
    def __init__(
        self,
        units: tuple[Unit, Unit],
        groups: tuple[Group, Group],
        openings: Openings,
        rerolls: dict[str, int],
        work: Work,
    ) -> None:
        self._openings, self._work = openings, work
        self._exchange = exchange = Exchange(units, groups, rerolls, work)
        first, second = ((group.wounds, group.concussed) for group in groups)
        self._rounds: dict[Stances, tuple[list[Branch], float]] = {}
        for stances, p in openings:
            steps = exchange.steps(stances, (first[1], second[1]))
            self._rounds[stances] = exchange.play(steps, first, second, 1.0), p

    def wounds_left(self, stances: Stances) -> dict[tuple[int, int], float]:
        found: dict[tuple[int, int], float] = defaultdict(float)
        for first, second, _, p in self._rounds[stances][0]:
            found[first[0], second[0]] += p
        return found

    def this_round(self) -> Ends:
        ends = dict.fromkeys(_BY_SURVIVORS, 0.0)
        for branches, p in self._rounds.values():
            for first, second, _, q in branches:
                ends[first[0] > 0, second[0] > 0] += p * q
        wins, loses, both_die, both_live = ends.values()
        return wins, loses, both_die, both_live

    def to_the_death(self) -> Ends:
        later = _LaterRounds(self._exchange, dice.later(self._openings), self._work)
        branches = [(a, b, r, p * q) for ends, p in self._rounds.values() for a, b, r, q in ends]
        return later.after(branches, leader=0)


class _LaterRounds:
    """Every round after this one is alike, and Wounds only fall, so each state is solved once.

    The attacker, who is rolled for first and so has first call on the re-rolls, alternates.
    """

    def __init__(self, exchange: Exchange, openings: Openings, work: Work) -> None:
        self._exchange, self._openings, self._work = exchange, openings, work
        self._plans: dict[tuple[int, int, int], list[tuple[Steps, float]]] = {}
        self._known: dict[tuple[Health, Health, int], Ends] = {}

    def after(self, branches: list[Branch], leader: int) -> Ends:
        """How the duel ends, summed over some ends of a round that `leader` led."""
        leader = 1 - leader
        known = self._known
        a = b = c = d = 0.0
        for first, second, _, p in branches:
            end = known.get((first, second, leader)) or self._solve(first, second, leader)
            a += p * end[0]
            b += p * end[1]
            c += p * end[2]
            d += p * end[3]
        return a, b, c, d

    def _solve(self, first: Health, second: Health, leader: int) -> Ends:
        """Rounds that change nothing repeat, so the rest are scaled up to fill their place."""
        end = _BY_SURVIVORS[first[0] > 0, second[0] > 0]
        if first[0] and second[0]:
            idle, a, b, c, d = 1.0, 0.0, 0.0, 0.0, 0.0
            for turn in (leader, 1 - leader):
                onward, idle = self._round(first, second, turn, idle)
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
