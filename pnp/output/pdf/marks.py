"""Cut lines (solid), fold lines (dashed) and glue areas (hatched)."""

from collections.abc import Iterator, Sequence
from math import radians

from fontTools.misc.transform import Transform

from pnp.components.pieces import SMALL_PRINT
from pnp.drawing.lines import MARK_INK, Polygon
from pnp.drawing.paths import polyline
from pnp.drawing.scene import PT, WHITE, Box, Colour, Group, Node, Point, Shape
from pnp.drawing.text.fonts import Fonts
from pnp.drawing.text.spans import Span
from pnp.drawing.text.typesetting import Paragraph, set_line
from pnp.output.imposition.placement import Placement

_SHARED_CUT_INK: Colour = (0.6, 0.6, 0.6)
_HATCH_INK: Colour = (0.72, 0.72, 0.72)
_HATCH_PITCH = 2.0
_TICK_GAP = 0.6
TICK_REACH = 5.0


def cut_line(points: Sequence[Point], closed: bool = False) -> Shape:
    return Shape(polyline(points, closed), stroke=MARK_INK, width=0.2, join=1)


def fold_line(points: Sequence[Point]) -> Shape:
    return Shape(polyline(points), stroke=MARK_INK, width=0.2, dash=(1.4, 1.1))


def glue_area(polygon: Polygon) -> Group:
    box = Box.around(polygon)
    starts = (
        box.x - box.height + i * _HATCH_PITCH
        for i in range(int((box.width + box.height) / _HATCH_PITCH) + 1)
    )
    hatch = " ".join(polyline([(x, box.bottom), (x + box.height, box.y)]) for x in starts)
    outline = polyline(polygon, closed=True)
    return Group((Shape(outline, WHITE), Shape(hatch, stroke=_HATCH_INK, width=0.2)), clip=outline)


def note(
    fonts: Fonts,
    text: str,
    at: Point,
    *,
    room: float,
    turn: float = 0,
    align: float = 0,
    size: float = SMALL_PRINT,
) -> Group:
    """Small print, with `at` on its baseline."""
    style = Paragraph([Span(text, "body")], size * PT, MARK_INK, align)
    nodes = set_line(fonts, style, 0, 0, room, 4.5 * PT)
    return Group(tuple(nodes), Transform().translate(*at).rotate(radians(turn)))


def _cased(line: Shape) -> tuple[Shape, Shape]:
    """With a white edge, so that it shows on dark art too."""
    return line._replace(stroke=WHITE, width=2.5 * line.width), line


def on_piece(place: Placement, is_cut_from: bool) -> Iterator[Node]:
    lines, nodes = place.piece.lines, list[Node]()
    if place.side == "front":
        nodes += map(glue_area, lines.glue)
        nodes += (line for fold in lines.folds for line in _cased(fold_line(fold)))
    if is_cut_from:
        cuts = (cut_line(ring, closed=True) for ring in (lines.outline, *lines.holes) if ring)
        nodes += (line for cut in cuts for line in _cased(cut))
    if nodes:
        yield Group(tuple(nodes), place.as_seen)


def shared_cuts(boxes: Sequence[Box], printable: Box, are_apart: bool) -> Iterator[Node]:
    """Ticks in the margin for a ruler, and hairlines that are still there once those are off.

    Between pieces that `are_apart`, the hairlines lie just outside, and go with the waste.
    """
    for box in boxes:
        ring = box.grown(0.05 if are_apart else 0).corners
        yield Shape(polyline(ring, closed=True), stroke=_SHARED_CUT_INK, width=0.1)
    xs, ys = zip(*(corner for box in boxes for corner in box.corners), strict=True)
    ticks = _ticks(xs, ys, boxes, printable)
    yield from (cut_line(tick) for tick in ticks if not _points_into_a_piece(tick, boxes))


def _points_into_a_piece(tick: Sequence[Point], boxes: Sequence[Box]) -> bool:
    """Where rows differ, one row's cut must not be marked at the far end of another."""
    (x, y), (other_x, _) = tick
    in_line = [box for box in boxes if x == other_x and box.x - 0.01 < x < box.right + 0.01]
    first = min(in_line, key=lambda box: abs(box.centre[1] - y), default=None)
    return first is not None and first.x + 0.01 < x < first.right - 0.01


def shared_folds(hinges: Sequence[Box], boxes: Sequence[Box], printable: Box) -> Iterator[Node]:
    """As `shared_cuts`, but dashed. A hinge is a box with no width or no height."""
    for hinge in hinges:
        hairline = fold_line([(hinge.x, hinge.y), (hinge.right, hinge.bottom)])
        yield hairline._replace(stroke=_SHARED_CUT_INK, width=0.1)
    xs = [hinge.x for hinge in hinges if hinge.width < hinge.height]
    ys = [hinge.y for hinge in hinges if hinge.width > hinge.height]
    yield from map(fold_line, _ticks(xs, ys, boxes, printable))


def _ticks(
    xs: Sequence[float], ys: Sequence[float], boxes: Sequence[Box], printable: Box
) -> Iterator[list[Point]]:
    block = Box.around([corner for box in boxes for corner in box.corners])
    near, far = block.grown(_TICK_GAP), block.grown(TICK_REACH).within(printable)
    if block.y - far.y < 3 * _TICK_GAP:  # so little room that a tick needs all of it
        near = near._replace(y=block.y, height=block.height)
    for x in sorted({round(x, 3) for x in xs}):
        yield [(x, near.y), (x, min(far.y, near.y))]
        yield [(x, near.bottom), (x, max(far.bottom, near.bottom))]
    for y in sorted({round(y, 3) for y in ys}):
        yield [(near.x, y), (min(far.x, near.x), y)]
        yield [(near.right, y), (max(far.right, near.right), y)]
