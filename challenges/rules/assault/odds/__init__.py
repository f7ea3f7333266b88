"""Exact odds for an assault, by dynamic programming over the rules that the referee applies."""

from .reports import duel_odds, matchup, report

__all__ = ["duel_odds", "matchup", "report"]
