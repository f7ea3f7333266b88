"""The ways in which input can be wrong. Each message names its cause in a player's words."""


class RulesError(ValueError):
    """Anything that the rules refuse."""


class MalformedError(RulesError):
    """Input that describes no fight at all, such as a missing stat or a misspelt key."""


class IllegalSetupError(RulesError):
    """Units that may not fight each other."""


class IllegalAnswerError(RulesError):
    """An answer that the current question does not allow."""
