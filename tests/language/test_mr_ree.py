"""Mr. Ree! in another language: its clues' grammar, its editions and its tales."""

import pytest
import yaml
from babel.messages import Catalog
from babel.messages.pofile import write_po

from pnp.definition.source_reader import read_source
from pnp.language.game_texts import translated
from pnp.pipeline.languages import catalogue_of, phrases_of
from pnp.systems.mr_ree.inquiries.judge import Finding
from pnp.systems.mr_ree.inquiries.links import Kind, Link, Thing
from pnp.systems.mr_ree.inquiries.words import Words
from pnp.systems.mr_ree.inquiries.working import Working
from pnp.systems.mr_ree.model import load
from tests.support.commands import pnp
from tests.support.games import ROOT, extending, write

# By the start of the English, or by the context
GERMAN = {
    "Aunt Cora": "Tante Cora",
    "Hatchet": "Beil | acc: das Beil",
    "Knife": "Messer | acc: das Messer",
    "Revolver": "Revolver | the: der Revolver | acc: den Revolver",
    "Living Room": "Salon | at: im Salon",
    "Dining Room": "Esszimmer | at: im Esszimmer",
    "A Pot of Tea": "Eine Kanne Tee | bare: Tee | acc: den Tee",
    "Artist George": "Maler George",
    "words.inquiry-in": "{name:at|in *}",
    "words.inquiry-the-weapon": "{weapon:the}",
    "words.inquiry-yes-place": (
        "{who} war {place} | sub: {who} {place} war | inv: war {who} {place}"
    ),
    "words.inquiry-yes-weapon": "{who} hatte {weapon:acc} | sub: {who} {weapon:acc} hatte",
    "words.inquiry-my-yes-weapon": "ich hatte {weapon:acc}",
    "words.inquiry-if": "wenn {first:sub}, dann {second:inv}",
    "words.inquiry-shared-one-of-two": "{first} oder {second:rest}, aber nicht beides",
    "words.inquiry-list": "{first}, {second} | sub: {first:sub}, {second:sub}",
    "words.inquiry-and": "{first} und {second} | sub: {first:sub} und {second:sub}",
    "words.inquiry-step-known": "Wir wissen, dass {cells:sub}.",
    "inquiries.quoted": "»{words}«",
    "any-cast.story": "Draußen wartet {detective}.",
    "any-cast.she": "sie",
    "Aunt Cora is very rich": "Tante Cora ist reich. Cora weiß das, und Mr. Ree auch.",
}
ANNE = "format: 1\nextends: mr-ree\ncharacters:\n  beatrice: {name: Anne}\n"


def catalogue(folder, said=GERMAN):
    source, po = read_source("mr-ree"), Catalog("de", fuzzy=False)
    for phrase in phrases_of(load(source), source):
        if text := said.get(phrase.context) or said.get(phrase.text.partition(",")[0]):
            po.add(phrase.text, text, context=phrase.context)
    with (folder / "de.po").open("wb") as file:
        write_po(file, po)
    return folder / "de.po"


@pytest.fixture(scope="module")
def german(tmp_path_factory):
    return catalogue(tmp_path_factory.mktemp("german"))


def in_german(game, german):
    source = read_source(str(game))
    loaded = load(source)
    return translated(loaded, catalogue_of(loaded, source, str(german)))


def test_a_clause_changes_its_word_order_inside_another(german):
    game = in_german("mr-ree", german)
    words, cases = Words(game), {case.number: case for case in game.cases}
    said = "Wenn Maler George im Esszimmer war, dann war der Revolver im Salon."
    assert words.sentence(cases[11].facts[1]) == said
    assert words.sentence(cases[2].spoken["cora"], "cora") == "Ich hatte das Messer."
    assert words.sentence(cases[14].facts[2]).endswith(
        " hatte den Revolver oder hatte das Beil, aber nicht beides."
    )
    cora = Thing(Kind.SUSPECT, "cora")
    links = (Link(cora, Thing(Kind.WEAPON, each)) for each in ("knife", "hatchet", "revolver"))
    assert words.say("step-known", cells=words.listed(map(words.clause, links))) == (
        "Wir wissen, dass Tante Cora das Messer hatte, Tante Cora das Beil hatte "
        "und Tante Cora den Revolver hatte."
    )
    assert words.name(Thing(Kind.REFRESHMENT, "tea")) == "Tee"


@pytest.mark.slow
def test_no_step_names_a_cell_twice():
    game = load(read_source("mr-ree"))
    steps = " ".join(Working(game, Words(game), Finding(game.cases[-1])).paragraphs)
    cell = "whoever ordered the Bedtime Cocoa was in the Rose Garden"
    assert cell in steps
    assert f"{cell} and {cell}" not in steps


def test_an_edition_gets_translated_stories_with_its_own_names(tmp_path, german):
    cast = {"cora": {"name": "Lady Grey"}, "ree": {"name": "Miss Vane"}}
    edition = extending(tmp_path, "mr-ree", {"characters": cast, "words": {"detective-he": "she"}})
    game = in_german(edition, german)
    assert game.story == "Lady Grey ist reich. Lady Grey weiß das, und Miss Vane auch."
    assert game.names["he"] == "sie"


def test_a_new_name_with_no_translation_is_warned_of_at_its_line(tmp_path):
    edition = write(tmp_path / "ours.yaml", ANNE)
    result = pnp("build", edition, "--language", "fr", "--only", "notepad", "--out", tmp_path)
    assert f"into 'fr' will print as written, starting at {edition}:4:" in result.stderr


def test_an_edition_with_its_own_cast_gets_the_story_for_any_cast(german):
    game = in_german(ROOT / "tests/systems/mr_ree/train.yaml", german)
    assert game.story == f"Draußen wartet {game.characters[game.detective].name}."


def test_an_emblem_goes_by_the_name_as_written(german):
    def pictures(game):
        return [each.picture for kind in game.emblems.values() for each in kind.values()]

    assert pictures(in_german("mr-ree", german)) == pictures(load(read_source("mr-ree")))


def test_a_copy_with_no_words_for_inquiries_gets_translated_ones(tmp_path, german):
    copy = yaml.safe_load((ROOT / "templates/mr-ree/game.yaml").read_text("utf-8"))
    copy["words"] = {k: v for k, v in copy["words"].items() if not k.startswith("inquiry-")}
    game = in_german(write(tmp_path / "game.yaml", yaml.safe_dump(copy, sort_keys=False)), german)
    assert Words(game).sentence(game.cases[1].spoken["cora"]) == "Tante Cora hatte das Messer."


@pytest.mark.slow
def test_a_translated_book_is_solved_from_the_paper(tmp_path):
    """A name of two lines with an accented capital reaches into the next one's row."""
    long = {"Assorted Ices": "Ägyptisches Öleisgebäck", "Artist George": "Ölkünstler Georgius"}
    options = "--as", "puzzles", "--cases", "20", "--language", catalogue(tmp_path, GERMAN | long)
    done = pnp("build", "mr-ree", *options, "--out", tmp_path)
    assert done.exit_code == 0, done.output
    proved = pnp("proof", next(tmp_path.glob("*/kit.json")).parent)
    assert (proved.exit_code, "1 of 1 inquiries solved" in proved.output) == (0, True)


def generated(tmp_path, game, language):
    out = tmp_path / "more.yaml"
    options = "--count", "2", "--difficulty", "beginner", "--seed", "1", "--language", language
    done = pnp("generate", game, *options, "--out", out)
    return done, yaml.safe_load(out.read_text("utf-8")) if out.exists() else None


def own_game(tmp_path, code):
    """It has a catalogue, which is what makes a language known."""
    header = f'msgid ""\nmsgstr "Language: {code}\\n"\n\n'
    entry = 'msgctxt "words.gate"\nmsgid "The Gate"\nmsgstr "Tor"\n'
    write(tmp_path / f"languages/{code}.po", header + entry)
    return extending(tmp_path, "mr-ree", {})


@pytest.mark.parametrize("code", ["de", "es", "fr"])
def test_new_inquiries_take_the_tales_of_their_language(tmp_path, code):
    done, pack = generated(tmp_path, own_game(tmp_path, code), code)
    tales = ROOT / f"templates/mr-ree/languages/{code}/tales.yaml"
    occasions = yaml.safe_load(tales.read_text("utf-8"))["occasions"]
    titles = {each["story"]: each["titles"] for each in occasions}
    assert (pack["language"], "no tales" in done.output) == (code, False)
    assert all(case["title"] in titles[case["story"]] for case in pack["cases"])
    assert all("{victim" in story for story in titles)


def test_a_language_with_no_tales_gets_english_ones_and_a_warning(tmp_path):
    done, pack = generated(tmp_path, own_game(tmp_path, "it"), "it")
    assert "there are no tales in 'it'" in done.output
    assert all(case["title"].startswith("The ") for case in pack["cases"])


def test_a_title_with_a_mood_needs_moods(tmp_path):
    write(tmp_path / "tales.yaml", 'occasions: [{titles: ["The {mood} End"], story: Alas.}]\n')
    done, pack = generated(tmp_path, extending(tmp_path, "mr-ree", {}), "en")
    assert (pack, "there are no 'moods'" in done.output) == (None, True)
