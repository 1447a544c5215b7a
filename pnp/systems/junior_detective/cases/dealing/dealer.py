"""Deals the cards of new fair cases, always favouring what has been used least."""

import random
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from pnp.logic.clues import Clue
from pnp.systems.junior_detective.cases.dealing.evidence import evidence_by_grade
from pnp.systems.junior_detective.cases.dealing.hunting import Find, Hunter
from pnp.systems.junior_detective.cases.dealing.testimonies import Brief, Choice
from pnp.systems.junior_detective.cases.deduction import Judge, Testimony
from pnp.systems.junior_detective.cases.difficulty import (
    BEGINNER,
    EASY,
    EXPERT,
    GRADES,
    HARD,
    USUAL_GRADES,
)
from pnp.systems.junior_detective.cases.twists import Twist
from pnp.systems.junior_detective.clue_fields import ACCOMPLICE, LIBRARY_CLOSED

T = TypeVar("T", bound=Hashable)
Liars = tuple[str, ...]

NOBODY = NONE = "none"
SOMEBODY = " "  # which is no id
EVIDENCE, MIXED = "evidence", "mixed"
TWISTS = (NONE, EVIDENCE, LIBRARY_CLOSED, ACCOMPLICE)
TANGLES = (LIBRARY_CLOSED, ACCOMPLICE)  # these make a case hard at least

# The draws in vain after which a grade is given up: for one culprit, and for all of them.
_PATIENCE, _PATIENCE_IN_ALL = 160, 1500
_PATIENCE_UNASKED = 500  # for a grade that would only add variety, and has not yet been seen


class Pins(NamedTuple):
    """What a case must have. `liar` is a witness's id, SOMEBODY or NOBODY.

    The last three are a draft's.
    """

    difficulty: str | None = None
    culprit: int | None = None
    hiding: str | None = None
    liar: str | None = None
    twist: str | None = None
    accomplice: int | None = None
    evidence: tuple[Clue, ...] = ()
    saw_accomplice: tuple[str, ...] = ()


class Hand(NamedTuple):
    cards: list[int]
    culprit: int
    difficulty: str
    has_liar: bool
    twist: Twist


class Dealer:
    def __init__(self, judge: Judge, taken: Iterable[Testimony], chance: random.Random) -> None:
        self._judge, self._game, self._chance = judge, judge.game, chance
        self._hunter = Hunter(judge, taken, self._staleness, chance)
        self._evidence = evidence_by_grade(list(self._game.traits), chance)
        self._used: Counter[tuple[Hashable, Hashable]] = Counter()
        self._in_vain: Counter[Hashable] = Counter()
        self._twins = Counter(
            (who, said)
            for who, witness in self._game.witnesses.items()
            for said in witness.cards.values()
        )
        self.is_exhausted = False  # whether the last failure proves that no such case is left

    def deal(self, pins: Pins) -> Hand | None:
        places = dict.fromkeys(tip.hiding for tip in self._game.spy.cards.values())
        hidings = self._rarest("hiding", (each for each in places if pins.hiding in (None, each)))
        culprits = (n for n in self._game.suspects if pins.culprit in (None, n))
        self.is_exhausted = pins.twist in (None, NONE) and not pins.evidence
        for culprit in self._rarest("culprit", culprits) if hidings else ():
            for twist in self._rarest("twist", TWISTS if pins.twist == MIXED else [pins.twist]):
                for grade in self._grades(twist, pins):
                    wanted = pins._replace(difficulty=grade, twist=twist)
                    is_asked = grade == pins.difficulty and twist == pins.twist
                    if dealt := self._hunt(culprit, wanted, is_asked):
                        self._used.update([("twist", twist), (("grade", twist), dealt[1].grade)])
                        return self._hand(*dealt, twist, hidings[0])
        self.is_exhausted &= not self._hunter.gave_up
        return None

    def _rarest(self, kind: Hashable, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda option: self._used[kind, option] + self._chance.random())

    def _grades(self, twist: str | None, pins: Pins) -> Sequence[str | None]:
        """The last resort is None, for any grade at all."""
        possible = (HARD, EXPERT) if twist in TANGLES else None
        if pins.difficulty:
            return [pins.difficulty] if pins.difficulty in (possible or GRADES) else []
        spread = (HARD,) if twist == ACCOMPLICE else possible or USUAL_GRADES
        return [*self._rarest(("grade", twist), spread), None]

    def _hunt(self, culprit: int, pins: Pins, is_asked: bool) -> tuple[Brief, Find] | None:
        hunter, in_vain, aim = self._hunter, self._in_vain, pins._replace(hiding=None)
        is_likely = is_asked or self._used[("grade", pins.twist), pins.difficulty]
        for has_liar, briefs in self._briefs_by_lie(culprit, pins, is_asked):
            own = (aim, culprit, has_liar)
            while briefs:
                if in_vain[aim] >= (_PATIENCE_IN_ALL if is_likely else _PATIENCE_UNASKED) or (
                    pins.difficulty and in_vain[own] >= _PATIENCE
                ):
                    self.is_exhausted &= not is_asked
                    break
                brief, before = briefs.pop(0), hunter.effort
                if found := hunter.find(brief, pins.difficulty):
                    in_vain[aim] = in_vain[own] = 0
                    return brief, found
                in_vain.update(dict.fromkeys((aim, own), hunter.effort - before))
                if brief not in hunter.spent:
                    briefs.append(brief)
        return None

    def _briefs_by_lie(
        self, culprit: int, pins: Pins, is_asked: bool
    ) -> list[tuple[bool, list[Brief]]]:
        """Half of each grade has a liar, so that a grade betrays none. That outweighs a spread."""
        kind = (pins.twist, pins.difficulty)
        both = [
            (has_liar, briefs)
            for has_liar in self._rarest(kind, (True, False))
            if (briefs := list(self._briefs(culprit, pins, has_liar)))
        ]
        is_uneven = self._used[kind, True] != self._used[kind, False]
        return both[:1] if is_uneven and not is_asked else both

    def _briefs(self, culprit: int, pins: Pins, has_liar: bool) -> Iterator[Brief]:
        twist = pins.twist if pins.twist in TANGLES else None
        if pins.difficulty == BEGINNER and has_liar:
            return
        evidence: tuple[tuple[Clue, ...], ...] = (pins.evidence,) if pins.evidence else ()
        if pins.twist == EVIDENCE and not evidence:
            evidence = tuple((clue,) for clue in self._evidence[pins.difficulty or EASY])
        rulings: Sequence[Liars] = self._judge.rulings
        if twist == LIBRARY_CLOSED:
            rulings = [(who,) for who in self._game.witnesses]
        for liars in self._rarest("liars", (each for each in rulings if bool(each) == has_liar)):
            if pins.liar in (None, *([*liars, SOMEBODY] if liars else [NOBODY])):
                yield Brief(culprit, liars, twist, evidence, pins.saw_accomplice, pins.accomplice)

    def _staleness(self, wish: Choice) -> float:
        """Chance outweighs a use or two, or the same wishes would bring near-alike cases."""
        twins = self._twins[wish.witness, wish.said] if wish.witness else 1
        return self._used["choice", wish] / twins + 2 * self._chance.random()

    def _hand(self, brief: Brief, found: Find, twist: str | None, hiding: str) -> Hand:
        game, liars, testimony = self._game, brief.liars, found.testimony
        self._used.update([("culprit", brief.culprit), ("hiding", hiding), ("liars", liars)])
        self._used[(twist, found.grade), bool(liars)] += 1
        self._used.update(("choice", choice) for choice in found.choices)
        twins = [
            [n for n, clue in game.witnesses[who].cards.items() if clue == said]
            for who, said in testimony.said
        ]
        if not testimony.twist.library_closed:
            twins.append(
                [n for n, card in game.wise.cards.items() if set(card.lying) == set(liars)]
            )
        twins.append([n for n, tip in game.spy.cards.items() if tip.hiding == hiding])
        cards = [self._rarest("card", numbers)[0] for numbers in twins]
        self._used.update(("card", card) for card in cards)
        return Hand(cards, brief.culprit, found.grade, bool(liars), testimony.twist)
