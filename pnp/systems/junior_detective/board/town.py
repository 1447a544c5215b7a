"""The board's picture, drawn from the very graph that `pnp check` proves."""

from collections.abc import Iterator
from itertools import groupby
from math import dist, sin
from typing import NamedTuple

from pnp.components.builder import KitBuilder
from pnp.drawing.geometry import between, edges, on_ellipse
from pnp.drawing.scene import Drawing, Point
from pnp.systems.junior_detective.board.model import MOAT, SPACE_DIAMETER, Board, Lot
from pnp.systems.junior_detective.board.paving import Door, doors, sidewalks, slabs
from pnp.systems.junior_detective.model import Game
from pnp.systems.scenery import Scenery

_POSTS_APART = 3.0
_GATE = 11.0  # from its middle to each gatepost
_CARD_CORNER, _BUILDING_CORNER, _COMPACT_CORNER = 13.0, 25.0, 9.0
_COMPACT_FENCE, _UNDER_MARK = 0.68, 6.0


class Grounds(NamedTuple):
    """A lot's edge, and the runs of it between the gates, measured from the lot's corner."""

    outline: list[Point]
    runs: list[list[Point]]
    scale: float = 1  # at which its fence is drawn, with `runs` to match


def _rounded(lot: Lot) -> Iterator[Point]:
    """Points close together, clockwise round a lot. Its card leaves less room for a curve."""
    x0, y0, (_, _, width, height) = 0.0, 0.0, lot.box
    left = _CARD_CORNER if lot.card == "left" else _BUILDING_CORNER
    right = _BUILDING_CORNER if lot.card == "left" else _CARD_CORNER
    if lot.is_compact:
        left = right = _COMPACT_CORNER
        # Its fence runs under the mark for its card.
        x0 = _UNDER_MARK if lot.card == "off-left" else 0
        y0 = _UNDER_MARK if lot.card == "off-top" else 0
        width -= _UNDER_MARK if lot.card == "off-right" else 0
        height -= _UNDER_MARK if lot.card == "off-bottom" else 0
    corners = (
        (x0 + left, y0 + left, left),
        (width - right, y0 + right, right),
        (width - right, height - right, right),
        (x0 + left, height - left, left),
    )
    bends = [
        on_ellipse((x, y), -r, -r, angle)
        for quarter, (x, y, r) in enumerate(corners)
        for angle in range(90 * quarter, 90 * quarter + 91, 5)
    ]
    for start, end in edges(bends):
        count = int(dist(start, end) * 4) + 1
        yield from (between(start, end, step / count) for step in range(count))


def _grounds(lot: Lot, ways_in: list[Door]) -> Grounds:
    left, top, _, _ = lot.box
    outline: list[Point] = []
    scale, wave = (_COMPACT_FENCE, 0.4) if lot.is_compact else (1, 1)
    for x, y in _rounded(lot):
        # A slow wave, so that no two lots have one shape
        wavy = (
            x + 1.2 * wave * sin((top + y) / 11 + left),
            y + 1.5 * wave * sin((left + x) / 14 + top),
        )
        if not outline or dist(outline[-1], wavy) >= _POSTS_APART * scale:
            outline.append((round(wavy[0], 2), round(wavy[1], 2)))

    def is_gate(point: Point) -> bool:
        at = left + point[0], top + point[1]
        return any(dist(at, door.at) < _GATE * scale for door in ways_in)

    first = next((index for index, point in enumerate(outline) if is_gate(point)), 0)
    from_a_gate = outline[first:] + outline[:first]
    runs = [list(run) for gate, run in groupby(from_a_gate, is_gate) if not gate]
    if lot.is_compact:
        runs = [[(round(x / scale, 2), round(y / scale, 2)) for x, y in run] for run in runs]
    return Grounds(outline, runs, scale)


def _is_in_the_way(item: Scenery, board: Board) -> bool:
    return any(dist(item.at, space.at) < SPACE_DIAMETER * 0.7 for space in board.spaces.values())


def _warn_of_old_templates(board: Board, builder: KitBuilder) -> None:
    """A game's own copy of the first release's templates would draw these wrongly."""
    is_plain = board.lake and board.hedge and not board.background and board.sign_scale == 1
    is_plain &= board.hq.moat == MOAT and not any(lot.is_compact for lot in board.lots.values())
    if not (is_plain or builder.templates.sets("pieces/board.svg", "has_lake")):
        builder.faults.warn(
            "the board is drawn wrongly, since the game's own pieces/board.svg is older than its "
            "compact lots, moat, sign-scale, background, lake or hedge; take pieces/board* and "
            "art/scenery/meadow* from the copy that `pnp new` makes"
        )


def town(game: Game, builder: KitBuilder) -> Drawing:
    board = game.board
    assert board
    ways_in = list(doors(board))
    _warn_of_old_templates(board, builder)
    return builder.face(
        "board",
        board=board,
        sidewalks=list(sidewalks(board).values()),
        slabs=list(slabs(board)),
        doors=ways_in,
        grounds={
            who: _grounds(lot, [door for door in ways_in if door.location == who])
            for who, lot in board.lots.items()
        },
        paved_over=[item for item in board.scenery if _is_in_the_way(item, board)],
        standing=[item for item in board.scenery if not _is_in_the_way(item, board)],
        small_gates=[who for who, lot in board.lots.items() if lot.is_compact],
        diameter=SPACE_DIAMETER,
    )
