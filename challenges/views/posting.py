"""What the pages that post to a fight or a battle have in common."""

from types import TracebackType

from django.http import HttpRequest, QueryDict

from challenges.forms import taps
from challenges.models import Battle, Engagement
from challenges.play import StaleError
from challenges.rules.errors import RulesError


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def wants_fragment(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


class Attempt:
    """`with attempt as seen:` turns a refusal into `attempt.error`, for showing the form again."""

    def __init__(self, request: HttpRequest, game: Engagement | Battle) -> None:
        self.seen = taps.step_seen(request.POST)
        self.game = game
        self.error = ""

    def __enter__(self) -> int:
        return self.seen

    def __exit__(
        self, kind: object, error: BaseException | None, traceback: TracebackType | None
    ) -> bool:
        if isinstance(error, StaleError):
            self.error = "The game moved on while you were here. Check this, and tap again."
        elif isinstance(error, RulesError):
            self.error = str(error)
        if self.error:
            self.game.refresh_from_db()
        return bool(self.error)
