"""How the rules are playing, from the fights that the app refereed in the club's battles."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Sum

from challenges import codec
from challenges.models import Campaign, Duel, Engagement, Refusal, Step
from challenges.records.counted import BOTH_DIED, CHALLENGER_WON, DEFENDER_WON, counted
from challenges.rules.assault.events import RoundDecided, Tested
from challenges.rules.assault.state import DecidedBy, Result
from challenges.rules.summary import DuelOutcome

_SMALL_SAMPLE = 30


@dataclass(frozen=True)
class Figure:
    label: str
    count: int
    sample: int
    of: str
    """What the sample is made of."""

    @property
    def percent(self) -> int:
        return round(100 * self.count / self.sample) if self.sample else 0

    @property
    def is_thin(self) -> bool:
        return self.sample < _SMALL_SAMPLE


@dataclass(frozen=True)
class Hits:
    removed: int
    duels: int
    spread: list[Figure]

    @property
    def mean(self) -> float:
        return self.removed / self.duels if self.duels else 0


def challenge_figures(ruleset: str, campaign: Campaign | None = None) -> dict[str, Figure]:
    fights = _fights(ruleset, campaign)
    duels, refusals = (counted(Duel).filter(engagement__in=fights), counted(Refusal))
    refusals = refusals.filter(engagement__in=fights)
    challenged = fights.filter(
        Q(pk__in=duels.values("engagement")) | Q(pk__in=refusals.values("engagement"))
    )
    totals = duels.aggregate(
        accepted=Count("pk", filter=Q(intervention=False)),
        ended=Count("pk", filter=~Q(outcome=DuelOutcome.RUNNING.value)),
        fatal=Count("pk", filter=CHALLENGER_WON | DEFENDER_WON | BOTH_DIED),
    )
    refused = refusals.count()
    return {
        "issued": Figure("A challenge was issued", challenged.count(), fights.count(), "fights"),
        "refused": Figure("It was refused", refused, refused + totals["accepted"], "challenges"),
        "fatal": Figure("The duel was fatal", totals["fatal"], totals["ended"], "finished duels"),
    }


def round_figures(campaign: Campaign | None = None) -> dict[str, Figure]:
    results, checks = [], []
    for result, tests in _rounds(campaign):
        results.append(result)
        checks += [test for test in tests if test.roll]
    duelled = [r for r in results if any(score.duel for score in r.scores.values())]
    scored = [r for r in duelled if r.decided_by in (DecidedBy.SCORE, DecidedBy.DRAW)]
    shaken = [test.passed for test in checks if test.demoralized]
    steady = [test.passed for test in checks if not test.demoralized]
    rerolls = [test.passed for test in checks if test.inspired and test.reroll]
    return {
        "doubling": Figure(
            "Doubling the duel's wounds changed who won the round",
            sum(map(_turned_by_doubling, scored)),
            len(scored),
            "rounds that had duel wounds and were decided on the score",
        ),
        "slain": Figure(
            "A duellist's death decided the round",
            sum(r.decided_by is DecidedBy.SLAIN for r in results),
            len(results),
            "rounds",
        ),
        "demoralized": Figure(
            "A Demoralized unit broke", shaken.count(False), len(shaken), "Morale checks rolled"
        ),
        "steady": Figure(
            "Any other unit broke", steady.count(False), len(steady), "Morale checks rolled"
        ),
        "inspired": Figure(
            "An Inspired re-roll saved a unit", sum(rerolls), len(rerolls), "re-rolls"
        ),
    }


def samurai_hits(campaign: Campaign | None = None) -> Hits:
    duels = counted(Duel).filter(engagement__in=_fights("samurai", campaign))
    bands = {"None": Q(hits_removed=0), "One": Q(hits_removed=1), "Two": Q(hits_removed=2)}
    bands |= {"Three or more": Q(hits_removed__gt=2)}
    totals = duels.exclude(outcome=DuelOutcome.RUNNING.value).aggregate(
        removed=Sum("hits_removed", default=0),
        duels=Count("pk"),
        **{f"band{n}": Count("pk", filter=band) for n, band in enumerate(bands.values())},
    )
    spread = [
        Figure(label, totals[f"band{n}"], totals["duels"], "duels") for n, label in enumerate(bands)
    ]
    return Hits(totals["removed"], totals["duels"], spread)


def _fights(ruleset: str, campaign: Campaign | None) -> QuerySet[Engagement]:
    fights = Engagement.objects.filter(ruleset=ruleset, battle__voided=False)
    return fights.filter(battle__campaign=campaign) if campaign else fights


def _rounds(campaign: Campaign | None) -> Iterator[tuple[Result, list[Tested]]]:
    """Each round as it finally stood, with its Morale checks. Rescoring takes those again."""
    undone = Step.objects.filter(
        engagement=OuterRef("engagement"), number__gt=OuterRef("number"), undoes=OuterRef("number")
    )
    steps = Step.objects.filter(
        Q(events_json__contains="RoundDecided") | Q(events_json__contains='"morale"'),
        ~Exists(undone),
        engagement__in=_fights("assault", campaign),
    )
    stored = steps.order_by("engagement", "number").values_list("engagement", "events_json")
    for _, fight in groupby(stored.iterator(), key=lambda step: step[0]):
        rounds: dict[int, tuple[Result, list[Tested]]] = {}
        checks: list[Tested] = []
        for event in (event for _, text in fight for event in codec.load_events(text)):
            if isinstance(event, RoundDecided):
                checks = []
                rounds[event.round] = event.result, checks
            elif isinstance(event, Tested) and event.test == "morale" and event.final:
                checks.append(event)
        yield from rounds.values()


def _turned_by_doubling(result: Result) -> bool:
    """Whether counting the duel's wounds once would have given another winner, or a draw."""
    a, b = (score.total - score.duel for score in (result.scores["a"], result.scores["b"]))
    return result.winner != ("a" if a > b else "b" if b > a else None)
