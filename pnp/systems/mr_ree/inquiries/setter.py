"""Sets one inquiry of a given grade.

It picks what happened, has each suspect speak, adds true facts until nothing else fits, and takes
away those that are spare. While the result is too easy, it swaps a fact for others. Every answer of
the solver's is exact, so a seed does not depend on its choices.
"""

import random
from collections.abc import Callable
from typing import NamedTuple

from pnp.logic.clues import Clue
from pnp.logic.compounds import AllOf, AnyOf, Exactly, If
from pnp.logic.explaining import needed
from pnp.logic.grading import GRADES
from pnp.systems.mr_ree.inquiries.grid import Grid
from pnp.systems.mr_ree.inquiries.judge import level, steps
from pnp.systems.mr_ree.inquiries.links import MURDERER, Cast, Kind, Link, Thing


class Recipe(NamedTuple):
    """`facts` and `statements` are the forms to draw from; one named twice comes twice as often."""

    suspects: int
    refreshments: bool
    facts: str
    statements: str
    most_facts: int


RECIPES = {
    "beginner": Recipe(3, False, "yes yes no", "yes", 5),
    "easy": Recipe(3, False, "yes yes no no no one-of either", "yes yes yes no", 5),
    "medium": Recipe(4, False, "yes yes no no no neither one-of either if", "yes yes yes no", 7),
    "hard": Recipe(4, True, "yes yes no neither one-of apart either if", "yes yes yes both", 10),
    "expert": Recipe(4, True, "yes no neither one-of apart either if", "yes yes both apart", 11),
}
_ATTEMPTS, _REVISIONS, _DRAWS = 100, 12, 100
_LIES = 0.8  # how often the murderer does, so that a reader cannot count on it


class Puzzle(NamedTuple):
    facts: list[Clue]
    statements: dict[str, Clue]


def set_puzzle(cast: Cast, murderer: str, difficulty: str, chance: random.Random) -> Puzzle | None:
    """None if this cast gives no such puzzle in a fixed number of attempts."""
    for _ in range(_ATTEMPTS):
        if puzzle := _Attempt(cast, murderer, RECIPES[difficulty], chance).puzzle(difficulty):
            return puzzle
    return None


class _Attempt:
    def __init__(self, cast: Cast, murderer: str, recipe: Recipe, chance: random.Random) -> None:
        self._grid, self._chance, self._murderer = Grid(cast), chance, murderer
        self._suspects = cast[Kind.SUSPECT]
        owner = {MURDERER: murderer}
        for kind, ids in cast.items():
            order = ids if kind == Kind.SUSPECT else chance.sample(ids, len(ids))
            owner |= {Thing(kind, x): who for x, who in zip(order, self._suspects, strict=True)}
        self._truth = {link: owner[link.first] == owner[link.second] for link in self._grid.cells}
        # Naming the murderer outright, or clearing someone, makes a dull clue.
        self._unused = [link for link in self._truth if link.second != MURDERER]
        self._recipe, grid = recipe, self._grid
        self._statements = {who: self._statement(who, recipe) for who in self._suspects}
        self._spoken = [grid.testimony(who, said) for who, said in self._statements.items()]
        self._otherwise = -grid.formula.all_of(x for at, x in grid.cells.items() if self._truth[at])
        self._facts: dict[int, Clue] = {}

    def puzzle(self, difficulty: str) -> Puzzle | None:
        grid, wanted = self._grid, GRADES.index(difficulty)
        guilty = grid.guilty(self._murderer)
        start: list[int] = []
        best = (-1, 0)
        for _ in range(_REVISIONS):
            facts = self._completed(start)
            if not 1 < len(facts) <= self._recipe.most_facts:
                continue
            if not grid.formula.possible([*facts, -guilty]):
                continue  # nobody would need to hear the suspects
            about = [grid.about(self._facts[literal]) for literal in facts]
            about += [grid.about(said, who) for who, said in self._statements.items()]
            working = steps(grid, [*facts, *self._spoken], about)
            # The hardest step must come on the way to the murderer, and not in tidying up.
            named = next(n for n, step in enumerate(working) if guilty in step.proved)
            reached = level(working[: named + 1], len(self._suspects))
            if level(working, len(self._suspects)) > wanted:
                continue
            if reached == wanted:
                return Puzzle([self._facts[literal] for literal in facts], self._statements)
            score = reached, sum(len(step.clues[1:]) for step in working)
            if score >= best:
                # The fact that gives the reader a start is the one to do without.
                opening = next(i for step in working for i in step.clues if i < len(facts))
                best, start = score, facts[:opening] + facts[opening + 1 :]
        return None

    def _completed(self, start: list[int]) -> list[int]:
        """Facts that leave one reading, with none to spare. Empty if the draws found too few."""
        formula, facts = self._grid.formula, list(start)
        for _ in range(_DRAWS):
            fact = self._clue(self._chance.choice(self._recipe.facts.split()), True)
            if any(self._echoes(fact, self._facts[other]) for other in facts):
                continue
            if formula.possible([*self._spoken, *facts, -(literal := self._grid.literal(fact))]):
                self._facts[literal] = fact
                facts.append(literal)
                if not formula.possible([*self._spoken, *facts, self._otherwise]):
                    kept = needed(formula, facts, [*self._spoken, self._otherwise])
                    return self._chance.sample(kept, len(kept))
        return []

    def _echoes(self, one: Clue, other: Clue) -> bool:
        """Whether one says outright what the other leaves open, which looks silly."""
        is_outright = isinstance(one, Link | AllOf) or isinstance(other, Link | AllOf)
        return is_outright and not set(self._grid.named(one)).isdisjoint(self._grid.named(other))

    def _statement(self, who: str, recipe: Recipe) -> Clue:
        is_true = who != self._murderer or self._chance.random() > _LIES
        about = Thing(Kind.SUSPECT, who) if self._chance.random() < 0.5 else None
        said = self._clue(self._chance.choice(recipe.statements.split()), is_true, about)
        # A fact that repeats a statement, or flatly denies it, leaves nothing to work out.
        mentioned = {form for link in said.atoms() for form in (link, link.opposite())}
        self._unused = [link for link in self._unused if link not in mentioned]
        return said

    def _link(self, so: bool, fits: Callable[[Link], bool]) -> Link:
        options = [link for link in self._unused if self._truth[link] == so]
        return self._chance.choice([link for link in options if fits(link)] or options)

    def _clue(self, form: str, is_true: bool, about: Thing | None = None) -> Clue:
        """Only statements are ever false, and `no`, `yes`, `both` and `apart` are their forms."""
        so = is_true != (form in ("no", "neither"))
        first = self._link(so, lambda link: about in (None, link.first))
        if form in ("yes", "no"):
            return first if form == "yes" else first.opposite()

        def in_line(link: Link) -> bool:
            same_row = (link.first, link.second.kind) == (first.first, first.second.kind)
            return same_row and link != first

        def apart(link: Link) -> bool:
            return not {link.first, link.second} & {first.first, first.second}

        toss = self._chance.random() < 0.5
        if form == "neither":
            second = self._link(False, lambda x: x.first == first.first and x != first)
            return AllOf((first.opposite(), second.opposite()))
        if form == "if":  # true because the second part is, or because the first is not
            condition = self._link(toss, apart)
            return If(condition, first if toss else self._link(False, lambda x: x != condition))
        second_is = {"both": True, "either": self._chance.random() < 0.25}.get(form, False)
        second = self._link(second_is, in_line if form == "one-of" else apart)
        pair = (first, second) if toss else (second, first)
        if form == "both":
            return AllOf(pair)
        return AnyOf(pair) if form == "either" else Exactly(pair, 1)
