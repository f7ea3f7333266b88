from django.urls import path

from challenges.views import accounts, club

urlpatterns = [
    path("sign-in/", accounts.sign_in, name="sign-in"),
    path("sign-out/", accounts.sign_out, name="sign-out"),
    path("account/", accounts.account, name="account"),
    path("set-up/<slug:token>/", accounts.join, {"kind": "set-up"}, name="set-up"),
    path("invitation/<slug:token>/", accounts.join, {"kind": "invitation"}, name="invitation"),
    path("reset/<slug:token>/", accounts.reset, {"kind": "reset"}, name="reset"),
    path("club/", club.club, name="club"),
    path("club/links/<int:pk>/", club.link, name="club-link"),
    path("club/members/<int:pk>/", club.member, name="club-member"),
    path("club/guest-fights/", club.guest_fights, name="club-guest-fights"),
    path("club/backup/", club.backup, name="club-backup"),
]
