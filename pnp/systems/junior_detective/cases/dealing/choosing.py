"""One choice for each slot, under clauses, drawn from a SAT solver without repeats."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import count
from typing import Generic, TypeVar

import pysolvers
from pysat.solvers import Solver

T = TypeVar("T", bound=Hashable)

_MOST_CONFLICTS = 1000  # for one question. Some decks pose a pigeonhole problem, which takes hours


class Chooser(Generic[T]):
    """`gave_up` says that it stopped short of proving that nothing more can be drawn."""

    def __init__(self) -> None:
        self.options: dict[T, int] = {}
        self.gave_up = False
        self._slots: dict[int, int] = {}
        self._variables = count(1)
        self._solver = Solver(name="cadical153")
        self.require = self._solver.add_clause

    def variable(self) -> int:
        return next(self._variables)

    def choose_one(self, options: Iterable[T]) -> None:
        slot, variables = len(self._slots), []
        for option in options:
            variables.append(variable := self.variable())
            self.options[option], self._slots[variable] = variable, slot
        self.require(variables)
        self.require_at_most_one(variables)

    def require_at_most_one(self, literals: Iterable[int]) -> None:
        earlier = self.variable()
        for literal in literals:
            so_far = self.variable()
            self.require([-earlier, -literal])
            self.require([-earlier, so_far])
            self.require([-literal, so_far])
            earlier = so_far

    def none_of(self, literals: Sequence[int]) -> int:
        gate = self.variable()
        self.require([gate, *literals])
        for literal in literals:
            self.require([-gate, -literal])
        return gate

    def _possible(self, assumed: Sequence[int]) -> bool | None:
        self._solver.conf_budget(_MOST_CONFLICTS)
        try:
            answer: bool | None = self._solver.solve_limited(assumed)
        except pysolvers.error as error:  # while it runs, PySAT takes over Ctrl-C
            raise KeyboardInterrupt from error
        return answer

    def conflict(self, options: Sequence[T]) -> list[T] | None:
        """Some of these that cannot all be chosen, with none to spare. None if they can be.

        Where the solver gives up on a smaller set, the larger one is kept.
        """

        def core(some: list[T]) -> list[T] | None:
            if self._possible([self.options[each] for each in some]) is not False:
                return None
            blamed = set(self._solver.get_core() or ())
            return [each for each in some if self.options[each] in blamed]

        if (kept := core(list(options))) is None:
            return None
        for option in list(kept):
            if option in kept and (fewer := core([o for o in kept if o != option])) is not None:
                kept = fewer
        return kept

    def draw(self, wishes: Iterable[T]) -> list[T] | None:
        """Choices not drawn before, granting each wish in turn if it can. All must be wished for.

        The wishes decide and not the solver's own choices, so a seed means the same everywhere.
        """
        if self.gave_up or not (answer := self._possible([])):
            self.gave_up = self.gave_up or answer is None
            return None
        model = self._solver.get_model()
        granted: dict[int, T] = {}
        assumed: list[int] = []
        for wish in wishes:
            variable = self.options[wish]
            if self._slots[variable] in granted:
                continue
            if model[variable - 1] < 0:
                # After one question that was too hard, the answer in hand will do.
                if answer is None or not (answer := self._possible([*assumed, variable])):
                    continue
                model = self._solver.get_model()
            granted[self._slots[variable]] = wish
            assumed.append(variable)
        self.require([-variable for variable in assumed])
        return [granted[slot] for slot in sorted(granted)]
