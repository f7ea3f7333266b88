"""Turns the rules' values into JSON for storage, and back.

Every stored document carries the format that wrote it. A field added with a default needs no new
format. Anything else raises FORMAT and adds to `_UPGRADES` a function from the format before.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import msgspec

from challenges.rules.answers import Answer, Event
from challenges.rules.rulesets import RULESETS

FORMAT = 1

_T = TypeVar("_T")
_Document = dict[str, Any]
_UPGRADES: dict[int, Callable[[_Document], _Document]] = {}


class NewerFormatError(ValueError):
    """The document was written by a later release."""


def dump(value: object) -> str:
    """One value, whose type the reader knows."""
    return _encode({"format": FORMAT, "kind": _tag(type(value)), "value": value})


def load(text: str, kind: type[_T]) -> _T:
    return msgspec.convert(_current(text)["value"], kind)


def dump_all(items: Iterable[Answer | Event]) -> str:
    """A list of answers or events, each tagged with its kind."""
    tagged = [{"kind": _tag(type(item)), "value": item} for item in items]
    return _encode({"format": FORMAT, "items": tagged})


def load_answers(text: str) -> tuple[Answer, ...]:
    return _load_all(text, _ANSWERS)


def load_events(text: str) -> tuple[Event, ...]:
    return _load_all(text, _EVENTS)


def readable_openings() -> list[str]:
    """How the documents that this release can read begin, so that a query can find any others."""
    return [_encode({"format": known}).replace("}", ",") for known in range(1, FORMAT + 1)]


def _load_all(text: str, kinds: dict[str, type[_T]]) -> tuple[_T, ...]:
    return tuple(msgspec.convert(i["value"], kinds[i["kind"]]) for i in _current(text)["items"])


def _encode(document: _Document) -> str:
    return msgspec.json.encode(document).decode()


def _current(text: str) -> _Document:
    document: _Document = msgspec.json.decode(text)
    if document["format"] > FORMAT:
        raise NewerFormatError("This was saved by a newer release of Gauntlet. Upgrade to open it.")
    for old in range(document["format"], FORMAT):
        document = _UPGRADES[old](document)
    return document


def _tag(kind: type) -> str:
    """A class's name, after its rule set's if it has one, so that it may move between modules."""
    packages = [part for part in kind.__module__.split(".") if part in RULESETS]
    return ".".join([*packages, kind.__name__])


def _kinds(base: type[_T]) -> dict[str, type[_T]]:
    # Asking a dataclass for slots leaves behind a first draft of the class, without them.
    return {_tag(kind): kind for kind in base.__subclasses__() if "__slots__" in vars(kind)}


_ANSWERS = _kinds(Answer)
_EVENTS = _kinds(Event)
