"""Decides who has which trait, so that everybody differs and nobody can be named from two clues.

The rules are clauses. The wishes are a random table in which half the suspects have each trait, and
the solver changes as little of it as it must.
"""

import random
from collections.abc import Sequence
from itertools import combinations, product
from typing import NamedTuple

from pnp.chance import shuffled
from pnp.systems.junior_detective.cases.dealing.choosing import Chooser

FEWEST_SUSPECTS = 8  # two clues split them four ways, and each part must hold two


class Cell(NamedTuple):
    """`suspect` counts from 0."""

    suspect: int
    trait: str
    has: bool


class TraitTables:
    def __init__(self, suspects: int, traits: Sequence[str], fixed: Sequence[Cell]) -> None:
        self._suspects, self._traits, self._fixed = range(suspects), traits, fixed
        self._chooser = Chooser[Cell]()
        for suspect, trait in product(self._suspects, traits):
            self._chooser.choose_one(Cell(suspect, trait, has) for has in (True, False))
        for first, second in combinations(self._suspects, 2):
            self._tell_apart(first, second)
        stated = {cell.trait for cell in fixed}
        for pair in combinations(traits, 2):
            self._leave_nobody_alone(*pair, are_free=stated.isdisjoint(pair))
        for trait, has in product(traits, (True, False)):
            self._chooser.require([self._is(suspect, trait, has) for suspect in self._suspects])
        for suspect in set(self._suspects) - {cell.suspect for cell in fixed}:
            self._chooser.require([self._is(suspect, trait, True) for trait in traits])

    def conflict(self) -> list[Cell] | None:
        """Fixed cells that no table has. It is empty if this size has no table at all."""
        return self._chooser.conflict(self._fixed)

    def draw(self, chance: random.Random) -> list[list[str]] | None:
        """Each suspect's traits, in a table that has not been drawn before."""
        for cell in self._fixed:
            self._chooser.require([self._chooser.options[cell]])
        halved = [cell for trait in self._traits for cell in self._halved(trait, chance)]
        wanted = shuffled(halved, chance)
        others = [cell._replace(has=not cell.has) for cell in wanted]
        if (cells := self._chooser.draw([*wanted, *others])) is None:
            return None
        return [[c.trait for c in cells if c.has and c.suspect == n] for n in self._suspects]

    def _halved(self, trait: str, chance: random.Random) -> list[Cell]:
        fixed = [cell for cell in self._fixed if cell.trait == trait]
        free = [n for n in self._suspects if all(cell.suspect != n for cell in fixed)]
        free = shuffled(free, chance)
        more = len(self._suspects) // 2 - sum(cell.has for cell in fixed)
        return [*fixed, *(Cell(n, trait, place < more) for place, n in enumerate(free))]

    def _is(self, suspect: int, trait: str, has: bool) -> int:
        return self._chooser.options[Cell(suspect, trait, has)]

    def _both(self, first: int, second: int) -> int:
        return self._chooser.none_of([-first, -second])

    def _tell_apart(self, first: int, second: int) -> None:
        self._chooser.require(
            [
                self._both(self._is(first, trait, has), self._is(second, trait, not has))
                for trait, has in product(self._traits, (True, False))
            ]
        )

    def _leave_nobody_alone(self, first: str, second: str, are_free: bool) -> None:
        """Two traits that the brief leaves free are also found in all four mixtures."""
        for one, other in product((True, False), repeat=2):
            fit = [
                self._both(self._is(n, first, one), self._is(n, second, other))
                for n in self._suspects
            ]
            for each in fit:
                self._chooser.require([-each, *(peer for peer in fit if peer != each)])
            if are_free:
                self._chooser.require(fit)
