"""Adjust: first what to change, then its dials."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from challenges import play
from challenges.forms import taps
from challenges.rules.errors import RulesError
from challenges.views import screens
from challenges.views.access import load_fight

_MOVED_ON = "The fight moved on while you were here. Check the values, and apply them again."


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def adjust(request: HttpRequest, token: str) -> HttpResponse:
    fight, visit = load_fight(request, token)
    actor = visit.player()
    last = play.last_roll(fight)
    panels = (*filter(None, [last]), *fight.rules.panels(fight.latest_step().state))
    panel = next((panel for panel in panels if panel.key == request.GET.get("what")), None)
    if panel is None:
        context = {"fight": fight, "panels": panels, "gone": "what" in request.GET}
        return render(request, "fights/adjust.html", context)
    form = taps.AdjustForm(panel, request.POST if request.method == "POST" else None)
    if form.is_valid():
        apply = play.amend if panel is last else play.answer
        try:
            seen = taps.step_seen(request.POST)
            apply(fight, seen, actor, list(form.changes()), form.cleaned_data["note"])
        except play.StaleError:
            form.add_error(None, _MOVED_ON)
        except RulesError as error:
            form.add_error(None, str(error))
        else:
            screens.announce(fight)
            return redirect("fight", token)
    return render(request, "fights/adjust.html", {"fight": fight, "panel": panel, "form": form})
