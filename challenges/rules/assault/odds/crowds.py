"""The Wounds that two units lose outside the duel, down the Initiative order."""

from collections import defaultdict
from typing import NamedTuple

from challenges.rules.assault import attacks, blows, melee
from challenges.rules.assault.attacks import Stance
from challenges.rules.assault.state import Fight
from challenges.rules.assault.units import Group, Unit
from challenges.rules.assault.wounds import wounds_from

from . import dice
from .paths import Path
from .work import NEGLIGIBLE, Work


class _Strike(NamedTuple):
    group: int
    models: int
    hammer: bool


_Chances = dict[int, float]
"""By the number that a `_Crowd` has given to each of its states."""
Wounds = tuple[int, ...]
"""What is left to each group outside the duel."""


def wounds_left(
    fight: Fight, units: tuple[Unit, Unit], stances: tuple[Stance, Stance], work: Work
) -> dict[tuple[Wounds, Wounds], float]:
    a, b = (_Crowd(fight, unit, stance, work) for unit, stance in zip(units, stances, strict=True))
    states = {(0, 0): 1.0}
    for step in sorted(a.steps | b.steps, reverse=True):
        ready_a = {state: a.ready(state, step) for state in {pair[0] for pair in states}}
        ready_b = {state: b.ready(state, step) for state in {pair[1] for pair in states}}
        after: dict[tuple[int, int], float] = defaultdict(float)
        for pair, p in states.items():
            (first, by_a), (second, by_b) = ready_a[pair[0]], ready_b[pair[1]]
            firsts = a.suffer(first, b, by_b) if by_b else {first: 1.0}
            seconds = b.suffer(second, a, by_a).items() if by_a else ((second, 1.0),)
            work.spend(len(firsts) * len(seconds) + 6)
            for one, q in firsts.items():
                for other, r in seconds:
                    after[one, other] += p * q * r
        states = {state: p for state, p in after.items() if p > NEGLIGIBLE}
    found: dict[tuple[Wounds, Wounds], float] = defaultdict(float)
    for (first, second), p in states.items():
        found[a.wounds[first], b.wounds[second]] += p
    return found


class _Crowd:
    """A unit's models outside the duel. Its states are numbered, to be quick to look up."""

    def __init__(self, fight: Fight, unit: Unit, stance: Stance, work: Work) -> None:
        self.unit, self.stance = unit, stance
        self.groups = fight.outside_duel(unit)
        self._work = work
        self._initiatives = [attacks.initiative(g.profile, stance) for g in self.groups]
        self.steps = {1, 10, *self._initiatives}
        self.wounds: list[Wounds] = []
        self._waiting: list[frozenset[int]] = []
        self._numbers: dict[object, int] = {}
        self._groups: list[tuple[Group, ...]] = []
        self._suffered: dict[tuple[int, tuple[_Strike, ...]], _Chances] = {}
        self._hurt: dict[tuple[int, int, bool, bool], int] = {}
        self._paths: dict[tuple[int, int, bool, tuple[int, int]], list[tuple[Path, float]]] = {}
        self._number(self.groups, frozenset())

    def ready(self, state: int, step: int) -> tuple[int, tuple[_Strike, ...]]:
        """Who strikes at a step, and the state with any concussed model marked as waiting."""
        self._work.spend(6 * len(self.groups))
        groups, waiting, strikes = self._groups[state], self._waiting[state], []
        for n, group in enumerate(groups):
            models = int(step == 1 and n in waiting)
            if self._initiatives[n] == step and group.wounds:
                models = group.models
                if blows.is_delayed_at(step, group):
                    waiting |= {n}
                    models -= 1
            if hammers := blows.hammers_at(step, group, self.stance):
                strikes.append(_Strike(n, hammers, hammer=True))
            if models:
                strikes.append(_Strike(n, models, hammer=False))
        changed = waiting != self._waiting[state]
        return self._number(groups, waiting) if changed else state, tuple(strikes)

    def suffer(self, state: int, enemy: "_Crowd", strikes: tuple[_Strike, ...]) -> _Chances:
        if (state, strikes) not in self._suffered:
            chances = {state: 1.0}
            if living := [group for group in self._groups[state] if group.wounds]:
                self._work.spend(40 + 10 * len(living))
                against = melee.defence(living, self.stance)
                for strike in strikes:
                    chances = self._struck(chances, enemy, strike, against)
            self._suffered[state, strikes] = chances
        return self._suffered[state, strikes]

    def _struck(
        self, chances: _Chances, enemy: "_Crowd", strike: _Strike, against: tuple[int, int]
    ) -> _Chances:
        after: _Chances = defaultdict(float)
        for state, p in chances.items():
            key = state, strike.group, strike.hammer, against
            if key not in self._paths:
                self._paths[key] = self._lay_paths(state, enemy, strike, against)
            for path, q in self._paths[key]:
                ends = path.after(strike.models)
                self._work.spend(len(ends) + 4)
                for end, r in zip(path.states, ends, strict=False):
                    after[end] += p * q * r
        return {state: p for state, p in after.items() if p > NEGLIGIBLE}

    def _lay_paths(
        self, start: int, enemy: "_Crowd", strike: _Strike, against: tuple[int, int]
    ) -> list[tuple[Path, float]]:
        """For each outcome of Force, the states through which unsaved wounds lead."""
        striker = enemy.groups[strike.group]
        if strike.hammer:
            blow, each = attacks.hammer_of_wrath(striker.profile, against[1]), 1
        else:
            blow = attacks.attack(striker.profile, enemy.stance, *against)
            each = attacks.attacks(striker.profile, enemy.stance).value
        most = striker.models * each if blow.to_wound else 0
        living = self._groups[start]
        numbers = {group.id: n for n, group in enumerate(living)}
        found = []
        for forced, p in dice.force(blow, enemy.unit):
            states = [start]
            victims: list[tuple[float, float]] = []
            for group in melee.in_order_of_suffering(g for g in living if g.wounds):
                n, profile = numbers[group.id], group.profile
                instant = forced or attacks.is_instant_death(blow, profile)
                outright = attacks.kills_outright(profile, instant_death=instant)
                felt = dice.felt(profile, instant_death=instant)
                harm = [felt * dice.unsaved(blow, profile, rending) for rending in (0.0, 1.0)]
                while self.wounds[states[-1]][n] and len(victims) < most:
                    states.append(self._wound(states[-1], n, outright, blow.concussive))
                    victims.append((harm[0], harm[1]))
            self._work.spend(150 + 30 * len(living) + 3 * len(states))
            found.append((Path(states, victims, blow, each, self._work), p))
        return found

    def _wound(self, state: int, n: int, outright: bool, concussive: bool) -> int:
        key = state, n, outright, concussive
        if key not in self._hurt:
            self._work.spend(20 + 4 * len(self.groups))
            groups, waiting = self._groups[state], self._waiting[state]
            group = groups[n]
            after = group.less(wounds_from(group, 1, outright=outright), concussive=concussive)
            if n in waiting and after.models < group.models:
                waiting -= {n}
            self._hurt[key] = self._number((*groups[:n], after, *groups[n + 1 :]), waiting)
        return self._hurt[key]

    def _number(self, groups: tuple[Group, ...], waiting: frozenset[int]) -> int:
        """`waiting` holds the groups whose concussed model has yet to strike."""
        wounds = tuple([group.wounds for group in groups])
        key = wounds, tuple([group.concussed > 0 for group in groups]), waiting
        number = self._numbers.setdefault(key, len(self.wounds))
        if number == len(self.wounds):
            self.wounds.append(wounds)
            self._groups.append(groups)
            self._waiting.append(waiting)
        return number
