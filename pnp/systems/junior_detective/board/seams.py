"""Where the joins between a board's tiles would spoil its sidewalks or its words."""

from collections.abc import Iterator

from pnp.components.tiles import tile_grid
from pnp.drawing.scene import Box, Point
from pnp.systems.junior_detective.board.flaws import Flaw, areas
from pnp.systems.junior_detective.board.labels import hq_label, lot_labels, sign_label
from pnp.systems.junior_detective.board.model import SPACE_DIAMETER, Board
from pnp.systems.junior_detective.board.paving import doors, sidewalks

_REACH = SPACE_DIAMETER / 2


def seams(board: Board) -> Iterator[tuple[int, float]]:
    """The axis that each is measured on, and where it is."""
    for axis, count in enumerate(tile_grid(board.size)):
        yield from ((axis, board.size[axis] * index / count) for index in range(1, count))


def streets_on_seams(board: Board) -> Iterator[tuple[int, float, list[str]]]:
    """Each seam that runs along a sidewalk, and not just across it, with the spaces there."""
    steps = [(curve[0], curve[-1]) for curve in sidewalks(board).values()]
    steps += [(door.start, door.at) for door in doors(board)]
    for axis, seam in seams(board):
        ends = {end for step in steps if _runs_along(step, axis, seam) for end in step}
        if names := [name for name, space in board.spaces.items() if space.at in ends]:
            yield axis, seam, names


def seam_flaws(board: Board) -> Iterator[Flaw]:
    for axis, seam, names in streets_on_seams(board):
        message = (
            f"{_named(axis, seam)} runs along the sidewalk at {', '.join(names)}; "
            f"move these {_REACH:g} mm or more from it"
        )
        yield Flaw(("spaces", names[0]), message, areas(board, names))
    for path, label in _labels(board):
        for axis, seam in seams(board):
            if label[axis] < seam < label[axis] + label[2 + axis]:
                message = f"{_named(axis, seam)} crosses the words of '{path[-1]}'; move it aside"
                yield Flaw(path, message, [label])


def _named(axis: int, seam: float) -> str:
    return f"the seam between tiles at {'xy'[axis]} = {seam:.4g}"


def _labels(board: Board) -> Iterator[tuple[tuple[str, ...], Box]]:
    yield ("hq",), hq_label(board.hq)
    if board.sign:
        yield ("sign",), sign_label(board.sign, board.sign_scale)
    for name, lot in board.lots.items():
        yield from ((("lots", name), label) for label in lot_labels(lot))


def _runs_along(step: tuple[Point, Point], axis: int, seam: float) -> bool:
    start, end = step
    across, along = (abs(end[way] - start[way]) for way in (axis, 1 - axis))
    return along > across and all(abs(point[axis] - seam) < _REACH for point in step)
