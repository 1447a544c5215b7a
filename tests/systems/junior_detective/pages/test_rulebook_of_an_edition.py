"""The rulebook and the cards speak of their own edition."""

import re

import pytest

from tests.support.commands import built
from tests.support.games import bundled
from tests.systems.junior_detective.pages import casts

pytestmark = pytest.mark.slow


def said(kit):
    return " ".join(kit.page_text(*page) for page in kit.pages())


def assert_the_example_holds(kit, data):
    """Returns how many clues it took."""
    text = kit.all_text("rulebook.pdf")
    meanings = {
        trait[side]: (id, side == "has")
        for id, trait in data["traits"].items()
        for side in ("has", "lacks")
    }
    *honest, lie, truth = (meanings[each] for each in re.findall(r"“(The culprit [^”]+)”", text))
    assert lie == (truth[0], not truth[1])
    left = [
        (suspect["name"], str(number))
        for number, suspect in data["suspects"].items()
        if all((trait in suspect["traits"]) == has for trait, has in [*honest, truth])
    ]
    assert left == re.findall(r"“([^“]+), number (\d+),", text)
    assert f"Only {left[0][0]} is left. Don\u2019t worry" in text
    return len(honest) + 1


def test_among_forty_the_example_takes_more_clues_and_leaves_one(tmp_path):
    data = casts.cast(40, 6)
    kit = built(casts.edition(tmp_path, data), tmp_path, "--only", "rulebook")
    assert assert_the_example_holds(kit, data) > 3
    page = kit.faces("rulebook")["3"]
    x, y, width, _ = page["box"]
    example = page | {"box": [x, y + 131, width, 129]}
    assert casts.smallest_print(kit, example) >= 9
    assert casts.overlapping(casts.letter_boxes(kit, example), leeway=0.7) == []
    assert "A suspect board is 2 sheets" in kit.all_text("rulebook.pdf")


def test_what_is_renamed_is_renamed_everywhere(tmp_path):
    crown = {"name": "Crown", "has": "The culprit wore a crown."}
    changes = {
        "traits": {"hat": crown | {"lacks": "The culprit wore no crown."}},
        "wise": {"name": "Grandpa", "location": "The Attic"},
        "spy": {"name": "The Fox"},
        "hiding-places": {"mascot": {"name": "Under the Bed"}},
        "board": {"hq": {"name": "Base Camp"}},
        "words": {"town": "Oakley"},
        "minutes": 35,
        "cases": [
            {
                "number": 7,
                "title": "Plain",
                "cards": bundled("junior-detective")["cases"][0]["cards"],
            }
        ],
    }
    text = said(built(casts.edition(tmp_path, changes), tmp_path))
    gone = r"\b(?:[Hh]ats?|Wise|Spy|Library(?! Cart)|Maple|Treehouse|Case 1|20 minutes)\b|[{}]"
    assert re.findall(gone, text) == []
    assert not re.search("She never|Her card|the The", text)
    for words in (
        *("“no crown” means a crown", "about 35 minutes", "back to Base Camp", "wrong in Oakley"),
        *("Grandpa\u2019s Mirror", "circle the Fox\u2019s token", "number 7, under the Bed!"),
    ):
        assert words in text
