"""Cut lines (solid), fold lines (dashed) and glue areas (hatched)."""

from collections.abc import Iterator, Sequence
from math import radians

from fontTools.misc.transform import Transform

from pnp.drawing.fonts import Fonts
from pnp.drawing.paths import polyline
from pnp.drawing.scene import PT, WHITE, Box, Colour, Group, Node, Point, Shape
from pnp.drawing.text import Paragraph, set_line
from pnp.drawing.wrapping import Span
from pnp.printing.pieces import Lines, Polygon

MARK_INK: Colour = (0.2, 0.2, 0.2)
_SHARED_CUT_INK: Colour = (0.6, 0.6, 0.6)
_HATCH_INK: Colour = (0.72, 0.72, 0.72)
_HATCH_PITCH = 2.0
_TICK_GAP = 0.6
_TICK_REACH = 5.0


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
    fonts: Fonts, text: str, at: Point, *, room: float, turn: float = 0, align: float = 0
) -> Group:
    """Small print, with `at` on its baseline."""
    style = Paragraph([Span(text, "body")], 6.5 * PT, MARK_INK, align)
    nodes = set_line(fonts, style, 0, 0, room, 4.5 * PT)
    return Group(tuple(nodes), Transform().translate(*at).rotate(radians(turn)))


def _cased(line: Shape) -> tuple[Shape, Shape]:
    """With a white edge, so that it shows on dark art too."""
    return line._replace(stroke=WHITE, width=2.5 * line.width), line


def folds_and_glue(lines: Lines) -> Iterator[Node]:
    yield from map(glue_area, lines.glue)
    for fold in lines.folds:
        yield from _cased(fold_line(fold))


def cuts(lines: Lines) -> Iterator[Node]:
    for polygon in (lines.outline, *lines.holes):
        if polygon:
            yield from _cased(cut_line(polygon, closed=True))


def shared_cuts(boxes: Sequence[Box], printable: Box) -> Iterator[Node]:
    """Ticks in the margin for a ruler, and hairlines that are still there once those are off."""
    for box in boxes:
        yield Shape(polyline(box.corners, closed=True), stroke=_SHARED_CUT_INK, width=0.1)
    block = Box.around([corner for box in boxes for corner in box.corners])
    near, far = block.grown(_TICK_GAP), block.grown(_TICK_REACH).within(printable)
    for x in sorted({round(x, 3) for box in boxes for x in (box.x, box.right)}):
        yield cut_line([(x, near.y), (x, min(far.y, near.y))])
        yield cut_line([(x, near.bottom), (x, max(far.bottom, near.bottom))])
    for y in sorted({round(y, 3) for box in boxes for y in (box.y, box.bottom)}):
        yield cut_line([(near.x, y), (min(far.x, near.x), y)])
        yield cut_line([(near.right, y), (max(far.right, near.right), y)])
