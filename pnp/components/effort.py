"""How much cutting, folding and gluing a kit takes, and how long that is likely to last."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple


class Effort(NamedTuple):
    """A cut is one straight line across a sheet. `metres` are cut round shaped pieces."""

    cuts: float = 0
    metres: float = 0
    holes: float = 0
    folds: float = 0
    joints: float = 0

    @property
    def minutes(self) -> float:
        return sum(count * seconds for count, seconds in zip(self, PACE, strict=True)) / 60

    @property
    def rounded_minutes(self) -> int:
        """Up, and no finer than such a guess deserves."""
        step = 5 if self.minutes <= 55 else 30
        return ceil(self.minutes / step) * step


# Seconds for each. They are assumed, not measured, and the guide says so.
PACE = Effort(cuts=20, metres=120, holes=60, folds=15, joints=30)


def total(efforts: Iterable[Effort]) -> Effort:
    return Effort(*map(sum, zip(*efforts, strict=True)))
