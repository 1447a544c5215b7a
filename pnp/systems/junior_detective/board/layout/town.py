"""A town while it is being laid out. Its points are complex numbers, so that they add and turn."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from pnp.drawing.scene import Box, Point
from pnp.systems.junior_detective.board.layout.plans import Plan
from pnp.systems.junior_detective.board.model import Headquarters, Lot

KERB = 14  # from the middle of a sidewalk to the grass


class NoRoomError(Exception):
    """This try has come to nothing, and the town is begun again."""


class Gate(NamedTuple):
    """`porch` is where its space may stand."""

    lot: int
    space: int
    porch: Box


@dataclass
class Town:
    """Lots and spaces are known by their places in the lists."""

    plan: Plan
    lots: list[Lot]
    hq: Headquarters
    spaces: list[complex] = field(default_factory=list)
    streets: list[list[int]] = field(default_factory=list)
    bridges: list[int] = field(default_factory=list)  # the spaces that lead to HQ
    gates: list[Gate] = field(default_factory=list)

    @property
    def centre(self) -> complex:
        return complex(*self.hq.at)

    @property
    def steps(self) -> list[tuple[int, int]]:
        return [step for street in self.streets for step in pairwise(street)]

    def add(self, points: list[complex]) -> list[int]:
        self.spaces += points
        return list(range(len(self.spaces) - len(points), len(self.spaces)))


def pair(point: complex) -> Point:
    return point.real, point.imag


def nearest(box: Box, point: complex) -> complex:
    x, y, width, height = box
    return complex(min(max(point.real, x), x + width), min(max(point.imag, y), y + height))


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def clear_of(box: Box, point: complex, gap: float) -> complex:
    """The point, or if it is nearer to the box than `gap`, one further out."""
    fence = nearest(box, point)
    if abs(point - fence) >= gap:
        return point
    return fence + unit(point - (complex(*box.centre) if fence == point else fence)) * gap
