"""`--cases`: which of a game's cases to print."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from pnp.drawing.scene import DrawingError
from pnp.settings.part import Part


class _Numbered(Protocol):
    @property
    def number(self) -> int: ...


Case = TypeVar("Case", bound=_Numbered)


def picked(cases: Sequence[Case], part: Part, noun: str = "case") -> list[Case]:
    """In the game's order. Each range must begin and end on a case, but may span gaps."""
    numbers = [case.number for case in cases]
    for end in (end for asked in part.cases for end in (asked[0], asked[-1])):
        if end not in numbers:
            span = f"they run from {min(numbers)} to {max(numbers)}" if numbers else "add some"
            raise DrawingError(f"--cases: there is no {noun} {end}; {span}")
    return [case for case in cases if part.has_case(case.number)]


def one_story(cases: Sequence[Case], part: Part, noun: str = "case") -> Case:
    """For a class set: the first of those picked, unless several were asked for."""
    if part.cases and len(cases) > 1:
        raise DrawingError(
            f"--cases: a class set has one story; name one {noun}, such as {cases[0].number}"
        )
    return cases[0]
