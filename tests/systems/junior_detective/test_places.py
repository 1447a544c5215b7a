"""A location's words choose its building, and every building prints."""

import re
from collections import Counter
from itertools import combinations
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
import yaml
from PIL import Image

from pnp.systems.junior_detective.places import (
    place_for,
    places,
    places_for,
    places_of,
    spare_witnesses,
)
from tests.support.commands import built, refused
from tests.support.games import ROOT, bundled, extending, write

TOWN = ROOT / "templates" / "junior-detective"
DATA = yaml.safe_load((TOWN / "places.yaml").read_text("utf-8"))["places"]
WORDS = [
    (phrase, name)
    for name, entry in DATA.items()
    for key in ("words", "vague")
    for phrases in entry.get(key, {}).values()
    for phrase in phrases
]


@pytest.mark.parametrize(
    ("location", "building"),
    [
        ("Sofa", "living-room"),
        ("COUCH", "living-room"),
        ("Garden Shed", "shed"),
        ("Kitchen Garden", "garden"),
        ("Shed in the Garden", "shed"),
        ("Under the Stairs", "hall"),
        ("Chair in the Kitchen", "kitchen"),
        ("Bathroom Upstairs", "bathroom"),
        ("Office", "study"),
        ("Post Office", "post-office"),
        ("Nurse\u2019s Office", "clinic"),
        ("Sports Hall", "gym"),
        ("Car Park", "garage"),
        ("Sam's Room", "bedroom"),
        ("Mr. Park's Room", "classroom"),
        ("Room 12b", "classroom"),
        ("Music Room", "music-room"),
        ("School Libraries", "library"),
        ("Benches", "park"),
        ("Café", "coffee-shop"),
        ("Shoe Shop", "shop"),
        ("Embedded Parkway", "cottage"),
        ("", "cottage"),
    ],
)
def test_the_main_noun_chooses(location, building):
    assert place_for(location, []).building == building


def test_every_listed_word_leads_to_its_own_place():
    typed = [(re.sub(r"^(mrs?|ms|miss) ", r"\1 Lee's ", word), name) for word, name in WORDS]
    assert [(word, name) for word, name in typed if place_for(word).building != name] == []


def test_the_bundled_locations_get_their_own_buildings_and_lots():
    game = bundled("junior-detective")
    for who, person in {**game["witnesses"], "wise": game["wise"], "spy": game["spy"]}.items():
        place, lot = place_for(person["location"]), game["board"]["lots"][who]
        assert place[1:] == (lot["ground"], lot["fence"], lot["yard"], person["colour"])
        assert f"'places/{place.building}'" in (TOWN / f"art/buildings/{who}.svg").read_text()


def test_a_second_bedroom_is_another_and_leaves_the_rest_what_they_asked_for():
    assert place_for("Bedroom", {"bedroom"}).building == "bunk-room"
    town = places_for(["Bedroom", "Bedroom", "Bedroom", "Attic"])
    assert [place.building for place in town] == ["bedroom", "bunk-room", "playroom", "attic"]


def test_ten_lots_differ_whatever_they_are_called():
    random, words = Random(16), [word for word, _ in WORDS]
    towns = [["台所"] * 10, ["Kitchen"] * 10]
    towns += [random.choices(random.sample(words, 6), k=10) for _ in range(100)]
    for locations in towns:
        town = places_for(locations)
        for field in ("building", "yard", "colour"):
            assert len({getattr(place, field) for place in town}) == 10, (field, locations)
        assert len({place.fence for place in town}) == 8


def test_a_crowd_shares_the_general_buildings_evenly():
    counts = Counter(place.building for place in places_for(["Nowhere"] * 100))
    assert list(counts.values()) == [10] * 10


def test_a_newcomer_gets_no_building_that_is_named_or_drawn_already():
    people = {
        "reader": SimpleNamespace(location="Library", building=None),
        "cat": SimpleNamespace(location="Sofa", building=None),
        "dog": SimpleNamespace(location="Basket", building="Living Room"),
        "wise": SimpleNamespace(location="Library", building=None),
    }
    found = {who: place.building for who, place in places_of(people, ["wise"]).items()}
    assert found == {"wise": "library", "reader": "study", "cat": "playroom"}


def test_the_list_the_art_and_the_manual_agree():
    assert {path.stem for path in (TOWN / "art/places").glob("*.svg")} == set(DATA)
    assert {other for entry in DATA.values() for other in entry["like"]} <= set(DATA)
    manual = (ROOT / "docs/emblems.md").read_text("utf-8").split("## Buildings")[1].split("## ")[0]
    assert set(re.findall(r"`([\w-]+)`", "".join(re.findall(r"(?m)^\|.*", manual)))) == set(DATA)
    for who, keys in spare_witnesses().items():
        assert (TOWN / f"art/witnesses/{who}.svg").is_file()
        assert place_for(keys["location"]).building == keys["building"]


def cells(folder, pictures, changes=None, ink="color", warned=False):
    """Prints what each call of art() draws, 50 mm square, in place of the board."""
    corners = [(index % 11 * 50, index // 11 * 50) for index in range(len(pictures))]
    calls = "".join(
        f"{{{{ art('{name}', {x}, {y}, 48, 48, {values}) }}}}"
        for (name, values), (x, y) in zip(pictures, corners, strict=True)
    )
    board = f'<svg viewBox="0 0 550 550"><g mono="lines">{calls}</g></svg>'
    write(folder / "pieces/board.svg", board)
    game = extending(folder, "junior-detective", changes or {})
    kit = built(game, folder / "out", "--only", "board-one-page", "--ink", ink, warned=warned)
    (face,) = kit.faces("board-poster").values()
    # Just under 2, or the page is rounded up by a pixel and the cells drift.
    page = kit.pixels(face, per_mm=1.9999).astype(np.int16)
    return [page[2 * y + 2 : 2 * y + 94, 2 * x + 2 : 2 * x + 94] for x, y in corners]


def difference(one, other):
    """The share of the pixels that differ clearly."""
    return (abs(one - other).max(axis=2) > 30).mean()


@pytest.mark.slow
@pytest.mark.parametrize("ink", ["color", "low", "mono"])
def test_every_place_yard_and_ground_prints_unlike_the_others(tmp_path, ink):
    names = [name for p in places().values() for name in (f"places/{p.building}", p.yard)]
    if ink == "color":
        names += sorted({place.ground for place in places().values()})
    values = "colour='blue', who='chip', size=(80, 80)"
    drawn = dict(zip(names, cells(tmp_path, [(n, values) for n in names], ink=ink), strict=True))
    assert [name for name, cell in drawn.items() if difference(cell, 255) < 0.05] == []
    samples = {name: cell[::3, ::3] for name, cell in drawn.items() if "grounds" not in name}
    pairs = combinations(samples, 2)
    assert [(a, b) for a, b in pairs if difference(samples[a], samples[b]) < 0.05] == []


@pytest.mark.slow
def test_every_place_takes_its_owners_colour(tmp_path):
    pictures = [(f"places/{n}", f"colour='{c}', who=none") for n in DATA for c in ("red", "blue")]
    drawn = cells(tmp_path, pictures)
    pairs = zip(DATA, drawn[::2], drawn[1::2], strict=True)
    assert [name for name, red, blue in pairs if difference(red, blue) < 0.04] == []


@pytest.mark.slow
def test_a_named_building_replaces_the_bundled_one(tmp_path):
    Image.new("RGB", (900, 900), "#00ff00").save(tmp_path / "den.png")
    Image.new("RGB", (900, 900), "#00ff00").save(tmp_path / "home.jpg")
    witnesses = {
        "chip": {"building": "Living Room"},
        "jackie": {"building": "tower", "colour": "red"},
        "peppy": {"building": "tower"},
        "dottie": {"building": "den"},
        "ferris": {"building": "home.jpg"},
    }
    pictures = [(f"buildings/{who}", "") for who in (*witnesses, "wise")]
    pictures += [("places/living-room", "colour='pink'"), ("places/library", "colour='purple'")]
    changes = {"witnesses": witnesses, "wise": {"building": "library"}}
    chip, jackie, peppy, dottie, ferris, wise, sofa, library = cells(tmp_path, pictures, changes)
    assert difference(chip, sofa) < 0.01 and difference(wise, library) < 0.01
    assert 0 < difference(jackie, peppy) < 0.03  # their signs
    green = np.array([0, 255, 0])
    assert difference(dottie, green) < 0.05
    assert 0.55 < difference(ferris, green) < 0.7  # inside a house


@pytest.mark.slow
@pytest.mark.parametrize(
    ("building", "remedy"),
    [
        ("kitchin", "did you mean 'kitchen'?"),
        ("igloo", "such as art-room"),
        ("photos/home.jpg", "add that file"),
    ],
)
def test_an_unknown_building_is_refused_at_its_line(tmp_path, building, remedy):
    text = f"format: 1\nextends: junior-detective\nwise:\n  name: Gran\n  building: {building}\n"
    game = write(tmp_path / "mine.yaml", text)
    said = refused("build", game, "--out", tmp_path / "out", "--only", "board")
    assert "mine.yaml:5:" in said and remedy in said


@pytest.mark.slow
def test_a_newcomer_with_no_building_gets_one_by_location_with_a_warning(tmp_path):
    town = yaml.safe_load((TOWN / "game.yaml").read_text("utf-8").replace("ferris", "gran"))
    town["witnesses"]["gran"]["location"] = "Sofa"
    changes = {key: town[key] for key in ("witnesses", "wise", "board")}
    changes["replace"] = ["witnesses", "board"]
    pictures = [("buildings/gran", ""), ("places/living-room", "colour='orange'")]
    assert difference(*cells(tmp_path, pictures, changes, warned=True)) < 0.01
