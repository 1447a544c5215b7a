"""Emblems: picking them by name, printing them, and telling their signs apart."""

import random
import re
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from pnp.bundle import TEMPLATES
from pnp.components.builder import KitBuilder
from pnp.definition.source_reader import read_source
from pnp.drawing.scene import Box, Drawing, Group, fit_into
from pnp.proofing.paper import rasterise
from pnp.proofing.recognition import Messages, Symbols, ink, numerals
from pnp.settings.printer import Settings
from pnp.systems.junior_detective.emblems import catalogue, emblem_for, warn_of_poor_icons
from pnp.systems.junior_detective.model import load
from pnp.systems.junior_detective.proof.icons import flaw_of, in_square, shape_of
from pnp.systems.junior_detective.proof.keyhole_reading import deepened
from tests.support.commands import pnp, proved, refused
from tests.support.games import ROOT, extending, write

ART = TEMPLATES / "junior-detective" / "art"
SQUARE = '<svg viewBox="0 0 10 10">{}</svg>'
PALE = SQUARE.format('<circle cx="5" cy="5" r="4" fill="#e1e8ed"/>')


def builder_for(folder, ink="color", **changes):
    changes = {key.replace("_", "-"): value for key, value in changes.items()}
    source = read_source(str(extending(folder, "junior-detective", changes)))
    return KitBuilder(load(source), source, Settings(ink=ink))


def look(builder, name, **values):
    return rasterise(in_square(builder.templates.part(name, **values))).astype(int)


def are_same(one, other):
    return np.abs(one - other).mean() < 1


@pytest.mark.parametrize(
    ("kind", "name", "emblem"),
    [
        ("hiding", "Laundry Basket", "basket"),
        ("hiding", "Garden Shed", "shed"),
        ("hiding", "Toy Box", "chest"),
        ("hiding", "Box of Toys", "box"),
        ("hiding", "Behind the Sofa", "sofa"),
        ("hiding", "Under the Stairs", "stairs"),
        ("hiding", "Cupboard under the Stairs", "wardrobe"),
        ("hiding", "BOOKSHELVES", "bookcase"),
        ("hiding", "Rose Bushes", "bush"),
        ("witness", "The Cat", "cat"),
        ("witness", "Rex the Dog", "dog"),
        ("witness", "Grandma", "yarn"),
        ("witness", "Grandma\u2019s Puppies", "dog"),
        ("witness", "Coach Sam", "whistle"),
        ("witness", "Mr. Bell the Caretaker", "broom"),
        ("witness", "The Magician", "top-hat"),
        ("witness", "The Fox", "fox"),
        ("witness", "Uncle Jo", "guitar"),
        ("trait", "Odd socks", "socks"),
        ("trait", "Face paint", "face-paint"),
    ],
)
def test_a_name_suggests_its_emblem(kind, name, emblem):
    assert emblem_for(name, kind, ()) == emblem


@pytest.mark.parametrize(
    "name", ["Mrs. Patel", "Mrs. Fox", "Sam Fox", "Kitty", "Mr Cook", "Оля", "?"]
)
def test_a_persons_name_gets_a_plain_shape(name):
    assert emblem_for(name, "witness", ()) in catalogue().neutral


def test_no_emblem_is_given_twice_and_no_face_unasked():
    chance, taken = random.Random(1), []
    for _ in range(len(catalogue().emblems) - len(catalogue().animals)):
        name = chance.choice(["Grandma", "Laundry Basket", "Zed", "Odd socks"])
        taken.append(emblem_for(name, chance.choice(["witness", "hiding", "trait"]), taken))
    assert len(set(taken)) == len(taken) and not set(taken) & set(catalogue().animals)
    with pytest.raises(ValueError, match="no emblem is left"):
        emblem_for("Zed", "trait", taken)


def test_the_list_the_art_the_words_and_the_manual_agree():
    emblems = sorted(catalogue().emblems)
    for folder in ("emblems", "emblems/signs"):
        assert sorted(path.stem for path in (ART / folder).glob("*.svg")) == emblems
    for words in catalogue().languages.values():
        assert {*words.witness, *words.hiding, *words.trait, *words.anything} == set(emblems)
    page = (ROOT / "docs" / "emblems.md").read_text("utf-8")
    table = page.split("## Emblems")[1].split("## ")[0].split("|---|")[-1]
    assert sorted(re.findall(r"`(.+?)`", table)) == emblems


@pytest.mark.slow
def test_every_sign_is_read_among_all_the_others_and_the_numbers(tmp_path):
    builder = builder_for(tmp_path)
    names = [f"emblems/signs/{emblem}" for emblem in catalogue().emblems]
    names += [f"hiding-icons/{id}" for id in builder.game.hiding_places]
    signs = {name: builder.templates.part(name) for name in names}
    symbols = Symbols([*numerals(builder.templates.fonts, range(1, 41)), *signs.items()])
    for name, sign in signs.items():
        printed = Drawing(10, 10, (Group((sign,), fit_into(sign, Box(1.73, 1.66, 6.6, 6.6))),))
        seen = ink(rasterise(printed))
        assert symbols.read(seen, name) == name
        assert seen[15:85, 15:85].sum() == seen.sum(), f"{name} is over 7 mm"
    squares = {name: rasterise(in_square(sign)) for name, sign in signs.items()}
    assert [name for name, pixels in squares.items() if flaw_of(pixels)] == []
    shapes = {name: shape_of(pixels) for name, pixels in squares.items()}
    assert [(a, b) for a, b in combinations(shapes, 2) if shapes[a] @ shapes[b] > 0.8] == []


@pytest.mark.slow
def test_every_picture_is_drawn_and_each_hideout_has_somebody_in_it(tmp_path):
    builder = builder_for(tmp_path)
    for emblem in catalogue().emblems:
        empty = look(builder, f"emblems/{emblem}")
        assert (empty.min(axis=2) < 200).mean() > 0.1, emblem
        is_taken = (look(builder, f"emblems/{emblem}", peeking=True) != empty).any()
        assert is_taken == (emblem in catalogue().hideouts), emblem
    assert not builder.faults.problems


@pytest.mark.slow
@pytest.mark.parametrize("inked", ["color", "low", "mono"])
def test_keyhole_signs_are_told_apart_in_every_ink(tmp_path, inked):
    words = {"has": "Yes.", "lacks": "No."}
    traits = dict.fromkeys(("puppy", "butterfly", "camera"), words)
    traits |= {id: words | {"emblem": id} for id in ("anchor", "envelope", "chef-hat")}
    builder = builder_for(tmp_path, inked, traits=traits)
    signs = {
        (id, has): builder.templates.part("signs/trait", trait=id, has=has)
        for id in builder.game.traits
        for has in (True, False)
    }
    reader = Messages({key: deepened(rasterise(sign)) for key, sign in signs.items()})
    for key, sign in signs.items():
        printed = Drawing(13, 13, (Group((sign,), fit_into(sign, Box(1.13, 0.97, 11, 11))),))
        assert reader.read(deepened(rasterise(printed))) == key


def test_an_emblem_replaces_bundled_art_without_a_warning(tmp_path):
    plain = builder_for(tmp_path)
    mine = builder_for(
        tmp_path,
        witnesses={"chip": {"emblem": "Top Hat", "building": "kitchen"}},
        wise={"emblem": "owl"},
        hiding_places={"clown": {"emblem": "sofa"}},
        traits={"hat": {"emblem": "crown"}},
    )
    for name in ("witnesses/chip", "buildings/chip", "witnesses/wise", "trait-icons/hat"):
        assert not are_same(look(mine, name), look(plain, name)), name
    assert are_same(look(mine, "witnesses/jackie"), look(plain, "witnesses/jackie"))
    assert are_same(look(mine, "hiding/clown"), look(mine, "emblems/sofa", peeking=True))
    assert are_same(look(mine, "hiding-icons/clown"), look(mine, "emblems/signs/sofa"))
    sign = look(mine, "frames/emblem", who="chip", colour="ink")
    assert are_same(sign, look(mine, "emblems/signs/top-hat"))
    assert mine.warnings == []


def test_an_emblem_gives_way_to_the_games_own_file_but_not_to_an_unchanged_copy(tmp_path):
    write(tmp_path / "art/hiding-icons/clown.svg", (ART / "hiding-icons/clown.svg").read_text())
    write(tmp_path / "art/hiding-icons/mascot.svg", SQUARE.format('<rect width="10" height="10"/>'))
    places = {"clown": {"emblem": "sofa"}, "mascot": {"emblem": "bed"}}
    builder = builder_for(tmp_path, hiding_places=places)
    assert are_same(look(builder, "hiding-icons/clown"), look(builder, "emblems/signs/sofa"))
    assert look(builder, "hiding-icons/mascot").max() < 100


def test_a_thing_with_no_art_and_no_emblem_gets_a_free_one_and_a_warning(tmp_path):
    places = {"clown": {"emblem": "basket"}, "wash": {"name": "Laundry Basket"}}
    builder = builder_for(tmp_path, hiding_places=places)
    machine = look(builder, "emblems/signs/washing-machine")
    assert are_same(look(builder, "hiding-icons/wash"), machine)
    (warning,) = builder.warnings
    assert "art/hiding-icons/wash.svg" in warning and "washing-machine for Laundry" in warning


def test_a_game_can_add_the_words_of_its_language(tmp_path):
    words = "neutral: [key]\nlanguages: {fr: {head: first, hiding: {sofa: [canapé], cat: [chat]}}}"
    write(tmp_path / "emblems.yaml", words)
    builder = builder_for(tmp_path, hiding_places={"a": {"name": "Canape du chat"}})
    assert are_same(look(builder, "hiding-icons/a"), look(builder, "emblems/signs/sofa"))


def test_a_photo_is_shown_on_the_token_and_borrows_a_sign(tmp_path):
    Image.new("RGB", (600, 600), "#ff00ff").save(tmp_path / "ours.png")
    builder = builder_for(tmp_path, hiding_places={"a": {"name": "Shed", "emblem": "ours.png"}})
    assert tuple(look(builder, "hiding/a")[25, 25]) == (255, 0, 255)
    assert are_same(look(builder, "hiding-icons/a"), look(builder, "emblems/signs/shed"))
    assert builder.warnings == []


@pytest.mark.slow
def test_bad_emblems_are_refused_together_at_their_lines(tmp_path):
    game = write(
        tmp_path / "mine.yaml",
        "format: 1\nextends: junior-detective\n"
        "wise: {emblem: owll}\n"
        "spy: {emblem: kitten}\n"
        "traits: {hat: {emblem: gone.png}}\n"
        "hiding-places:\n  clown: {emblem: bed}\n  mascot: {emblem: bed}\n",
    )
    said = refused("build", game, "--only", "notepad", "--out", tmp_path / "out")
    assert re.search(r"mine.yaml:3:\d+: there is no emblem 'owll'; did you mean 'owl'", said)
    assert re.search(r"mine.yaml:4:\d+: there is no emblem 'kitten'; did you mean 'cat'", said)
    assert re.search(r"mine.yaml:5:\d+: there is no picture gone.png", said)
    assert re.search(r"mine.yaml:[78]:\d+: .* has the same emblem as", said)
    assert not list(tmp_path.rglob("*.pdf"))


@pytest.mark.parametrize(
    ("file", "text", "doubt"),
    [
        ("hiding-icons/clown", PALE, "too faint"),
        ("trait-icons/hat", PALE, "too faint"),
        (
            "hiding-icons/clown",
            SQUARE.format('<path d="M0 5 H10" stroke="ink" stroke-width="0.1"/>'),
            "too faint",
        ),
        ("hiding-icons/clown", SQUARE.format('<circle r="4" fill="white"/>'), "blank"),
        ("hiding-icons/clown", SQUARE.format('<rect width="10" height="10"/>'), "dark square"),
        (
            "hiding-icons/clown",
            SQUARE.format("{{ art('hiding-icons/mascot', colour='purple-130') }}"),
            "too like",
        ),
        ("trait-icons/hat", SQUARE.format("{{ art('trait-icons/scarf', 0, 0, 10) }}"), "too like"),
        ("hiding-icons/clown", SQUARE.format('<path d="M5 0 L10 10 H0 Z"/>'), None),
    ],
)
def test_a_poor_icon_is_named_by_its_file(tmp_path, file, text, doubt):
    path = write(tmp_path / f"art/{file}.svg", text)
    builder = builder_for(tmp_path)
    warn_of_poor_icons(builder.game, builder)
    found = [each.startswith(str(path)) and doubt in each for each in builder.warnings]
    assert found == ([True] if doubt else [])


@pytest.mark.slow
def test_a_proof_blames_a_pale_icon_and_not_the_solve_card(tmp_path):
    path = write(tmp_path / "art/hiding-icons/clown.svg", PALE)
    game = extending(tmp_path, "junior-detective", {})
    assert pnp("build", game, "--cases", 1, "--out", tmp_path / "out").exit_code == 0
    proof = proved(tmp_path / "out" / "mine-cases-1", "--game", game)
    assert proof.status == 1 and f"{path}:1:1: this icon, for 'Clown', is too faint" in proof.said
    assert "the Solve card does not show" not in proof.said
