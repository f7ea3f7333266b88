"""A campaign as files for other programs."""

import csv
import io
import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder

from challenges.models import Award, Battle, Campaign, Duel, Refusal
from challenges.records.counted import counted
from challenges.records.standings import TIE_BREAKS, Row, standings
from challenges.rules.summary import DuelOutcome

_FORMAT = 1
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")
_TOTALS = ("played", "won", "drawn", "lost", "duels", "refusals", "awarded", "victory_points")
_SCORING = ("win_points", "draw_points", "loss_points", "duel_points", "refusal_penalty")
_CHALLENGE = ("challenger_side", "challenger_name", "challenger_id", "defender_name", "defender_id")
_DUEL = ("outcome", "rounds", "intervention", "hits_removed", "challenger_odds", "defender_odds")
_NOT_MARKUP = {ord(sign): f"\\u{ord(sign):04x}" for sign in "<>&"}


def standings_csv(campaign: Campaign) -> bytes:
    header = ["Rank", "Player", "Army", "Team", "Played", "Won", "Drawn", "Lost", "Duels won"]
    header += ["Refusals", "Awarded", "Victory points", "Points", "Dropped out"]
    rows = (
        [
            *(row.rank, row.name, row.player.army_label, row.player.team),
            *_pick(row, *_TOTALS, "points").values(),
            row.player.dropped_out,
        ]
        for row in standings(campaign).players
        if row.player
    )
    return _csv(header, rows)


def duels_csv(campaign: Campaign | None) -> bytes:
    header = ["Date", "Campaign", "Rules", "Challenger", "Challenger's player", "Defender"]
    header += ["Defender's player", "Outcome", "Winner", "Rounds", "Stepped in", "Hits removed"]
    header += ["Challenger's odds", "Defender's odds"]
    duels = counted(Duel, campaign).select_related("battle__campaign")
    duels = duels.prefetch_related("battle__sides").order_by("battle__played_on", "battle", "pk")
    return _csv(header, map(_duel_line, duels.iterator(chunk_size=500)))


def campaign_json(campaign: Campaign) -> bytes:
    """Everything that the standings are made from, and no link that opens a game."""
    table = standings(campaign)
    battles = campaign.battles.prefetch_related("sides", "duels", "refusals")
    awards = Award.objects.filter(player__campaign=campaign).order_by("given_on", "pk")
    document = {
        "format": _FORMAT,
        **_pick(campaign, "name", "about", "ruleset", "closed", "slain_stay_dead"),
        "runner": campaign.runner.username,
        "options": asdict(campaign.rule_options()),
        "scoring": _pick(campaign, *_SCORING) | {"tie_breaks": TIE_BREAKS},
        "players": [
            _pick(row.player, "id", "team", "dropped_out")
            | {"army": row.player.army_label}
            | _totals(row)
            for row in table.players
            if row.player
        ],
        "teams": list(map(_totals, table.teams)),
        "awards": [_pick(award, "player_id", "points", "reason", "given_on") for award in awards],
        "battles": list(map(_battle, battles.order_by("played_on", "pk"))),
        "changes": [_pick(c, "made_at", "by", "what") for c in campaign.changes.order_by("pk")],
    }
    text = json.dumps(document, cls=DjangoJSONEncoder, ensure_ascii=False, indent=1)
    return text.translate(_NOT_MARKUP).encode()


def _pick(source: object, *names: str) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


def _totals(row: Row) -> dict[str, Any]:
    return _pick(row, "name", "rank", *_TOTALS, "points")


def _battle(battle: Battle) -> dict[str, Any]:
    side = ("side", "player_id", "name", "army_name", "victory_points")
    refusals: Iterable[Refusal] = battle.refusals.all()
    return _pick(battle, "public_id", "played_on", "result", "voided") | {
        "sides": [_pick(row, *side) for row in battle.sides.all()],
        "duels": [_pick(duel, *_CHALLENGE, *_DUEL) for duel in battle.duels.all()],
        "refusals": [_pick(refusal, *_CHALLENGE) for refusal in refusals],
    }


def _duel_line(duel: Duel) -> list[Any]:
    assert duel.battle is not None
    challenger, defender = sorted(
        duel.battle.sides.all(), key=lambda side: side.side != duel.challenger_side
    )
    winners = {
        DuelOutcome.CHALLENGER_WON.value: duel.challenger_name,
        DuelOutcome.DEFENDER_WON.value: duel.defender_name,
    }
    return [
        *(duel.battle.played_on, str(duel.battle.campaign or ""), duel.battle.ruleset),
        *(duel.challenger_name, challenger.name, duel.defender_name, defender.name),
        *(duel.outcome.replace("_", " "), winners.get(duel.outcome, "")),
        *(duel.rounds or "", duel.intervention, duel.hits_removed),
        *(odds and round(odds, 4) for odds in (duel.challenger_odds, duel.defender_odds)),
    ]


def _csv(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> bytes:
    """With a byte-order mark, without which Excel misreads anything but ASCII."""
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(header)
    writer.writerows(map(_cell, row) for row in rows)
    return out.getvalue().encode("utf-8-sig")


def _cell(value: Any) -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str):
        return value
    # Where a spreadsheet splits on semicolons, each part of a name could begin a cell.
    parts = value.split(";")
    return ";".join(
        "'" * part.lstrip(' \t\r\n"').startswith(_FORMULA_SIGNS) + part for part in parts
    )
