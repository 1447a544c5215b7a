"""pnp translate and --language, on a small game with a page of its own."""

import json
import re

import pytest
from babel.messages.pofile import read_po, write_po
from hypothesis import given
from hypothesis import strategies as st

import pnp as library
from pnp.language.phrases import Translated, fill
from tests.support.commands import built, pnp, refused
from tests.support.games import write

GAME = """\
format: 1
system: cards
title: Snap
words:
  cat: The Cat
decks:
  animals:
    cards: [{title: One}]
"""
PROSE = """\
# The only page
## Counting
# Under the picture
mice: {one: "{count} mouse", other: "{count} mice"}
gift: A gift for <b>{who:mid}</b>
story: Once upon a time
"""
PAGE = """\
{% import 'prose/own' as t %}
<svg viewBox="0 0 63 88"><textbox x="4" y="4" width="55" height="80" font-size="10pt">
{% for count in (1, 2, 5, 22, 1.5) %}<p>{{ t.mice(count=count) }}</p>{% endfor %}
<p>{{ t.gift(who=game.words.cat) }}</p><p>{{ t.story }}</p><p>{{ ['a', 'b', 'c'] | listed }}</p>
</textbox></svg>
"""


@pytest.fixture
def game(tmp_path):
    write(tmp_path / "snap/prose/own.yaml", PROSE)
    write(tmp_path / "snap/pieces/own.svg", PAGE)
    write(tmp_path / "snap/game.yaml", GAME + "    template: own\n")
    return tmp_path / "snap"


def opened(path):
    with path.open("rb") as file:
        return read_po(file)


def translation(game, code, said):
    path = game.parent / f"{code}.po"
    assert pnp("translate", game, "--language", code, "--out", path).exit_code == 0
    po = opened(path)
    for message in po:
        message.string = said.get(message.context, message.string)
    with path.open("wb") as file:
        write_po(file, po)
    return path


def card(game, language, warned=True):
    options = ["--only", "animals", "--language", language]
    kit = built(game, game.parent / "out", *options, warned=warned)
    return kit, " ".join(kit.text(*kit.faces("animals").values()).split())


def line_of(path, text):
    return path.read_text("utf-8").partition(text)[0].count("\n") + 1


def test_english_needs_no_catalogue(game):
    kit, text = card(game, "en", warned=False)
    assert kit.folder.name == "snap-only-animals"
    assert text.startswith("1 mouse 2 mice 5 mice 22 mice 1.5 mice A gift for the Cat Once")
    assert text.endswith("a, b and c")


def test_a_file_gives_plurals_and_forms_and_falls_back_phrase_by_phrase(game):
    said = {
        "own.mice": ("{count} mysz", "{count} myszy", "{count} myszek"),
        "own.gift": "Prezent dla <b>{who:gen}</b>",
        "words.cat": "Kot | gen: Kota",
    }
    kit, text = card(game, translation(game, "pl", said))
    assert text == (
        "1 mysz 2 myszy 5 myszek 22 myszy 1,5 myszy Prezent dla Kota Once upon a time a, b i c"
    )
    assert kit.folder.name == "snap-pl-only-animals"
    record = json.loads((kit.folder / "kit.json").read_text())
    assert (record["language"], record["edition"]) == ("pl", library.load(game).edition)


def test_the_file_gives_context_and_the_command_says_what_is_left(game):
    path = game.parent / "de.po"
    result = pnp("translate", game, "--language", "DE", "--out", path)
    assert "Still English: " in result.stdout and "own.story: Once upon a time" in result.stdout
    mice = opened(path).get("{count} mouse", "own.mice")
    assert mice.auto_comments == ["The only page", "Counting", "Under the picture"]
    assert mice.locations == [("prose/own.yaml", 4)]
    assert opened(path).get("cut", "words.cut").string not in ("", "cut")  # bundled already
    assert str(game.parent) not in path.read_text("utf-8")


def test_an_update_loses_nothing_and_brings_back_what_is_needed_again(game):
    path = translation(game, "it", {"own.story": "C'era una volta"})
    credited = path.read_text("utf-8").replace("FULL NAME <EMAIL@ADDRESS>", "The Club")
    path.write_text(credited.replace('msgctxt "own.story"', '# ask\nmsgctxt "own.story"'), "utf-8")
    write(game / "prose/own.yaml", PROSE.replace("Once upon a time", "Long ago"))
    assert pnp("translate", game, "--out", path).exit_code == 0
    assert opened(path).get("Long ago", "own.story").string == ""
    assert '#~ msgstr "C\'era una volta"' in path.read_text("utf-8")
    write(game / "prose/own.yaml", PROSE)
    pnp("translate", game, "--out", path)
    story, once = opened(path).get("Once upon a time", "own.story"), path.read_bytes()
    assert (story.string, story.user_comments) == ("C'era una volta", ["ask"])
    assert opened(path).last_translator == "The Club"
    pnp("translate", game, "--out", path)
    assert path.read_bytes() == once


def test_translate_leaves_any_other_file_alone(game):
    path = translation(game, "it", {})
    before = path.read_bytes()
    assert "this file is for 'it'" in refused("translate", game, "--language", "fr", "--out", path)
    assert "ends in .po" in refused("translate", game, "--language", "it", "--out", game / "a.yaml")
    notes = write(game / "notes.po", "My notes\n")
    assert f"{notes}:1:1: " in refused("translate", game, "--language", "it", "--out", notes)
    assert (path.read_bytes(), notes.read_text()) == (before, "My notes\n")


def test_a_games_own_catalogue_is_found_by_its_code_and_a_fuzzy_phrase_is_not_used(game):
    path = translation(game, "it", {"own.story": "Tanto tempo fa", "words.cat": "Il Gatto"})
    text = path.read_text("utf-8").replace('msgctxt "words.cat"', '#, fuzzy\nmsgctxt "words.cat"')
    write(game / "languages/it.po", text)
    kit, text = card(game, "it_CH")
    assert "the Cat Tanto tempo fa" in text and kit.folder.name.startswith("snap-it-CH")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(game, encoding):
    path = translation(game, "it", {"own.story": "Perché è così"})
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding, "replace"))
    assert "Perché è così" in card(game, path)[1]


def test_a_translation_stays_text(game):
    typed = "{{ 7 * 7 }} <svg/> &amp; <p>"
    said = {"own.story": typed, "words.cat": "<i>x"}
    assert f"A gift for <i>x {typed}" in card(game, translation(game, "it", said))[1]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ('"Per <b>{chi}</b>"', "there is no slot {chi}"),
        ('"Per te"', "has lost the slot {who}"),
        ('"Per <b>{who}"', "<b> is not closed"),
        ('"Per {who}\\a"', "U+0007 cannot be printed"),
        (f'"{{who}} {"lungo " * 800}"', "does not fit its box"),
        ('"Per {who}', "straight quotes"),
        ('"Per "{who}""', "straight quotes"),
        ("“Per {who}”", "straight quotes"),
        ('"{who}"\nmsgctxt "own.gift"\nmsgid "A gift for <b>{who:mid}</b>"\nmsgstr "x"', "twice"),
    ],
    ids=range(9),
)
def test_a_bad_translation_is_refused_at_its_entry(game, typed, cause):
    path = translation(game, "it", {"own.gift": "HERE"})
    line = line_of(path, '"HERE"')
    path.write_text(path.read_text("utf-8").replace('"HERE"', typed), "utf-8")
    said = refused("build", game, "--only", "animals", "--language", path, "--out", game / "out")
    at = re.search(rf"{re.escape(str(path))}:(\d+):1: .*{re.escape(cause)}", said)
    assert at and abs(int(at[1]) - line) <= 2, said
    assert not (game / "out").exists()


@pytest.mark.parametrize(
    ("language", "cause"),
    [
        ("it", "no translation into 'it'; use en, de, es or fr, or start one"),
        ("xx", "there is no language 'xx'"),
        ("german", "neither a file nor a language's code; name a .po file, or use en, de"),
    ],
)
def test_an_unknown_language_is_refused(game, language, cause):
    assert cause in refused("build", game, "--language", language, "--out", game / "out")


def test_a_games_own_prose_changes_only_its_phrases(game):
    write(game / "near/game.yaml", "format: 1\nextends: ..\n")
    write(game / "near/prose/own.yaml", "story: Last week\n")
    assert "22 mice 1.5 mice A gift for the Cat Last week" in card(game / "near", "en", False)[1]
    slip = write(game / "near/prose/own.yaml", "storey: Last week\n")
    said = refused("build", game / "near", "--out", game / "out")
    assert f"{slip}:1:1: unknown phrase 'storey'; did you mean 'story'?" in said


def test_long_words_hyphenate_but_file_names_do_not(game):
    story = "Ein Donaudampfschifffahrtsgesellschaftskapitänsantrag in Bedienungsanleitung.pdf"
    _, text = card(game, translation(game, "de", {"own.story": story}))
    assert re.search(r"Donau\w+[-\x02\ufffe] ?\w+antrag", text), text
    assert "Bedienungsanleitung.pdf" in text


@given(st.text(), st.text())
def test_a_name_fills_its_slot_whatever_it_holds(name, dative):
    assert fill("<{who}>", who=name) == f"<{name}>"
    assert fill("{who:dat|zu *}", who=name) == f"zu {name}"
    assert fill("{who:dat|zu *}", who=Translated.of("", name, {"dat": dative})) == dative
