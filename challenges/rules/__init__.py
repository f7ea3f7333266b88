"""The rules, as pure state machines. Dice are answers, so nothing here is random."""
