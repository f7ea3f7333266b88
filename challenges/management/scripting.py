"""What the commands that read fight files have in common."""

import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from challenges.rules.errors import RulesError


class FightFileCommand(BaseCommand):
    """Reads one entry or a list of them, and prints an answer of the same shape."""

    requires_system_checks = []

    def work_out(self, entry: object) -> dict[str, Any]:
        raise NotImplementedError

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="a JSON file, or - for standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        content = _read(file)
        entries = content if isinstance(content, list) else [content]
        results = [self._result(entry) for entry in entries]
        self.stdout.write(json.dumps(results if entries is content else results[0], indent=1))
        if failures := [result["error"] for result in results if "error" in result]:
            count = f"{len(failures)} of {len(results)} entries have an error. The first: "
            raise CommandError(count * (len(results) > 1) + failures[0])

    def _result(self, entry: object) -> dict[str, Any]:
        try:
            return self.work_out(entry)
        except RulesError as error:
            return {"error": str(error)}


def _read(file: str) -> object:
    try:
        data = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    except OSError as error:
        raise CommandError(f"{file} cannot be read: {error.strerror}.") from None
    try:
        try:
            return json.loads(data, object_pairs_hook=_without_repeats)
        except UnicodeDecodeError:
            return json.loads(data.decode("windows-1252"), object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise CommandError(f"{file} is not valid JSON: {error}.") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """JSON readers keep the last of a repeated key, which would drop wounds or dice unseen."""
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"the key “{key}” appears twice in one object")
        found[key] = value
    return found
