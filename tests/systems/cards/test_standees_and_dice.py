"""Standees and dice from a game's own lists, and the starter that has one of everything."""

import numpy as np
import pytest

from tests.output.exported import SavedObject, exported
from tests.support.commands import built, checked, pnp, proved, refused
from tests.support.folding import fold_square
from tests.support.games import write

PARTS = """standees:
  crew: {cards: crew.csv}
dice:
  number: {faces: [6, 1, 3, 2, 5, 4], count: 2}
  plain: {}
  wind: {faces: wind.csv, size: 25}
  gone: null
"""


def game(tmp_path, parts=PARTS):
    write(tmp_path / "g/crew.csv", "Name;Colour;Qty;Back\nAda;teal;2;\nBen;red;1;Hurt\n")
    write(tmp_path / "g/wind.csv", "title,count\nCalm,4\nGale,1\nFog,1\n")
    return write(tmp_path / "g/game.yaml", f"format: 1\nsystem: cards\ntitle: T\n{parts}").parent


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    folder = game(tmp_path_factory.mktemp("upright"))
    return folder, built(folder, folder.parent / "out", "--boxes")


def opposite_zones(face):
    """The pairs of panels that face each other once the printed net is folded."""
    names, squares = zip(*face["zones"].items(), strict=True)
    corners = [[(x, y), (x + w, y), (x + w, y + h), (x, y + h)] for x, y, w, h in squares]
    sides = [(square[n - 1], square[n]) for square in corners for n in range(4)]
    centres = np.array([each.mean(0) for each in fold_square(corners, sides)])
    across = np.linalg.norm(centres[:, None] - centres, axis=2)
    assert across.max(1) == pytest.approx(squares[0][2])
    return [
        (face["zones"][a], face["zones"][names[b]])
        for a, b in zip(names, across.argmax(1), strict=True)
    ]


def test_opposite_numbers_sum_to_seven_in_whatever_order_they_were_written(printed):
    _, kit = printed
    assert list(kit.faces("number")) == ["1", "2"]
    face = kit.faces("number")["1"]
    assert [sum(int(kit.text(face, box)) for box in pair) for pair in opposite_zones(face)] == [
        7
    ] * 6


def test_opposite_pips_sum_to_seven(printed):
    _, kit = printed
    face = kit.faces("plain")["1"]

    def pips(box):
        pixels = kit.pixels(face, box, per_mm=5)
        return sum(pixels[y, x].max() < 128 for x in (26, 50, 74) for y in (26, 50, 74))

    assert [pips(a) + pips(b) for a, b in opposite_zones(face)] == [7] * 6


def test_a_spreadsheets_counts_repeat_faces_and_standees(printed):
    _, kit = printed
    wind = kit.faces("wind")["1"]
    faces = sorted(kit.text(wind, box) for box in wind["zones"].values())
    assert faces == [*["Calm"] * 4, "Fog", "Gale"]
    sides = [
        [kit.text(face, face["zones"][side]) for side in ("front", "back")]
        for _, face in sorted(kit.faces("crew").items())
    ]
    assert sides == [["Ada", "Ada"], ["Ada", "Ada"], ["Ben", "Hurt"]]


@pytest.mark.slow
def test_the_guide_box_and_proof_know_them(printed):
    folder, kit = printed
    guide = kit.all_text("00-start-here.pdf")
    for words in ("3 standees and 4 dice", "Fold it into a tent", "Number: 2 dice"):
        assert words in guide
    (box,) = kit.manifest["boxes"]
    assert box["cards"] == 7 and min(box["size"]) > 25
    assert np.prod(box["size"]) > 3 * 20**3 + 25**3 + 3 * 25 * 40 * 18
    proof = proved(kit.folder, "--game", folder)
    assert proof.status == 0 and "7 of 7 pieces" in proof.said


@pytest.mark.slow
def test_on_a_virtual_table_they_are_figurines_and_dice(tmp_path):
    table = SavedObject(exported(game(tmp_path), "tts", tmp_path))
    assert table.named("Ben")["CustomMesh"]["TypeIndex"] == 1
    die = table.named("number")
    assert die["CustomMesh"]["TypeIndex"] == 2
    rolls = {tuple(each["Rotation"].values()): int(each["Value"]) for each in die["RotationValues"]}
    assert sorted(rolls.values()) == [1, 2, 3, 4, 5, 6]
    assert rolls[0, 0, 0] + rolls[0, 0, 180] == rolls[90, 0, 0] + rolls[-90, 0, 0] == 7


def test_a_template_draws_each_face(tmp_path):
    parts = "standees: {crew: {cards: crew.csv, template: t}}\ndice: {d: {template: t}}"
    folder = game(tmp_path, parts)
    text = '<text x="3" y="9" font-size="10pt">{{ side | default(number) }}</text>'
    write(folder / "pieces/t.svg", '<svg viewBox="0 0 {{ width }} {{ height }}">' + text + "</svg>")
    kit = built(folder, tmp_path / "out", "--only", "crew:1,d")
    for face in (kit.faces("crew")["1"], kit.faces("d")["1"]):
        panels = {name: box for name, box in face["zones"].items() if name != "base"}
        assert [kit.text(face, box) for box in panels.values()] == list(panels)


@pytest.mark.parametrize(
    ("parts", "said"),
    [
        ("dice: {d: {faces: [1, 2, 3]}}", "this die has 3 faces"),
        ("dice: {d: {faces: [1, 2, 3, 4, 5, 12], pips: true}}", "12 pips do not fit"),
        ("standees: {s: {size: [10, 80], cards: crew.csv}}", "would topple"),
        ("standees: {s: {cards: [{title: A, count: 501}]}}", "limit of 500"),
        ("decks: {}", "nothing to print"),
    ],
)
def test_bad_input_is_refused_at_its_line(tmp_path, parts, said):
    error = refused("check", game(tmp_path, parts))
    assert "game.yaml:4:" in error and said in error


@pytest.mark.slow
def test_the_starter_builds_and_proves_with_no_warning(tmp_path):
    folder = tmp_path / "mine"
    assert pnp("new", folder, "--from", "board-game").exit_code == 0
    assert checked(folder)["warnings"] == []
    kit = built(folder, tmp_path / "out")
    parts = {face["component"] for face in kit.manifest["faces"]}
    assert {"leaf", "acorn", "wish", "animal", "step", "wood", "rulebook"} <= parts
    assert f"the {len(kit.faces('leaf'))} leaf tiles" in kit.all_text("rulebook.pdf")
    assert proved(kit.folder, "--game", folder).status == 0
