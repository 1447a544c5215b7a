"""Looks for a fair testimony of a given grade, and knows when to stop.

No clause can say what a grade is. So each draw wishes for the nearest miss so far with one thing
changed, and the solver mends whatever that breaks. Effort is counted in draws and not in seconds,
so that a seed gives the same pack on any machine.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from pnp.chance import shuffled
from pnp.systems.junior_detective.cases.dealing.choosing import Chooser
from pnp.systems.junior_detective.cases.dealing.testimonies import (
    Brief,
    Choice,
    FairTestimonies,
    testimony_of,
)
from pnp.systems.junior_detective.cases.deduction import Judge, Testimony

_DRAWS_IN_A_TRY = 40
_COST_OF_A_SOLVER = 5  # in draws
_MOST_SOLVERS = 120  # kept in memory


class Find(NamedTuple):
    choices: list[Choice]
    testimony: Testimony
    grade: str


def _heard(testimony: Testimony) -> Testimony:
    """The same cards with other evidence would feel like the same case."""
    return replace(testimony, twist=testimony.twist._replace(evidence=()))


class Hunter:
    """`effort` only grows. `staleness` ranks the wishes: the lowest is granted first."""

    def __init__(
        self,
        judge: Judge,
        taken: Iterable[Testimony],
        staleness: Callable[[Choice], float],
        chance: random.Random,
    ) -> None:
        self.effort = 0
        self._judge, self._staleness, self._chance = judge, staleness, chance
        self._taken = set(map(_heard, taken))
        self._choosers: dict[Brief, Chooser[Choice]] = {}
        self._misses: dict[Brief, dict[str, list[list[Choice]]]] = defaultdict(dict)
        self.spent: set[Brief] = set()
        self.gave_up = False

    def find(self, brief: Brief, grade: str | None) -> Find | None:
        """One try, for any grade if None. Earlier misses are much alike, so they come last."""
        nearest: Sequence[Choice] = ()
        least = inf
        for _ in range(_DRAWS_IN_A_TRY):
            if (choices := self._draw(brief, nearest)) is None:
                break
            difficulty = self._judge.difficulty(testimony_of(brief, choices))
            if grade is None or difficulty.grade == grade:
                if found := self._take(brief, choices, difficulty.grade):
                    return found
                continue
            self._misses[brief].setdefault(difficulty.grade, []).append(choices)
            if (distance := difficulty.distance(grade)) <= least + 1e-9:
                nearest, least = choices, distance
        for level, misses in self._misses[brief].items():
            while misses and grade in (None, level):
                if found := self._take(brief, misses.pop(), level):
                    return found
        return None

    def _take(self, brief: Brief, choices: list[Choice], grade: str) -> Find | None:
        """The judge has the last word, as a twist has rules that the clauses leave out."""
        testimony = testimony_of(brief, choices)
        if _heard(testimony) in self._taken or any(self._judge.flaws(testimony, brief.culprit)):
            return None
        self._taken.add(_heard(testimony))
        return Find(choices, testimony, grade)

    def _draw(self, brief: Brief, nearest: Sequence[Choice]) -> list[Choice] | None:
        if brief in self.spent:
            return None
        if brief not in self._choosers:
            if len(self._choosers) == _MOST_SOLVERS:
                del self._choosers[next(iter(self._choosers))]
            self._choosers[brief] = FairTestimonies(self._judge, brief).chooser
            self.effort += _COST_OF_A_SOLVER
        self.effort += 1
        chooser = self._choosers[brief]
        wishes = sorted(chooser.options, key=self._staleness)
        if nearest:
            change = wishes[int(self._chance.random() * len(wishes))]
            wishes = [change, *shuffled(nearest, self._chance), *wishes]
        if (choices := chooser.draw(wishes)) is None:
            self.gave_up |= chooser.gave_up
            self.spent.add(brief)
            del self._choosers[brief]
        return choices
