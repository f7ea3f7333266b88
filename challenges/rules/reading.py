"""Reading the objects of a fight file, with errors that say where the fault is."""

from __future__ import annotations

import math
from collections.abc import Collection
from typing import TypeVar

from .errors import MalformedError
from .limits import check_name, check_range

_T = TypeVar("_T")
FREE_KEYS = ("name", "note", "expect")
_KINDS: dict[type, str] = {
    str: "text",
    bool: "true or false",
    int: "a whole number",
    list: "a list",
    dict: "an object",
}


def typed(value: object, kind: type[_T], where: str) -> _T:
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise MalformedError(f"{where} must be {_KINDS[kind]}.")
    return value


def whole(value: object, allowed: range, where: str) -> int:
    number = typed(value, int, where)
    check_range(number, allowed, where)
    return number


class Entry:
    """One JSON object. A key that is null counts as absent."""

    def __init__(self, value: object, where: str, keys: Collection[str]) -> None:
        self._values: dict[str, object] = typed(value, dict, where)
        name = self._values.get("name")
        if where.endswith("…"):
            where = where[:-1] + (name if isinstance(name, str) else "with no name")
        self.where = where
        for key in self._values:
            if key not in keys and key not in FREE_KEYS:
                raise MalformedError(f"{self.where} has an unknown key, “{key}”.")

    def __contains__(self, key: str) -> bool:
        return self._values.get(key) is not None

    def at(self, key: str) -> str:
        return f"{self.where}: “{key}”"

    def raw(self, key: str, default: object = None) -> object:
        value = self._values[key] if key in self else default
        if value is None:
            raise MalformedError(f"{self.at(key)} is missing.")
        return value

    def get(self, key: str, kind: type[_T], default: _T | None = None) -> _T:
        return typed(self.raw(key, default), kind, self.at(key))

    def name(self, default: str | None = None) -> str:
        name = self.get("name", str, default)
        check_name(name, self.where)
        return name

    def whole(self, key: str, allowed: range, default: int | None = None) -> int:
        return whole(self.raw(key, default), allowed, self.at(key))

    def inches(self, key: str) -> float:
        value = self.raw(key)
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise MalformedError(f"{self.at(key)} must be a number of inches.")
        if not 0 <= value < math.inf:
            raise MalformedError(f"{self.at(key)} must be 0 inches or more.")
        return value

    def one_of(self, key: str, allowed: Collection[_T], default: _T | None = None) -> _T:
        value = self.raw(key, default)
        for choice in allowed:
            if choice == value:
                return choice
        raise MalformedError(f"{self.at(key)} must be one of {', '.join(map(str, allowed))}.")

    def texts(self, key: str) -> tuple[str, ...]:
        where = f"{self.at(key)}: each entry"
        return tuple(typed(item, str, where) for item in self.get(key, list, []))
