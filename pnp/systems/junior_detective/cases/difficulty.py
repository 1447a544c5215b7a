"""How hard a solvable case is, by two measures.

The legwork is the witnesses that a player must question, on average, visiting them in random order.
The hardest step is the fewest clues that must be put together to name somebody.

The dealer grades thousands of hands, so a set of suspects is held here as the bits of a number.
"""

import random
from collections.abc import Callable, Collection, Sequence
from functools import cache, lru_cache, reduce
from itertools import combinations
from math import comb
from operator import and_
from typing import NamedTuple

from pnp.chance import shuffled
from pnp.logic import grading
from pnp.logic.clues import Atom, Clue
from pnp.systems.junior_detective.cases.twists import Elimination, Statements, Twist

GRADES = BEGINNER, EASY, MEDIUM, HARD, EXPERT = grading.GRADES
USUAL_GRADES = EASY, MEDIUM, HARD

_BEGINNER_SHARE, _BEGINNER_WITNESSES = 0.7, 5
_SHARES = {EASY: 0.8, MEDIUM: 0.85, HARD: 1.0}  # the most of the witnesses that each grade needs
_EXPERT_SHARE, _EXPERT_STEP = 0.9, 4
_EXACT_UP_TO = 10
_SAMPLED_ORDERS = 200

_Pair = tuple[int, int]


class Difficulty(NamedTuple):
    """`is_gentle`: nobody lies, and every clue says one thing. `is_deep`: no step is short.

    `is_tangled`: the library is closed, or there is an accomplice.
    """

    needed: float
    witnesses: int
    is_gentle: bool
    is_tangled: bool
    is_deep: bool

    @property
    def grade(self) -> str:
        needed = self.needed - 1e-9
        if self.is_gentle and needed <= self._beginners_most:
            return BEGINNER
        if self.is_deep:
            return EXPERT
        if self.is_tangled:
            return HARD
        return next(name for name, share in _SHARES.items() if needed <= share * self.witnesses)

    @property
    def _beginners_most(self) -> float:
        return min(_BEGINNER_SHARE * self.witnesses, _BEGINNER_WITNESSES)

    def distance(self, grade: str) -> float:
        """How many witnesses more or fewer would bring it within that grade's range."""
        tops = [self._beginners_most, *(share * self.witnesses for share in _SHARES.values())]
        if grade == EXPERT:
            return max(_EXPERT_SHARE * self.witnesses - self.needed, 0)
        least, most = [0, *tops][GRADES.index(grade)], tops[GRADES.index(grade)]
        return max(least - self.needed, self.needed - most, 0)


def listed_grades(present: Collection[str | None]) -> list[str]:
    """A report always lists the usual three."""
    return [grade for grade in GRADES if grade in USUAL_GRADES or grade in present]


def nearest_usual(grade: str) -> str:
    """For templates that know only three grades."""
    return {BEGINNER: EASY, EXPERT: HARD}.get(grade, grade)


class Grader:
    def __init__(self, elimination: Elimination) -> None:
        bits = {number: 1 << place for place, number in enumerate(sorted(elimination.everyone))}
        self._everyone = sum(bits.values())
        self._fits: Callable[[Clue | None], int] = cache(
            lambda clue: sum(bits[number] for number in elimination.fitting([clue]))
        )

    def difficulty(self, twist: Twist, statements: Statements, has_liar: bool) -> Difficulty:
        """`statements` are corrected by Mrs. Wise, unless the library is closed."""
        evidence = [self._fits(clue) for clue in twist.evidence]
        at_scene = reduce(and_, evidence, self._everyone)
        # In one order whoever says them, so that hands which say the same are graded the same.
        told = sorted(statements.items(), key=lambda statement: str(statement[1]))
        said = tuple((self._fits(clue), who in twist.saw_accomplice) for who, clue in told)
        partners = self._everyone if twist.saw_accomplice else 0
        needed = _witnesses_needed(said, (at_scene, partners), twist.library_closed)

        is_plain = all(isinstance(c, Atom | None) for c in (*twist.evidence, *statements.values()))
        is_tangled = twist.library_closed or bool(twist.saw_accomplice)
        is_gentle = is_plain and not (has_liar or is_tangled)
        is_long = needed - 1e-9 > _EXPERT_SHARE * len(said)
        is_deep = is_long and _is_deep(said, evidence, twist.library_closed)
        return Difficulty(needed, len(said), is_gentle, is_tangled, is_deep)


def _is_deep(said: Sequence[tuple[int, bool]], evidence: list[int], library_closed: bool) -> bool:
    if library_closed:  # two who contradict each other would show where to look for the liar
        return all(a & b for a, b in combinations([*(fits for fits, _ in said), *evidence], 2))
    sides = [{fits for fits, second in said if second == side} for side in (False, True)]
    sides[0].update(evidence)
    return any(
        all(
            reduce(and_, few).bit_count() > 1
            for few in combinations(side, min(_EXPERT_STEP - 1, len(side)))
        )
        for side in sides
        if side
    )


@lru_cache(maxsize=4096)
def _witnesses_needed(
    said: tuple[tuple[int, bool], ...], start: _Pair, library_closed: bool
) -> float:
    """`said` has who fits each statement, and whether it is about the accomplice.

    A player keeps two sets. They are who may be the culprit and who may be the accomplice or, with
    the library closed, who goes against one statement at most and who goes against none.
    """

    def hear(left: _Pair, index: int) -> _Pair:
        (first, second), (fits, of_accomplice) = left, said[index]
        if library_closed:
            return first & fits | second, second & fits
        return (first, second & fits) if of_accomplice else (first & fits, second)

    def is_open(left: _Pair) -> bool:
        first, second = left
        if library_closed or not second:
            return first.bit_count() > 1
        return first.bit_count() * second.bit_count() - (first & second).bit_count() > 1

    count = len(said)
    start = (start[0], start[0]) if library_closed else start
    if count <= _EXACT_UP_TO:
        # A mean number of visits is the sum, over k, of the chance that k were too few.
        too_few = [(0, start)] if is_open(start) else []
        for index in range(count):
            further = [(heard + 1, hear(left, index)) for heard, left in too_few]
            too_few += [(heard, left) for heard, left in further if is_open(left)]
        return sum(1 / comb(count, heard) for heard, _ in too_few if heard < count)
    visits = 0
    for order in _orders(count):
        left = start
        for index in order:
            if not is_open(left):
                break
            left, visits = hear(left, index), visits + 1
    return visits / _SAMPLED_ORDERS


@cache
def _orders(count: int) -> list[list[int]]:
    chance = random.Random(0)
    return [shuffled(range(count), chance) for _ in range(_SAMPLED_ORDERS)]


def grades_near(grade: str) -> list[str]:
    """Itself, and then the two that are most like it."""
    return sorted(GRADES, key=lambda each: abs(GRADES.index(each) - GRADES.index(grade)))[:3]
