"""Battles and challenges in a few words, for lists."""

from django import template
from django.urls import reverse

from challenges.models import Duel, Refusal
from challenges.records import reports

register = template.Library()
register.filter(reports.headline)
register.filter(reports.verdict)


@register.filter
def report_url(row: Duel | Refusal) -> str:
    """Its fight's report or, for a challenge entered afterwards, its battle's."""
    if row.engagement:
        return reverse("fight-report-by-id", args=[row.engagement.public_id])
    assert row.battle is not None
    return reverse("battle-report-by-id", args=[row.battle.public_id])


@register.filter
def chance(odds: float) -> str:
    return "under 1%" if odds < 0.01 else f"{odds:.0%}"


@register.filter
def how_often(times: int) -> str:
    return {1: "once", 2: "twice"}.get(times, f"{times} times")
