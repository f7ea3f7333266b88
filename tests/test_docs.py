import doctest
import re
from pathlib import Path

import pytest

from challenges.rules import limits

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_example_for_developers_runs():
    result = doctest.testfile(str(ROOT / "docs/development.md"), False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_stated_limits_are_the_real_ones():
    page = (ROOT / "docs/playing.md").read_text(encoding="utf-8")
    for what, limit in (
        ("in one fight", limits.MAX_UNITS_A_SIDE),
        ("Models in a unit", limits.MAX_MODELS_A_UNIT),
        ("characters in a unit", limits.MAX_GROUPS_A_UNIT),
        ("Letters in a name", limits.MAX_NAME),
    ):
        assert f"{what} | {limit} |" in page
