"""Each rule set's events, retold without the dice."""
