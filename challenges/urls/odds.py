from django.urls import path

from challenges.views import odds

urlpatterns = [
    path("odds/", odds.matchup, name="odds"),
    path("fights/<slug:token>/odds/", odds.of_fight, name="fight-odds"),
]
