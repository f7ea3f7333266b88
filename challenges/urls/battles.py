from django.urls import path

from challenges.views import battles, engagements, sharing

_BATTLE = {"kind": "battle"}

urlpatterns = [
    path("battles/", battles.battle_list, name="battles"),
    path("battles/new/", battles.new_battle, name="new-battle"),
    path("battle/<uuid:public_id>/", battles.battle_by_id, name="battle-by-id"),
    path("battles/<slug:token>/", battles.battle, name="battle"),
    path("battles/<slug:token>/finish/", battles.finish, name="battle-finish"),
    path("battles/<slug:token>/share/", sharing.share, _BATTLE, name="battle-share"),
    path("battles/<slug:token>/seat/", sharing.take_seat, _BATTLE, name="battle-seat"),
    path("battles/<slug:token>/start/", engagements.start, name="battle-start"),
    path("battles/<slug:token>/attach/", engagements.adopt, name="battle-adopt"),
    path("battles/<slug:token>/fight/<uuid:public_id>/", engagements.to_fight, name="battle-fight"),
    path("fights/<slug:token>/battle/", engagements.to_battle, name="fight-battle"),
    path("fights/<slug:token>/reinforce/", engagements.join, name="fight-reinforce"),
    path("fights/<slug:token>/rearrange/", engagements.rearrange, name="fight-rearrange"),
]
