"""Outlines as PDF path operators. fontTools reads SVG's path grammar and flattens its arcs."""

from collections.abc import Sequence
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from pnp.drawing.scene import Box, DrawingError, Point

_KAPPA = 0.5523  # how far a Bezier handle reaches to draw a quarter circle


class PathPen(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: Any = None) -> None:
        super().__init__(glyphs)
        self._steps: list[str] = []

    def _moveTo(self, to: Point) -> None:
        self._steps.append(f"{to[0]:.2f} {to[1]:.2f} m")

    def _lineTo(self, to: Point) -> None:
        self._steps.append(f"{to[0]:.2f} {to[1]:.2f} l")

    def _curveToOne(self, a: Point, b: Point, to: Point) -> None:
        self._steps.append(f"{a[0]:.2f} {a[1]:.2f} {b[0]:.2f} {b[1]:.2f} {to[0]:.2f} {to[1]:.2f} c")

    def _closePath(self) -> None:
        self._steps.append("h")

    @property
    def path(self) -> str:
        return " ".join(self._steps)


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
    pen = PathPen()
    pen.moveTo((left + rx, top))
    for start, *curve in (
        ((right - rx, top), (right - hx, top), (right, top + hy), (right, top + ry)),
        ((right, bottom - ry), (right, bottom - hy), (right - hx, bottom), (right - rx, bottom)),
        ((left + rx, bottom), (left + hx, bottom), (left, bottom - hy), (left, bottom - ry)),
        ((left, top + ry), (left, top + hy), (left + hx, top), (left + rx, top)),
    ):
        pen.lineTo(start)
        pen.curveTo(*curve)
    pen.closePath()
    return pen.path


def ellipse(cx: float, cy: float, rx: float, ry: float) -> str:
    return rectangle(Box(cx - rx, cy - ry, 2 * rx, 2 * ry), rx, ry)
