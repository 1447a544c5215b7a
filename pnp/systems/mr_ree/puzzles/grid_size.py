"""Shares a square between a grid's cells and its names."""

from typing import NamedTuple

from pnp.drawing.scene import PT
from pnp.systems.mr_ree.inquiries.contents import Contents
from pnp.systems.mr_ree.puzzles.blocks import Blocks

_ROOMY, _TIGHT, _LARGEST = 5.6, 4.8, 12.5  # cells
_LARGE_PRINT_CELLS = 1.3  # times as wide
_AIRY, _TOUCHING = 2.6, 1.92  # ems, for a name on two lines
_LEAST_ROOM, _LONG_NAME = 25.0, 36.0


class GridSize(NamedTuple):
    """The names take `room` of its side."""

    side: float
    room: float
    points: float


def grid_size(blocks: Blocks, shown: Contents, side: float, is_roomy: bool) -> GridSize | None:
    """None if the cells would be too small to mark.

    Where they need not be roomy, a very long name shrinks as it does in the box, but never in
    large print.
    """
    page, case = blocks.page, shown.case
    points, cells = page.size(9), len(case.suspects) * (len(case.cast) - 1) + 1
    scale = _LARGE_PRINT_CELLS if page.is_large else 1
    picture = min((side - _LEAST_ROOM) / cells - 0.8, 7.4) * 1.34 + 2

    def length(words: list[str]) -> float:
        return blocks.book.length(" ".join(words), points) * 1.04  # one of them is bold

    names = [label.name.split() for labels in shown.labels.values() for label in labels]
    whole = max(map(length, names))
    halved = max(
        min(max(length(name[:at]), length(name[at:])) for at in range(len(name))) for name in names
    )
    em = points * PT
    choices = [(halved, max(_ROOMY * scale, _AIRY * em))]
    for least in [_ROOMY] if is_roomy else [_ROOMY, _TIGHT]:
        choices += [(whole, least * scale), (halved, max(least * scale, _TOUCHING * em))]
    if whole > _LONG_NAME and not (is_roomy or page.is_large):
        choices.append((side * 0.3 - picture, _TIGHT))
    for letters, needed in choices:
        room = max(letters + picture, _LEAST_ROOM)
        if (cell := min((side - room) / cells, _LARGEST * scale)) >= needed:
            return GridSize(room + cells * cell, room, points)
    return None
