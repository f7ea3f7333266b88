"""Which duels and refusals count: those of a battle that has not been voided."""

from typing import TypeVar

from django.db.models import Q, QuerySet

from challenges.models import Campaign, Duel, Refusal
from challenges.rules.summary import DuelOutcome

CHALLENGER_WON = Q(outcome=DuelOutcome.CHALLENGER_WON.value)
DEFENDER_WON = Q(outcome=DuelOutcome.DEFENDER_WON.value)
BOTH_DIED = Q(outcome=DuelOutcome.BOTH_DIED.value)
LATEST_FIRST = ("-battle__played_on", "-battle_id", "-pk")

_Row = TypeVar("_Row", Duel, Refusal)


def counted(
    model: type[_Row], campaign: Campaign | None = None, ruleset: str = ""
) -> QuerySet[_Row]:
    rows = model._default_manager.filter(battle__voided=False)
    if campaign:
        rows = rows.filter(battle__campaign=campaign)
    return rows.filter(battle__ruleset=ruleset) if ruleset else rows
