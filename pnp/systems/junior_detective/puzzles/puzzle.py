"""A case as a puzzle book prints it."""

from collections.abc import Sequence
from itertools import count, islice
from math import ceil
from typing import NamedTuple

from pnp.components.puzzle_books.hiding import shuffled_keys
from pnp.systems.junior_detective.cases.deduction import Finding, Testimony
from pnp.systems.junior_detective.model import Case, Game


class Keys(NamedTuple):
    """The numbers of a case's entries at the back."""

    hint: int
    answer: int
    ending: int | None


class Puzzle(NamedTuple):
    """In a book it has `keys`, and in a class set a `sheet`. With no maze it has no `hiding`."""

    case: Case
    testimony: Testimony
    difficulty: str
    hiding: str | None
    keys: Keys | None = None
    sheet: int | None = None


def puzzle_of(finding: Finding) -> Puzzle:
    assert finding.difficulty
    return Puzzle(finding.case, finding.testimony, finding.difficulty, finding.hiding)


def keys_of(game: Game, cases: Sequence[Case]) -> dict[int, Keys]:
    """By the cases' numbers. No number has two uses, or a child might look up the wrong thing."""
    numbers = sorted(case.number for case in cases)
    ended = sorted(case.number for case in cases if case.ending)
    hints, answers, endings = (
        shuffled_keys(some, f"{game.edition} {kind}")
        for kind, some in (("hints", numbers), ("answers", numbers), ("endings", ended))
    )
    taken, size = set(numbers), len(numbers)
    step = 100 * ceil(size / 100)
    free = (n for n in count(100, step) if taken.isdisjoint(range(n + 1, n + size + 1)))
    hint, answer, ending = islice(free, 3)
    return {
        n: Keys(hint + hints[n], answer + answers[n], ending + endings[n] if n in endings else None)
        for n in numbers
    }
