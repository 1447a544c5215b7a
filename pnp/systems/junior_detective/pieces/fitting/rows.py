"""Setting portraits out in centred rows, so that any number of them looks complete."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

PORTRAIT = 56 / 44  # its height, by its width


@dataclass(frozen=True)
class Rows:
    """Suspects' numbers. Each has a cell `across` by `down`, with a portrait `width` wide."""

    rows: list[list[int]]
    across: float
    down: float
    width: float = 0
    label: float = 0  # the room below a portrait


def in_rows(numbers: Sequence[int], count: int) -> list[list[int]]:
    """So many rows, which differ by one at most, and are alike from top and bottom if they can."""
    least, longer = divmod(len(numbers), count)
    outside_in = sorted(range(count), key=lambda row: min(row, count - 1 - row))
    order = outside_in[::-1] if longer % 2 else outside_in
    rest = iter(numbers)
    return [[next(rest) for _ in range(least + (row in order[:longer]))] for row in range(count)]


def arrangements(
    numbers: Sequence[int], width: float, height: float, gap: float, label: float
) -> list[Rows]:
    """Those with the largest portraits first."""

    def arranged(count: int) -> Rows:
        across, down = width / ceil(len(numbers) / count), height / count
        portrait = min(across - gap, (down - label) / PORTRAIT)
        return Rows(in_rows(numbers, count), across, down, portrait, label)

    counts = range(1, min(len(numbers), 25) + 1)
    return sorted(map(arranged, counts), key=lambda each: -each.width)
