import re
from collections import Counter
from itertools import islice

import pytest
import yaml

from pnp.definition.source_reader import read_source
from pnp.systems.junior_detective.cases.storytelling.own_stories import round_off
from pnp.systems.junior_detective.cases.storytelling.phrasing import Phrasing
from pnp.systems.junior_detective.cases.storytelling.stories import tell
from pnp.systems.junior_detective.model import load
from tests.support.commands import pnp
from tests.support.games import bundled, extending
from tests.systems.junior_detective.test_stories import FOLDER, GIVEAWAYS

pytestmark = pytest.mark.slow

TOWN = bundled("junior-detective")
GRAMMAR = yaml.safe_load((FOLDER / "stories-any-cast.yaml").read_text("utf-8"))
EVERYDAY = [plot for plot in GRAMMAR["plots"].values() if "occasion" not in plot]
PARTY = {
    "Grandma": "Kitchen",
    "The Cat": "Sofa",
    "Coach": "Garden",
    "The Magician": "Hall",
    "The Twins": "Upstairs",
    "Ms. Okafor": "Room 4",
}
LONG = {
    f"Professor Wilhelmina Featherstonehaugh {n}": f"Observatory Above the Old West Wing {n}"
    for n in range(6)
}
FOREIGN = {"Бабушка": "Кухня", "Γιαγιά": "Κήπος", "Bà Ngoại": "Nhà Bếp"}


def edition(folder, cast=PARTY, guests=("Mia",), **changes):
    """The bundled cards, in other hands."""
    people = ({"name": name, "location": place} for name, place in cast.items())
    witnesses = dict(zip(TOWN["witnesses"], people, strict=False))
    suspects = {number: {"name": name} for number, name in enumerate(guests, 1)}
    keys = {"title": "A Mystery", "witnesses": witnesses, "suspects": suspects, "cases": []}
    return extending(
        folder, "junior-detective", {k: v for k, v in keys.items() if v != {}} | changes
    )


def stories(game, count, seed=1, taken=()):
    source = read_source(str(game))
    return list(islice(tell(load(source), source, seed, taken), count))


def said(story):
    return f"{story.title}. {story.text} {story.accomplice_ending}"


@pytest.fixture(scope="module")
def many(tmp_path_factory):
    folder = tmp_path_factory.mktemp("party")
    return stories(edition(folder, title="A School Birthday", words={"town": "Elsinore"}), 800)


def test_every_story_names_a_witness_and_that_witnesss_place(many):
    for story in many:
        assert any(
            name.lower() in story.text.lower() and place in story.text
            for name, place in PARTY.items()
        ), story.text


def test_no_story_is_about_the_bundled_town(many):
    rules = yaml.safe_load((FOLDER / "stories.yaml").read_text("utf-8"))["rules"]
    neighbours = [row.split(" | ")[0] for row in rules["neighbor | they | their | them"]]
    people = [each[key] for each in TOWN["witnesses"].values() for key in ("name", "location")]
    town = "|".join([*neighbours, *people, *rules["street"], "Maple|Waffles|Gerald|Buckle"])
    assert [said(story) for story in many if re.search(town, said(story))] == []


def test_every_plot_is_told_with_a_picture_of_its_own_before_any_returns(many):
    pictures = [plot["picture"] for plot in GRAMMAR["plots"].values()]
    assert len(EVERYDAY) >= 40 and len(set(pictures)) == len(pictures)
    assert {story.picture for story in many[: len(pictures)]} == set(pictures)
    settings = (FOLDER / "art" / "cases" / "settings" / "index.jinja").read_text("utf-8")
    assert [picture for picture in pictures if f"'{picture}'" not in settings] == []


def test_every_story_is_the_right_length(many):
    wrong = {s.picture: s.text for s in many if not 60 <= len(s.text.split()) <= 90}
    assert wrong == {}
    assert all(len(s.title) <= 32 and len(s.text) <= 480 for s in many)
    assert all(100 < len(s.ending) < len(s.accomplice_ending) <= 400 for s in many)


@pytest.mark.parametrize(
    "fault",
    [
        rf"(?i)\b({GIVEAWAYS})\b",
        r"(?i)\ba (?!uk|uni)[aeiou]|\ban (?!hour)[^aeiou]",
        r"[{}|/\"'—]|  | [,.!?] ",
        r"(?<!\.\.)[.!?] [a-z]|^[a-z]",
        r"[a-z,] The (Cat|Twins|Magician)|(?i:the the|the (Room 4|Upstairs)|in the Sofa)",
        r"(?i)\b(he|she|him|his|her)\b.{0,12}culprit|culprit\W+(he|she|him|his|her)\b",
        r"(?i)\b(stole|thief|greedy|naughty|silly|stupid|punish\w*|sneak\w*|laugh\w* at)\b",
    ],
    ids=["clue", "article", "punctuation", "capital", "the", "gender", "unkind"],
)
def test_no_story_has_a_fault_of(many, fault):
    lines = (line for s in many for line in (s.title, s.text, s.accomplice_ending))
    assert {found[0] for line in lines if (found := re.search(fault, line))} == set()


def test_a_witness_may_be_two_people_and_an_ending_brings_in_nobody_new():
    for name, plot in GRAMMAR["plots"].items():
        both = f"{plot['text']} {plot['ending']}"
        assert not re.search(r"(?i)\{(host|friend)\}(\Ss| (is|was|has|says|said)\b)", both), name
        for slot in re.findall(r"\{(?:host|friend|wise)[.\w]*\}", plot["ending"].lower()):
            assert slot in plot["text"].lower(), name


def test_witnesses_take_turns(many):
    for name in PARTY:
        assert any(name.lower() in story.text.lower() for story in many[:6])


@pytest.mark.parametrize(
    ("location", "phrase"),
    [
        ("Kitchen", "in the Kitchen"),
        ("Sofa", "on the Sofa"),
        ("Room 4", "in Room 4"),
        ("Class 3B", "in Class 3B"),
        ("Grandma's House", "at Grandma's House"),
        ("Teachers' Lounge", "in the Teachers' Lounge"),
        ("James' Room", "in James' Room"),
        ("Upstairs", "Upstairs"),
        ("Upstairs Bathroom", "in the Upstairs Bathroom"),
        ("The Attic", "in the Attic"),
        ("Under the Stairs", "under the Stairs"),
        ("Stairs", "on the Stairs"),
        ("Hall of Mirrors", "in the Hall of Mirrors"),
        ("Front Door", "by the Front Door"),
        ("Reception", "at Reception"),
        ("Bakery", "at the Bakery"),
        ("Кухня", "at Кухня"),
        ("7", "at 7"),
    ],
)
def test_a_location_gets_its_preposition_and_article(location, phrase):
    words = {key.replace("-", "_"): value for key, value in GRAMMAR["phrasing"].items()}
    assert Phrasing.model_construct(**words).at(location) == phrase


def test_a_game_may_state_its_own_phrase(tmp_path):
    game = edition(tmp_path, {"Polly": "Mast"}, words={"at-chip": "high up the Mast"})
    assert all("high up the Mast" in story.text for story in stories(game, 20))


def test_a_mixed_cast_gets_stories_about_its_own(tmp_path):
    for story in stories(edition(tmp_path, {"Grandma": "Kitchen"}), 60):
        assert "Grandma" in story.text and "in the Kitchen" in story.text


def test_an_occasion_is_never_assumed_but_comes_first(tmp_path):
    told = " ".join(map(said, stories(edition(tmp_path), 100)))
    assert not re.search("(?i)birthday|party|class\\b", told)
    party = {p["picture"] for p in GRAMMAR["plots"].values() if "birthday" in p.get("occasion", ())}
    first = stories(edition(tmp_path, title="Mia's Birthday Mystery"), 6)
    assert [story.picture in party for story in first] == [True, False] * 3


def test_no_story_hints_at_the_editions_traits_or_hiding_places(tmp_path, many):
    names = ["Crown", "Cake", "Bow tie", "Flower", "Striped mittens", "Teapot"]
    places = ["Laundry Basket", "Garden Shed", "Toy Chest", "Behind the Fridge"]
    changes = {
        "traits": {key: {"name": n} for key, n in zip(TOWN["traits"], names, strict=True)},
        "hiding-places": {
            k: {"name": n} for k, n in zip(TOWN["hiding-places"], places, strict=True)
        },
    }
    hint = r"\b(crown|cake|bow|tie|flower|mitten|teapot|laundry|basket|garden|shed|toy|fridge)s?\b"
    assert any(re.search(hint, said(story)) for story in many[:50])
    told = stories(edition(tmp_path, **changes), 150)
    assert [s for s in told if re.search(hint, said(s).replace("the Garden", "").lower())] == []
    assert any("in the Garden" in story.text for story in told)
    pictures = {story.picture for story in told}
    assert len(pictures) >= 25 and "second-pack/library-frogs" not in pictures  # it has a crown


def test_a_guest_whose_name_is_a_word_is_never_named(tmp_path):
    guests = ("Will", "May", "Rose", "Pepito", "Polly", "Mission", "Flossie", "Hope")
    told = stories(edition(tmp_path, guests=guests), 200)
    assert [s for s in told if re.search(rf"\b({'|'.join(guests)})\b", said(s))] == []
    assert any(" will " in story.text for story in told)


def test_a_witness_named_after_a_guest_still_gets_stories(tmp_path):
    told = stories(edition(tmp_path, PARTY | {"Grandma": "Mia's Room"}), 24)
    assert sum("in Mia's Room" in story.text for story in told) >= 4


def test_guests_in_the_bundled_town_get_only_its_kindest_plots(tmp_path):
    plots = yaml.safe_load((FOLDER / "stories.yaml").read_text("utf-8"))["plots"].values()
    kind = {plot["picture"] for plot in plots if plot.get("for-guests")}
    told = stories(edition(tmp_path, {}), 120)
    assert {story.picture for story in told} == kind | {plot["picture"] for plot in EVERYDAY}
    for story in told:
        assert (
            story.accomplice_ending.removeprefix(f"{story.ending} ")
            in GRAMMAR["accomplice-endings"]
        )
        assert any(w["location"] in story.text for w in TOWN["witnesses"].values())
    elsewhere = stories(edition(tmp_path, {}, words={"town": "Elsinore"}), 60)
    assert not kind & {story.picture for story in elsewhere}


def test_a_later_pack_tells_other_plots(tmp_path):
    game = edition(tmp_path)
    first = stories(game, 20)
    later = stories(game, 20, seed=2, taken=[line for story in first for line in story[:2]])
    assert max(Counter(story.picture for story in first + later).values()) == 1


@pytest.mark.parametrize("cast", [LONG, FOREIGN], ids=["long", "foreign"])
def test_awkward_names_fit_the_case_file_and_the_endings(tmp_path, cast):
    game, pack = edition(tmp_path, cast, guests=("Will", "May", "Rose")), tmp_path / "pack.yaml"
    made = pnp("generate", game, "--count", 12, "--seed", 1, "--twist", "mixed", "--out", pack)
    built = pnp("build", pack, "--only", "case-files,endings", "--out", tmp_path / "kit")
    assert (made.exit_code, built.exit_code) == (0, 0), built.output
    assert "warning" not in built.output


def test_a_designers_own_stories_get_fitting_pictures_and_different_endings(tmp_path):
    source = read_source(str(edition(tmp_path)))
    written = [
        ("The Missing Cookies", "The dog is upset."),
        ("Who Did It?", "The Cat found a robot."),
        *((f"Case {number}", "") for number in range(5)),
    ]
    told = round_off(load(source), source, 1, written)
    assert [story[:2] for story in told] == written
    assert [story.picture for story in told[:2]] == ["cases/cookie-jar", "plots/robot"]
    assert len({story.picture for story in told}) == len({story.ending for story in told}) == 7
    assert told[0].for_case(has_accomplice=True)["ending"] == told[0].ending


def test_every_picture_for_a_designers_story_exists():
    general = yaml.safe_load((FOLDER / "stories-general.yaml").read_text("utf-8"))
    for picture in [*general["pictures"], *general["neutral-pictures"]]:
        assert (FOLDER / "art" / f"{picture}.svg").is_file(), picture
