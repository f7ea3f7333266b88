"""A small table for playing assaults in tests."""

from dataclasses import replace

from challenges.rules import assault
from challenges.rules.answers import Adjust, Chose, Counted, Rolled, Shared
from challenges.rules.assault import WEAPONS, Line, Profile, Squad
from challenges.rules.prompts import Share


def model(name="Trooper", *rules, weapon="Close combat weapon", **stats):
    line = {"ws": 4, "s": 4, "t": 4, "w": 1, "i": 4, "a": 1, "ld": 8} | stats
    return Profile(name=name, rules=rules, weapon=WEAPONS.get(weapon, weapon), **line)


def hero(name, *rules, **stats):
    return replace(model(name, *rules, **{"w": 3, "a": 3} | stats), character=True)


def squad(name, *members, rules=()):
    lines = tuple(Line(*m) if isinstance(m, tuple) else Line(m) for m in members)
    return Squad(name, lines, tuple(rules))


class Table:
    """Plays a fight by names. Side a attacks first, and has charged only if told so."""

    def __init__(self, a, b, *, charged=False, **options):
        sides = [("a", s) for s in (a if isinstance(a, list) else [a])]
        sides += [("b", s) for s in (b if isinstance(b, list) else [b])]
        units = tuple(
            assault.deploy(s, s.name, side, charged=charged and side == "a") for side, s in sides
        )
        self.fight = assault.start(assault.Setup(units, "a", assault.Options(**options)))
        self.events = []

    def id(self, name):
        return {shown: key for key, shown in self.fight.names().items()}.get(name, name)

    def unit(self, name):
        return self.fight.unit(name)

    def group(self, name):
        return self.fight.group(self.id(name))

    @property
    def prompt(self):
        return assault.prompt(self.fight)

    @property
    def asked(self):
        """The question that a player going die by die would see."""
        prompt = self.prompt
        return prompt.next_roll if isinstance(prompt, Share) else prompt

    def answer(self, answer):
        self.fight, events = assault.answer(self.fight, answer)
        self.events += events
        return self

    def choose(self, verb, name=None):
        return self.answer(Chose(f"{verb}:{self.id(name)}" if name else verb))

    def fight_on(self):
        return self.choose("fight_on")

    def duel(self, challenger, accepter):
        return self.choose("challenge", challenger).choose("accept", accepter)

    def roll(self, *totals):
        for total in totals:
            self.answer(Rolled(total))
        return self

    def count(self, *counts, **extras):
        for successes in counts:
            self.answer(Counted(successes, **extras))
        return self

    def tally(self, **wounds):
        return self.answer(Shared({self.id(name): lost for name, lost in wounds.items()}))

    def adjust(self, name, field, value):
        return self.answer(Adjust(self.id(name), field, str(value)))

    def last(self, kind):
        return next(event for event in reversed(self.events) if isinstance(event, kind))
