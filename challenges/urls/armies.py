from django.urls import path

from challenges.views import armies

urlpatterns = [
    path("armies/<int:pk>/", armies.army, name="army"),
]
