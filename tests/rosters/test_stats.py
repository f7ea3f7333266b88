import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from challenges.rosters import stats


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("3", 3),
        (" 3+ ", 3),
        ("3 +", 3),
        ("10", 10),
        ("4.0", 4),
        ("４", 4),
        ("-", None),
        ("–", None),
        ("", None),
    ],
)
def test_stat(text, value):
    assert stats.parse_stat(text) == value


@pytest.mark.parametrize(
    "text", ["D6", "4(5)", "-1", "4.5", "3 4", "9" * 5000, "\ud800x", "4²", "½"]
)
def test_stat_with_no_single_meaning(text):
    with pytest.raises(stats.StatError, match="whole number"):
        stats.parse_stat(text)


@pytest.mark.parametrize(
    ("texts", "saves"),
    [
        (["3+", "3", " 3 + ", "+3", "'3+", "3+/-", "3.0"], (3, None)),
        (["3+/4++", "3+ / 4++", "3+/4+", "3+/4", "3/4", "3+, 4++", "3+ 4++", "3+ (4++)"], (3, 4)),
        (["4++", "-/4++", "4+ Inv", "- 4++", "4+ invulnerable"], (None, 4)),
        (["-", "—", "", "None", "7+"], (None, None)),
    ],
)
def test_saves(texts, saves):
    assert {text: stats.parse_saves(text) for text in texts} == dict.fromkeys(texts, saves)


@pytest.mark.parametrize("text", ["45", "1+", "8", "3+/1++", "3+/3++*", "yes", "3 4"])
def test_saves_with_no_single_meaning(text):
    with pytest.raises(stats.StatError, match="save"):
        stats.parse_saves(text)


def test_invulnerable_in_its_own_field():
    assert [stats.parse_invulnerable(text) for text in ("4", "4+", "4++", "-")] == [4, 4, 4, None]
    with pytest.raises(stats.StatError):
        stats.parse_invulnerable("3+/4++")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("4(5)", 4),
        ("4 (5)", 4),
        ("6*", 6),
        ("2+1", 2),
        ("8/5", 8),
        ("D6+2", None),
        ("2D6", None),
        ("*", None),
        ("-", None),
        ("", None),
    ],
)
def test_reading_a_qualified_stat_is_never_exact(text, value):
    assert stats.read_stat(text) == (value, False)


@pytest.mark.parametrize(
    ("text", "saves"),
    [
        ("3+/3++*", (3, 3)),
        ("2+/5+(Psy)", (2, 5)),
        ("3+(5+)", (3, 5)),
        ("- (5+)", (None, 5)),
        ("4+/6++, 2++*", (4, 6)),
        ("2+/4-5++", (2, None)),
        ("(cover 4+)", (None, None)),
        ("45", (None, None)),
        ("3-Apr", (None, None)),
        ("03/04/2026", (None, None)),
        ("", (None, None)),
    ],
)
def test_reading_a_qualified_save_is_never_exact(text, saves):
    assert stats.read_saves(text) == (saves, False)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("0123456789+-/()*, Dinv", max_size=10))
def test_any_save_that_is_read_can_be_rolled(text):
    saves, _ = stats.read_saves(text)
    assert set(saves) <= {None, 2, 3, 4, 5, 6}
