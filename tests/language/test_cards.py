"""A designer's own cards, names and rulebook in another language."""

import json
import re

import pytest
from babel.messages.pofile import read_po, write_po

from tests.support.commands import built, pnp, proved, refused
from tests.support.games import write

GAME = """\
format: 1
system: cards
title: Snap
decks:
  animals: {cards: animals.csv, back: Zoo, back-color: teal}
  spells:
    template: spell
    cards:
      - {name: Blaze, kind: Fire, cost: "{R} and 1", id: first, tint: "#aa0000", remark: Too good}
  wishes: {decoder: mirror, cards: [{title: Wish, secret: A pony}]}
standees:
  hero: {cards: [{title: Knight}]}
dice:
  luck: {faces: [1, 2, 3, 4, 5, Miss]}
boards:
  field: {size: [100, 100], name: Meadow}
rulebook: rules.md
"""
ANIMALS = """\
title,body,color,picture,count
Cat,Take 2 :coin: at 10:30:15,teal,icons/star,2
7,:coin: :star:,teal,,1
Dog,Bark {loudly},red,,1
"""
SPELL = """\
<svg viewBox="0 0 63 88"><textbox x="4" y="4" width="55" height="80" fill="{{ card.tint }}">
<p>{{ card.name }} {{ card.kind }} {{ card.cost }} {{ card.id }}</p>
<p>{{ 'hot' if card.kind == 'Fire' }} {{ {'Fire': 'red'}[card.kind] }}
{{ 'own' if deck == 'spells' }} {{ card.kind | as_written | lower }}</p></textbox></svg>
"""
RULES = """\
# How to play

Deal **all** the cards,
and take 1 :coin:.
![Some cards](piece:animals)

- Shout

| Card | Points |
|---|---|
| Mouse | 3 |

\\newpage
"""
DEAL = "Deal **all** the cards, and take 1 :coin:.\n![Some cards](piece:animals)"


@pytest.fixture
def game(tmp_path):
    files = {"game.yaml": GAME, "animals.csv": ANIMALS, "pieces/spell.svg": SPELL}
    for name, text in (files | {"rules.md": RULES}).items():
        write(tmp_path / "snap" / name, text)
    return tmp_path / "snap"


def listed(game):
    path = game.parent / "it.po"
    assert pnp("translate", game, "--language", "it", "--out", path).exit_code == 0
    with path.open("rb") as file:
        return read_po(file)


def saved(game, po):
    with (path := game.parent / "it.po").open("wb") as file:
        write_po(file, po)
    return path


def translation(game, said):
    po = listed(game)
    for message in po:
        message.string = said.get(message.id, message.string)
    return saved(game, po)


def test_only_what_is_printed_as_words_is_listed(game):
    own = [
        m for m in listed(game) if re.match(r"(decks|standees|dice|rulebook)\.", m.context or "")
    ]
    assert {(m.context, m.id) for m in own if not m.context.endswith(".name")} == {
        ("decks.animals.title", "Cat"),
        ("decks.animals.title", "Dog"),
        ("decks.animals.body", "Take 2 :coin: at 10:30:15"),
        ("decks.animals.body", "Bark {loudly}"),
        ("decks.animals.back", "Zoo"),
        ("decks.spells.title", "Blaze"),
        ("decks.spells.kind", "Fire"),
        ("decks.spells.cost", "{R} and 1"),
        ("decks.wishes.title", "Wish"),
        ("decks.wishes.secret", "A pony"),
        ("standees.hero.title", "Knight"),
        ("dice.luck.title", "Miss"),
        ("rulebook.heading", "How to play"),
        ("rulebook.text", DEAL),
        ("rulebook.text", "Shout"),
        *(("rulebook.cell", text) for text in ("Card", "Points", "Mouse")),
    }
    places = {m.id: m.locations for m in own}
    assert places["Dog"] == [("animals.csv", 4)] and places["Shout"] == [("rules.md", 7)]


@pytest.mark.slow
def test_a_translated_kit_differs_only_in_words_and_proves(game, tmp_path):
    said = {
        "Cat": "Gatto",
        "Bark {loudly}": "Abbaia {forte} | Costo: 2",
        "Zoo": "Parco",
        "Blaze": "Vampa",
        "Fire": "Fuoco",
        "Spells": "Magie",
        "A pony": "Un cavallino",
        "Knight": "Fante",
        "Miss": "Nulla",
        "Meadow": "Prato",
        "Mouse": "Topo",
        DEAL: "Dai **tutte** le carte e 1 :coin:.\n![Alcune](piece:animals)",
    }
    english = built(game, tmp_path / "en")
    kit = built(game, tmp_path / "it", "--language", translation(game, said), warned=True)
    for file, texts in {
        "animals.pdf": ["Gatto", "Dog", "Abbaia {forte} | Costo: 2", "Parco"],
        "spells.pdf": ["Vampa Fuoco", "hot red own fire"],
        "standees-and-dice.pdf": ["Fante", "Nulla"],
        "field.pdf": ["Prato"],
        "rulebook.pdf": ["Dai tutte le carte e 1", "Gatto", "Alcune", "Shout", "Topo"],
        "00-start-here.pdf": ["Magie: 1 card"],
    }.items():
        assert [text for text in texts if text not in kit.all_text(file)] == []
    assert kit.pdfs.keys() == english.pdfs.keys()
    assert kit.manifest["edition"] == english.manifest["edition"]
    assert kit.manifest["faces"] == english.manifest["faces"]
    assert proved(kit.folder, "--game", game).status == 0

    record = kit.manifest | {"translation": kit.manifest["translation"].replace("cavallino", "re")}
    (kit.folder / "kit.json").write_text(json.dumps(record), "utf-8")
    assert proved(kit.folder, "--game", game).status == 1


@pytest.mark.parametrize(
    ("text", "said", "lost"),
    [
        ("Take 2 :coin: at 10:30:15", "Prendi 2 :moneta:", ":coin:"),
        ("{R} and 1", "R e 1", "{R}"),
        (DEAL, "Dai 1 :coin:.", "(piece:animals)"),
    ],
)
def test_a_lost_icon_or_picture_is_refused(game, tmp_path, text, said, lost):
    path = translation(game, {text: said})
    error = refused("build", game, "--language", path, "--out", tmp_path / "out")
    assert re.search(rf"it\.po:\d+.* has lost {re.escape(lost)};", error)
    assert error.count("has lost") == 1


def longer(text):
    """By 30%, and with an accent in every word."""
    parts = re.split(r"(\{[^}]*\}|</?\w+/?>|:[\w-]+:|\]\([^)]*\))", text)
    grown = (re.sub("[A-Za-z]+", lambda w: w[0] + "é" * round(len(w[0]) * 0.3), p) for p in parts)
    return "".join(
        old if n % 2 else new for n, (old, new) in enumerate(zip(parts, grown, strict=True))
    )


@pytest.mark.slow
@pytest.mark.parametrize("options", [("--boxes",), ("--layout", "fold", "--paper", "letter")])
def test_the_board_game_holds_longer_words(tmp_path, options):
    game = tmp_path / "hollow"
    assert pnp("new", game, "--from", "board-game").exit_code == 0
    po = listed(game)
    for m in filter(lambda message: message.id, po):
        m.string = (longer(m.id[1]),) * po.num_plurals if m.pluralizable else longer(m.id)
    kit = built(game, tmp_path / "out", "--language", saved(game, po), *options)
    words = set(re.findall(r"(?<![\w-])\w+(?![\w-])", " ".join(map(kit.all_text, kit.pdfs))))
    assert {"Squirreléé", "theé"} <= words
    assert not words & {"the", "The", "Squirrel", "Leaf", "Wish", "Letter", "sheets", "Points"}
