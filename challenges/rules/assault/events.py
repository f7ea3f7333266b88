"""What happens in an assault, as data. Stored by class and field name: add, never rename."""

from dataclasses import dataclass
from typing import Literal

from challenges.rules.answers import Counted, Event, Rolled
from challenges.rules.sides import Side
from challenges.rules.summary import DuelOutcome, UnitState

from .state import Result, Stage, Throw

Status = Literal["demoralized", "inspired"]
TestKind = Literal["refusal", "intervention", "morale", "fear", "counter_attack", "force"]


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    round: int
    attacker: Side


@dataclass(frozen=True, slots=True)
class Joined(Event):
    unit: str
    charged: bool


@dataclass(frozen=True, slots=True)
class Challenged(Event):
    by: str


@dataclass(frozen=True, slots=True)
class OutOfReach(Event):
    challenger: str


@dataclass(frozen=True, slots=True)
class Accepted(Event):
    by: str
    challenger: str


@dataclass(frozen=True, slots=True)
class Refused(Event):
    by: str
    challenger: str


@dataclass(frozen=True, slots=True)
class Intervened(Event):
    by: str
    replacing: str


@dataclass(frozen=True, slots=True)
class Tested(Event):
    """A Leadership or Initiative test. With no roll, `instead` says what settled it."""

    test: TestKind
    subject: str
    passed: bool
    target: int | None = None
    roll: Rolled | None = None
    instead: Literal["fearless", "choice", "ruling"] | None = None
    reroll: bool = False
    final: bool = True
    """False when a re-roll follows."""
    demoralized: bool = False
    inspired: bool = False


@dataclass(frozen=True, slots=True)
class BlowsBegan(Event):
    duellists: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class DiceThrown(Event):
    stage: Stage
    by: str
    dice: int
    need: int
    roll: Counted
    throw: Throw


@dataclass(frozen=True, slots=True)
class WoundsLost(Event):
    group: str
    wounds: int
    slain: int
    character: bool
    instant_death: bool = False


@dataclass(frozen=True, slots=True)
class DuelEnded(Event):
    challenger: str
    defender: str
    outcome: DuelOutcome


@dataclass(frozen=True, slots=True)
class StatusChanged(Event):
    unit: str
    status: Status
    gained: bool


@dataclass(frozen=True, slots=True)
class RoundDecided(Event):
    """Given again for the same round if its score is adjusted."""

    round: int
    result: Result


@dataclass(frozen=True, slots=True)
class Swept(Event):
    unit: str
    roll: Rolled
    initiative: int
    pursuing: bool


@dataclass(frozen=True, slots=True)
class Caught(Event):
    unit: str
    stays: bool


@dataclass(frozen=True, slots=True)
class Left(Event):
    unit: str
    state: UnitState


@dataclass(frozen=True, slots=True)
class Moved(Event):
    unit: str
    move: Literal["fall_back", "consolidate"]
    roll: Rolled | None
    """None when the players moved the unit without entering its dice."""


@dataclass(frozen=True, slots=True)
class FightEnded(Event):
    winner: Side | None
    early: bool = False
