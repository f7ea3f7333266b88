import json
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

FILE = Path(__file__).parent.parent / "cases" / "odds.json"
CASES = json.loads(FILE.read_text())
MODEL = CASES[0]["a"]


def test_every_case_matches():
    out = StringIO()
    call_command("odds", FILE, stdout=out)
    for case, result in zip(CASES, json.loads(out.getvalue()), strict=True):
        for span, expected in case["expect"].items():
            assert result[span] == pytest.approx(expected, abs=1e-9), case["name"]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (7, "The duel must be an object"),
        ({"a": MODEL}, "“b” is missing"),
        ({"a": MODEL, "b": []}, "“b” must be an object"),
        ({"a": MODEL, "b": MODEL, "charged": "c"}, "“charged” must be one of a, b"),
        ({"a": MODEL, "b": MODEL, "rounds": 2}, "unknown key, “rounds”"),
        ({"a": MODEL | {"w": 10**9}, "b": MODEL}, "Captain: “w” must be from 1 to 20"),
        ({"a": MODEL | {"count": 2}, "b": MODEL}, "a duellist fights alone"),
        ({"a": MODEL | {"demoralized": 1}, "b": MODEL}, "must be true or false"),
        ({"a": MODEL | {"rules": ["Waaagh!"]}, "b": MODEL}, "know nothing of “Waaagh!”"),
        ({"a": MODEL | {"rules": ["Walker"]}, "b": MODEL}, "Captain is a walker"),
    ],
)
def test_a_bad_entry_gives_its_cause_and_spoils_no_other(tmp_path, entry, cause):
    path, out = tmp_path / "duels.json", StringIO()
    path.write_text(json.dumps([entry, CASES[0]]))
    with pytest.raises(CommandError):
        call_command("odds", path, stdout=out)
    bad, good = json.loads(out.getvalue())
    assert cause in bad["error"]
    assert good["round"] == pytest.approx(CASES[0]["expect"]["round"])
