"""Towns that lay themselves out."""

import re
from itertools import combinations, pairwise
from math import dist
from random import Random

import pytest
import yaml

from pnp.components.tiles import tile_grid
from pnp.drawing.scene import Box, Drawing
from pnp.pipeline.loading import LoadedGame
from pnp.systems.junior_detective.board.labels import SIGN
from pnp.systems.junior_detective.board.layout import lay_out
from pnp.systems.junior_detective.board.move_examples import through_a_location
from pnp.systems.junior_detective.board.paving import doors
from tests.support.commands import playtested, pnp
from tests.support.games import HAMLET, ROOT, write


def people(witnesses):
    """Some ids are those that spaces would have."""
    return [*(f"s{number}" for number in range(1, witnesses + 1)), "wise", "spy"]


def town(folder, witnesses, hiding_places, sheets, seed):
    game = yaml.safe_load(HAMLET) | {"cases": []}
    game["witnesses"] = {
        who: {"name": who, "location": "Inn", "cards": {number: "has cape"}}
        for number, who in enumerate(people(witnesses)[:-2], 1)
    }
    game["wise"]["cards"] = {41: {"lying": []}}
    game["hiding-places"] = {f"h{number}": {"name": "Hay"} for number in range(hiding_places)}
    game["spy"]["cards"] = {51: {"hiding": "h0"}}
    game["board"] = lay_out(people(witnesses), hiding_places, sheets, Random(seed))
    game["palette"] = dict.fromkeys(
        (item["colour"] for item in game["board"]["scenery"] if "colour" in item), "#123456"
    )
    return LoadedGame(str(write(folder / "town.yaml", game)))


def cross(first, second):
    def is_left(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])

    return all(
        is_left(*line, other[0]) != is_left(*line, other[1])
        for line, other in ((first, second), (second, first))
    )


def footprint(at, width, height):
    return Box(at[0] - width / 2, at[1] - height / 2, width, height)


def sights(board):
    """By the sizes in the pictures' own files."""
    yield footprint(board.sign, *(side * board.sign_scale for side in SIGN)).grown(-1)
    for item in board.scenery:
        text = (ROOT / "templates/junior-detective/art" / f"{item.picture}.svg").read_text("utf-8")
        size = re.search(r'viewBox="0 0 (\d+) (\d+)"', text).groups()
        yield footprint(item.at, *(int(side) * item.scale for side in size)).grown(-1)


@pytest.mark.parametrize("sheets", [2, 4, 6])
@pytest.mark.parametrize("witnesses", range(3, 9))
@pytest.mark.parametrize("is_most", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_every_town_is_sound_and_its_picture_is_true(tmp_path, witnesses, is_most, sheets):
    hiding_places = 6 if is_most else 2 + (witnesses + sheets // 2) % 4
    loaded = town(tmp_path, witnesses, hiding_places, sheets, witnesses * 10 + hiding_places)
    board = loaded.game.board
    assert loaded.board_marks() == []
    columns, rows = tile_grid(board.size)
    assert columns * rows == sheets and board.size == (180 * columns, 250 * rows)

    at = {name: space.at for name, space in board.spaces.items()}
    lines = [(at[a], at[b]) for path in board.paths for a, b in pairwise(path) if b in at]
    assert all(23 <= dist(*line) < 34 for line in lines)
    lines += [(door.start, door.at) for door in doors(board)]
    assert not [(a, b) for a, b in combinations(lines, 2) if not set(a) & set(b) and cross(a, b)]
    # Stones that touched would look like neighbours.
    assert all(
        dist(at[a], at[b]) > 32 for a, b in combinations(at, 2) if b not in board.neighbours[a]
    )
    assert all(len(board.neighbours[name]) > 1 for name in at)

    boxes = list(sights(board))
    assert len(boxes) > 4 * sheets
    assert all(Box(0, 0, *board.size).contains(box) for box in boxes)
    assert all(dist(point, box.nearest(point)) > 12 for box in boxes for point in at.values())
    lots = [Box(*lot.box) for lot in board.lots.values()]
    assert not any(a.overlaps(b) for a, b in combinations([*boxes, *lots], 2))


def test_a_seed_gives_one_town_and_another_seed_another():
    first, again, other = (lay_out(people(6), 4, 2, Random(seed)) for seed in (1, 1, 2))
    assert first == again
    assert first["spaces"] != other["spaces"] and first["lots"] != other["lots"]


@pytest.mark.parametrize(("witnesses", "size"), [(3, [360, 500]), (4, [540, 500])])
def test_left_to_itself_it_keeps_every_card_on_the_board(witnesses, size):
    board = lay_out(people(witnesses), 3, None, Random(1))
    assert board["size"] == size
    assert {lot["card"] for lot in board["lots"].values()} <= {"left", "right"}


@pytest.mark.parametrize("asked", [(2, 3, 2), (9, 3, 2), (4, 1, 2), (4, 7, 2), (4, 3, 3)])
def test_a_cast_or_size_past_the_limits_is_refused(asked):
    with pytest.raises(ValueError, match="3 to 8 witnesses"):
        lay_out(people(asked[0]), *asked[1:], Random(1))


@pytest.mark.slow
@pytest.mark.parametrize("sheets", [2, 6])
def test_bots_walk_every_street_and_find_nothing_to_warn_of(tmp_path, sheets):
    out = tmp_path / "new.yaml"
    pnp("board", "junior-detective", "--lay-out", "--sheets", sheets, "--seed", 1, "--out", out)
    assert playtested(out, "--games", 400)["warnings"] == []


@pytest.mark.parametrize("seed", range(3))
def test_the_rulebooks_trail_keeps_off_the_card(tmp_path, seed):
    board = town(tmp_path, 6, 4, 6, seed).game.board
    move = through_a_location(board, Drawing(*board.size, ()))
    card = Box(*board.lots[move.walk[2]].card_at, 63, 88)
    assert not any(card.overlaps(Box.around(leg).grown(0.1)) for leg in move.legs[1:3])
