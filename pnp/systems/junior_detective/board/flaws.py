"""What is wrong with a board, and where on it."""

from collections.abc import Iterable
from typing import NamedTuple

from pnp.drawing.scene import Box
from pnp.systems.junior_detective.board.model import HQ, SPACE_DIAMETER, Board


class Flaw(NamedTuple):
    """`path` leads to it in the file, from `board`. `areas` are on the board, if it is anywhere."""

    path: tuple[str | int, ...]
    message: str
    areas: list[Box]


def areas(board: Board, stops: Iterable[str]) -> list[Box]:
    found = []
    for stop in stops:
        if stop in board.spaces:
            found.append(Box(*board.spaces[stop].at, 0, 0).grown(SPACE_DIAMETER / 2))
        elif stop in board.lots:
            found.append(Box(*board.lots[stop].box))
        elif stop == HQ:
            found.append(Box(*board.hq.at, 0, 0).grown(board.hq.radius))
    return found
