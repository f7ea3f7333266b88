"""The two sides of a fight, and how its members are told apart on screen."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal

Side = Literal["a", "b"]
SIDES: tuple[Side, Side] = ("a", "b")


def enemy_of(side: Side) -> Side:
    return "b" if side == "a" else "a"


def numbered(names: Mapping[str, str]) -> dict[str, str]:
    """Names by id, with namesakes numbered: a mirror match has Captain 1 and Captain 2."""
    uses = Counter(names.values())
    taken = set(uses)
    shown = {}
    for key, name in names.items():
        shown[key] = name
        number = 0
        while uses[name] > 1 and shown[key] in taken:
            number += 1
            shown[key] = f"{name} {number}"
        taken.add(shown[key])
    return shown
