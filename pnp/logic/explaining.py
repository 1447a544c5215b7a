"""Why clues conflict, and what follows from them, by as few clues as possible.

Clues are literals of a `Formula`, and answers name them by their index.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import comb
from typing import NamedTuple

from pysat.formula import WCNF

from pnp.logic.formula import Formula

_MOST_SETS_OF_ONE_SIZE = 2000
_MOST_FOR_A_SMALLEST_CONFLICT = 24  # clues. With more, one with no clue to spare will do
About = Sequence[Sequence[int]]  # for each clue, the variables that it speaks of


class Step(NamedTuple):
    clues: tuple[int, ...]
    proved: tuple[int, ...]


def smallest_conflict(formula: Formula, clues: Sequence[int]) -> list[int]:
    """As few of the clues as cannot all be true. There must be a conflict."""
    from pysat.examples.optux import OptUx  # only a broken case pays for this import

    if not formula.possible([]):
        return []
    distinct = list(dict.fromkeys(clues))
    if len(distinct) > _MOST_FOR_A_SMALLEST_CONFLICT:
        return list(easiest(formula, clues, [-formula.true], known=[]).clues)
    weighted = WCNF()
    weighted.extend(formula.clauses)
    for literal in distinct:
        weighted.append([literal], weight=1)
    with OptUx(weighted) as search:
        return sorted(clues.index(distinct[index - 1]) for index in search.compute())


def steps(
    formula: Formula, clues: Sequence[int], goals: Iterable[int], about: About | None = None
) -> Iterator[Step]:
    """Proves every goal that the clues force, each time from the smallest set that proves one.

    What a step proves is known from then on, and a step with no clues needs only that. With
    `about`, a set proves just the goals that it speaks of. The clues must not conflict.
    """
    known: list[int] = []
    left = formula.forced(clues, goals)
    while left:
        step = easiest(formula, clues, left, known, about)
        yield step
        known += step.proved
        left = [goal for goal in left if goal not in step.proved]


def easiest(
    formula: Formula,
    clues: Sequence[int],
    goals: Sequence[int],
    known: Sequence[int],
    about: About | None = None,
) -> Step:
    """The first of the smallest sets of clues that prove one of the goals."""

    def using(chosen: Sequence[int]) -> Step:
        wanted = goals
        if about and chosen:
            spoken_of = {variable for index in chosen for variable in about[index]}
            wanted = [goal for goal in goals if abs(goal) in spoken_of]
        proved = formula.forced([*known, *(clues[index] for index in chosen)], wanted)
        return Step(tuple(chosen), tuple(proved))

    everything = range(len(clues))
    for size in range(len(clues) + 1):
        if comb(len(clues), size) > _MOST_SETS_OF_ONE_SIZE:
            break
        for chosen in combinations(everything, size):
            if (step := using(chosen)).proved:
                return step
    # There are too many sets to try, so settle for one with no clue to spare.
    step = using(everything)
    for spare in reversed(everything):
        if (fewer := using([index for index in step.clues if index != spare])).proved:
            step = fewer
    return step


def needed(formula: Formula, literals: Sequence[int], given: Sequence[int]) -> list[int]:
    """The literals conflict with what is given. Drops the spare ones, trying the last first."""
    kept = list(literals)
    for literal in reversed(literals):
        fewer = [other for other in kept if other != literal]
        if not formula.possible([*given, *fewer]):
            kept = fewer
    return kept


def without_detours(formula: Formula, clues: Sequence[int], working: Sequence[Step]) -> list[Step]:
    """Drops each step that neither the later ones nor the end need."""
    end = Step((), tuple(goal for step in working for goal in step.proved))

    def holds(some: Sequence[Step]) -> bool:
        known: list[int] = []
        for step in (*some, end):
            used = [clues[index] for index in step.clues]
            if formula.possible([*known, *used, -formula.all_of(step.proved)]):
                return False
            known += step.proved
        return True

    kept = list(working)
    for step in sorted(working, key=lambda step: -len(step.clues)):
        if holds(fewer := [other for other in kept if other != step]):
            kept = fewer
    return kept


def refutation(
    formula: Formula, clues: Sequence[int], about: About, given: Sequence[int]
) -> list[Step]:
    """Follows a wrong supposition, which is among the given, one clue at a time.

    Each step proves just what the rest need. The last proves nothing: it has the clue that cannot
    be true, or several, where only trying each way round shows it.
    """
    known, chain = list(given), []
    left = [clues.index(clue) for clue in needed(formula, clues, known)]
    while len(left) > 1:
        for index in left:
            rest = [clues[other] for other in left if other != index]
            literals = [literal for each in about[index] for literal in (each, -each)]
            new = formula.forced([*known, clues[index]], literals)
            if not formula.possible([*known, *rest, *new]):
                break
        else:
            break
        chain.append(Step((index,), tuple(needed(formula, new, [*known, *rest]))))
        known += chain[-1].proved
        left = [clues.index(clue) for clue in needed(formula, rest, known)]
    return [*chain, Step(tuple(left), ())]
