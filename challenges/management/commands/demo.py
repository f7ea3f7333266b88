"""Fill an empty club with a fictional one."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from challenges.demo import seasons as history
from challenges.hosting import schema
from challenges.models import Battle, Campaign, Duel, Engagement, Member

_MOST_SEASONS = 100


class Command(BaseCommand):
    help = "Fill an empty data folder with a fictional club, its fights played from a seed."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--seasons", type=int, default=1, help="each is two campaigns (default: 1)"
        )
        parser.add_argument("--seed", type=int, default=1, help="for the dice (default: 1)")

    def handle(self, *, seasons: int, seed: int, **_: Any) -> None:
        if not 1 <= seasons <= _MOST_SEASONS:
            raise CommandError(f"--seasons must be from 1 to {_MOST_SEASONS}.")
        if _holds_data():
            raise CommandError(
                "This club has members or games already, so nothing was changed. "
                "Set GAUNTLET_DATA to an empty folder for the demo."
            )
        schema.upgrade("The club's database")
        history.fill(seasons, seed)
        made = ", ".join(
            f"{model.objects.count()} {model._meta.verbose_name_plural}"
            for model in (Campaign, Battle, Duel)
        )
        self.stdout.write(f"Made a fictional club: {made}.")
        self.stdout.write(
            "Its members have no passwords. To get in, run the `serve` command on this data "
            "folder and open the one-time link that it prints, which makes you the organiser."
        )


def _holds_data() -> bool:
    """Asked before migrating, so that a real club is not even upgraded."""
    tables = connection.introspection.table_names()
    return any(
        model._meta.db_table in tables and model.objects.exists()
        for model in (Member, Battle, Engagement)
    )
