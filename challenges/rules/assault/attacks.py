"""The numbers behind one model's blows. The tally, the dice and the odds all read them here."""

from dataclasses import dataclass
from enum import StrEnum

from challenges.rules.targets import Target

from .profiles import Profile
from .special import Rule
from .units import Charge

_MAX_STRENGTH = 10


@dataclass(frozen=True, slots=True)
class Stance:
    """How a model stands this round."""

    charge: Charge = Charge.NONE
    through_cover: bool = False
    first_round: bool = False
    counter_attacking: bool = False
    cowed: bool = False
    """Demoralized, or failed a Fear test."""
    concussed: bool = False

    @property
    def charged(self) -> bool:
        return self.charge is not Charge.NONE


class Reroll(StrEnum):
    NONE = "none"
    ONES = "ones"
    FAILURES = "failures"


@dataclass(frozen=True, slots=True, kw_only=True)
class Attack:
    """A kind of blow against a given WS and T."""

    to_hit: int | None
    """None for an automatic hit."""
    to_wound: int | None
    """None when it cannot wound."""
    strength: int
    ap: int | None = None
    hit_reroll: Reroll = Reroll.NONE
    wound_reroll: Reroll = Reroll.NONE
    master_crafted: bool = False
    rending: bool = False
    instant_death: bool = False
    force: bool = False
    concussive: bool = False

    @property
    def rending_ap(self) -> int:
        return _better(self.ap, 2)


def to_hit(ws: int, target_ws: int) -> int:
    if ws > target_ws:
        return 3
    return 5 if target_ws > 2 * ws else 4


def to_wound(strength: int, toughness: int) -> int | None:
    gap = toughness - strength
    return None if gap > 3 else max(2, min(6, 4 + gap))


def weapon_skill(profile: Profile, stance: Stance) -> int:
    return 1 if stance.cowed else profile.ws


def initiative(profile: Profile, stance: Stance) -> int:
    unwieldy = profile.has(Rule.UNWIELDY) and not profile.has(Rule.MONSTROUS_CREATURE)
    if unwieldy or stance.concussed or (stance.charged and stance.through_cover):
        return 1
    return profile.i


def attacks(profile: Profile, stance: Stance, *, smash: bool = False) -> Target:
    number = Target(profile.a, (str(profile.a),))
    if smash:
        number = number.halved("Smash")
    if profile.two_weapons:
        number = number.plus(1, "two weapons")
    if stance.charge is Charge.CHARGED:
        number = number.plus(2, "Rage") if profile.has(Rule.RAGE) else number.plus(1, "charge")
    if stance.counter_attacking and profile.has(Rule.COUNTER_ATTACK):
        number = number.plus(1, "Counter-attack")
    return number


def strength(profile: Profile, stance: Stance, *, smash: bool = False) -> int:
    weapon = profile.weapon
    total = profile.s * weapon.multiply * (2 if smash else 1) + weapon.add
    if stance.charged:
        total += weapon.charge_add
    if stance.charge is Charge.CHARGED and profile.has(Rule.FURIOUS_CHARGE):
        total += 1
    return max(1, min(total, _MAX_STRENGTH))


def armour_piercing(profile: Profile, stance: Stance) -> int | None:
    weapon = profile.weapon
    ap = weapon.charge_ap if stance.charged and weapon.charge_ap else weapon.ap
    return _better(ap, 2) if profile.has(Rule.SMASH) else ap


def attack(profile: Profile, stance: Stance, ws: int, t: int, *, smash: bool = False) -> Attack:
    power = strength(profile, stance, smash=smash)
    poison = profile.rating(Rule.POISONED)
    rending = profile.has(Rule.RENDING)
    ways_to_wound = (to_wound(power, t), poison, 2 * profile.has(Rule.FLESHBANE), 6 * rending)
    ones = _ones(profile)
    hatred = stance.first_round and profile.has(Rule.HATRED)
    shreds = profile.has(Rule.SHRED) or (poison is not None and power >= t)
    return Attack(
        to_hit=to_hit(weapon_skill(profile, stance), ws),
        to_wound=min(filter(None, ways_to_wound), default=None),
        strength=power,
        ap=armour_piercing(profile, stance),
        hit_reroll=Reroll.FAILURES if hatred else ones,
        wound_reroll=Reroll.FAILURES if shreds else ones,
        master_crafted=profile.has(Rule.MASTER_CRAFTED) and not hatred,
        rending=rending,
        instant_death=profile.has(Rule.INSTANT_DEATH),
        force=profile.has(Rule.FORCE),
        concussive=profile.has(Rule.CONCUSSIVE),
    )


def has_hammer_of_wrath(profile: Profile, stance: Stance) -> bool:
    return stance.charged and profile.has(Rule.HAMMER_OF_WRATH)


def hammer_of_wrath(profile: Profile, t: int) -> Attack:
    """The model's own weight: nothing of its weapon applies."""
    return Attack(
        to_hit=None,
        to_wound=to_wound(profile.s, t),
        strength=profile.s,
        wound_reroll=_ones(profile),
    )


def rerolls(rule: Reroll, failures: int, ones: int, *, master_crafted: bool = False) -> int:
    """How many of one throw's failed dice are rolled again."""
    dice = {Reroll.NONE: 0, Reroll.ONES: ones, Reroll.FAILURES: failures}[rule]
    return min(failures, dice + master_crafted)


def save(victim: Profile, ap: int | None) -> int | None:
    """The better of armour and invulnerable."""
    denied = ap is not None and victim.save is not None and ap <= victim.save
    return min(filter(None, (None if denied else victim.save, victim.invulnerable)), default=None)


def is_instant_death(blow: Attack, victim: Profile) -> bool:
    return blow.instant_death or blow.strength >= 2 * victim.t


def kills_outright(victim: Profile, *, instant_death: bool) -> bool:
    return instant_death and not victim.has(Rule.ETERNAL_WARRIOR)


def feel_no_pain(victim: Profile, *, instant_death: bool) -> int | None:
    return None if instant_death else victim.rating(Rule.FEEL_NO_PAIN)


def _ones(profile: Profile) -> Reroll:
    return Reroll.ONES if profile.has(Rule.PREFERRED_ENEMY) else Reroll.NONE


def _better(ap: int | None, other: int) -> int:
    return min(ap or other, other)
