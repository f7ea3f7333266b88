"""Duels between `odds` entries, by icepool and by simulation. Nothing here uses our rules code."""

from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

from icepool import Die, Vector, d6
from icepool import map as roll_on

ENDS = {
    (True, False): "a_wins",
    (False, True): "b_wins",
    (False, False): "both_die",
    (True, True): "both_live",
}
WEAPONS = {
    # Multiplier, added Strength, AP and rules.
    "Close combat weapon": (1, 0, 7, ()),
    "Power sword": (1, 0, 3, ()),
    "Power axe": (1, 1, 2, ("Unwieldy",)),
    "Power maul": (1, 2, 4, ("Concussive",)),
    "Power lance": (1, 0, 4, ()),
    "Power klaw": (2, 0, 2, ("Unwieldy",)),
    "Thunder hammer": (2, 0, 2, ("Unwieldy", "Concussive")),
    "Lightning claw": (1, 0, 3, ("Shred",)),
    "Force sword": (1, 0, 3, ("Force",)),
    "Force stave": (1, 2, 4, ("Concussive", "Force")),
    "Relic blade": (1, 2, 3, ()),
}
_NEVER = 7


class Blow(NamedTuple):
    """Each need is a face to equal or beat; each re-roll is the highest face rolled again."""

    attacks: int
    hit: int
    hit_reroll: int
    crafted: bool
    wound: int
    wound_reroll: int
    save: int
    save_on_six: int
    instant: bool
    force: int
    """The Leadership to test against, or 0."""
    eternal: bool
    pain: int
    concussive: bool


class Fighter:
    def __init__(self, model, *, charged):
        self.model, self.charged = model, charged
        self.weapon = model.get("weapon", "Close combat weapon")
        self.rules = {*model.get("rules", ()), *WEAPONS[self.weapon][3]}
        if "Monstrous Creature" in self.rules:
            self.rules = (self.rules | {"Smash", "Fear", "Hammer of Wrath"}) - {"Unwieldy"}
        self.demoralized = model.get("demoralized", False)
        self.ld = max(2, (model["ld"] + 1) // 2 if self.demoralized else model["ld"])
        self.initiative = 1 if "Unwieldy" in self.rules else model["i"]
        self.hammer = charged and "Hammer of Wrath" in self.rules

    def tests_for_fear(self, enemy):
        return "Fear" in enemy.rules and not self.rules & {
            "Fearless",
            "And They Shall Know No Fear",
        }

    def counter_attacks(self, enemy):
        return enemy.charged and "Counter-attack" in self.rules

    def blow(self, enemy, first, afraid, enemy_afraid, countering, hammer=False):
        mine, theirs = self.model, enemy.model
        rules = self.rules & {"Preferred Enemy"} if hammer else self.rules
        charging = first and self.charged and not hammer
        multiply, add, ap, _ = WEAPONS["Close combat weapon" if hammer else self.weapon]
        if charging and self.weapon == "Power lance":
            add, ap = 1, 3
        ap = min(ap, 2) if "Smash" in rules else ap
        s = min(10, mine["s"] * multiply + add + (charging and "Furious Charge" in rules))
        ws = 1 if afraid or self.demoralized else mine["ws"]
        against = 1 if enemy_afraid or enemy.demoralized else theirs["ws"]
        hit = 3 if ws > against else 5 if against > 2 * ws else 4
        gap = theirs["t"] - s
        wound = 2 if gap <= -2 else {-1: 3, 0: 4, 1: 5, 2: 6, 3: 6}.get(gap, _NEVER)
        needs = {"Poisoned": 4, "Fleshbane": 2, "Rending": 6}
        wound = min([wound, *(need for rule, need in needs.items() if rule in rules)])
        ones = int("Preferred Enemy" in rules)
        shreds = "Shred" in rules or ("Poisoned" in rules and gap <= 0)
        attacks = mine["a"] + mine.get("two_weapons", False) + countering
        return Blow(
            attacks=1 if hammer else attacks + charging * (1 + ("Rage" in rules)),
            hit=1 if hammer else hit,
            hit_reroll=6 if first and "Hatred" in rules else ones,
            crafted="Master-crafted" in rules,
            wound=wound,
            wound_reroll=6 if shreds else ones,
            save=enemy.save(ap),
            save_on_six=enemy.save(min(ap, 2) if "Rending" in rules else ap),
            instant="Instant Death" in rules or s >= 2 * theirs["t"],
            force=self.ld * ("Force" in rules),
            eternal="Eternal Warrior" in enemy.rules,
            pain=5 if "Feel No Pain" in enemy.rules else _NEVER,
            concussive="Concussive" in rules,
        )

    def save(self, ap):
        armour = self.model.get("save") or _NEVER
        return min(armour if ap > armour else _NEVER, self.model.get("invulnerable") or _NEVER)


class Duel:
    """A state is the two duellists' Wounds, then whether each is concussed."""

    def __init__(self, entry):
        self.pair = [Fighter(entry[side], charged=entry.get("charged") == side) for side in "ab"]
        self.start = (entry["a"]["w"], entry["b"]["w"], False, False)
        self.steps = cache(self._steps)

    def tests(self, first):
        """The Leadership for each one's Fear test, then Counter-attack; None for no test."""
        foes = list(zip(self.pair, reversed(self.pair), strict=True))
        return [one.ld if one.tests_for_fear(other) else None for one, other in foes] + [
            one.ld if first and one.counter_attacks(other) else None for one, other in foes
        ]

    def _steps(self, first, passed, concussed):
        steps = {}
        for n, one in enumerate(self.pair):
            facts = self.pair[1 - n], first, passed[n] is False, passed[1 - n] is False
            if first and one.hammer:
                steps.setdefault(10, []).append((1 - n, one.blow(*facts, False, hammer=True)))
            blow = one.blow(*facts, bool(passed[2 + n]))
            steps.setdefault(1 if concussed[n] else one.initiative, []).append((1 - n, blow))
        return [tuple(steps[step]) for step in sorted(steps, reverse=True)]


def _hurt(state, victim, blow, lost):
    state = list(state)
    state[victim] = max(0, state[victim] - lost)
    state[2 + victim] |= bool(lost and blow.concussive)
    return tuple(state)


def by_icepool(entry):
    duel, damage = Duel(entry), cache(_damage)

    def strike(step):
        def land(state, *losses):
            for (victim, blow), lost in zip(step, losses, strict=True):
                state = _hurt(state, victim, blow, lost)
            return state

        dice = [damage(blow) for _, blow in step]
        return lambda s: roll_on(land, Die([s]), *dice, star=False) if s[0] and s[1] else s

    def fight(state, first=False):
        if not (state[0] and state[1]):
            return state
        tests = [[(None, 1)] if ld is None else (2 @ d6 <= ld).items() for ld in duel.tests(first)]
        ends, weights = [], []
        for results in product(*tests):
            passed, ways = zip(*results, strict=True)
            after = Die([(*state[:2], False, False)])
            for step in duel.steps(first, passed, state[2:]):
                after = after.map(strike(step), star=False)
            ends.append(after)
            weights.append(ways[0] * ways[1] * ways[2] * ways[3])
        return Die(ends, times=weights).map(_settled, star=False)

    opening = fight(duel.start, first=True)
    # Its endless repeat loses the outcomes that are final from the start, so begin a step earlier.
    before = (-1, -1, False, False)
    ending = Die([before]).map(
        lambda s: opening if s == before else fight(s), repeat="inf", star=False
    )
    return {
        "round": _shares(opening.items(), opening.denominator()),
        "to_the_death": _shares(ending.items(), ending.denominator()),
    }


def _settled(state):
    return state if state[0] and state[1] else (min(state[0], 1), min(state[1], 1), False, False)


def _damage(blow):
    def to_hit(face):
        """Hits, and misses that may still be re-rolled."""
        if face < blow.hit and face <= blow.hit_reroll:
            return d6.map(lambda again: Vector((int(again >= blow.hit), 0)))
        return Vector((int(face >= blow.hit), int(face < blow.hit and blow.crafted)))

    def wounds(instant):
        felt = 1 if instant else (d6 < blow.pain).if_else(1, 0)
        face = d6.map(lambda f: d6 if f < blow.wound and f <= blow.wound_reroll else f)
        saves = {True: blow.save_on_six, False: blow.save}
        told = face.map(lambda f: (d6 < saves[f == 6]).if_else(felt, 0) if f >= blow.wound else 0)
        lost = hits @ told
        return lost.map(lambda n: 99 * bool(n)) if instant and not blow.eternal else lost

    if not blow.attacks:
        return Die([0])
    throw = blow.attacks @ d6.map(to_hit)
    hits = throw.map(lambda hit, spare: hit + (d6 >= blow.hit) if spare else hit, star=True)
    if blow.force and not blow.instant:
        return (2 @ d6 <= blow.force).map(wounds).simplify()
    return wounds(blow.instant).simplify()


def by_simulation(entry, trials, rng):
    """As lean as plain Python allows: no events, and each blow's numbers worked out once."""
    duel, random = Duel(entry), rng.random
    tests = {first: duel.tests(first) for first in (True, False)}

    def die():
        return int(random() * 6) + 1

    def fight(state, first):
        passed = tuple([ld and die() + die() <= ld for ld in tests[first]])
        steps, state = duel.steps(first, passed, state[2:]), (*state[:2], False, False)
        for step in steps:
            if state[0] and state[1]:
                for victim, blow in step:
                    if lost := _roll(blow, die):
                        state = _hurt(state, victim, blow, lost)
        return state

    openings, endings = Counter(), Counter()
    for _ in range(trials):
        state = fight(duel.start, True)
        openings[state] += 1
        for _ in range(1000):
            if not (state[0] and state[1]):
                break
            state = fight(state, False)
        endings[state] += 1
    return {
        "round": _shares(openings.items(), trials),
        "to_the_death": _shares(endings.items(), trials),
    }


def _roll(blow, die):
    unsaved, spare = 0, blow.crafted
    for _ in range(blow.attacks):
        face = die()
        if face < blow.hit and face <= blow.hit_reroll:
            face = die()
        elif face < blow.hit and spare:
            face, spare = die(), False
        if face >= blow.hit:
            face = die()
            if face < blow.wound and face <= blow.wound_reroll:
                face = die()
            unsaved += face >= blow.wound and die() < (blow.save_on_six if face == 6 else blow.save)
    if unsaved and (blow.instant or (blow.force and die() + die() <= blow.force)):
        return unsaved if blow.eternal else 99
    return unsaved if blow.pain == _NEVER else sum(die() < blow.pain for _ in range(unsaved))


def _shares(counts, total):
    ends = dict.fromkeys(ENDS.values(), 0)
    for state, count in counts:
        ends[ENDS[state[0] > 0, state[1] > 0]] += count
    return {end: count / total for end, count in ends.items()}
