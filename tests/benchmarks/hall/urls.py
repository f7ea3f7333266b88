"""The floor that a step is measured against, and what the benchmark asks of the server."""

import random
import re
import time
from pathlib import Path

from django.contrib.sessions.models import Session
from django.http import HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.urls import path, reverse
from django.utils import timezone

from challenges import play
from challenges.models import Engagement
from challenges.rules.errors import RulesError
from challenges.rules.rulesets import ASSAULT, SAMURAI
from challenges.views import screens
from config import urls

_SAMURAI_SHARE = 0.2
_prepared = {}


def begin(request, seed):
    """A fight between two of the library's units, picked by the seed. Seed 0 is the example."""
    rng = random.Random(seed)
    rules = SAMURAI if seed and rng.random() < _SAMURAI_SHARE else ASSAULT
    units = [unit for shelf in rules.library.values() for unit in shelf.values()]
    pair = rng.sample(units, 2) if seed else rules.example
    try:
        fight = play.begin(rules, rules.face_off(*pair, rules.options_type()), play.Actor("a"))
    except RulesError:  # Not every unit can challenge.
        return begin(request, rng.getrandbits(32))
    tokens = (fight.play_token, fight.watch_token)
    return JsonResponse([reverse("fight", args=[token]) for token in tokens], safe=False)


def prepare_floor(request, token):
    """Give the floor the screen that a step has just made, so that it has only to render it."""
    _prepared["context"] = screens.screen_context(Engagement.objects.get(play_token=token), "play")
    return HttpResponse()


def floor(request):
    Session.objects.create(session_key=str(time.time_ns()), expire_date=timezone.now())
    return HttpResponse(render_to_string("fights/fight.html#screen", _prepared["context"]))


def usage(request):
    status = Path("/proc/self/status")
    peak = status.exists() and int(re.search(r"VmHWM:\s*(\d+)", status.read_text())[1]) * 1024
    return JsonResponse({"cpu": time.process_time(), "peak_bytes": peak})


urlpatterns = [
    *urls.urlpatterns,
    path("hall/begin/<int:seed>/", begin),
    path("hall/floor/<token>/", prepare_floor),
    path("hall/floor/", floor),
    path("hall/usage/", usage),
]
handler400, handler500 = urls.handler400, urls.handler500
