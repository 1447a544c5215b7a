"""Flat shapes that fold into things. Every fold has the printed side outside."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import asin, cos, dist, hypot, pi, sin
from typing import NamedTuple

from pnp.components.pieces import Piece, ready
from pnp.drawing.lines import Lines, Polygon
from pnp.drawing.paths import rectangle
from pnp.drawing.scene import Box, Drawing, Group, Node, Point, Shape, fit_into

NET_BLEED = 1.2
_ARC_STEPS = 96


class Panel(NamedTuple):
    box: Box
    upside_down: bool = False

    def showing(self, art: Drawing, clip: str | None = None) -> Group:
        return Group((art,), fit_into(art, self.box, 180 if self.upside_down else 0), clip)


@dataclass(frozen=True)
class Net:
    lines: Lines
    panels: Mapping[str, Panel]

    def piece(
        self, component: str, id: str, art: Mapping[str, Drawing], caption: str = ""
    ) -> Piece:
        nodes: list[Node] = [
            Shape(rectangle(self.panels[name].box.grown(bleed)), drawing.background)
            for bleed in (NET_BLEED, 0)
            for name, drawing in art.items()
        ]
        nodes += (self.panels[name].showing(drawing) for name, drawing in art.items())
        bounds = Box.around(self.lines.outline)
        zones = {name: panel.box for name, panel in self.panels.items()}
        face = Drawing(bounds.right, bounds.bottom, tuple(nodes), zones=zones)
        return Piece(component, id, ready(face, lines=self.lines), caption)


def with_tabs(
    corners: Polygon,
    glued: Mapping[int, float],
    folds: Sequence[tuple[Point, Point]] = (),
    loose: Mapping[int, float] | None = None,
) -> Lines:
    """Adds tabs to a clockwise polygon: their depths, by the corner at which their edge starts."""
    depths = {**glued, **(loose or {})}
    outline: list[Point] = []
    glue, hinges = [], []
    for index, start in enumerate(corners):
        outline.append(start)
        if depth := depths.get(index):
            end = corners[(index + 1) % len(corners)]
            length = dist(start, end)
            dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
            taper = min(depth, length / (4 if index in glued else 12))  # a loose flap has to grip
            tips = [
                (start[0] + dx * along + dy * depth, start[1] + dy * along - dx * depth)
                for along in (taper, length - taper)
            ]
            outline += tips
            if index in glued:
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
    return Net(with_tabs(Box(0, tab, width, edges[-1] - tab).corners, {0: tab}, folds), panels)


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
    right = [(1, 0), (2, 0), (2, 1), (3, 1), (3, 2), (2, 2), (2, 4)]
    left = [(1, 4), (1, 2), (0, 2), (0, 1), (1, 1)]
    folds = [(at(1, row), at(2, row)) for row in (1, 2, 3)]
    folds += [(at(column, 1), at(column, 2)) for column in (1, 2)]
    tabs = dict.fromkeys((2, 3, 4, 6, 8, 9, 10), tab)
    lines = with_tabs([at(*corner) for corner in right + left], tabs, folds)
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


def fold_over(width: float, height: float) -> Net:
    """A flat, two-sided piece whose faces need no duplex printing to meet."""
    panels = {
        "back": Panel(Box(0, 0, width, height), upside_down=True),
        "front": Panel(Box(0, height, width, height)),
    }
    crease = (0, height), (width, height)
    return Net(Lines(Box(0, 0, width, 2 * height).corners, folds=[crease]), panels)


def tube(side: float, height: float) -> Net:
    """A square tube with a glued floor and a lid that tucks in.

    The lid's flap goes behind a thumb notch in the back, so the notch lets nobody see inside.
    """
    flap, tab, notch = 0.6 * side, 0.35 * side, 0.18 * side
    top, bottom = flap + side, flap + side + height
    walls = ("front", "right", "back", "left")
    panels = {name: Panel(Box(i * side, top, side, height)) for i, name in enumerate(walls)}
    panels |= {
        "lid": Panel(Box(0, flap, side, side)),
        "floor": Panel(Box(0, bottom, side, side)),
        "flap": Panel(Box(0, 0, side, flap)),
    }
    angles = (pi * step / 12 for step in range(13))
    thumb = [(2.5 * side - notch * cos(angle), top + notch * sin(angle)) for angle in angles]
    start = [(0, flap), (side, flap), (side, top), (2 * side, top), *thumb, (3 * side, top)]
    end = [(4 * side, top), *((i * side, bottom) for i in (4, 3, 2, 1))]
    corners = [*start, *end, (side, bottom + side), (0, bottom + side)]
    folds = [((i * side, top), (i * side, bottom)) for i in (1, 2, 3)]
    folds += [((0, y), (side, y)) for y in (top, bottom)]
    glued = dict.fromkeys(range(len(start), len(start) + 4), tab)
    loose = {0: flap, 2: flap * 0.75, len(start) - 1: flap * 0.75}
    return Net(with_tabs(corners, glued, folds, loose), panels)
