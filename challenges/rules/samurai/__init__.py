"""Personal challenges between samurai leaders, settled by the flip of two coins."""

from .machine import answer, panels, prompt, start
from .records import summary
from .state import Fight, Options, Phase, Setup
from .units import Troop, Unit, UnitType, deploy

__all__ = [
    "Fight",
    "Options",
    "Phase",
    "Setup",
    "Troop",
    "Unit",
    "UnitType",
    "answer",
    "deploy",
    "panels",
    "prompt",
    "start",
    "summary",
]
