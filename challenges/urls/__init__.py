"""The app's addresses, a module for each part of it."""

from django.urls import include, path

from challenges.views import home, reference

urlpatterns = [
    path("", home.home, name="home"),
    path("rules/", reference.reference, name="reference"),
    path("", include("challenges.urls.fights")),
    path("", include("challenges.urls.odds")),
    path("", include("challenges.urls.battles")),
    path("", include("challenges.urls.members")),
    path("", include("challenges.urls.armies")),
    path("", include("challenges.urls.campaigns")),
]
