"""What the pages of campaigns and records share."""

from collections.abc import Sequence
from typing import Any

from django.core.exceptions import PermissionDenied
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, QueryDict
from django.shortcuts import get_object_or_404

from challenges.models import Campaign, Member


def paged(request: HttpRequest, rows: QuerySet[Any] | Sequence[Any], size: int = 20) -> Page[Any]:
    return Paginator(rows, size).get_page(request.GET.get("page"))


def load_campaign(member: Member, pk: int, *, to_run: bool = False) -> dict[str, Any]:
    """The context that every page of a campaign starts from."""
    campaign = get_object_or_404(Campaign.objects.select_related("runner"), pk=pk)
    runs = campaign.is_run_by(member)
    if to_run and not runs:
        raise PermissionDenied("Only the campaign's runner can do that.")
    place = campaign.players.filter(member=member).first()
    return {"campaign": campaign, "runs": runs, "place": place}


def asked_campaign(request: HttpRequest) -> Campaign | None:
    """The one named by `?campaign=`, if any is."""
    if not (asked := request.GET.get("campaign")):
        return None
    try:
        return get_object_or_404(Campaign, pk=int(asked))
    except ValueError:
        raise Http404 from None


def check_open(campaign: Campaign) -> None:
    if campaign.closed:
        raise PermissionDenied("This campaign is closed. Its runner can reopen it.")


def posted_as(request: HttpRequest, action: str) -> QueryDict | None:
    """The data for one of a page's several forms, if its button was the one pressed."""
    return request.POST if request.POST.get("do") == action else None
