"""The clue language. Each kind of clue evaluates, negates, encodes and words itself.

`compounds.py` has more kinds, and a game adds its own atoms. `str(clue)` holds no printed words,
and edition codes hash it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from pnp.language.phrases import Phrase, Word
from pnp.logic.formula import Formula
from pnp.logic.wording import Wording

Truth = Callable[[Any], bool]  # whether one of a game's atoms is so
Literals = Callable[[Any], int]  # its literal in a formula


class Clue(ABC):
    __slots__ = ()

    @abstractmethod
    def holds(self, truth: Truth) -> bool: ...

    @abstractmethod
    def opposite(self) -> "Clue":
        """True just when this is false: what a lie gives away."""

    @abstractmethod
    def encode(self, formula: Formula, literals: Literals) -> int:
        """A literal that is true just when the clue is, so its negation is the lie."""

    @abstractmethod
    def clause(self, wording: Wording) -> str: ...

    @abstractmethod
    def written(self) -> object:
        """As a file has it."""

    @abstractmethod
    def atoms(self) -> Iterator["Atom"]: ...

    def reworded(self, word: Word) -> "Clue":
        """The same clue, with the designer's own words as `word` gives them."""
        return self

    def sentence(self, wording: Wording) -> str:
        return wording.sentence(self.clause(wording))

    def denial(self, wording: Wording) -> str:
        return self.opposite().clause(wording)

    def part(self, wording: Wording) -> str:
        """Inside another clue, where brackets show how far it reaches."""
        return wording.say("clue-inner", clue=self.clause(wording))


class Atom(Clue):
    """A game's simplest clue. It is hashable, and gives `opposite` and `__str__`."""

    __slots__ = ()

    def holds(self, truth: Truth) -> bool:
        return truth(self)

    def encode(self, formula: Formula, literals: Literals) -> int:
        return literals(self)

    def clause(self, wording: Wording) -> str:
        return wording.atom(self)

    def part(self, wording: Wording) -> str:
        return self.clause(wording)

    def written(self) -> object:
        return str(self)

    def atoms(self) -> Iterator["Atom"]:
        yield self


@dataclass(frozen=True)
class Not(Clue):
    clue: Clue

    def holds(self, truth: Truth) -> bool:
        return not self.clue.holds(truth)

    def opposite(self) -> Clue:
        return self.clue

    def encode(self, formula: Formula, literals: Literals) -> int:
        return -self.clue.encode(formula, literals)

    def clause(self, wording: Wording) -> str:
        return self.clue.denial(wording)

    def part(self, wording: Wording) -> str:
        plain = self.clue.opposite()
        return super().part(wording) if plain == self else plain.part(wording)

    def written(self) -> object:
        return {"not": self.clue.written()}

    def reworded(self, word: Word) -> Clue:
        return Not(self.clue.reworded(word))

    def atoms(self) -> Iterator[Atom]:
        return self.clue.atoms()

    def __str__(self) -> str:
        return f"not({self.clue})"


@dataclass(frozen=True)
class Means(Clue):
    """A clue in the designer's own words. Its opposite has only ours."""

    clue: Clue
    says: str

    def holds(self, truth: Truth) -> bool:
        return self.clue.holds(truth)

    def opposite(self) -> Clue:
        return self.clue.opposite()

    def encode(self, formula: Formula, literals: Literals) -> int:
        return self.clue.encode(formula, literals)

    def clause(self, wording: Wording) -> str:
        return wording.say("clue-quoted", words=self.says)

    def part(self, wording: Wording) -> str:
        return self.clause(wording)

    def sentence(self, wording: Wording) -> str:
        return self.says

    def written(self) -> object:
        return {"means": self.clue.written(), "says": self.says}

    def reworded(self, word: Word) -> Clue:
        note = "A clue in its speaker's own words. It must mean exactly the same"
        return Means(self.clue.reworded(word), word(Phrase("clue.says", self.says, note=note)))

    def atoms(self) -> Iterator[Atom]:
        return self.clue.atoms()

    def __str__(self) -> str:
        return str(self.clue)
