"""A samurai challenge, summed up for the club's records."""

from challenges.rules.summary import (
    DuelOutcome,
    DuelSummary,
    Hero,
    RefusalSummary,
    Summary,
    UnitState,
    UnitSummary,
)

from .state import Ending, Fight, Phase
from .units import Unit


def summary(fight: Fight) -> Summary:
    over = fight.phase is Phase.OVER
    challenger, defender = (_leader(unit) for unit in fight.units)
    outcome = {
        challenger.side: DuelOutcome.CHALLENGER_WON,
        defender.side: DuelOutcome.DEFENDER_WON,
        None: DuelOutcome.UNDECIDED if over else DuelOutcome.RUNNING,
    }[fight.winner]
    duel = DuelSummary(
        challenger,
        defender,
        outcome,
        fight.rounds,
        hits_removed=fight.hits_removed,
        victory_points=fight.victory_points,
    )
    standing = UnitState.WITHDRAWN if over else UnitState.FIGHTING
    return Summary(
        units=tuple(
            UnitSummary(
                unit.id,
                unit.troop.name,
                unit.side,
                UnitState.DESTROYED if unit.eliminated else standing,
                hits=unit.troop.hits,
            )
            for unit in fight.units
        ),
        duels=(duel,) if fight.accepted else (),
        refusals=(RefusalSummary(challenger, defender),) if fight.ending is Ending.REFUSED else (),
        round=fight.rounds + (not over),
        over=over,
        winner=fight.winner,
    )


def _leader(unit: Unit) -> Hero:
    name = unit.troop.leader_name or f"{unit.troop.name}'s leader"
    return Hero(unit.leader_id, name, unit.side, unit.troop.hero)
