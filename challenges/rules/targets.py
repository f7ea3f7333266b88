"""Numbers that remember how they were reached, so that a question can say why."""

from __future__ import annotations

from dataclasses import dataclass


def half(number: int) -> int:
    """Halves round up."""
    return (number + 1) // 2


@dataclass(frozen=True, slots=True)
class Target:
    value: int
    reasons: tuple[str, ...] = ()

    def halved(self, why: str) -> Target:
        return self.becomes(half(self.value), f"halved: {why}")

    def plus(self, amount: int, why: str) -> Target:
        return self.becomes(self.value + amount, f"+{amount} {why}") if amount else self

    def less(self, amount: int, why: str) -> Target:
        return self.becomes(self.value - amount, f"−{amount} {why}") if amount else self

    def at_least(self, floor: int, why: str) -> Target:
        return self.becomes(floor, why) if self.value < floor else self

    def at_most(self, ceiling: int, why: str) -> Target:
        return self.becomes(ceiling, why) if self.value > ceiling else self

    def becomes(self, value: int, why: str) -> Target:
        return Target(value, (*self.reasons, why))

    @property
    def why(self) -> str:
        return ", ".join(self.reasons)
