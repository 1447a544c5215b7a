"""The town's graph, for an editor to lay over its picture."""

from collections.abc import Iterator
from itertools import pairwise

from pnp.drawing.scene import Box
from pnp.systems.charts import Chart, Stop
from pnp.systems.junior_detective.board.flaws import areas
from pnp.systems.junior_detective.board.labels import sign_label
from pnp.systems.junior_detective.board.model import HQ, Board
from pnp.systems.junior_detective.board.seams import seams
from pnp.systems.junior_detective.model import Game


def stops(game: Game, board: Board) -> Iterator[Stop]:
    yield Stop(HQ, "hq", board.hq.name, board.hq.at, areas(board, [HQ])[0])
    for who, lot in board.lots.items():
        yield Stop(who, "lot", game.people[who].location, lot.box[:2], Box(*lot.box), lot.card)
    if board.sign:
        name = "sign"
        while name in board.spaces or name in game.people:
            name += "'"
        box = sign_label(board.sign, board.sign_scale)
        yield Stop(name, "sign", "the welcome sign", board.sign, box)
    for name, space in board.spaces.items():
        yield Stop(name, "space", f"space {name}", space.at, areas(board, [name])[0], space.kind)


def chart(game: Game) -> Chart:
    board = game.board
    assert board
    shown = list(stops(game, board))
    known = {stop.id for stop in shown}  # a path may name a lot that an unsound board lacks
    steps = {(min(step), max(step)) for path in board.paths for step in pairwise(path)}
    return Chart(
        board.size,
        list(seams(board)),
        shown,
        sorted((a, b) for a, b in steps if a != b and {a, b} <= known),
        board.starts,
        len(game.hiding_places),
    )
