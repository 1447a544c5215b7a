"""Finds room on the grass, on a grid of the ground that is taken."""

from math import ceil
from random import Random

import numpy as np

from pnp.drawing.scene import Box, Point

_CELL = 2


class Ground:
    def __init__(self, size: Point, is_open: bool) -> None:
        self.x, self.y = (np.arange(_CELL / 2, length, _CELL) for length in size)
        self.taken = np.full((len(self.y), len(self.x)), not is_open)

    def _window(self, box: Box) -> tuple[slice, slice]:
        return (
            slice(max(0, round(box.y / _CELL)), max(0, round(box.bottom / _CELL))),
            slice(max(0, round(box.x / _CELL)), max(0, round(box.right / _CELL))),
        )

    def mark_box(self, box: Box, is_taken: bool = True) -> None:
        self.taken[self._window(box)] = is_taken

    def mark_disc(self, at: Point, radius: float, is_taken: bool = True) -> None:
        rows, columns = self._window(Box(*at, 0, 0).grown(radius + _CELL))
        inside = np.hypot(self.x[columns] - at[0], self.y[rows, None] - at[1]) < radius
        self.taken[rows, columns][inside] = is_taken

    def room_for(self, width: float, height: float) -> np.ndarray:
        """The middles of all the open boxes of this size, as rows of x and y."""
        across, down = (ceil(length / _CELL) for length in (width, height))
        sums = np.pad(self.taken.cumsum(0, np.int32).cumsum(1, np.int32), ((1, 0), (1, 0)))
        under = sums[down:, across:] - sums[:-down, across:]
        under -= sums[down:, :-across] - sums[:-down, :-across]
        rows, columns = np.nonzero(under == 0)
        return np.column_stack((columns + across / 2, rows + down / 2)) * _CELL


def any_of(spots: np.ndarray, chance: Random) -> tuple[int, int]:
    x, y = spots[chance.randrange(len(spots))]
    return int(x), int(y)
