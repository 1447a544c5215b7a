"""What each clue card says, and the number on its back."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import ceil
from typing import NamedTuple

from pnp.chance import shuffled
from pnp.logic.facts import Fact, facts_about

FIRST_NUMBER, LAST_OF_TWO_DIGITS = 11, 99
BLANKS = 1
TWINS = 3  # cards of the Spy for each place, so that a number is not soon learnt
_FEW_PLACES = 4


class Decks(NamedTuple):
    """`wise` has the liars that each card names, and `spy` the hiding place."""

    witnesses: dict[str, dict[int, Fact | None]]
    wise: dict[int, list[str]]
    spy: dict[int, str]


def deal_decks(
    witnesses: Sequence[str], traits: Sequence[str], places: Sequence[str], chance: random.Random
) -> Decks:
    """Half of Mrs. Wise's cards name a liar. No number hints at what its card says."""
    said = [
        [*facts_about(topics), *[None] * BLANKS]
        for topics in _topics(len(witnesses), traits, chance)
    ]
    rulings = [*([who] for who in witnesses), *([] for _ in witnesses)]
    tips = list(places) * (TWINS if len(places) <= _FEW_PLACES else TWINS - 1)
    count = sum(map(len, said)) + len(rulings) + len(tips)
    last = max(LAST_OF_TWO_DIGITS, FIRST_NUMBER + count - 1)
    numbers = iter(shuffled(range(FIRST_NUMBER, last + 1), chance))
    return Decks(
        {
            who: dict(sorted((next(numbers), fact) for fact in facts))
            for who, facts in zip(witnesses, said, strict=True)
        },
        dict(sorted((next(numbers), liars) for liars in rulings)),
        dict(sorted((next(numbers), place) for place in tips)),
    )


def _topics(witnesses: int, traits: Sequence[str], chance: random.Random) -> list[tuple[str, ...]]:
    """Four traits each, or half of them. All are spoken of equally, and in unlike company."""
    each = min(len(traits), max(4, ceil(len(traits) / 2)))
    alone: Counter[str] = Counter()
    paired: Counter[tuple[str, str]] = Counter()
    topics = []
    for _ in range(witnesses):
        chosen = min(
            combinations(traits, each),
            key=lambda some: (
                sum(alone[trait] for trait in some),
                sum(paired[pair] for pair in combinations(some, 2)) + chance.random(),
            ),
        )
        alone.update(chosen)
        paired.update(combinations(chosen, 2))
        topics.append(chosen)
    return topics
