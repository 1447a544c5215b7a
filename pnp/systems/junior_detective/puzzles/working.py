"""The steps by which a puzzle is solved. The prose puts them into words."""

from collections.abc import Iterable
from typing import NamedTuple

from pnp.logic.clues import Clue
from pnp.systems.junior_detective.cases.deduction import Testimony
from pnp.systems.junior_detective.cases.twists import Elimination, Suspects


class Step(NamedTuple):
    """The prose's `step` goes by `kind`. `clue` is as it is once a lie is turned."""

    kind: str
    who: str = ""
    clue: Clue | None = None
    gone: Suspects = frozenset()
    left: Suspects = frozenset()
    dotted: Suspects = frozenset()
    of_accomplice: bool = False


class Working(NamedTuple):
    steps: list[Step]
    culprit: int
    accomplice: int | None
    liars: tuple[str, ...]


def work_out(
    elimination: Elimination, testimony: Testimony, among: Suspects | None = None
) -> Working:
    """Only for a testimony that has one answer `among` these suspects."""
    pencil = _Pencil(elimination, testimony, among or elimination.everyone)
    twist, said = testimony.twist, dict(testimony.said)
    for clue in twist.evidence:
        pencil.cross_off("evidence", "", clue)
    if twist.library_closed:
        pencil.count_dots()
        (culprit,) = pencil.left
        return Working(pencil.steps, culprit, None, elimination.lying_about(culprit, said))
    pencil.question(who for who in said if who not in twist.saw_accomplice)
    culprits, accomplice = pencil.left, None
    if twist.saw_accomplice:
        pencil.steps.append(Step("second-list", left=culprits))
        pencil.left = among or elimination.everyone
        pencil.question(twist.saw_accomplice)
        helpers = pencil.left
        if both := culprits & helpers:
            pencil.steps.append(Step("not-both", gone=both, of_accomplice=len(helpers) > 1))
        (accomplice,) = helpers - culprits if len(helpers) > 1 else helpers
        culprits -= {accomplice}
    (culprit,) = culprits
    return Working(pencil.steps, culprit, accomplice, testimony.liars)


class _Pencil:
    def __init__(self, elimination: Elimination, testimony: Testimony, left: Suspects) -> None:
        self._fits, self._testimony = elimination.fits, testimony
        self.left, self.steps = left, list[Step]()

    def cross_off(self, kind: str, who: str, clue: Clue) -> None:
        """A clue that crosses nobody off is no step."""
        if gone := self.left - self._fits(clue):
            self.left -= gone
            of_accomplice = who in self._testimony.twist.saw_accomplice
            self.steps.append(Step(kind, who, clue, gone, self.left, of_accomplice=of_accomplice))

    def question(self, witnesses: Iterable[str]) -> None:
        truths = self._testimony.corrected()
        for who in witnesses:
            if truth := truths[who]:
                self.cross_off("lie" if who in self._testimony.liars else "clue", who, truth)

    def count_dots(self) -> None:
        dotted: Suspects = frozenset()
        for who, said in self._testimony.said:
            if said and (unfit := self.left - self._fits(said)):
                self.left -= unfit & dotted
                self.steps.append(
                    Step("dots", who, said, unfit & dotted, self.left, unfit - dotted)
                )
                dotted |= unfit
        if clean := self.left - dotted:
            self.left -= clean
            self.steps.append(Step("no-dot", gone=clean, left=self.left))
