"""The kinds of clue that are made of several others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pnp.language.phrases import Word
from pnp.logic.clues import Atom, Clue, Literals, Not, Truth
from pnp.logic.formula import Formula
from pnp.logic.wording import Wording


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
