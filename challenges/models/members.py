"""The people of the club."""

from django.contrib.auth.models import AbstractUser
from django.db import models


class Member(AbstractUser):
    """Someone with an account."""

    is_organiser = models.BooleanField(default=False)


class Club(models.Model):
    """The settings that an organiser changes in the app. There is at most one row."""

    guest_fights = models.BooleanField(default=True)

    def __str__(self) -> str:
        return "The club"

    @classmethod
    def load(cls) -> "Club":
        return cls.objects.first() or cls(pk=1)
