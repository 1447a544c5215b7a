"""The clue language. Each kind of clue evaluates, negates, encodes and words itself here.

A game adds its own atoms. `str(clue)` holds no printed words, and edition codes hash it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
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
class _Several(Clue):
    clues: tuple[Clue, ...]

    def atoms(self) -> Iterator[Atom]:
        return (atom for clue in self.clues for atom in clue.atoms())

    def reworded(self, word: Word) -> Clue:
        return replace(self, clues=tuple(clue.reworded(word) for clue in self.clues))

    def _opposites(self) -> tuple[Clue, ...]:
        return tuple(clue.opposite() for clue in self.clues)

    def _encoded(self, formula: Formula, literals: Literals) -> list[int]:
        return [clue.encode(formula, literals) for clue in self.clues]

    def _parts(self, wording: Wording) -> Sequence[str]:
        return [clue.part(wording) for clue in self.clues]

    def _written(self) -> list[object]:
        return [clue.written() for clue in self.clues]

    def _spelt(self) -> str:
        return ", ".join(map(str, self.clues))


class AnyOf(_Several):
    def holds(self, truth: Truth) -> bool:
        return any(clue.holds(truth) for clue in self.clues)

    def opposite(self) -> Clue:
        return AllOf(self._opposites())

    def encode(self, formula: Formula, literals: Literals) -> int:
        return formula.any_of(self._encoded(formula, literals))

    def clause(self, wording: Wording) -> str:
        if len(self.clues) == 1:
            return self.clues[0].clause(wording)
        return wording.several(self._parts(wording), "clue-any", pair="clue-either")

    def written(self) -> object:
        return {"any": self._written()}

    def __str__(self) -> str:
        return f"any({self._spelt()})"


class AllOf(_Several):
    def holds(self, truth: Truth) -> bool:
        return all(clue.holds(truth) for clue in self.clues)

    def opposite(self) -> Clue:
        return AnyOf(self._opposites())

    def encode(self, formula: Formula, literals: Literals) -> int:
        return formula.all_of(self._encoded(formula, literals))

    def clause(self, wording: Wording) -> str:
        if len(self.clues) == 1:
            return self.clues[0].clause(wording)
        return wording.several(self._parts(wording), "clue-all", pair="clue-both")

    def written(self) -> object:
        return {"all": self._written()}

    def __str__(self) -> str:
        return f"all({self._spelt()})"


@dataclass(frozen=True)
class Exactly(_Several):
    count: int

    def holds(self, truth: Truth) -> bool:
        return sum(clue.holds(truth) for clue in self.clues) == self.count

    def opposite(self) -> Clue:
        return plain.opposite() if (plain := self._uncounted()) else Not(self)

    def encode(self, formula: Formula, literals: Literals) -> int:
        return formula.exactly(self.count, self._encoded(formula, literals))

    def clause(self, wording: Wording) -> str:
        if plain := self._uncounted():
            return plain.clause(wording)
        key = "clue-exactly-one" if self.count == 1 else "clue-exactly"
        return wording.several(self._parts(wording), key, pair="clue-one-of-two", count=self.count)

    def denial(self, wording: Wording) -> str:
        if plain := self._uncounted():
            return plain.denial(wording)
        parts, pair = self._parts(wording), "clue-both-or-neither"
        return wording.several(parts, "clue-not-exactly", pair=pair, count=self.count)

    def _uncounted(self) -> Clue | None:
        """None of them, or all of them, is plainer without a number."""
        if self.count == 0:
            return AllOf(self._opposites())
        return AllOf(self.clues) if self.count == len(self.clues) else None

    def written(self) -> object:
        return {"exactly": self.count, "of": self._written()}

    def __str__(self) -> str:
        return f"exactly({self.count}, {self._spelt()})"


@dataclass(frozen=True)
class If(Clue):
    condition: Clue
    then: Clue

    def holds(self, truth: Truth) -> bool:
        return not self.condition.holds(truth) or self.then.holds(truth)

    def opposite(self) -> Clue:
        return AllOf((self.condition, self.then.opposite()))

    def encode(self, formula: Formula, literals: Literals) -> int:
        condition = self.condition.encode(formula, literals)
        return formula.any_of([-condition, self.then.encode(formula, literals)])

    def clause(self, wording: Wording) -> str:
        first, second = self.condition.part(wording), self.then.part(wording)
        return wording.say("clue-if", first=first, second=second)

    def written(self) -> object:
        return {"if": self.condition.written(), "then": self.then.written()}

    def reworded(self, word: Word) -> Clue:
        return If(self.condition.reworded(word), self.then.reworded(word))

    def atoms(self) -> Iterator[Atom]:
        yield from self.condition.atoms()
        yield from self.then.atoms()

    def __str__(self) -> str:
        return f"if({self.condition}, {self.then})"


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
