"""A designed edition that keeps nothing of the bundled town prints no word of it."""

import re

import pytest
import yaml

from tests.support.commands import built, pnp, proved
from tests.support.games import bundled, write
from tests.systems.junior_detective.pages import casts

pytestmark = pytest.mark.slow

PLACES = ["Kitchen", "Sofa", "Garden", "Hall", "Garage", "Attic", "Porch", "Bedroom"]
WITNESSES = [
    "Grandma",
    "The Cat",
    "Coach",
    "Uncle Jo",
    "Dad",
    "Бабуся",
    "Mr. Patel",
    "Great-Aunt Wilma",
]
BRIEF = {
    "format": 1,
    "brief": "junior-detective",
    "title": "The Extraordinary Mystery of the Ninth Birthday",
    "town": "Oakley",
    "suspects": casts.NAMES[:32],
    "traits": [
        "Ice cream",
        "Puppy",
        "Present",
        "Butterfly",
        "Camera",
        "Flower",
        "Odd socks",
        "Crown",
        "Cape",
    ],
    "witnesses": [{"name": n, "location": p} for n, p in zip(WITNESSES, PLACES, strict=True)],
    "wise": {"name": "Grandpa", "location": "Study"},
    "spy": {"name": "The Fox", "location": "Shed"},
    "hiding-places": [
        "Laundry Basket",
        "Tent",
        "Toy Chest",
        "Wardrobe",
        "Bathtub",
        "Under the Bed",
    ],
    "cases": [{"title": "No Cake", "story": "It is gone.", "ending": "Sorry, I was hungry."}],
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("designed")
    result = pnp(
        "design", write(folder / "brief.yaml", BRIEF), "--out", folder / "party", "--seed", 1
    )
    assert result.exit_code == 0, result.output
    return folder / "party"


@pytest.fixture(scope="module")
def kit(game, tmp_path_factory):
    return built(game, tmp_path_factory.mktemp("out"), "--boxes", "--cases", "1")


def test_no_word_of_the_bundled_town_is_printed(kit):
    town = bundled("junior-detective")
    people = [*town["witnesses"].values(), town["wise"], town["spy"]]
    things = [*town["traits"].values(), *town["suspects"].values(), *town["hiding-places"].values()]
    words = [each["name"] for each in (*people, *things)] + [each["location"] for each in people]
    bundled_words = re.compile(rf"\b(?:{'|'.join(words)}|Maple Hollow)s?\b", re.IGNORECASE)
    for page in kit.pages():
        assert bundled_words.findall(kit.page_text(*page)) == [], page


def test_the_cover_has_the_editions_title_and_pace(kit, game):
    minutes = yaml.safe_load((game / "game.yaml").read_text("utf-8"))["minutes"]
    cover = kit.text(kit.faces("rulebook")["1"])
    assert BRIEF["title"] in cover and f"about {minutes} minutes" in cover


@pytest.mark.parametrize("component", ["notepad", "suspect-board", "case-file"])
def test_what_is_played_with_is_nine_points_with_no_clash(kit, component):
    face = kit.faces(component)["1"]
    assert casts.smallest_print(kit, face) >= 9
    assert casts.overlapping(casts.letter_boxes(kit, face), leeway=0.7) == []


def test_the_virtual_table_has_the_portraits_of_both_sheets(kit, game):
    assert len(kit.faces("suspect-board")) == 8
    proof = proved(kit.folder, "--game", game)
    assert proof.status == 0, proof.said
    portraits = re.findall(r'"portrait": (\d+)', proof.page.read_text("utf-8"))
    assert len(set(portraits)) == len(BRIEF["suspects"])
