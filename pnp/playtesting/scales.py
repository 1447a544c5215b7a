"""Round numbers for the picture's key and axes."""

from collections import Counter
from itertools import count
from typing import NamedTuple

_MOST_BARS = 30


class Bar(NamedTuple):
    """The share of games that took from `first` to `last` rounds."""

    first: int
    last: int
    percent: float


def step(top: float, steps: int, least_power: int = -3) -> float:
    """The smallest round number of which so many steps reach `top`."""
    sizes = (digit * 10.0**power for power in count(least_power) for digit in (1, 2, 3, 4, 5))
    return next(size for size in sizes if size * steps >= top)


def bars(lengths: Counter[int]) -> list[Bar]:
    width = int(step(max(lengths), _MOST_BARS, least_power=0))
    return [
        Bar(
            first,
            first + width - 1,
            100 * sum(lengths[first + more] for more in range(width)) / lengths.total(),
        )
        for first in range(min(1, *lengths), max(lengths) + 1, width)
    ]
