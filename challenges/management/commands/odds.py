from typing import Any

from challenges.management.scripting import FightFileCommand
from challenges.rules.assault.odds import file


class Command(FightFileCommand):
    help = "Prints, as JSON, the exact odds of the duels in a file."

    def work_out(self, entry: object) -> dict[str, Any]:
        return file.odds(entry)
