"""What the club stores."""

from challenges.models.armies import Army, Character
from challenges.models.battles import Battle, BattleSide, BattleUnit
from challenges.models.campaigns import Award, Campaign, Player, Revival
from challenges.models.changes import Change
from challenges.models.fights import Duel, EngagedUnit, Engagement, Refusal, Step
from challenges.models.members import Club, Member

__all__ = [
    "Army",
    "Award",
    "Battle",
    "BattleSide",
    "BattleUnit",
    "Campaign",
    "Change",
    "Character",
    "Club",
    "Duel",
    "EngagedUnit",
    "Engagement",
    "Member",
    "Player",
    "Refusal",
    "Revival",
    "Step",
]
