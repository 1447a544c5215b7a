"""The atoms of a line-up: what the culprit has, and who the culprit is."""

from collections.abc import Iterable
from typing import NamedTuple

from pnp.logic.clues import Atom, Not


class _Fact(NamedTuple):
    trait: str
    has: bool


class Fact(_Fact, Atom):
    __slots__ = ()

    def opposite(self) -> "Fact":
        return Fact(self.trait, not self.has)

    def __str__(self) -> str:
        return f"{'has' if self.has else 'lacks'} {self.trait}"


def facts_about(traits: Iterable[str]) -> list[Fact]:
    return [Fact(trait, has) for trait in traits for has in (True, False)]


class _Named(NamedTuple):
    suspect: int
    guilty: bool = True


class Named(_Named, Atom):
    __slots__ = ()

    def opposite(self) -> "Named":
        return Named(self.suspect, not self.guilty)

    def written(self) -> object:
        return str(self) if self.guilty else Not(self.opposite()).written()

    def __str__(self) -> str:
        return f"is {self.suspect}" if self.guilty else str(Not(self.opposite()))
