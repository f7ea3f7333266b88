"""The root of every address that Django answers."""

from django.urls import include, path

urlpatterns = [
    path("", include("challenges.urls")),
]
