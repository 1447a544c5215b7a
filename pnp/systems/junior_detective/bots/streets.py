"""The board as a pawn meets it: where a roll can lead, and how far away things are."""

from functools import lru_cache
from typing import NamedTuple

from pnp.systems.junior_detective.board.model import Board
from pnp.systems.junior_detective.board.walking import steps_from

DIE = 6
MOST_WALKS = 200_000
Walk = tuple[str, ...]  # every stop, from where the pawn stood to where it ends


class TangledError(Exception):
    """The board has too many different walks to list."""


class _Option(NamedTuple):
    walk: Walk
    passed: Walk
    needs_token: bool  # it is shorter than the roll and ends on no location


class Streets:
    def __init__(self, board: Board) -> None:
        self.locations = tuple(board.lots)
        self.starts = tuple(dict.fromkeys(board.starts.values()))
        self.kinds = {name: space.kind for name, space in board.spaces.items()}
        self.reds = tuple(name for name, kind in self.kinds.items() if kind == "red")
        # Sorted, because a set's order differs from one process to the next.
        self.neighbours = {stop: sorted(near) for stop, near in board.neighbours.items()}
        self._options: dict[tuple[str, int], list[_Option]] = {}
        self._listed = 0
        for stop in self.neighbours:
            self._list_walks(stop)
        self.steps_to = lru_cache(4096)(self._steps_to)

    def _list_walks(self, start: str) -> None:
        walks: list[Walk] = [(start,)]
        early: list[_Option] = []
        for roll in range(1, DIE + 1):
            self._listed += sum(len(self.neighbours[walk[-1]]) for walk in walks)
            if self._listed > MOST_WALKS:
                raise TangledError
            walks = [
                (*walk, step)
                for walk in walks
                for step in self.neighbours[walk[-1]]
                if step not in walk
            ]
            self._options[start, roll] = early + [_Option(w, w[1:-1], False) for w in walks]
            early += [
                _Option(walk, walk[1:-1], walk[-1] in self.reds)
                for walk in walks
                if walk[-1] in self.locations or walk[-1] in self.reds
            ]

    def walks(
        self, start: str, roll: int, tokens: frozenset[str], blocking: bool = True
    ) -> list[Walk]:
        """A walk uses the whole roll, unless it stops at a location or a token."""
        clear = (tokens if blocking else frozenset()).isdisjoint
        return [
            walk
            for walk, passed, needs_token in self._options[start, roll]
            if (not needs_token or walk[-1] in tokens) and clear(passed)
        ]

    def _steps_to(self, goals: tuple[str, ...], blocked: frozenset[str]) -> dict[str, int]:
        """How far each stop is from the nearest goal. Stops that are cut off are left out."""
        return steps_from(goals, self.neighbours, blocked)
