"""The Sleuth deck as a table for one die: a roll picks the row, and a second the place in it."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pnp.systems.junior_detective.model import EFFECTS, SleuthCard

SIDES = 6


class Run(NamedTuple):
    """The second rolls, from `first` to `last`, that have one effect."""

    effect: str
    first: int
    last: int


def shares(deck: Sequence[SleuthCard]) -> dict[str, int]:
    """Of the 36 throws, as near to the deck's odds as can be. Every effect has one at least."""
    cards = Counter(card.effect for card in deck)
    throws = {effect: 1 for effect in EFFECTS if cards[effect]}
    while sum(throws.values()) < SIDES**2:
        throws[max(throws, key=lambda e: cards[e] * SIDES**2 - throws[e] * len(deck))] += 1
    return throws


def sleuth_table(deck: Sequence[SleuthCard]) -> list[list[Run]]:
    """Rows of one effect come first, since they need no second roll."""
    throws = shares(deck)
    whole = [effect for effect, count in throws.items() for _ in range(count - count % SIDES)]
    rest = [effect for effect, count in throws.items() for _ in range(count % SIDES)]
    cells = [*whole, *rest]
    return [_runs(cells[start : start + SIDES]) for start in range(0, len(cells), SIDES)]


def _runs(row: Sequence[str]) -> list[Run]:
    return [
        Run(effect, row.index(effect) + 1, row.index(effect) + len(list(run)))
        for effect, run in groupby(row)
    ]
