"""The board with its faults ringed and numbered, for its designer."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from pnp.components.builder import KitBuilder
from pnp.drawing.scene import Box, Drawing, Point
from pnp.systems.junior_detective.board.town import town
from pnp.systems.junior_detective.model import Game
from pnp.systems.protocol import BoardMark

MARGIN = 16  # round the board, where rings may stray
MOST_SHOWN = 40
_BADGE = 13
_LEAST_HQ, _LEAST_SIDE = 20, 50
_LONGEST_LINE = 150


class Ring(NamedTuple):
    number: int
    box: Box
    badge: Point
    is_fault: bool


def _rings(marks: Sequence[BoardMark], board: Box) -> list[Ring]:
    """What is off the board is ringed at the nearest edge. Numbers never cover each other."""
    rings: list[Ring] = []
    for number, mark in enumerate(marks, 1):
        for area in mark.areas[:MOST_SHOWN]:
            x, y = board.nearest(area.centre)
            moved = area._replace(x=x - area.width / 2, y=y - area.height / 2)
            box = Box.around([board.grown(MARGIN - 5).nearest(at) for at in moved.corners]).grown(3)
            x, y = box.x + 2, box.y + 2
            way = _BADGE if x < board.centre[0] else -_BADGE
            while any(dist((x, y), ring.badge) < _BADGE for ring in rings):
                x += way
            rings.append(Ring(number, box, (x, y), mark.is_fault))
    return rings


def _line(message: str) -> str:
    """A long list of names is cut short, and its remedy kept."""
    if len(message) <= _LONGEST_LINE:
        return message
    return f"{message[: _LONGEST_LINE - 50]} ... {message[-45:]}"


def _drawable(game: Game) -> Game:
    """What is too small to draw is shown at its least size. Its ring is where the file has it."""
    board = game.board
    assert board
    lots = {}
    for who, lot in board.lots.items():
        size = map(max, lot.box[2:], lot.least_size)
        lots[who] = lot.model_copy(update={"box": (*lot.box[:2], *size)})
    hq = board.hq.model_copy(update={"radius": max(board.hq.radius, _LEAST_HQ)})
    changes = {"lots": lots, "hq": hq, "size": tuple(max(side, _LEAST_SIDE) for side in board.size)}
    return game.model_copy(update={"board": board.model_copy(update=changes)})


def picture(game: Game, builder: KitBuilder) -> Drawing:
    return town(_drawable(game), builder)


def preview(game: Game, builder: KitBuilder, marks: Sequence[BoardMark]) -> Drawing:
    drawn, shown = picture(game, builder), marks[:MOST_SHOWN]
    lines = [(_line(mark.problem.message), mark.is_fault) for mark in shown]
    return builder.face(
        "board-preview",
        picture=drawn,
        margin=MARGIN,
        rings=_rings(shown, drawn.box),
        lines=lines,
        unlisted=len(marks) - len(shown),
    )
