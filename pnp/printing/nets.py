"""Flat shapes that fold into things. Every fold has the printed side outside."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import asin, cos, dist, hypot, pi, sin
from typing import NamedTuple

from pnp.drawing.paths import rectangle
from pnp.drawing.scene import Box, Drawing, Group, Node, Point, Shape, fit_into
from pnp.printing.pieces import Lines, Piece, Polygon

NET_BLEED = 1.2
_ARC_STEPS = 96


class Panel(NamedTuple):
    box: Box
    upside_down: bool = False


@dataclass(frozen=True)
class Net:
    lines: Lines
    panels: Mapping[str, Panel]

    def size_of(self, panel: str) -> dict[str, float]:
        """For the template that draws it."""
        return {"width": self.panels[panel].box.width, "height": self.panels[panel].box.height}

    def piece(
        self, component: str, id: str, art: Mapping[str, Drawing], caption: str = ""
    ) -> Piece:
        nodes: list[Node] = []
        for bleed in (NET_BLEED, 0):
            for name, drawing in art.items():
                nodes.append(
                    Shape(rectangle(self.panels[name].box.grown(bleed)), drawing.background)
                )
        for name, drawing in art.items():
            box, upside_down = self.panels[name]
            nodes.append(Group((drawing,), fit_into(drawing, box, 180 * upside_down)))
        bounds = Box.around(self.lines.outline)
        zones = {name: panel.box for name, panel in self.panels.items()}
        face = Drawing(bounds.right, bounds.bottom, tuple(nodes), zones=zones)
        return Piece(component, id, face, lines=self.lines, caption=caption)


def with_tabs(
    corners: Polygon,
    tabbed: Collection[int],
    depth: float,
    folds: Sequence[tuple[Point, Point]] = (),
) -> Lines:
    """Adds a glue tab to the edge after each `tabbed` corner of a clockwise polygon."""
    outline: list[Point] = []
    glue, hinges = [], []
    for index, start in enumerate(corners):
        outline.append(start)
        if index in tabbed:
            end = corners[(index + 1) % len(corners)]
            length = dist(start, end)
            dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
            taper = min(depth, length / 4)
            tips = [
                (start[0] + dx * along + dy * depth, start[1] + dy * along - dx * depth)
                for along in (taper, length - taper)
            ]
            outline += tips
            glue.append([start, *tips, end])
            hinges.append((start, end))
    return Lines(outline, folds=[*folds, *hinges], glue=glue)


def prism(
    width: float, sides: Mapping[str, float], tab: float, upside_down: Collection[str] = ()
) -> Net:
    """A strip of panels, top to bottom, that closes into an open-ended prism."""
    edges = list(accumulate(sides.values(), initial=tab))
    panels = {
        name: Panel(Box(0, top, width, length), name in upside_down)
        for (name, length), top in zip(sides.items(), edges, strict=False)
    }
    folds = [((0.0, y), (width, y)) for y in edges[1:-1]]
    return Net(with_tabs(Box(0, tab, width, edges[-1] - tab).corners, {0}, tab, folds), panels)


def tent(width: float, height: float, base: float) -> Net:
    """A standee: two faces that lean together over a base."""
    return prism(width, {"back": height, "front": height, "base": base}, 0.7 * base, {"back"})


def easel(width: float, height: float, base: float) -> Net:
    """A stand whose front is at a right angle to the table."""
    return prism(width, {"back": hypot(height, base), "front": height, "base": base}, 12, {"back"})


def die(side: float) -> Net:
    """Panels are named for their pips: a belt of four, and a wing on each side of the second."""
    tab = side / 4

    def at(column: int, row: int) -> Point:
        return tab + column * side, row * side

    cells = {"1": (1, 0), "2": (1, 1), "6": (1, 2), "5": (1, 3), "3": (0, 1), "4": (2, 1)}
    corners = [
        (1, 0),
        (2, 0),
        (2, 1),
        (3, 1),
        (3, 2),
        (2, 2),
        (2, 4),
        (1, 4),
        (1, 2),
        (0, 2),
        (0, 1),
        (1, 1),
    ]
    folds = [(at(1, row), at(2, row)) for row in (1, 2, 3)]
    folds += [(at(column, 1), at(column, 2)) for column in (1, 2)]
    lines = with_tabs([at(*corner) for corner in corners], {2, 3, 4, 6, 8, 9, 10}, tab, folds)
    return Net(lines, {name: Panel(Box(*at(*cell), side, side)) for name, cell in cells.items()})


def lens_frame(radius: float, window: float, length: float, grip: float) -> Net:
    """Two rings on handles, joined where the handles end, that fold together round a film."""

    def arc(reach: float, start: float, end: float) -> list[Point]:
        angles = (start + (end - start) * step / _ARC_STEPS for step in range(_ARC_STEPS + 1))
        return [(radius - reach * sin(angle), radius + reach * cos(angle)) for angle in angles]

    def opposite(points: Polygon) -> list[Point]:
        return [(2 * radius - x, 2 * length - y) for x, y in points]

    neck = asin(grip / 2 / radius)
    ring, hole = arc(radius, neck, 2 * pi - neck), arc(window, 0, 2 * pi)[:-1]
    fold = (radius - grip / 2, length), (radius + grip / 2, length)
    panels = {
        "front": Panel(Box(0, 0, 2 * radius, length)),
        "back": Panel(Box(0, length, 2 * radius, length), upside_down=True),
    }
    return Net(Lines(ring + opposite(ring), [hole, opposite(hole)], [fold]), panels)
