"""Campaigns and their players."""

from typing import Any

from django.conf import settings
from django.db import models

from challenges import codec
from challenges.models.choices import ruleset_choices
from challenges.rules.limits import MAX_NAME
from challenges.rules.rulesets import RULESETS


class Campaign(models.Model):
    name = models.CharField(max_length=MAX_NAME)
    ruleset = models.CharField(max_length=20, choices=ruleset_choices)
    runner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    options = models.TextField()
    closed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name

    def rule_options(self) -> Any:
        return codec.load(self.options, RULESETS[self.ruleset].options_type)

    def fallen(self) -> set[str]:
        """The UUIDs of characters who may not take the field in this campaign."""
        raise NotImplementedError


class Player(models.Model):
    """A place in a campaign. Until someone claims it, it is only a name."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="players")
    member = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+"
    )
    name = models.CharField(max_length=150)
    dropped_out = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name
