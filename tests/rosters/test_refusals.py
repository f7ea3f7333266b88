import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from challenges import rosters
from challenges.rosters import errors
from tests.rosters.lists import (
    line,
    model,
    pick,
    profile,
    tank,
    unit,
    wardens,
    weapon,
    write,
    zipped,
)

XML, JSON = write(wardens()), write(wardens(), version="json")
SHEET = rosters.template("assault")


def game(system, **values):
    return write(model("Stranger", profile("Stranger", "Unit", values)), system=system)


def nested(depth, version):
    selection = wardens()
    for _ in range(depth):
        selection = pick("Box", selection)
    return write(selection, version=version)


REFUSALS = {
    "8th": (
        lambda: game("40k", M=6, WS="3+", S=4, T=4, W=1, A=1, Ld=7, Save="3+"),
        "later edition",
    ),
    "10th": (lambda: game("40k", M=6, T=4, SV="3+", W=2, LD="6+", OC=1), "later edition"),
    "heresy 3": (
        lambda: game("Heresy", M=7, WS=4, T=4, I=4, CL=7, WP=7, SAV="3+"),
        "later edition",
    ),
    "fantasy": (
        lambda: game("Old Lands", M=4, WS=3, S=3, T=3, W=1, I=3, A=1, Ld=7),
        "another game",
    ),
    "other game": (lambda: game("Sky Pirates", Sail=3, Hull=9), r"another game \(Sky Pirates\)"),
    "bare game": (lambda: write(pick("Sloop"), system="Sky Pirates"), "another game"),
    "no units": (lambda: write(pick("Allegiance", pick("Loyal"))), "empty: it has no units"),
    "no profiles": (lambda: write(unit("Squad", model("Warden"))), "no stat lines"),
    "only tanks": (lambda: write(model("Crawler", tank("Crawler"))), "only vehicles"),
    "no bytes": (lambda: b" \n", "file is empty"),
    "catalogue": (lambda: zipped({"a.cat": '<catalogue name="x"/>'}), "catalogue"),
    "json catalogue": (lambda: b'{"catalogue": {}}', "catalogue"),
    "other xml": (lambda: b"<svg/>", "not a roster"),
    "other json": (lambda: b'[{"a": 1}]', "not a New Recruit roster"),
    "web page": (lambda: b"<!DOCTYPE html><html><br></html>", "web page"),
    "prose": (lambda: b"++ Sky Wardens ++\nWarden Squad [160pts]", "no spreadsheet header"),
    "pdf": (lambda: b"%PDF-1.7", "PDF"),
    "binary": (lambda: bytes(range(256)), "not a text file"),
    "xlsx": (lambda: zipped({"[Content_Types].xml": "", "xl/workbook.xml": ""}), "as CSV"),
    "ods": (lambda: zipped({"mimetype": "", "content.xml": ""}), "as CSV"),
    "xls": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1", "as CSV"),
    "two lists": (lambda: zipped({"a.ros": XML, "b.ros": XML}), "holds 2 files"),
    "cut xml": (lambda: XML[:-200], "truncated"),
    "cut json": (lambda: JSON[:-200], "truncated"),
    "cut zip": (lambda: zipped({"a.ros": XML})[:-40], "truncated"),
    "cut sheet": (lambda: SHEET + b'Wardens,"Ward', "truncated"),
    "damaged xml": (lambda: XML.replace(b"</rules>", b"</rulez>"), "damaged.*line"),
    "entities": (lambda: b'<!DOCTYPE roster [<!ENTITY a "b">]><roster>&a;</roster>', "DTD"),
    "size": (lambda: XML + b" " * errors.MAX_BYTES, "size limit is 5 MB"),
    "unpacked": (
        lambda: zipped({"a.ros": XML + b" " * errors.MAX_UNPACKED_BYTES}),
        "unpacked size limit is 10 MB",
    ),
    "deep xml": (lambda: nested(errors.MAX_NESTING, "2.03"), "nesting limit"),
    "deep json": (lambda: nested(errors.MAX_NESTING, "json"), "nesting limit"),
    "deep elements": (lambda: b"<roster>" + b"<a>" * 100_000, "nesting limit"),
    "deep arrays": (lambda: b'{"roster":' + b"[" * 100_000, "nesting limit"),
    "elements": (lambda: b"<roster>" + b"<a/>" * errors.MAX_ELEMENTS, "100,000 elements"),
    "selections": (lambda: write(*[pick("x")] * 5_001, version="json"), "5,000 selections"),
    "parts": (lambda: write(unit("Squad", *[pick("x")] * 1_000)), "limit for one unit is 1,000"),
    "units": (lambda: write(*[wardens()] * 201, version="json"), "201 units: the limit is 200"),
    "lines": (lambda: write(unit("Squad", *[line(f"L{n}") for n in range(21)])), "20 stat lines"),
    "weapons": (
        lambda: write(unit("Squad", *[weapon(f"W{n}") for n in range(51)])),
        "50 different",
    ),
    "letters": (lambda: SHEET + (b"a" * 500 + b"\n") * 500, "200,000 letters"),
    "stray comma": (lambda: JSON[:-1] + b",}", "JSON is damaged"),
    "rows": (lambda: SHEET + b"a,b\n" * errors.MAX_ROWS, "1,000 rows"),
    "columns": (lambda: SHEET + b"a," * 200, "100 columns"),
    "header only": (lambda: SHEET.splitlines()[0], "no units"),
    "twin columns": (lambda: b"Unit,WS,S,T,Strength\na,1,2,3,4", "mean the same"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_a_refusal_names_its_cause(case):
    data, cause = REFUSALS[case]
    with pytest.raises(rosters.RosterError, match=cause):
        rosters.read(data())


@pytest.mark.parametrize("version", ["2.00", "json"])
def test_nesting_up_to_the_limit_is_read(version):
    roster = rosters.read(nested(errors.MAX_NESTING - 3, version))
    assert [found.name for found in roster.units] == ["Warden Squad"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.sampled_from([XML, JSON, SHEET, zipped({"a.ros": XML}), rosters.template("samurai")]),
    st.floats(0, 1),
    st.integers(0, 8),
    st.binary(max_size=4) | st.sampled_from([b"\\ud800", b"\\u0000", b"9" * 5000, b"-", b'"']),
)
def test_a_damaged_file_is_refused_or_gives_text_that_can_be_stored(data, place, cut, junk):
    at = int(place * len(data))
    with contextlib.suppress(rosters.RosterError):
        roster = rosters.read(data[:at] + junk + data[at + cut :])
        names = [found.name for found in (*roster.units, *roster.samurai_units)]
        assert names
        assert b"\x00" not in " ".join([roster.name, *names, *roster.question_lines()]).encode()
