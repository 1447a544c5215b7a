"""YAML and JSON lists, encodings, slips in cells, and where pictures are found."""

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from pnp.definition.json_reader import read_json
from tests.support.commands import built, pnp, refused
from tests.support.games import write
from tests.systems.cards.decks import CARDS, game, listed, read

RAIN = "\n".join(["title,count", "Дождь,2"])


@pytest.mark.parametrize(
    ("suffix", "saved"),
    [
        ("yaml", yaml.dump(CARDS)),
        ("yml", yaml.dump({"version": 2, "tags": ["draft"], "cards": CARDS})),
        ("yaml", yaml.dump(CARDS) + "  back:\n  tags: []\n"),
        ("json", json.dumps(CARDS)),
        ("json", json.dumps({"about": {"by": "me"}, "events": CARDS}, indent="\t")),
        ("json", json.dumps([{**card, "body": card["body"].split("\n")} for card in CARDS])),
        ("json", json.dumps({(c := dict(card)).pop("title"): c for card in CARDS})),
    ],
    ids=range(7),
)
def test_each_shape_of_file_gives_the_same_cards(tmp_path, suffix, saved):
    assert read(listed(tmp_path, saved, suffix=suffix))[0] == CARDS


def test_several_lists_in_a_file_are_like_sheets(tmp_path):
    saved = "truth: [Why?]\ndare: [Sing.]\n"
    cards, said = read(listed(tmp_path, saved, "sheet: dare", "yaml"))
    assert cards == [{"body": "Sing.", "count": 1}] and "and not the sheet 'truth'" in said


def test_a_nested_value_stops_nothing_unless_it_is_printed(tmp_path):
    saved = '[{"name": "A", "stats": {"hp": 2}}]'
    assert read(listed(tmp_path, saved, suffix="json"))[0] == [{"title": "A", "count": 1}]
    folder = listed(tmp_path, saved, "columns: {body: stats}", "json")
    assert "cards.json:1:25: 'stats' must be text" in refused("check", folder)


@pytest.mark.parametrize(
    ("suffix", "saved", "message"),
    [
        ("json", '[\n{"title": "A",\n "count": "a"}]', "cards.json:3:11: the count 'a'"),
        ("json", '[{"title": "A"},\n]', "delete the comma before the closing bracket"),
        ("json", '[{"title": "A", "title": "B"}]', "'title' is already given"),
        ("json", '[{"title": "\\ud800"}]', "U+D800"),
        ("json", "[" * 100_000, "nested deeper than the limit"),
        ("json", "3", "there is no list of cards here"),
        ("yaml", "- title: A\n  color: #f00\n", "cards.yaml:2:3: 'color' has no value"),
        ("yaml", "- {title: Room #3}\n", "' #' starts a comment"),
    ],
    ids=range(8),
)
def test_a_faulty_file_is_refused(tmp_path, suffix, saved, message):
    assert message in refused("check", listed(tmp_path, saved, suffix=suffix))


@given(st.lists(st.text(st.characters(exclude_categories=("Cc", "Cs", "Cn")))), st.booleans())
def test_json_texts_come_back_whole(tmp_path_factory, texts, is_escaped):
    path = tmp_path_factory.getbasetemp() / "texts.json"
    path.write_text(json.dumps({"a": texts}, ensure_ascii=is_escaped), "utf-8-sig")
    assert read_json(path, [], []).plain() == {"a": texts}


def test_a_legacy_encoding_is_a_warning_until_it_is_named(tmp_path):
    _, said = read(listed(tmp_path, RAIN.encode("cp1251")))
    assert "cards.csv:2:1: " in said and "Windows-1252" in said and "encoding: " in said
    cards = [{"title": "Дождь", "count": 2}]
    assert read(listed(tmp_path, RAIN.encode("cp1251"), "encoding: windows-1251")) == (cards, "")
    saved_again, said = read(listed(tmp_path, RAIN, "encoding: windows-1251"))
    assert saved_again == cards and "this file is Unicode" in said


@pytest.mark.parametrize("name", ["cyrilic", "zlib", "unicode-escape"])
def test_what_is_no_encoding_is_refused_once(tmp_path, name):
    error = refused("check", listed(tmp_path, RAIN, f"encoding: {name}"))
    assert error.count(f"there is no encoding '{name}'") == 1


def test_a_template_in_a_legacy_encoding_is_a_warning(tmp_path):
    face = '<svg viewBox="0 0 63 88"><text y="9">Café {{ card.title }}</text></svg>'
    folder = listed(tmp_path, "title\nA\n", "template: a", pieces__a_svg=face.encode("cp1252"))
    kit = built(folder, tmp_path / "out", "--only", "event", warned=True)
    assert kit.text(kit.faces("event")["1"]) == "Café A"


@pytest.mark.parametrize(
    ("body", "warning"),
    [
        (
            "Pay 2:coins:.",
            ":coins: is no icon, and is printed as it is typed; did you mean 'coin'?",
        ),
        (":star::sword:", "add art/icons/sword.svg"),
        ("Go.\\nRest.", "\\n is printed as it is typed"),
        ("Go.<br>Rest.", "<br> is printed as it is typed"),
        ("#REF!", "#REF! is a formula's error"),
        ("10:30:15 a:b:c :coin::star: \\:x1: Cost: 2: go", ""),
        ('"All aboard" shouts the mate.', ""),
    ],
)
def test_a_likely_slip_prints_as_typed_with_a_warning(tmp_path, body, warning):
    (card,), said = read(listed(tmp_path, f"title,body\nA,{body}\n"))
    assert card["body"] == body
    assert ("cards.csv:2:2: " in said and warning in said) if warning else said == ""


@pytest.mark.parametrize(
    ("rows", "titles", "warned"),
    [
        ("A,2 Total,2 B,3 Total:,3 Grand_total,5", "A B", [3, 5, 6]),
        ("A,2 B,3 Subtotal,9 C,1 D,1 ,7", "A B C D", [4, 7]),
        ("A,2 Total,1 B,1", "A Total B", [3]),
        ("A,2 B,3 Ship_total,5 C,1", "A B Ship_total C", [4]),
        ("A,2 Total_Eclipse,2 B,1", "A Total_Eclipse B", []),
    ],
)
def test_totals_are_told_from_cards(tmp_path, rows, titles, warned):
    saved = f"Name,Qty {rows}".replace(" ", "\n").replace("_", " ")
    cards, said = read(listed(tmp_path, saved))
    assert " ".join(card["title"].replace(" ", "_") for card in cards) == titles
    assert [row for row in range(2, 9) if f"cards.csv:{row}:1: this row" in said] == warned


@pytest.mark.parametrize(("typed", "count"), [("1.2E+01", 12), ("x3", 3), ("3x", 3), ("", 1)])
def test_counts_as_people_write_them(tmp_path, typed, count):
    assert read(listed(tmp_path, f"title,count\nA,{typed}\n"))[0][0]["count"] == count


def test_pictures_are_found_in_art_then_from_the_list_then_from_the_game(tmp_path):
    def picture(word):
        return f'<svg viewBox="0 0 63 88"><text y="40">{word}</text></svg>'

    names = ["a", "b.svg", "images\\new.svg", "../images/new", "c"]
    folder = game(
        tmp_path,
        "event: {cards: data/cards.csv}",
        data__cards_csv="\n".join(["Image", *names]),
        art__a_svg=picture("art"),
        data__a_svg=picture("hidden"),
        data__b_svg=picture("list"),
        b_svg=picture("hidden"),
        images__new_svg=picture("game"),
        c_svg=picture("root"),
    )
    kit = built(folder, tmp_path / "out", "--only", "event")
    texts = [kit.text(face) for face in kit.faces("event").values()]
    assert texts == ["art", "list", "game", "game", "root"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("images/baot.svg", "did you mean 'boat'?"),
        ("../../outside.svg", "lies outside"),
        ("../outside.svg", "lies outside"),
        ("https://example.invalid/a.png", "pnp opens no web address"),
    ],
)
def test_a_picture_that_is_not_in_the_game_is_refused(tmp_path, name, message):
    (tmp_path / "outside.svg").write_text('<svg viewBox="0 0 9 9"/>')
    folder = listed(tmp_path, f"picture\n{name}\n", images__boat_svg="")
    error = refused("build", folder, "--out", tmp_path / "out", "--only", "event")
    assert "cards.csv:2:1: " in error and message in error


def test_text_that_a_comma_cuts_short_is_warned_of(tmp_path):
    write(tmp_path / "cards.yaml", "- {title: A, body: Dig, then run}\n")
    text = "format: 1\nsystem: cards\ntitle: T\ndecks: {a: {cards: cards.yaml}}"
    said = pnp("check", write(tmp_path / "game.yaml", text)).stderr
    assert "cards.yaml:1:25: warning: 'then run' has no value" in said
