"""Junior Detective's box in another language, from small .po files."""

import json

import numpy as np
import pytest

from pnp.language.phrases import common_words
from tests.support.commands import built, pnp, proved, refused
from tests.support.games import bundled, extending, small_pack, write

BOX = bundled("junior-detective")
HAT, NO_HAT, GLASSES = (
    ("trait.has", "The culprit wore a hat."),
    ("trait.lacks", "The culprit wore no hat."),
    ("trait.has", "The culprit wore glasses."),
)
POP = "I heard a POP!"
CLOSED = [55, 43, 86, 52, 91, 29, 94]


def word(key):
    return f"words.{key}", (common_words() | BOX["words"])[key]


def po(folder, said, code="nl"):
    """In a language that is not bundled, so that the rest stays English."""
    lines = ['msgid ""', f'msgstr "Language: {code}\\nContent-Type: text/plain; charset=UTF-8\\n"']
    for (context, text), translation in said.items():
        quoted = (json.dumps(each, ensure_ascii=False) for each in (context, text, translation))
        lines.append("\nmsgctxt {}\nmsgid {}\nmsgstr {}".format(*quoted))
    return write(folder / f"{code}.po", "\n".join(lines) + "\n")


def kit(game, folder, said, *options):
    return built(game, folder / "out", "--language", po(folder, said), *options, warned=True)


def front(paper, component, id):
    return paper.text(paper.faces(component)[id])


GERMAN = {
    HAT: "Der Täter trug einen Hut. | if: der Täter einen Hut trug",
    NO_HAT: "Der Täter trug keinen Hut.",
    GLASSES: "Der Täter trug eine große Brille.",
    word("clue-subject"): "der Täter",
    word("clue-either"): "{first} oder {second} oder beides",
    word("clue-if"): "wenn {first:if|gilt: *}, dann {second:then|gilt: *}",
    word("clue-is-not"): "es war nicht {name} | then: war es nicht {name}",
    ("clue.says", POP): "Ich hörte einen Knall!",
}
SPANISH = {
    HAT: "¡Quien lo hizo llevaba sombrero!",
    GLASSES: "Llevaba gafas Fulano. | mid: Fulano llevaba gafas",
    word("clue-if"): "¿es cierto que {first}? Entonces {second}",
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("said", "sentences"),
    [
        (
            GERMAN,
            [
                "Wenn der Täter einen Hut trug, dann war es nicht Elsie.",
                "Wenn gilt: der Täter trug eine große Brille, dann gilt: der Täter trug einen Hut.",
                "Der Täter trug einen Hut oder trug keinen Hut oder beides.",
                "Ich hörte einen Knall!",
            ],
        ),
        (
            SPANISH,
            ["¿Es cierto que Fulano llevaba gafas? Entonces quien lo hizo llevaba sombrero."],
        ),
    ],
)
def test_compound_clues_follow_the_grammar_of_the_translation(tmp_path, said, sentences):
    cards = {
        101: {"if": "has hat", "then": {"not": "is Elsie"}},
        102: {"if": "has glasses", "then": "has hat"},
        103: {"any": ["has hat", "lacks hat"]},
        104: {"means": "has balloon", "says": POP},
    }
    game = extending(tmp_path, "junior-detective", {"witnesses": {"chip": {"cards": cards}}})
    options = ["--decoder", "keyhole", "--only", "keyhole-letters"]
    english = built(game, tmp_path / "en", *options, warned=True)
    paper = kit(game, tmp_path, said, *options)
    printed = front(paper, "keyhole-letters", "1")
    assert [each for each in sentences if each not in printed] == [], printed
    assert paper.manifest["edition"] == english.manifest["edition"]


@pytest.mark.parametrize(
    ("said", "named"),
    [
        ({HAT: "Er trug Fuß-Hut.", NO_HAT: "ER TRUG FUSS-HUT!"}, "The culprit wore no hat."),
        ({HAT: "Hut. | if: x", NO_HAT: "Kein Hut. | if: x"}, "The culprit wore no hat."),
        ({("hiding-place.name", "Clown"): "Pizza Boxes"}, "'Clown' and 'Pizza Boxes'"),
        ({("witness.name", "Peppy Roni"): "Mr. Sweeps"}, "Peppy Roni"),
        ({word("clue-is"): "{name}", word("clue-is-not"): "{name}"}, "it was not {name}"),
    ],
)
def test_two_clues_that_read_the_same_are_refused_at_their_line(tmp_path, said, named):
    file = po(tmp_path, said)
    error = refused("build", "junior-detective", "--language", file, "--out", tmp_path / "out")
    assert "read the same" in error and named in error
    line = int(error.split(f"{file}:")[1].split(":")[0])
    assert file.read_text("utf-8").splitlines()[line - 1] == f'msgid "{list(said)[-1][1]}"'
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_names_reach_the_rules_with_their_forms(tmp_path):
    accusation = "<i>“{name}, number {number}, in the {place:bare}!”</i>"
    said = {
        ("spy.name", "The Spy"): "Die Spionin | mid: die Spionin | gen: der Spionin",
        ("hiding-place.name", "School Mascot"): "Maskottchen | in: im Maskottchen",
        ("rules.accusation", accusation): "{name}, Nummer {number}, {place:in|Versteck: *}!",
        ("rules.ours-spy", "{spy} is read {how}, not heat-sensitive ink."): "{spy:Gen}: {how}.",
        HAT: "Der Täter trug einen Hut.",
        NO_HAT: "Der Täter trug keinen Hut.",
    }
    rules = kit("junior-detective", tmp_path, said, "--only", "rulebook").all_text("rulebook.pdf")
    for words in (", im Maskottchen!", "Der Spionin: with a light.", "without die Spionin you"):
        assert words in rules
    assert "She never lies either" in rules and "“no hat” means a hat" in rules


@pytest.mark.slow
def test_a_translated_name_keeps_its_emblem_and_its_building(tmp_path):
    changes = {
        "hiding-places": {"clown": {"name": "Rowing Boat"}},
        "witnesses": {"chip": {"location": "Bakery"}},
    }
    said = {
        ("hiding-place.name", "Rowing Boat"): "Tent",
        ("witness.location", "Bakery"): "Castle",
    }
    game = extending(tmp_path, "junior-detective", changes)
    write(tmp_path / "pieces/die.svg", PICTURES)
    papers = [
        built(game, tmp_path / "en", "--only", "die"),
        kit(game, tmp_path, said, "--only", "die"),
    ]
    assert np.array_equal(*(paper.pixels(paper.faces("die")["1"]) for paper in papers))


PICTURES = """\
<svg viewBox="0 0 {{ width }} {{ height }}">
  {% set thing = dict(kind='hiding', name=game.hiding_places.clown.name, emblem=none, path=[]) %}
  {{ art(share_emblems([thing])[0].picture, 0, 0, 8) }}
  {{ art('places/' ~ game.places([]).chip.building, 9, 0, 8, colour='red') }}
</svg>
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "title"),
    [
        ({}, "The Old Mill is closed!"),
        ({"twist-closed": "No {place} today!"}, "No Old Mill today!"),
    ],
)
def test_a_closed_place_has_one_article(tmp_path, words, title):
    case = {"number": 1, "title": "Shut", "twist": "library-closed", "cards": CLOSED}
    changes = {"wise": {"location": "The Old Mill"}, "words": words, "cases": [case]}
    game = extending(tmp_path, "junior-detective", changes)
    assert title in front(built(game, tmp_path / "out", "--only", "case-file"), "case-file", "1")


@pytest.mark.slow
def test_a_translated_box_proves_and_so_does_a_pack_in_another_language(tmp_path):
    said = GERMAN | {
        ("trait.lacks", "The culprit wore no glasses."): "¡Qué extraño! ¿Ningunas gafas, señor?",
        ("trait.has", "The culprit wore a scarf."): "L\u2019écharpe du coupable était là\u00a0!",
        word("nobody-lies"): "¡Qué alegría! Alle sagen bloß die Wahrheit.",
        ("hiding-place.name", "Library Cart"): "Großer Bücherwagen",
    }
    box = kit("junior-detective", tmp_path, said, "--cases", "1")
    assert "1 of 1 cases solved" in proved(box.folder).said
    evidence = [{"means": {"any": ["has hat", "lacks hat"]}, "says": POP}]
    pack = small_pack(tmp_path, number=1, cards=BOX["cases"][0]["cards"], evidence=evidence)
    italian = po(
        tmp_path, {("clue.says", POP): "Che botto!", word("twist-evidence"): "Prova!"}, "it"
    )
    paper = built(pack, tmp_path / "out", "--language", italian, warned=True)
    assert "Che botto!" in front(paper, "case-file", "1")
    for game in ([], ["--game", pack]):
        result = pnp("proof", paper.folder, "--with", box.folder, *game)
        assert result.exit_code == 0 and "1 of 1 cases solved" in result.stdout, result.output
