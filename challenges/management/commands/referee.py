from typing import Any

from challenges.management.scripting import FightFileCommand
from challenges.rules import rulesets


class Command(FightFileCommand):
    help = "Prints, as JSON, what happens in the fights of a fight file."

    def work_out(self, entry: object) -> dict[str, Any]:
        return rulesets.referee(entry)
