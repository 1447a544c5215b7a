"""Where pawns will walk, judged by the shortest ways between the places."""

from collections import Counter
from collections.abc import Collection
from functools import cache
from itertools import combinations

from pnp.systems.junior_detective.board.model import HQ, Board
from pnp.systems.junior_detective.board.walking import steps_from

_DIE = 6


class Traffic:
    """Nobody passes the `tokens`."""

    def __init__(self, board: Board, tokens: Collection[str] = ()) -> None:
        self._board, self._tokens = board, tokens
        self.steps = cache(lambda start: steps_from([start], board.neighbours, tokens))
        self.busy = Counter(
            stop for a, b in combinations((HQ, *board.lots), 2) for stop in self.way(a, b)
        )

    def way(self, start: str, end: str) -> set[str]:
        """Every stop of every shortest walk."""
        steps = self.steps(start)
        found, queue = {end}, [end]
        for stop in queue:
            for near in self._board.neighbours[stop] - found:
                if steps.get(near) == steps[stop] - 1 and near not in self._tokens:
                    found.add(near)
                    queue.append(near)
        return found

    def to_a_token(self, space: str) -> set[str]:
        """A pawn may come from any lot to accuse."""
        return {stop for lot in self._board.lots for stop in self.way(lot, space)}

    def to_a_bicycle(self, space: str) -> set[str]:
        """A pawn goes out of its way for one, if a roll will reach it."""
        near = [lot for lot in (HQ, *self._board.lots) if self.steps(lot)[space] <= _DIE]
        return {stop for lot in near for stop in self.way(lot, space)}

    def handiest_lot(self) -> str:
        """The one that is nearest to two others."""
        lots = self._board.lots
        return min(lots, key=lambda a: sum(sorted(self.steps(a)[b] for b in lots)[:3]))
