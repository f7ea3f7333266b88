"""A fictional club, whose fights are played through the rules with seeded dice."""
