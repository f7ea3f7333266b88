"""A campaign's table, and how it stood after each day of play."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, TypeVar

from django.db.models import Count, F, Q, Sum

from challenges.models import Award, BattleSide, Campaign, Player
from challenges.rules.summary import DuelOutcome

TIE_BREAKS = "most battles won, then most duels won, fewest refusals and most victory points"

_T = TypeVar("_T")


@dataclass
class Row:
    """A line of the table: a player's, or a team's."""

    name: str
    player: Player | None = None
    rank: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    duels: int = 0
    refusals: int = 0
    awarded: int = 0
    victory_points: int = 0
    points: int = 0
    by_day: Counter[date] = field(default_factory=Counter)

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    def add(self, day: date, campaign: Campaign, counts: dict[str, int]) -> None:
        for name, count in counts.items():
            setattr(self, name, getattr(self, name) + count)
        gained = (
            counts.get("won", 0) * campaign.win_points
            + counts.get("drawn", 0) * campaign.draw_points
            + counts.get("lost", 0) * campaign.loss_points
            + counts.get("duels", 0) * campaign.duel_points
            - counts.get("refusals", 0) * campaign.refusal_penalty
            + counts.get("awarded", 0)
        )
        self.points += gained
        self.by_day[day] += gained


@dataclass(frozen=True)
class Standings:
    players: list[Row]
    teams: list[Row]


def standings(campaign: Campaign) -> Standings:
    places = campaign.players.select_related("army").order_by("name", "pk")
    rows = {player.pk: Row(player.name, player) for player in places}
    teams = {player.team: Row(player.team) for player in places if player.team}
    rows_of = defaultdict(list)
    for player in places:
        rows_of[player.pk] = [rows[player.pk], *([teams[player.team]] if player.team else [])]
    for counts in _daily_counts(campaign):
        day = counts.pop("day")
        for row in rows_of[counts.pop("player")]:
            row.add(day, campaign, counts)
    return Standings(_table(list(rows.values())), _table(list(teams.values())))


def ranked(items: Sequence[_T], merit: Callable[[_T], Any]) -> Iterator[tuple[int, _T]]:
    """The best first. Equals share a rank, and keep their order."""
    rank, last = 0, None
    for place, item in enumerate(sorted(items, key=merit, reverse=True), 1):
        if merit(item) != last:
            rank, last = place, merit(item)
        yield rank, item


def _table(rows: list[Row]) -> list[Row]:
    table = []
    for rank, row in ranked(rows, _merit):
        row.rank = rank
        table.append(row)
    return table


def _merit(row: Row) -> tuple[int, ...]:
    return row.points, row.won, row.duels, -row.refusals, row.victory_points


def _daily_counts(campaign: Campaign) -> Iterator[dict[str, Any]]:
    """What each player did on each day, under the names of `Row`'s fields."""
    sides = BattleSide.objects.filter(battle__campaign=campaign, battle__voided=False)
    daily = sides.values("player", day=F("battle__played_on")).order_by()
    won, drawn = Q(battle__result=F("side")), Q(battle__result="draw")
    for counts in daily.exclude(battle__result="").annotate(
        won=Count("pk", filter=won),
        drawn=Count("pk", filter=drawn),
        played=Count("pk"),
        scored=Sum("victory_points"),
    ):
        found: dict[str, Any] = dict(counts)
        found["lost"] = found.pop("played") - found["won"] - found["drawn"]
        found["victory_points"] = found.pop("scored")
        yield found
    # `~Q` across a relation would become a subquery, so the other side is named outright.
    duels = Q(battle__duels__outcome=DuelOutcome.CHALLENGER_WON.value)
    duels &= Q(battle__duels__challenger_side=F("side"))
    duels |= Q(battle__duels__outcome=DuelOutcome.DEFENDER_WON.value) & _challenged("duels")
    yield from map(dict, daily.filter(duels).annotate(duels=Count("pk")))
    yield from map(dict, daily.filter(_challenged("refusals")).annotate(refusals=Count("pk")))
    awards = Award.objects.filter(player__campaign=campaign).values("player", day=F("given_on"))
    yield from map(dict, awards.annotate(awarded=Sum("points")))


def _challenged(relation: str) -> Q:
    issuer = f"battle__{relation}__challenger_side"
    return Q(side="a", **{issuer: "b"}) | Q(side="b", **{issuer: "a"})
