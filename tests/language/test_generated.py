"""Generated cases and designed editions, in other languages than English."""

import re
from itertools import islice

import pytest
import yaml

from pnp.bundle import bundled_yaml
from pnp.definition.source_reader import read_file, read_source
from pnp.language.phrases import Phrase, in_form
from pnp.pipeline.casework import desk_of, without_cases
from pnp.pipeline.languages import catalogue_in
from pnp.pipeline.loading import LoadedGame
from pnp.systems.junior_detective.cases.storytelling.phrasing import Phrasing
from pnp.systems.junior_detective.cases.storytelling.screening import screen_for
from pnp.systems.junior_detective.cases.storytelling.stories import tell
from pnp.systems.junior_detective.design.edition import design
from pnp.systems.junior_detective.design.guest_list import flat_guests
from pnp.systems.junior_detective.emblems import catalogue as emblems
from pnp.systems.junior_detective.emblems import emblem_for
from pnp.systems.junior_detective.places import place_for
from pnp.systems.junior_detective.town_files import FOLDER, TOWN, data_in
from tests.language import CODES
from tests.support.commands import pnp
from tests.support.games import extending, write
from tests.systems.junior_detective.design.briefs import brief

ENGLISH_WORDS = re.compile(r"\b(the|and|with|culprit)\b", re.IGNORECASE)
ITALIAN = """msgid ""
msgstr "Language: it\\n"

msgctxt "witness.location"
msgid "Ice Cream Truck"
msgstr "Gelateria | at: in gelateria"
"""


def bundled_catalogue(code):
    return catalogue_in([FOLDER], code, FOLDER)


def generated(game, out, *options, count=1):
    result = pnp("generate", game, "--count", count, "--seed", 1, "--out", out, *options)
    assert result.exit_code == 0, result.stderr
    return yaml.safe_load(out.read_text("utf-8")), result.stderr


def grammar(text):
    return {"people": ["chip"], "plots": {"only": {"titles": ["T"], "text": text}}}


@pytest.mark.slow
@pytest.mark.parametrize("code", CODES)
def test_packs_keep_their_language_and_no_plot_returns(tmp_path, code):
    plots = len(bundled_yaml(FOLDER / "languages" / code / "stories.yaml")["plots"])
    half = min(plots // 2, 8)
    first, said = generated(TOWN, tmp_path / "a.yaml", "--language", code, count=half)
    second, more = generated(tmp_path / "a.yaml", tmp_path / "b.yaml", count=half)
    assert first["language"] == second["language"] == code and "warning" not in said + more
    cases = first["cases"] + second["cases"]
    assert len({case["picture"] for case in cases}) == len(cases)
    assert not ENGLISH_WORDS.search(" ".join(case["story"] + case["ending"] for case in cases))


def test_a_language_without_plots_gets_english_ones_and_a_warning(tmp_path):
    (tmp_path / "it.po").write_text(ITALIAN)
    pack, said = generated(TOWN, tmp_path / "a.yaml", "--language", tmp_path / "it.po")
    assert "there are no plots in 'it'" in said
    assert pack["language"] == "it" and ENGLISH_WORDS.search(pack["cases"][0]["story"])


def test_a_games_own_grammar_for_the_language_comes_first(tmp_path):
    game = extending(tmp_path, TOWN, {"language": "it"})
    (home := game.parent / "languages" / "it").mkdir(parents=True)
    (home.parent / "it.po").write_text(ITALIAN)
    write(game.parent / "stories.yaml", grammar("Any language."))
    write(home / "stories.yaml", grammar("{chip.place}: {chip.at}."))
    pack, said = generated(game, tmp_path / "a.yaml")
    assert pack["cases"][0]["story"] == "Gelateria: in gelateria." and "warning" not in said
    pack, _ = generated(game, tmp_path / "b.yaml", "--language", "en")
    assert (pack["language"], pack["cases"][0]["story"]) == ("en", "Any language.")


GERMAN = {
    "at": {"in der {place}": ["küche"], "im {place}": ["-zimmer", "raum"]},
    "otherwise": "bei „{place}“",
    "articles": ["die"],
    "prepositions": ["unter", "von"],
    "before-owners": {"im": "in"},
}
FRENCH = {"at": {"dans l’{place}": ["entrée"], "à la {place}": ["salle"]}, "articles": ["l’"]}  # noqa: RUF001
FRENCH |= {"head": "first"}


@pytest.mark.parametrize(
    ("words", "location", "phrase"),
    [
        (GERMAN, "Die Küche", "in der Küche"),
        (GERMAN, "Wohnzimmer", "im Wohnzimmer"),
        (GERMAN, "Raum 4", "im Raum 4"),
        (GERMAN, "Zimmer von Mia", "im Zimmer von Mia"),
        (GERMAN, "Mias Zimmer", "in Mias Zimmer"),
        (GERMAN, "Grünes Zimmer", "bei „Grünes Zimmer“"),
        (GERMAN, "Unter der Treppe", "unter der Treppe"),
        (GERMAN, "Mast", "bei „Mast“"),
        (FRENCH, "L'Entrée", "dans l\u2019Entrée"),
        (FRENCH, "Salle de bains", "à la Salle de bains"),
    ],
)
def test_where_a_witness_is(words, location, phrase):
    assert Phrasing.model_validate(words).where(location) == phrase


@pytest.mark.parametrize(
    ("code", "hiding", "hint", "harmless"),
    [
        ("de", "Unter dem Wäschekorb", "Zwei Körbe fehlen.", "Unter dem Dach spukt es."),
        ("es", "Debajo de la cama", "Faltan dos camas.", "Debajo del puente."),
        ("fr", "Sous les rideaux", "Un rideau bouge.", "Sous les ponts."),
    ],
)
def test_no_story_hints_at_a_hiding_place(tmp_path, code, hiding, hint, harmless):
    game = extending(tmp_path, TOWN, {"hiding-places": {"clown": {"name": hiding}}})
    passes = screen_for(LoadedGame(str(game)).game, code)
    assert passes(harmless) and not passes(hint)


@pytest.mark.parametrize("code", CODES)
def test_a_renamed_witness_is_in_every_story(tmp_path, code):
    moved = {"witnesses": {"chip": {"name": "Zorro", "location": "Zanzibar"}}, "language": code}
    loaded = LoadedGame(str(extending(tmp_path, TOWN, moved)))
    for story in islice(tell(loaded.game, loaded.source, 1, [], loaded.catalogue(None)), 12):
        assert "Zorro" in story.text and "Zanzibar" in story.text
        assert not ENGLISH_WORDS.search(story.text + story.ending)


@pytest.mark.parametrize(
    "rows",
    [
        "Name;Vorname;Trägt Brille?\nKoch;Ana;ja\nWolf;Leo;FALSCH",
        "Nombre,Apellido,Gafas\nAna,Paz,Sí\nLeo,Gil,no",
        "Nom;Prénom;Lunettes\nRoy;Ana;oui\nGay;Leo;non",
    ],
)
def test_guest_lists(tmp_path, rows):
    (tmp_path / "list.csv").write_text(rows, "utf-8")
    guests, _ = flat_guests(read_file(write(tmp_path / "b.yaml", brief(suspects="list.csv"))))
    assert guests == [{"name": "Ana", "glasses": "true"}, {"name": "Leo", "glasses": "false"}]


@pytest.mark.parametrize(
    ("code", "room", "building", "thing", "emblem"),
    [
        ("de", "Schulküche", "kitchen", "Hinter den Vorhängen", "curtains"),
        ("es", "Salón de actos", "stage", "Cesto de la ropa", "basket"),
        ("fr", "Cave", "laundry", "La machine à laver", "washing-machine"),
    ],
)
def test_names_find_pictures_only_in_a_game_of_their_language(code, room, building, thing, emblem):
    assert place_for(room, (), code).building == building != place_for(room).building
    assert emblem_for(thing, "hiding", (), code) == emblem != emblem_for(thing, "hiding", ())
    for name, words in data_in(code, "places.yaml")["words"].items():
        assert {place_for(word, (), code).building for word in words} == {name}
    own = emblems(code).languages[code]
    assert {*own.witness, *own.hiding, *own.trait, *own.anything} <= {*emblems().emblems}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "name", "home"),
    [("de", "Oma", "Bei Oma"), ("es", "El Gato", "Casa del Gato"), ("fr", "Papi", "Chez Papi")],
)
def test_a_designed_edition_is_in_the_language(tmp_path, code, name, home):
    catalogue = bundled_catalogue(code)
    library = catalogue.word(Phrase("wise.location", "Library"))
    witnesses = [name, {"name": "Zorro", "location": library.replace("\u00ad", "")}]
    keys = {"suspects": ["Ana", "Leo"], "witnesses": witnesses, "traits": ["Tiara"]}
    cases = [{"title": "Zut", "story": "Zut!"}, {}]
    typed = read_file(write(tmp_path / "brief.yaml", brief(**keys, cases=cases)))
    game = yaml.safe_load(design(typed, 1, catalogue).text)
    assert game["language"] == code and game["wise"]["location"] != library
    assert next(iter(game["witnesses"].values()))["location"] == home
    said = [game["traits"][id][key] for id in ("hat", "tiara") for key in ("has", "lacks")]
    assert len({tuple(sentence.split()[:2]) for sentence in said}) == 1 and "Tiara" in said[-1]
    told = " ".join(case["story"] + case["ending"] for case in game["cases"])
    assert not ENGLISH_WORDS.search(told)


def test_a_name_that_is_written_in_the_language_has_its_forms():
    catalogue = bundled_catalogue("de")
    spy = catalogue.word(Phrase("spy.name", "The Spy"))
    assert in_form(catalogue.word(Phrase("spy.name", str(spy))), "dat") == spy.forms["dat"] != spy


def test_a_brief_in_an_unknown_language_is_refused(tmp_path):
    path = write(tmp_path / "brief.yaml", brief(suspects=["Ana"], language="it"))
    result = pnp("design", path, "--out", tmp_path / "game")
    assert re.search(r"brief.yaml:\d+.*no translation into 'it'; use en, de", result.stderr)
    assert result.exit_code and not (tmp_path / "game").exists()


@pytest.mark.slow
def test_a_new_edition_and_its_case_desk_follow_the_language(tmp_path):
    assert pnp("new", tmp_path, "--seed", 1, "--language", "de").exit_code == 0
    loaded = without_cases(read_source(str(tmp_path)))
    clues = dict(desk_of(loaded).choices(loaded.game, False)["clues"])
    hat = bundled_catalogue("de").word(Phrase("trait.has", "The culprit wore a hat."))
    assert hat in clues.values() and "culprit" not in hat
