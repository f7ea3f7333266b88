"""Restore the club from a backup."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from challenges.hosting import backups


class Command(BaseCommand):
    help = "Replace the club with a backup, keeping what it replaces. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a backup")

    def handle(self, *, file: Path, **_: Any) -> None:
        replaced = backups.restore(file)
        self.stdout.write(f"Restored {file}")
        if replaced:
            self.stdout.write(f"What it replaced is kept in {replaced}")
