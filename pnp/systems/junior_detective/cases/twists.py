"""Who could have done it under a case's twist, given some or all of the statements."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pnp.logic.clues import Clue
from pnp.logic.solver import Lineup
from pnp.systems.junior_detective.clue_fields import ACCOMPLICE, LIBRARY_CLOSED

Statements = Mapping[str, Clue | None]
Suspects = frozenset[int]
PLAY_KEYS = ("twist", "saw-accomplice", "cards", "evidence")  # a case's, that decide its play


class Twist(NamedTuple):
    """What a case file tells everyone before the first roll."""

    evidence: tuple[Clue, ...] = ()
    library_closed: bool = False
    saw_accomplice: tuple[str, ...] = ()

    def written(self) -> dict[str, object]:
        """As a case in a file has it."""
        name = LIBRARY_CLOSED if self.library_closed else self.saw_accomplice and ACCOMPLICE
        keys = {
            "twist": name,
            "saw-accomplice": list(self.saw_accomplice),
            "evidence": [clue.written() for clue in self.evidence],
        }
        return {key: value for key, value in keys.items() if value}


NO_TWIST = Twist()


class Left(NamedTuple):
    """Whoever has each part in any reading that fits."""

    culprits: Suspects
    accomplices: Suspects = frozenset()

    @property
    def is_solved(self) -> bool:
        return len(self.culprits) == 1 and len(self.accomplices) <= 1


class Elimination:
    """The solver says once who fits each clue. Crossing off is then a matter of sets."""

    def __init__(self, lineup: Lineup, witnesses: int, cards: Iterable[Clue]) -> None:
        self._lineup, self._witnesses = lineup, witnesses
        self.everyone = frozenset(lineup.guilty)
        clues = list({each: None for clue in cards for each in (clue, clue.opposite())})
        self._fits = dict(zip(clues, lineup.fitting_each(clues), strict=True))

    def fits(self, clue: Clue) -> Suspects:
        if clue not in self._fits:
            (self._fits[clue],) = self._lineup.fitting_each([clue])
        return self._fits[clue]

    def fitting(self, clues: Iterable[Clue | None]) -> Suspects:
        return self.everyone.intersection(*(self.fits(clue) for clue in clues if clue))

    def left(self, twist: Twist, heard: Statements) -> Left:
        """`heard` has the witnesses met so far, corrected by Mrs. Wise where there is her card."""
        at_scene = self.fitting(twist.evidence)
        if twist.library_closed:
            # Whoever is guilty makes just one statement false, which may not have been heard yet.
            lies = Counter(n for clue in heard.values() for n in at_scene - self.fitting([clue]))
            allowed = (1,) if len(heard) == self._witnesses else (0, 1)
            return Left(frozenset(n for n in at_scene if lies[n] in allowed))
        culprits, accomplices = self.described(twist, heard)
        if not twist.saw_accomplice:
            return Left(culprits)
        return Left(_other_than(culprits, accomplices), _other_than(accomplices, culprits))

    def described(self, twist: Twist, heard: Statements) -> tuple[Suspects, Suspects]:
        """Who fits what is said of the culprit, and who fits what is said of the accomplice."""
        first = [clue for who, clue in heard.items() if who not in twist.saw_accomplice]
        second = [heard.get(who) for who in twist.saw_accomplice]
        return self.fitting([*twist.evidence, *first]), self.fitting(second)

    def lying_about(self, suspect: int, said: Statements) -> tuple[str, ...]:
        """The witnesses whose statements are false of this suspect."""
        return tuple(who for who, clue in said.items() if clue and suspect not in self.fits(clue))


def _other_than(suspects: Suspects, partners: Suspects) -> Suspects:
    """Those for whom a partner is left, as nobody is their own accomplice."""
    if len(partners) == 1:
        return suspects - partners
    return suspects if partners else frozenset()
