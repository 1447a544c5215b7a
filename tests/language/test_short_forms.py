"""Junior Detective's quick kit, puzzle book and hunt, in another language."""

import re
from random import Random

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po

from pnp.bundle import COMMON
from pnp.pipeline.languages import catalogue_in, codes_in
from pnp.pipeline.loading import LoadedGame
from pnp.settings.printer import Settings
from pnp.systems.junior_detective.hunt.passwords import WRONG_LETTERS, Password, password
from pnp.systems.junior_detective.puzzles.accomplice import about_the_accomplice
from tests.support.commands import built, proved, refused
from tests.support.games import bundled

GAME = "junior-detective"
FOLDER = COMMON.parent / GAME
pytestmark = pytest.mark.slow


def english(prose, key):
    with LoadedGame(GAME).builder(Settings()) as builder:
        return builder.templates.prose.read(prose)[key].text


def italian(folder, prose, **texts):
    """`prose` goes by context. Each of `texts` is a context, its English and its Italian."""
    po = Catalog("it", fuzzy=False)
    for context, said in prose.items():
        po.add(english(*context.split(".")), said, context=context)
    for context, written, said in texts.values():
        po.add(written, said, context=context)
    with (folder / "it.po").open("wb") as file:
        write_po(file, po)
    return folder / "it.po"


def text_of(kit, file):
    return " ".join(kit.all_text(file).split())


def test_a_hunt_spells_the_translators_password(tmp_path):
    po = italian(tmp_path, {"hunt.passwords": "più, Zucchero, ombrellino, giraffa, tv"})
    kit = built(GAME, tmp_path, "--as", "hunt", "--language", po, warned=True)
    disguised = re.search(r"letters of (\w{16})", text_of(kit, "00-start-here.pdf"))[1]
    assert disguised[1::2] == "ZUCCHERO"
    assert proved(kit.folder).status == 0


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("gatto, ombrellino, zebra, pulcini", "no password has 8 letters; add one"),
        ("zucchero, re", "use 7 different letters, and the posters need 13"),
        ("zucchero, ombrel-lino", "'OMBREL-LINO' is not all letters"),
    ],
)
def test_a_wrong_list_of_passwords_is_located(tmp_path, words, fault):
    po = italian(tmp_path, {"hunt.passwords": words})
    said = refused("build", GAME, "--as", "hunt", "--language", po, "--out", tmp_path / "out")
    assert re.search(rf"it\.po:\d+.*{fault}", said)
    assert not list(tmp_path.glob("out/*/*.pdf"))


@pytest.mark.parametrize("code", codes_in([FOLDER]))
def test_each_bundled_language_has_a_password_for_any_number_of_posters(code):
    with LoadedGame(GAME).builder(Settings()) as builder:
        prose = builder.templates.prose
        builder.templates.prose = type(prose)([FOLDER], catalogue_in([FOLDER], code, FOLDER), {})
        for posters in range(2, 13):
            assert len(password(builder, posters, 0).word) == posters


def test_no_letter_of_a_long_alphabet_is_only_ever_right():
    secret, seen = Password("AB", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), set()
    for seed in Random(1).sample(range(999), 20):
        wrong = {secret.letter(1, which, str(seed)) for which in range(1, WRONG_LETTERS + 1)}
        assert len(wrong) == WRONG_LETTERS
        seen |= wrong
    assert seen == set(secret.alphabet) - {"A"}


def test_a_masked_witness_speaks_of_the_accomplice(tmp_path):
    traits = {
        f"{id}-{key}": (f"trait.{key}", trait[key], f"Il ladro {verb} {id}.")
        for id, trait in bundled(GAME)["traits"].items()
        for key, verb in (("has", "aveva"), ("lacks", "non aveva"))
    }
    prose = {
        "puzzles.culprit-to-accomplice": "ladro = socio; il ladro = lo sgherro",
        "puzzles.cross-off": "Cancella {names}.",
    }
    options = "--as", "puzzles", "--cases", 111, "--language", italian(tmp_path, prose, **traits)
    kit = built(f"{GAME}-2", tmp_path, *options, warned=True)
    text = text_of(kit, "puzzles.pdf")
    assert "Lo sgherro" in text and "Il ladro" in text and "socio" not in text
    assert re.search(r"Cancella \w+ e \w+\.", text)
    assert proved(kit.folder).status == 0


def test_a_noun_keeps_its_capital_and_a_longer_word_is_left_alone():
    swaps = {"der täter": "der Komplize", "täter": "Komplize"}
    said = about_the_accomplice("Der Täter lief, als der Täter die Täterin sah.", swaps)
    assert said == "Der Komplize lief, als der Komplize die Täterin sah."


def test_a_swap_without_its_other_half_is_located(tmp_path):
    po = italian(tmp_path, {"puzzles.culprit-to-accomplice": "il complice"})
    options = "--as", "puzzles", "--cases", 111, "--language", po, "--out", tmp_path / "out"
    assert re.search(r"it\.po:\d+.*with ; between pairs", refused("build", f"{GAME}-2", *options))


def test_the_quick_kits_own_board_is_translated(tmp_path):
    hq = "headquarters.name", "Treehouse HQ", "La Base | su: sulla Base"
    po = italian(tmp_path, {"quick.gates": "Si parte {hq:su}."}, hq=hq)
    kit = built(GAME, tmp_path, "--as", "quick", "--cases", 1, "--language", po, warned=True)
    text = text_of(kit, "quick-kit.pdf")
    assert "Treehouse HQ" not in text and "Si parte sulla Base." in text
    assert "La Base" in kit.page_text("quick-kit.pdf", 3)
