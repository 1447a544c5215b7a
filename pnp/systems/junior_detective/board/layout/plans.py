"""The measures of a town on two, four and six sheets, in mm."""

from random import Random
from typing import NamedTuple

from pnp.components.tiles import tile_grid

Span = tuple[int, int]  # least and most

SIZES = {2: (360, 250), 4: (360, 500), 6: (540, 500)}


class Plan(NamedTuple):
    size: tuple[int, int]
    is_compact: bool
    width: Span  # of a lot
    height: Span
    side_height: Span  # of a lot between two corners, on the left or right
    margin: int  # from a lot to the board's edge
    porch: int  # from a lot to the middle of a space at its gate
    step: int  # from one space to the next
    hq_radius: Span
    bicycles: int
    openness: float  # how often the ring runs out to a side that has no lot

    @property
    def gates_apart(self) -> int:
        return 21 if self.is_compact else 25

    @property
    def seams(self) -> tuple[list[float], ...]:
        """Those down the board by their x, and those across it by their y."""
        return tuple(
            [length * index / count for index in range(1, count)]
            for length, count in zip(self.size, tile_grid(self.size), strict=True)
        )


_TWO = Plan(SIZES[2], True, (66, 72), (60, 61), (52, 54), 3, 17, 26, (26, 32), 2, 0.4)
_FOUR_COMPACT = Plan(SIZES[4], True, (68, 84), (70, 78), (64, 72), 4, 19, 28, (30, 42), 3, 0.7)
_FOUR = Plan(SIZES[4], False, (134, 139), (98, 100), (98, 100), 6, 20, 28, (34, 44), 3, 1)
_SIX = Plan(SIZES[6], False, (136, 142), (97, 101), (97, 101), 6, 20, 29, (44, 50), 4, 0.3)
_MOST_CARDS_ON_FOUR = 5

# There is a lot in each corner. These are the ways to set the others between them, by the sheets
# and then by how many they are. Each digit counts those of one side: top, bottom, left and right.
_BETWEEN = {
    2: ["1000", "1100", "1110 2100", "1111 2110", "2111 2210", "2211"],
    4: ["0010", "0011", "1011", "1111", "1121", "1122"],
    6: ["1000 0010", "1100 0011 1010", "1110 1011", "1111", "1121", "1122"],
}


def roomy_sheets(lots: int) -> int:
    """The fewest on which every card lies on the board."""
    return 4 if lots <= _MOST_CARDS_ON_FOUR else 6


def plan_for(sheets: int, lots: int) -> Plan:
    if sheets == 4:
        return _FOUR if lots <= _MOST_CARDS_ON_FOUR else _FOUR_COMPACT
    return _TWO if sheets == 2 else _SIX


def lots_between(sheets: int, lots: int, chance: Random) -> list[int]:
    return [int(digit) for digit in chance.choice(_BETWEEN[sheets][lots - 5].split())]
