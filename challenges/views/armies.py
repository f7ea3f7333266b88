"""Armies."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from challenges.models import Army


@login_required
@require_safe
def army(request: HttpRequest, pk: int) -> HttpResponse:
    return render(request, "armies/army.html", {"army": get_object_or_404(Army, pk=pk)})
