"""The noticeboard's feed and views."""

import os
from collections import Counter

from django.db import connection, transaction
from django.http import HttpResponse, JsonResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from challenges import live
from challenges.hosting import addresses, backups, bodies
from challenges.live import stream
from config import urls

if os.environ.get("NOTICEBOARD_HURRY"):
    stream.PING_SECONDS = 0.3
    bodies.QUIET_SECONDS = 0.5

_renders = Counter()


def _sql(statement, *values):
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return cursor.fetchall() if cursor.description else None


def _locate(request, token):
    variant, _, pk = token.partition("-")
    if variant == "member" and not request.user.is_authenticated:
        return None
    return live.Topic("notice", int(pk), variant) if pk.isdigit() else None


def _revisions(ids):
    return {pk: revision for pk, revision in _sql("SELECT id, revision FROM notice") if pk in ids}


def _render(topic):
    _renders[f"{topic.variant}-{topic.id}"] += 1
    [(revision, text)] = _sql("SELECT revision, text FROM notice WHERE id = %s", topic.id)
    if text == "unrenderable":
        raise ValueError(text)
    return revision, f"{topic.variant}: {text}"


live.register(live.Feed("notice", locate=_locate, revisions=_revisions, render=_render))


def set_up(request):
    _sql("CREATE TABLE notice (id integer PRIMARY KEY, revision integer, text text)")
    _sql("CREATE TABLE post (notice integer, text text)")
    return HttpResponse()


@csrf_exempt
def notice(request, pk):
    """Like a step of a fight, a post changes two tables at once and then publishes one variant."""
    if request.method == "GET":
        return JsonResponse(_sql("SELECT text FROM post WHERE notice = %s", pk), safe=False)
    text = request.body.decode()
    with transaction.atomic():
        _sql("INSERT INTO post VALUES (%s, %s)", pk, text)
        [(revision,)] = _sql(
            "INSERT INTO notice VALUES (%s, 1, %s) ON CONFLICT (id) DO UPDATE "
            "SET revision = notice.revision + 1, text = excluded.text RETURNING revision",
            *(pk, text),
        )
    live.publish("notice", pk, revision, {"play": f"play: {text}"})
    return HttpResponse(str(revision))


def delete(request, pk):
    _sql("DELETE FROM notice WHERE id = %s", pk)
    return HttpResponse()


def facts(request):
    return JsonResponse(
        {
            "renders": _renders,
            "client": addresses.client_address(request),
            "shared": addresses.shared_url(request, "/here/"),
        }
    )


def crash(request, token):
    raise ValueError(f"Nothing at {request.get_full_path()}")


urlpatterns = [
    path("board/set-up/", set_up),
    path("board/facts/", facts),
    path("board/backup/", lambda request: backups.download()),
    path("board/crash/<token>/", crash),
    path("board/<int:pk>/", notice),
    path("board/<int:pk>/delete/", delete),
    *urls.urlpatterns,
]
handler400, handler500 = urls.handler400, urls.handler500
