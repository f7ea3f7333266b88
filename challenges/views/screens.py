"""A fight's screen, rendered once a step for every phone that follows it.

It is rendered without a request, so it can hold no token, and its links are relative.
"""

from collections.abc import Collection, Mapping
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string

from challenges import live, narration
from challenges.models import Engagement, Step
from challenges.rules.prompts import Prompt, Share
from challenges.views.access import load_fight

FEED = "fight"
BATTLE_FEED = "battle"
_RECENT_STEPS = 8


def screen_context(fight: Engagement, variant: str) -> dict[str, Any]:
    latest = fight.latest_step()
    prompt = fight.rules.prompt(latest.state)
    steps = steps_of(fight, 0 if fight.over else latest.number - _RECENT_STEPS + 1)
    log = narration.entries(fight, steps)
    asked = _asked(prompt) if prompt else None
    summary = fight.rules.summary(latest.state)
    return {
        "fight": fight,
        "state": latest.state,
        "summary": summary,
        "names": fight.names,
        "board": _board(fight),
        "prompt": prompt,
        "question_key": asked and f"{summary.round}:{asked.topic}:{asked.subject}",
        "playing": variant == "play",
        "log": log,
        "last": log[-1] if log else None,
        "lately": [entry for entry in log[-3:-1] if not entry.undone and len(entry.lines) < 8],
        "undo": _undo_label(fight, steps, latest.standing),
        "hint": prompt and fight.tutorial and narration.tutorial_hint(prompt.topic),
    }


def glance(fight: Engagement) -> dict[str, Any]:
    """An open fight in brief, for its battle's screen."""
    latest = fight.latest_step()
    prompt = fight.rules.prompt(latest.state)
    return {
        "fight": fight,
        "state": latest.state,
        "board": _board(fight),
        "round": fight.rules.summary(latest.state).round,
        "question": prompt and _asked(prompt).title,
        "last": next(iter(narration.entries(fight, [latest])), None),
    }


def render_screen(fight: Engagement, variant: str, **extra: Any) -> str:
    return render_to_string("fights/fight.html#screen", screen_context(fight, variant) | extra)


def steps_of(fight: Engagement, first: int = 0) -> list[Step]:
    """Steps for the log, without the states that are most of their bulk."""
    earlier = fight.steps.filter(number__gte=first, number__lt=fight.step_number)
    return [*earlier.defer("state_json", "answers_json").order_by("number"), fight.latest_step()]


def announce(fight: Engagement) -> str:
    """Push a step that has just been saved to every phone, and return the players' screen."""
    html = render_screen(fight, "play")
    live.publish(FEED, fight.pk, fight.step_number, {"play": html})
    if fight.battle:
        live.publish(BATTLE_FEED, fight.battle.pk, fight.battle.updates + 1, {})
    return html


def _board(fight: Engagement) -> str:
    return f"fights/boards/{fight.ruleset}.html"


def _asked(prompt: Prompt) -> Prompt:
    if isinstance(prompt, Share) and prompt.under_way and prompt.next_roll:
        return prompt.next_roll
    return prompt


def _undo_label(fight: Engagement, steps: list[Step], standing: int) -> str:
    if not standing:
        return ""
    step = next((step for step in steps if step.number == standing), None)
    return narration.undo_label(
        step or fight.steps.only("topic", "engagement").get(number=standing)
    )


def _locate(request: HttpRequest, token: str) -> live.Topic:
    fight, visit = load_fight(request, token)
    return live.Topic(FEED, fight.pk, visit.variant)


def _revisions(ids: Collection[int]) -> Mapping[int, int]:
    return dict(Engagement.objects.filter(pk__in=ids).values_list("pk", "step_number"))


def _render(topic: live.Topic) -> tuple[int, str]:
    fight = Engagement.objects.get(pk=topic.id)
    return fight.step_number, render_screen(fight, topic.variant)


live.register(live.Feed(FEED, _locate, _revisions, _render))
