"""The people of the club."""

from django.contrib.auth.models import AbstractUser


class Member(AbstractUser):
    """Someone with an account."""
