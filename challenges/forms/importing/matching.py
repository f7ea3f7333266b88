"""Which of an army's characters each leader in next week's list probably is."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from challenges.armies import heroes
from challenges.models import Army
from challenges.models.members import fold_name


@dataclass(frozen=True)
class Record:
    id: str
    name: str
    unit: str
    archived: bool


@dataclass(frozen=True)
class Newcomer:
    key: str
    name: str
    unit: str
    character: bool
    """If the file does not say that he is one, only his name and unit together match him."""


def records(army: Army) -> list[Record]:
    """Those in its units, in their order, then those who have left."""
    places: dict[str, str] = {}
    for unit in army.units.order_by("archived", "position", "pk").prefetch_related("groups"):
        for hero in heroes(unit.paper()):
            places.setdefault(hero, unit.name)
    order = {hero: position for position, hero in enumerate(places)}
    found = [
        Record(str(each.pk), each.name, places.get(str(each.pk), ""), each.archived)
        for each in army.characters.exclude(archived=True, merged_into__isnull=False)
    ]
    return sorted(found, key=lambda r: (r.archived, order.get(r.id, len(order)), r.name, r.id))


def choices(known: Iterable[Record]) -> list[tuple[str, str]]:
    """Namesakes are told apart by unit, and then by number."""
    seen: Counter[str] = Counter()
    listed = [("", "A new character")]
    for record in known:
        notes = [record.unit] * (record.unit not in ("", record.name))
        notes += ["archived"] * record.archived
        label = f"{record.name} ({', '.join(notes)})" if notes else record.name
        seen[label] += 1
        listed.append((record.id, f"{label}, no. {seen[label]}" if seen[label] > 1 else label))
    return listed


def match(newcomers: list[Newcomer], known: list[Record]) -> dict[str, str]:
    """Record ids by newcomer's key: by name and unit, then by name alone. None is used twice."""
    free: defaultdict[str, list[Record]] = defaultdict(list)
    for record in known:
        free[fold_name(record.name)].append(record)
    matched: dict[str, str] = {}
    for same_unit in (True, False):
        for newcomer in newcomers:
            if newcomer.key in matched or not (same_unit or newcomer.character):
                continue
            namesakes, unit = free[fold_name(newcomer.name)], fold_name(newcomer.unit)
            fitting = (r for r in namesakes if not same_unit or fold_name(r.unit) == unit)
            if found := next(fitting, None):
                namesakes.remove(found)
                matched[newcomer.key] = found.id
    return matched
