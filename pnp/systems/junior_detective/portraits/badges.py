"""Where badges go in a portrait's frame, and what room they leave for the person."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from pnp.drawing.scene import Box

FRAME = Box(0, 0, 44, 56)
_INSIDE, _GAP = FRAME.grown(-0.7), 0.4
_CORNER = 10

# The corners that a drawn person leaves to these traits.
CORNERS = {
    "puppy": Box(1.1, 44.9, _CORNER, _CORNER),
    "present": Box(32.9, 44.9, _CORNER, _CORNER),
    "butterfly": Box(1.1, 1.1, _CORNER, _CORNER),
    "balloon": Box(32.9, 1.1, _CORNER, _CORNER),
}


class Layout(NamedTuple):
    window: Box
    slots: list[Box]


def _grids() -> Iterator[tuple[int, int, int, int]]:
    """Columns and rows, and how many of each the person takes. The badges get ever smaller."""
    yield from ((4, 5, 4, 4), (4, 5, 3, 4), (5, 6, 4, 5), (5, 6, 4, 4))
    for columns in count(6):
        rows = columns * 5 // 4
        yield columns, rows, columns * 2 // 3, rows * 2 // 3


def beside_photo(badges: int) -> Layout:
    """Down the right side, then along the bottom."""
    if not badges:
        return Layout(_INSIDE.grown(-_GAP), [])
    columns, rows, wide, tall = next(g for g in _grids() if g[0] * g[1] - g[2] * g[3] >= badges)
    width, height = _INSIDE.width / columns, _INSIDE.height / rows
    side = min(width, height) - 2 * _GAP
    cells = [(c, r) for r in range(rows) for c in range(columns) if c >= wide or r >= tall]
    slots = [
        Box(_INSIDE.x + (c + 0.5) * width, _INSIDE.y + (r + 0.5) * height, 0, 0).grown(side / 2)
        for c, r in cells[:badges]
    ]
    return Layout(Box(_INSIDE.x, _INSIDE.y, wide * width, tall * height).grown(-_GAP), slots)


def above_figure(badges: int) -> Layout:
    """The same, upside down: a figure is cut off at the waist, so it must stand on the edge."""
    if not badges:
        return Layout(FRAME, [])
    room, slots = beside_photo(badges)
    scale = min(room.right / FRAME.width, room.bottom / FRAME.height)
    width, height = FRAME.width * scale, FRAME.height * scale
    window = Box((room.right - width) / 2, FRAME.bottom - height, width, height)
    return Layout(window, [slot._replace(y=FRAME.bottom - slot.bottom) for slot in slots])
