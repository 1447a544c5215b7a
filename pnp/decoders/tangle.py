"""A strip of tangled strings, which joins a speaker's string to one of several speech bubbles.

The poster has a gap where the strip goes, so by itself it does not hold the answer. The strip has
no holes, and its strings lie so far apart at its edges that rough cutting does no harm.
"""

from collections.abc import Iterator

from pnp.drawing.geometry import between
from pnp.drawing.scene import Point

WIDTH, PITCH = 46.0, 14.0
EXITS = (2, 0, 5, 1, 6, 3, 4)  # by the lane at which a string comes in, from the top
LANES = len(EXITS)

# Control points of a B-spline for each string. Strings cross steeply, and two at a time.
_BENDS: tuple[tuple[Point, ...], ...] = (
    ((14, 14), (24, 5), (35, 28), (21, 34), (29, 47)),
    ((11, 40), (29, 26), (0, 16), (15, 1), (36, 7)),
    ((8, 43), (28, 50), (27, 46), (43, 49), (35, 73)),
    ((10, 53), (17, 48), (22, 38), (10, 29), (34, 5)),
    ((12, 80), (28, 64), (35, 75), (27, 90), (37, 94)),
    ((13, 74), (14, 50), (24, 54), (26, 54), (32, 57)),
    ((15, 95), (29, 92), (15, 66), (20, 62), (24, 58)),
)
_PILE = (0, 3, 1, 4, 6, 5, 2)  # from the bottom, so that the straighter of two goes under
_LEVEL = 6.0  # a string leaves each edge squarely

Curve = tuple[Point, Point, Point, Point]


def level_of(lane: int) -> float:
    return (lane + 0.5) * PITCH


def way_to(lane: int) -> int:
    """Where a string must come in, to go out at this lane."""
    return EXITS.index(lane)


def strings() -> list[list[Curve]]:
    """Each as Bézier curves, in the order of drawing."""
    return [list(_curves(lane)) for lane in _PILE]


def _curves(lane: int) -> Iterator[Curve]:
    steps = (-_LEVEL, 0, _LEVEL)
    points: list[Point] = [(step, level_of(lane)) for step in steps]
    points += [*_BENDS[lane], *((WIDTH + step, level_of(EXITS[lane])) for step in steps)]
    for before, first, second, after in zip(*(points[n:] for n in range(4)), strict=False):
        out, back = between(first, second, 1 / 3), between(first, second, 2 / 3)
        start = between(between(before, first, 2 / 3), out, 0.5)
        yield start, out, back, between(back, between(second, after, 1 / 3), 0.5)
