"""What the club stores."""

from challenges.models.armies import Army, Character
from challenges.models.battles import Battle, BattleSide, BattleUnit
from challenges.models.campaigns import Campaign, Player
from challenges.models.fights import Duel, EngagedUnit, Engagement, Refusal, Step
from challenges.models.members import Club, Member

__all__ = [
    "Army",
    "Battle",
    "BattleSide",
    "BattleUnit",
    "Campaign",
    "Character",
    "Club",
    "Duel",
    "EngagedUnit",
    "Engagement",
    "Member",
    "Player",
    "Refusal",
    "Step",
]
