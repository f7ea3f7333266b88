"""Members' armies, and the characters who keep their identity from game to game."""

import uuid

from django.conf import settings
from django.db import models

from challenges.models.choices import ruleset_choices
from challenges.rules.limits import MAX_NAME


class Army(models.Model):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="armies")
    name = models.CharField(max_length=MAX_NAME)
    ruleset = models.CharField(max_length=20, choices=ruleset_choices)
    archived = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name


class Character(models.Model):
    """A named character or a samurai leader. He is archived, never deleted."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    army = models.ForeignKey(Army, models.PROTECT, related_name="characters")
    name = models.CharField(max_length=MAX_NAME)
    archived = models.BooleanField(default=False)
    merged_into = models.ForeignKey(
        "self", models.PROTECT, null=True, blank=True, related_name="aliases"
    )
    """The record under which his duels count, if two were found to be one hero's."""

    def __str__(self) -> str:
        return self.name
