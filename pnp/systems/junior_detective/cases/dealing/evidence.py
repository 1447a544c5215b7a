"""What a generated case may leave at the scene. A harder grade gets a harder kind of clue."""

import random
from collections.abc import Sequence
from itertools import combinations

from pnp.chance import shuffled
from pnp.logic.clues import Clue, Not
from pnp.logic.compounds import AnyOf, Exactly, If
from pnp.logic.facts import Fact
from pnp.systems.junior_detective.cases.difficulty import BEGINNER, EASY, EXPERT, HARD, MEDIUM

_MOST_TRAITS = 8


def evidence_by_grade(traits: Sequence[str], chance: random.Random) -> dict[str, list[Clue]]:
    has = [Fact(trait, True) for trait in shuffled(traits, chance)[:_MOST_TRAITS]]
    pairs = list(combinations(has, 2))
    plain: list[Clue] = [*has, *(fact.opposite() for fact in has)]
    either: list[Clue] = [AnyOf(pair) for pair in pairs]
    just_one: list[Clue] = [Exactly(pair, 1) for pair in pairs]
    both_or_neither: list[Clue] = [Not(clue) for clue in just_one]
    if_then: list[Clue] = [If(*pair[::way]) for pair in pairs for way in (1, -1)]
    return {
        BEGINNER: plain,
        EASY: plain + either,
        MEDIUM: either + just_one,
        HARD: just_one + both_or_neither + if_then,
        EXPERT: either + just_one + both_or_neither + if_then,
    }
