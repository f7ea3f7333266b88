"""Refereeing a samurai fight file, by answering the questions that the pages would ask."""

from typing import Any

from challenges.rules.answers import Chose, Coin, Flipped
from challenges.rules.errors import IllegalAnswerError, MalformedError
from challenges.rules.limits import MAX_VICTORY_POINTS
from challenges.rules.reading import Entry
from challenges.rules.sides import Side

from . import challenge, machine
from .state import Ending, Options, Phase, Setup
from .units import HITS, Troop, Unit, UnitType, deploy

_KEYS = ("ruleset", "actions", "distance", "coins", "options", "challenger", "defender", "refused")
_COINS: dict[str, Coin] = {"H": "H", "T": "T"}


def referee(value: object) -> dict[str, Any]:
    entry = Entry(value, "The fight", _KEYS)
    flips = [_flip(pair, number) for number, pair in enumerate(entry.texts("coins"), 1)]
    setup = Setup(_unit(entry, "challenger", "a"), _unit(entry, "defender", "b"), _options(entry))
    fight = machine.start(setup)
    name, move = fight.challenger.troop.name, fight.challenger.troop.move
    if (actions := entry.whole("actions", range(100))) < challenge.COST:
        raise IllegalAnswerError(f"A challenge costs two actions, and {name} has {actions}.")
    fight, _ = machine.answer(fight, challenge.Measured(entry.inches("distance")))
    if fight.ending is Ending.OUT_OF_REACH:
        raise IllegalAnswerError(f'The enemy is beyond the {move:g}" that {name} can move.')
    fight, _ = machine.answer(fight, Chose(challenge.CONFIRM))
    refused = entry.get("refused", bool, False)
    if fight.phase is Phase.RESPONSE:
        fight, _ = machine.answer(fight, Chose(challenge.REFUSE if refused else challenge.ACCEPT))
    elif refused:
        defender = fight.defender.troop.name
        raise IllegalAnswerError(f"{defender} can refuse only with the “may_refuse” option.")
    for flip in flips:
        if machine.prompt(fight):
            fight, _ = machine.answer(fight, flip)
    roles = {"challenger": fight.challenger, "defender": fight.defender}
    return {
        "winner": next((role for role, unit in roles.items() if unit.side == fight.winner), None),
        "rounds": fight.rounds,
        "victory_points": fight.victory_points,
    } | {role: {"hits": u.troop.hits, "leader": u.troop.leader} for role, u in roles.items()}


def _options(fight: Entry) -> Options:
    entry = Entry(fight.raw("options", {}), "“options”", ("victory_points", "may_refuse"))
    return Options(
        entry.whole("victory_points", range(MAX_VICTORY_POINTS + 1), 0),
        entry.get("may_refuse", bool, False),
    )


def _unit(fight: Entry, role: str, side: Side) -> Unit:
    entry = Entry(fight.raw(role), f"The {role}", ("type", "hits", "move", "leader"))
    kind = entry.one_of("type", list(UnitType))
    troop = Troop(
        entry.name(role.capitalize()),
        kind,
        entry.inches("move") if "move" in entry else kind.house_move,
        entry.whole("hits", HITS),
        entry.get("leader", bool, True),
    )
    return deploy(troop, role, side)


def _flip(pair: str, number: int) -> Flipped:
    coins = [_COINS.get(letter) for letter in pair.upper()]
    if len(coins) != 2 or not coins[0] or not coins[1]:
        raise MalformedError(f"Round {number}: “{pair}” is not a pair of coins, such as HT.")
    return Flipped(coins[0], coins[1])
