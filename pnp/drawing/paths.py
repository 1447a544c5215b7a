"""Outlines as PDF path operators. fontTools reads SVG's path grammar and flattens its arcs."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from pnp.drawing.scene import Box, DrawingError, Point

_KAPPA = 0.5523  # how far a Bezier handle reaches to draw a quarter circle
_MOVE, _LINE, _CURVE = "%.2f %.2f m", "%.2f %.2f l", "%.2f %.2f %.2f %.2f %.2f %.2f c"
_ROUNDED = " ".join([_MOVE, *[_LINE, _CURVE] * 4, "h"])


class PathPen(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: Any = None) -> None:
        super().__init__(glyphs)
        self._steps: list[str] = []
        self._numbers: list[float] = []

    def _moveTo(self, to: Point) -> None:
        self._steps.append(_MOVE)
        self._numbers += to

    def _lineTo(self, to: Point) -> None:
        self._steps.append(_LINE)
        self._numbers += to

    def _curveToOne(self, a: Point, b: Point, to: Point) -> None:
        self._steps.append(_CURVE)
        self._numbers += *a, *b, *to

    def _closePath(self) -> None:
        self._steps.append("h")

    @property
    def path(self) -> str:
        return " ".join(self._steps) % tuple(self._numbers)

    def placed(self, scale: float, x: float, y: float) -> str:
        """The path of a glyph, whose y runs up, with its origin at x, y."""
        numbers = self._numbers.copy()
        numbers[::2] = [scale * across + x for across in numbers[::2]]
        numbers[1::2] = [y - scale * up for up in numbers[1::2]]
        return " ".join(self._steps) % tuple(numbers)


@lru_cache(maxsize=4096)
def svg_path(data: str) -> str:
    pen = PathPen()
    try:
        parse_path(data, pen)
    except (ValueError, IndexError, TypeError, AttributeError, ZeroDivisionError) as error:
        raise DrawingError(f"the path '{data[:40]}' is malformed; check its numbers") from error
    return pen.path


def polyline(points: Sequence[Point], closed: bool = False) -> str:
    steps = (f"{x:.3f} {y:.3f} {'l' if i else 'm'}" for i, (x, y) in enumerate(points))
    return " ".join(steps) + (" h" if closed else "")


def rectangle(box: Box, rx: float = 0, ry: float = 0) -> str:
    if not (rx and ry):
        return polyline(box.corners, closed=True)
    rx, ry = min(rx, box.width / 2), min(ry, box.height / 2)
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    hx, hy = rx * (1 - _KAPPA), ry * (1 - _KAPPA)
    return _ROUNDED % (
        *(left + rx, top),
        *(right - rx, top, right - hx, top, right, top + hy, right, top + ry),
        *(right, bottom - ry, right, bottom - hy, right - hx, bottom, right - rx, bottom),
        *(left + rx, bottom, left + hx, bottom, left, bottom - hy, left, bottom - ry),
        *(left, top + ry, left, top + hy, left + hx, top, left + rx, top),
    )


def ellipse(cx: float, cy: float, rx: float, ry: float) -> str:
    return rectangle(Box(cx - rx, cy - ry, 2 * rx, 2 * ry), rx, ry)
