"""Small invented army lists, written out in each list builder's format."""

import io
import json
import zipfile
from xml.etree.ElementTree import Element, SubElement, tostring

from challenges import rosters

FORMATS = ("1.14", "1.15", "2.00", "2.01", "2.03", "json")
SINGULAR = {"categories": "category"}


def profile(name, kind, values):
    characteristics = [{"name": key, "$text": str(value)} for key, value in values.items()]
    return {"name": name, "typeName": kind, "characteristics": characteristics}


def line(name, kind="Infantry", **changes):
    stats = {"WS": 4, "BS": 4, "S": 4, "T": 4, "W": 1, "I": 4, "A": 1, "LD": 8, "Save": "3+"}
    return profile(name, " Unit", {"Unit Type": kind, **stats, **changes})


def hero(name, **changes):
    return line(name, "Infantry (Character)", **changes)


def tank(name, **more):
    return profile(name, "Vehicle", {"BS": 4, "Front": 12, "Side": 11, "Rear": 10, "HP": 3, **more})


def pick(name, *parts, number=1, kind="upgrade", rules=(), tags=(), points=0, **more):
    """A selection; `parts` are its profiles and child selections, in any order."""
    return {
        "name": name,
        "type": kind,
        "number": number,
        "profiles": [part for part in parts if "characteristics" in part],
        "selections": [part for part in parts if "characteristics" not in part],
        "rules": [{"name": rule, "description": "Invented rules text."} for rule in rules],
        "categories": [{"name": tag} for tag in tags],
        "costs": [{"name": " PL", "value": 3}, {"name": "pts", "value": points}],
        **more,
    }


def unit(name, *parts, **more):
    return pick(name, *parts, kind="unit", **more)


def model(name, *parts, **more):
    return pick(name, *parts, kind="model", **more)


def weapon(name, strength="User", ap="-", traits="Melee", **more):
    values = {"Range": "-", "Strength": strength, "AP": ap, "Type": traits}
    return pick(name, profile(name, "Weapon", values), **more)


def pistol(**more):
    return weapon("Spark Pistol", "4", "5", "Pistol", **more)


def wargear(name, description, **more):
    return pick(name, profile(name, "Wargear Item", {"Description": description}), **more)


def write(*selections, version="2.03", system="Warhammer 40,000 6th Edition", **force):
    roster = {"name": "New Roster", "gameSystemName": system}
    force = {"catalogueName": "Sky Wardens", **force}
    if version == "1.14":
        roster |= {"catalogueLinks": [force], "selections": list(selections)}
    elif version in ("1.15", "2.00"):
        category = {"name": "Troops", "selections": list(selections)}
        roster["forces"] = [{**force, "categories": [category]}]
    else:
        roster["forces"] = [{**force, "selections": list(selections)}]
    if version == "json":
        return json.dumps({"roster": {**roster, "battleScribeVersion": 2.03}}).encode()
    root = Element("roster", xmlns="http://www.battlescribe.net/schema/rosterSchema")
    _fill(root, roster, version)
    return tostring(root, encoding="utf-8", xml_declaration=True)


def _fill(element, node, version):
    type_name = "type" if version < "2" else "profileTypeName" if version < "2.02" else "typeName"
    for key, value in node.items():
        if key == "costs" and version < "2":
            element.set("points", str(value[-1]["value"]))
        elif isinstance(value, list):
            plural = SubElement(element, key)
            for item in value:
                _fill(SubElement(plural, SINGULAR.get(key, key[:-1])), item, version)
        elif key == "description":
            SubElement(element, key).text = value
        elif key == "$text" and version >= "2.02":
            element.text = value
        else:
            element.set({"$text": "value", "typeName": type_name}.get(key, key), str(value))


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def read(*selections, **options):
    return rosters.read(write(*selections, **options))


def only_model(*parts, **more):
    """The model read from a list of one warden with these parts."""
    if not any("characteristics" in part for part in parts):
        parts = (line("Warden"), *parts)
    (found,) = read(model("Warden", *parts, **more)).units[0].models
    return found


def counts(roster):
    return [[(each.name, each.count) for each in found.models] for found in roster.units]


def asked(owner):
    return [(question.field, question.required) for question in owner.questions]


def wardens():
    return unit(
        "Warden Squad",
        model("Sergeant", hero("Warden Sergeant", A=2), weapon("Power Axe", "+1", 2), points=25),
        model("Wardens", line("Warden"), number=9, points=135),
        rules=["Stubborn"],
    )
