"""Points over time, laid out for an SVG drawing and for the table that says the same."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import accumulate
from math import ceil

from challenges.records.standings import Row

_MOST_LINES = 8
_MOST_DAYS = 12
_LEFT, _RIGHT, _TOP, _BOTTOM = 30, 268, 12, 212
_LABEL_HEIGHT = 14
_STEPS = [digit * 10**power for power in range(12) for digit in (1, 2, 5)]


@dataclass(frozen=True)
class Series:
    name: str
    totals: list[int]
    path: str
    end: int
    label: int
    """The height of its name, moved from `end` as far as is needed to keep names apart."""


@dataclass(frozen=True)
class Chart:
    days: list[date]
    series: list[Series]
    ticks: list[tuple[int, int]]
    """Points, and their height."""

    @property
    def table(self) -> list[tuple[date, list[int]]]:
        return [(day, [s.totals[n] for s in self.series]) for n, day in enumerate(self.days)]


def chart(table: Sequence[Row]) -> Chart | None:
    """The leaders' running totals, from nothing, on evenly chosen days of play."""
    played = sorted({day for row in table for day in row.by_day})
    if not played:
        return None
    count = min(len(played), _MOST_DAYS)
    days = [played[ceil(n * len(played) / count) - 1] for n in range(1, count + 1)]
    leaders = table[:_MOST_LINES]
    totals = [_running(row, days) for row in leaders]
    reached = [points for line in totals for points in line]
    low, high = min(0, *reached), max(1, *reached)
    step: int = next(s for s in _STEPS if high - low <= 5 * s)
    ticks = range(ceil(low / step) * step, high + 1, step)

    def height(points: int) -> int:
        return round(_BOTTOM - (points - low) / (high - low) * (_BOTTOM - _TOP))

    def path(line: list[int]) -> str:
        across = (_RIGHT - _LEFT) / count
        return " ".join(f"{_LEFT + n * across:.0f},{height(p)}" for n, p in enumerate([0, *line]))

    labels = _spread([height(line[-1]) for line in totals])
    series = [
        Series(row.name, line, path(line), height(line[-1]), label)
        for row, line, label in zip(leaders, totals, labels, strict=True)
    ]
    return Chart(days, series, [(tick, height(tick)) for tick in ticks])


def _running(row: Row, days: list[date]) -> list[int]:
    gains = [0] * len(days)
    for day, points in row.by_day.items():
        gains[bisect_left(days, day)] += points
    return list(accumulate(gains))


def _spread(heights: list[int]) -> list[int]:
    """Push labels, given from the top down, apart and then back inside the drawing."""
    down = accumulate(heights, lambda above, own: max(own, above + _LABEL_HEIGHT))
    return [min(own, _BOTTOM - (len(heights) - n) * _LABEL_HEIGHT) for n, own in enumerate(down, 1)]
