"""Stats as players and list builders write them.

The `parse_` functions are for forms: they accept a value with one meaning, or raise `StatError`.
The `read_` functions are for files: they take what is certain and say whether that was all of it.
"""

import re
from typing import NamedTuple

from challenges.rosters.text import tidy

_NUMBER = re.compile(r"\+? ?([0-9]{1,6})(?:[.,]0+)?(?:e\+00?)? ?\+?")
_QUALIFIED_NUMBER = re.compile(r"([0-9]{1,2}) ?(?:[*(\[/]|\+ ?[0-9dD])")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}  # East Asian keyboards
_NOTHING = frozenset({"-", "--", "none", "no", "n/a", "na"})
_ARMOUR = r"(?:\+?(?P<armour>[2-6])(?:[.,]0+)?\+?(?![+0-9])|-|7\+)"
_SAVES = (
    re.compile(rf"{_ARMOUR}(?:[/,;&\\]-)?"),
    re.compile(rf"{_ARMOUR}[/,;&\\](?P<invulnerable>[2-6])\+{{0,2}}(?![-0-9])(?:inv[a-z]*\.?)?"),
    re.compile(rf"(?:{_ARMOUR}[/,;&\\]?)?(?P<invulnerable>[2-6])(?:\+\+|\+{{0,2}}inv[a-z]*\.?)"),
    re.compile(r"(?:(?P<armour>[2-6])\+|-)(?P<invulnerable>[2-6])\+\+"),
    re.compile(rf"{_ARMOUR}?\((?P<invulnerable>[2-6])\+\+\)"),
)
_BRACKETED_SAVE = re.compile(rf"{_ARMOUR}\((?P<invulnerable>[2-6])\+\)")


class StatError(ValueError):
    """A typed stat has no single meaning. The message says what to type instead."""


class Saves(NamedTuple):
    """The rolls needed, with None for no save of that kind."""

    armour: int | None = None
    invulnerable: int | None = None


def _plain(text: str) -> str:
    # A spreadsheet keeps "3+" or "-" as text by putting an apostrophe before it.
    text = tidy(text).translate(_FULL_WIDTH).casefold().lstrip("'")
    return re.sub("[\u2010-\u2015\u2212]", "-", text)


def means_nothing(text: str) -> bool:
    """Whether this is a dash, or a word that stands for one."""
    return _plain(text) in _NOTHING


def parse_stat(text: str) -> int | None:
    """A whole number such as `4` or `4+`; None for a blank or a dash. The range is not checked."""
    plain = _plain(text)
    if not plain or plain in _NOTHING:
        return None
    if match := _NUMBER.fullmatch(plain):
        return int(match[1])
    raise StatError("Enter a whole number, such as 4.")


def parse_saves(text: str) -> Saves:
    """Saves such as `3+`, `3`, `3+/4++`, `5++` or `-`. A blank is no save."""
    plain = _plain(text).replace(" ", "")
    if not plain or plain in _NOTHING:
        return Saves()
    for pattern in _SAVES:
        if match := pattern.fullmatch(plain):
            return _saves(match)
    raise StatError("Enter a save from 2+ to 6+, such as 3+, 3+/4++ or 5++, or - for none.")


def parse_invulnerable(text: str) -> int | None:
    """An invulnerable save in a field of its own, where `4`, `4+` and `4++` all mean the same."""
    armour, invulnerable = parse_saves(text)
    if armour and invulnerable:
        raise StatError("Enter one save, such as 4++, or - for none.")
    return invulnerable or armour


def read_stat(text: str) -> tuple[int | None, bool]:
    """The number, and whether that is all the text says: `4(5)` gives 4 and False."""
    try:
        value = parse_stat(text)
    except StatError:
        match = _QUALIFIED_NUMBER.match(_plain(text))
        return (int(match[1]) if match else None), False
    return value, value is not None


def read_saves(text: str) -> tuple[Saves, bool]:
    """The saves, and whether they are all the text says: `3+/3++*` has a footnote."""
    try:
        return parse_saves(text), bool(_plain(text))
    except StatError:
        plain = _plain(text).replace(" ", "")
    starts = (pattern.match(plain) for pattern in (*_SAVES, _BRACKETED_SAVE))
    # "3-Apr" is a spreadsheet's idea of 3/4, so what follows must look like a qualifier.
    found = [match for match in starts if match and plain[match.end() :][:1] in "*(/,[;"]
    if not found:
        return Saves(), False
    return _saves(max(found, key=re.Match.end)), False


def _saves(match: re.Match[str]) -> Saves:
    return Saves(**{kind: int(roll) for kind, roll in match.groupdict().items() if roll})
