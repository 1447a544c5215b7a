"""The order of a class set's sheets, so that pupils who sit together get different answers.

Sheets are handed out in order, each row from the same side. A pupil's neighbours then hold the
sheets that are one away, and a row's length away.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

Answer = TypeVar("Answer", bound=Hashable)
Sheet = TypeVar("Sheet")

_APART = (1, 6, 5, 4, 8, 7, 3, 2, 10, 9, 11, 12)  # the distances that matter, most first
_IN_PAIRS = range(6, 9)  # so many answers are too few to take plain turns
LONGEST_ROW = max(_APART)


def seated(
    count: int, answers: Sequence[Answer], deal: Callable[[Answer], Sheet | None]
) -> list[tuple[Answer, Sheet]]:
    """`deal` makes a fresh sheet with that answer, or None if it has run out.

    Then that answer's sheets are used again. The list is empty if no answer has any.
    """
    seats: list[tuple[Answer, Sheet]] = []
    possible, spent, uses = list(answers), set[Answer](), Counter[Answer]()

    def clashes(answer: Answer) -> tuple[list[bool], int]:
        near = [apart <= len(seats) and seats[-apart][0] == answer for apart in _APART]
        if len(possible) in _IN_PAIRS:  # a b a b c d c d e f e f, which suits every row from 3 to 8
            near[_APART.index(2)] ^= len(seats) % 4 >= 2
        return near, uses[answer]

    while possible and len(seats) < count:
        answer = min(possible, key=clashes)
        sheet = None if answer in spent else deal(answer)
        if sheet is None:
            spent.add(answer)
            if not (earlier := [each for given, each in seats if given == answer]):
                possible.remove(answer)
                continue
            sheet = min(earlier, key=earlier.count)
        seats.append((answer, sheet))
        uses[answer] += 1
    return seats


def safe_rows(answers: Sequence[Hashable]) -> list[int]:
    """Lengths of row at which nobody has the answer of the pupil in front. 1 is side by side."""
    lengths = range(1, LONGEST_ROW + 1)
    return [n for n in lengths if all(a != b for a, b in zip(answers, answers[n:], strict=False))]
