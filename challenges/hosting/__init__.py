"""Running a club's server: start-up, limits, backups and moving house."""
