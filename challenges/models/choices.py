"""Columns that several models share."""

from challenges.rules.rulesets import RULESETS

SIDE_CHOICES = [("a", "First side"), ("b", "Second side")]


def ruleset_choices() -> list[tuple[str, str]]:
    """A callable, so that a new rule set needs no migration."""
    return [(ruleset.key, ruleset.label) for ruleset in RULESETS.values()]
