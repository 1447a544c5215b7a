"""Boards as a maker joins and folds them, and as a black-and-white printer draws them."""

import re
from itertools import product

import numpy as np
import pytest

from pnp.components.hinges import hinges
from tests.support.commands import built, checked
from tests.support.games import extending, write

GAMES = ("junior-detective", "mr-ree")


def folds_to_one_tile(columns, rows, taped):
    """Turns the pile over each hinge in turn, and fails as card and tape would."""
    pile = [taped[0][0]] if taped else [0]  # from the table up
    for number, (here, there) in enumerate(taped):
        (row, column), (next_row, next_column) = divmod(here, columns), divmod(there, columns)
        is_seam = abs(row - next_row) + abs(column - next_column) == 1
        if not is_seam or there in pile or here not in (pile[0], pile[-1]):
            return False
        if any(tile in pair for pair in taped[number + 1 :] for tile in pile):
            return False  # other tape holds the pile flat
        # The hinged tile comes to lie against its mate, so the tape reaches round nothing.
        pile = [there, *pile] if pile[0] == here and number else [*pile, there]
    return sorted(pile) == list(range(columns * rows))


def test_any_grid_of_tiles_folds_to_one():
    for columns, rows in product(range(1, 8), repeat=2):
        assert folds_to_one_tile(columns, rows, hinges(columns, rows)), (columns, rows)


@pytest.mark.parametrize(
    "taped",
    [[(0, 1), (1, 3), (3, 2), (2, 0)], [(0, 1), (1, 3)], [(0, 1), (1, 2), (2, 3)]],
    ids=["every seam", "a loose tile", "corner to corner"],
)
def test_the_model_refuses_what_would_not_fold(taped):
    assert not folds_to_one_tile(2, 2, taped)


@pytest.fixture(scope="module", params=GAMES)
def mono(request, tmp_path_factory):
    options = "--only", "board,board-poster", "--ink", "mono", "--paper", "letter"
    return built(request.param, tmp_path_factory.mktemp("board"), *options)


def test_tiles_have_no_tabs_and_their_captions_name_the_hinges(mono):
    named = set()
    for number, face in mono.faces("board").items():
        assert face["box"][2:] == [180, 250]
        said = " ".join(mono.page_text(face["file"], face["page"]).split())
        mates = re.search(r"with diamonds to tiles? (\d)(?: and (\d))?, on the back", said)
        named |= {frozenset((int(number) - 1, int(m) - 1)) for m in mates.groups() if m}
    assert named == set(map(frozenset, hinges(3, 2)))


def test_diamonds_are_on_the_hinges_alone(tmp_path):
    blank = '<svg viewBox="0 0 360 500" background="black"/>'
    write(tmp_path / "pieces/board.svg", blank)
    kit = built(extending(tmp_path, "mr-ree", {}), tmp_path, "--only", "board")
    spots = {-2: (4.7, 0.5), 1: (179, 4.7), 2: (4.7, 249), -1: (0.5, 4.7)}  # by the step to there
    marked = {
        (int(number) - 1, int(number) - 1 + step)
        for number, face in kit.faces("board").items()
        for step, (x, y) in spots.items()
        if kit.pixels(face, (face["box"][0] + x, face["box"][1] + y, 0.5, 0.5), 4).mean() > 128
    }
    assert marked == {way for pair in hinges(2, 2) for way in (pair, pair[::-1])}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_guide_that_speaks_of_tabs_gets_tabs(tmp_path, paper):
    write(tmp_path / "prose/guide.jinja", "{% set score %}Glue each tab.{% endset %}")
    write(tmp_path / "pieces/board.svg", '<svg viewBox="0 0 546 502"/>')
    game = extending(tmp_path, "mr-ree", {})
    kit = built(game, tmp_path, "--only", "board", "--paper", paper, warned=paper == "letter")
    sizes = [sorted(face["box"][2:]) for face in kit.faces("board").values()]
    assert (len(sizes), sizes[0], sizes[-1]) == (6, [190, 259], [182, 251])
    assert "diamonds" not in kit.all_text("board.pdf")


def test_mono_boards_are_line_art(mono):
    grey = mono.pixels(mono.faces("board-poster")["1"], per_mm=5)[..., 0]
    assert 1 - grey.mean() / 255 < 0.2
    # A wash is a square millimetre of one grey. Lines and hatching have none.
    squares = grey[:2495, :2695].reshape(499, 5, 539, 5)
    darkest, palest = squares.min(axis=(1, 3)), squares.max(axis=(1, 3))
    assert np.mean((darkest > 20) & (palest < 250)) < 0.02


def test_no_seam_touches_a_space(junior_data):
    for name, space in junior_data["board"]["spaces"].items():
        x, y = space["at"]
        assert min(abs(x - 180), abs(x - 360), abs(y - 250)) > 23 / 2, name


@pytest.mark.parametrize(
    ("moved", "warning"),
    [
        ({"sw2": [172, 446], "sw3": [173, 419]}, "x = 180 runs along the sidewalk at sw2, sw3;"),
        ({"e3": [376, 241]}, "y = 250 runs along the sidewalk at e3;"),
        ({"sw5": [171, 364], "s1": [195, 364]}, None),
    ],
    ids=["a street", "a gate", "only across"],
)
@pytest.mark.slow
def test_a_seam_along_a_sidewalk_is_a_warning(tmp_path, moved, warning):
    changes = {"board": {"spaces": {name: {"at": at} for name, at in moved.items()}}, "cases": []}
    report = checked(game := extending(tmp_path, "junior-detective", changes))
    assert report["ok"] and len(report["warnings"]) == bool(warning)
    assert all(warning in said and str(game) in said for said in report["warnings"])
