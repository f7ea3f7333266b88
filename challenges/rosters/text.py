"""Text as other programs write it: decoding it, tidying it and comparing names."""

import codecs
import re
import unicodedata
from functools import lru_cache

from challenges.rosters.errors import RosterError
from challenges.rules.limits import MAX_NAME

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_FILLER = frozenset({"a", "and", "of", "on", "or", "the", "w", "with"})
# No name or value is this long, and every pattern in the package stays quick below it.
_LONGEST = 2_000


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 or UTF-32, and failing those Windows-1252."""
    encoding = _wide_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        cut_in_a_letter = error.end == len(data) and not data[: error.start].isascii()
        if encoding or cut_in_a_letter:
            raise RosterError("The file is truncated or damaged. Save it again.") from error
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    if "\x00" in text:
        raise RosterError("This is not a text file. Choose a .ros, .rosz, .json or .csv file.")
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:64:2], data[1:64:2]
    if odd.count(0) > len(odd) / 2 and 0 not in even:
        return "utf-16-le"
    if even.count(0) > len(even) / 2 and 0 not in odd:
        return "utf-16-be"
    return None


def tidy(text: str) -> str:
    """One trimmed line that any database can store."""
    text = _UNPRINTABLE.sub(" ", _INVISIBLE.sub("", text.strip()[:_LONGEST]))
    return " ".join(unicodedata.normalize("NFC", text).split())


def shorten(name: str) -> str:
    return name if len(name) <= MAX_NAME else f"{name[: MAX_NAME - 1].rstrip()}…"


@lru_cache(maxsize=2048)
def fold(text: str) -> str:
    """The words of a name, without case or punctuation."""
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold()))


def unbracketed(text: str) -> str:
    return " ".join(_BRACKETED.sub(" ", text).split())


@lru_cache(maxsize=1024)
def stems(name: str) -> frozenset[str]:
    """The telling words of a name, so that "Guards, Royal" compares equal to "Royal Guard"."""
    words = set(fold(unbracketed(name)).split()) - _FILLER
    return frozenset(re.sub(r"(?<=..)(ies|es|[eszy])$", "", word) for word in words)


def likeness(name: str, other: str) -> float:
    """From 0, for names with no word in common, to 1 for the same words."""
    ours, theirs = stems(name), stems(other)
    return len(ours & theirs) / (len(ours | theirs) or 1)


def split_list(text: str) -> list[str]:
    """The items of a list written with commas, semicolons or bars outside brackets."""
    items = (item.strip(" .") for item in re.split(r"[,;|](?![^()]*\))", text))
    return [item for item in items if fold(item)]
