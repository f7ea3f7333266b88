from django.urls import path

from challenges.forms.odds import SamuraiMatchup
from challenges.views import odds

urlpatterns = [
    path("odds/", odds.matchup, name="odds"),
    path("odds/samurai/", odds.matchup, {"kind": SamuraiMatchup}, name="samurai-odds"),
    path("fights/<slug:token>/odds/", odds.of_fight, name="fight-odds"),
]
