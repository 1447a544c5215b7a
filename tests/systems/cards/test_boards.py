"""A game's own boards."""

import json
from itertools import combinations
from math import dist

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from pnp.drawing.scene import Box
from pnp.systems.cards.boards.lattice import fitted
from tests.support.commands import built, checked, pnp, proved, refused
from tests.support.games import write
from tests.support.tampering import reorder

DUSK = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 28">
  <rect width="40" height="28" fill="#fff"/><rect width="20" height="28" fill="#000"/>
  <circle cx="23" cy="17" r="7" fill="#d22"/>
</svg>"""
BAY = {"size": [400, 280], "picture": "dusk", "grid": {"size": 40}}


def game(folder, **boards):
    write(folder / "art" / "dusk.svg", DUSK)
    return write(
        folder / "g.yaml", {"format": 1, "system": "cards", "title": "G", "boards": boards}
    )


@pytest.fixture(scope="module")
def bay(tmp_path_factory):
    file = game(tmp_path_factory.mktemp("bay"), bay=BAY, mat={"size": [240, 150]})
    return file, built(file, file.parent / "out")


@given(
    st.sampled_from(["square", "pointy", "flat"]),
    st.floats(50, 300),
    st.floats(50, 300),
    st.floats(25, 42),
)
def test_cells_are_whole_centred_and_as_many_as_fit(kind, width, height, size):
    room = Box(7, 3, width, height)
    grid = fitted(kind, room, size, None, False)
    used = Box.around((cell.x + x, cell.y + y) for cell in grid.cells for x, y in grid.corners)
    assert room.grown(1e-3).contains(used)
    assert used.centre == pytest.approx(room.centre)
    assert len({cell.name for cell in grid.cells}) == grid.columns * grid.rows
    for a, b in combinations(grid.cells, 2):
        apart = dist((a.x, a.y), (b.x, b.y))
        assert apart > size - 1e-6 and (apart > size * 1.1 or a.tone != b.tone)
    for more in ((grid.columns + 1, grid.rows), (grid.columns, grid.rows + 1)):
        with pytest.raises(ValueError, match="fewer cells"):
            fitted(kind, room, size, more, False)


@given(st.sampled_from(["square", "pointy", "flat"]), st.integers(1, 30), st.integers(1, 30))
def test_counted_cells_are_as_large_as_fit(kind, columns, rows):
    assume(columns * rows < 300)
    box = fitted(kind, Box(0, 0, 400, 280), None, (columns, rows), False).box
    assert max(box.width / 400, box.height / 280) == pytest.approx(1)


def test_the_tiles_make_up_the_one_page_board(bay):
    _, kit = bay
    tiles = [kit.pixels(face, per_mm=2)[:279, :399] for face in kit.faces("bay").values()]
    whole = kit.pixels(kit.faces("bay-poster")["1"], per_mm=2).astype(int)
    assert len(tiles) == 4
    for index, tile in enumerate(tiles):
        part = whole[index // 2 * 280 :, index % 2 * 400 :][:279, :399]
        patches = (part - tile)[5:275, 5:395].reshape(9, 30, 13, 30, 3).mean(axis=(1, 3))
        assert np.abs(patches).max() < 20
    assert "to tiles 1 and 4, on the back" in kit.page_text("bay.pdf", 3)
    assert "Tape on the back" in kit.all_text("00-start-here.pdf")


def test_the_grid_shows_on_black_and_on_white(bay):
    face = bay[1].faces("bay-poster")["1"]
    grey = bay[1].pixels(face, per_mm=5).mean(axis=2)[100]
    assert grey[100] < 20 and grey[195:205].max() > 200
    assert grey[1700] > 240 and grey[1795:1805].min() < 70


def test_a_board_that_a_sheet_holds_is_whole(bay, tmp_path):
    assert list(bay[1].faces("mat")) == ["1"] and "mat-one-page.pdf" not in bay[1].pdfs
    file = game(tmp_path, big={"size": [380, 270]})
    kit = built(file, tmp_path / "out", "--paper", "a3", "--only", "big")
    assert [sorted(face["box"][2:]) for face in kit.faces("big").values()] == [[270, 380]]


@pytest.mark.parametrize("paper", ["letter", "148x210"])
def test_the_largest_tiles_keep_to_the_margins(tmp_path, paper):
    file = game(tmp_path, big={"size": [502, 182]})
    kit = built(file, tmp_path / "out", "--paper", paper, "--only", "big")
    boxes = [face["box"] for face in kit.faces("big").values()]
    assert sum(width * height for *_, width, height in boxes) == pytest.approx(502 * 182, rel=1e-3)
    assert min(y for _, y, *_ in boxes) >= 12.7


@pytest.mark.slow
def test_the_proof_finds_tiles_that_do_not_join(bay, tmp_path):
    file, kit = bay
    folder = kit.copy(tmp_path)
    assert "bay: 4 of 4 tiles, which join." in proved(folder, "--game", file).said
    reorder(folder / "bay.pdf", {2: 4, 4: 2})
    result = pnp("proof", folder, "--game", file)
    assert result.exit_code == 1 and result.output.count("does not join its neighbours") == 2


def test_a_template_gets_the_cells(tmp_path):
    write(
        tmp_path / "pieces" / "own.svg",
        '<svg viewBox="0 0 {{ width }} {{ height }}">{% for cell in grid.cells %}'
        '<text x="{{ cell.x }}" y="{{ cell.y }}">{{ cell.name }}!</text>{% endfor %}</svg>',
    )
    grid = {"shape": "hex", "top": "flat", "cells": [3, 2]}
    file = game(tmp_path, own={"size": [150, 100], "template": "own", "grid": grid})
    kit = built(file, tmp_path / "out", "--only", "own")
    assert sorted(kit.text(kit.faces("own")["1"]).split()) == [
        f"{column}{row}!" for column in "ABC" for row in "12"
    ]
    assert checked(file)["boards"]["own"]["grid"]["cells"] == [3, 2]


def test_a_picture_that_is_much_cropped_gets_a_warning(tmp_path):
    file = game(tmp_path, bay={"size": [100, 100], "picture": "dusk"})
    assert "30% of it is cut off" in pnp("build", file, "--out", tmp_path, "--only", "bay").stderr


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"size": [2001, 100]}, "over the limit; use 2000"),
        ({"grid": {"size": 300}}, "no cell of 300 mm fits"),
        ({"grid": {"size": 50, "cells": [9, 2]}}, "this grid is 450 x 100 mm"),
        ({"grid": {"margin": 140}}, "leaves no room"),
        ({"grid": {"size": 8, "coordinates": True}}, "needs 12 mm"),
        ({"size": [2000, 2000], "grid": {"size": 5}}, "over the limit of 10,000"),
        ({"grid": {"top": "flat"}}, "only hexagons"),
        ({"grid": "hexagons"}, "did you mean 'hexagon'"),
        ({"grid": {"sise": 9}}, "did you mean 'size'"),
        ({"colour": "gren"}, "did you mean 'green'"),
        ({"picture": "dusc"}, "did you mean 'dusk'"),
        ({"template": "none"}, "there is no template"),
    ],
)
def test_a_mistake_is_refused_at_its_board(tmp_path, changes, said):
    file = game(tmp_path, bay=BAY | changes)
    error = refused("build", file, "--out", tmp_path / "out", "--only", "bay")
    assert said in error and int(error.split(f"{file}:")[1].split(":")[0]) >= 5


def test_a_key_cannot_take_a_boards_other_name(tmp_path):
    file = game(tmp_path, bay=BAY, **{"bay-one-page": BAY})
    assert "names another part of this kit" in refused("check", file)


@pytest.mark.slow
def test_every_board_is_on_the_virtual_table(bay, tmp_path):
    assert pnp("export", bay[0], "--to", "tts", "--out", tmp_path).exit_code == 0
    saved = json.loads(next(tmp_path.rglob("g.json")).read_text("utf-8"))
    assert [state["CustomMesh"]["TypeIndex"] for state in saved["ObjectStates"]] == [4, 4]
