"""Seeds, and orders that a seed gives alike on every Python."""

import random
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def seed_or_any(seed: int | None) -> int:
    """A new one is short enough to type again."""
    return random.randrange(10**6) if seed is None else seed


def shuffled(items: Iterable[T], chance: random.Random) -> list[T]:
    """Python promises only `random()` to stay the same, and not `shuffle()`."""
    return sorted(items, key=lambda _: chance.random())
