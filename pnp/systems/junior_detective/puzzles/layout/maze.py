"""The Spy's maze: one way in on the left, and on the right a way out to each hiding place.

The passages grow from all the ways out at once and never join, so just one meets the way in.
"""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pnp.chance import shuffled

ROWS, ENTRANCE = 7, 3
_EXIT_ROWS = {2: (1, 5), 3: (0, 3, 6), 4: (0, 2, 4, 6)}
MOST_EXITS = max(_EXIT_ROWS)
_TRIES = 8

_Cell = tuple[int, int]  # column, row
_Doors = set[tuple[_Cell, _Cell]]


class Maze(NamedTuple):
    """In cells. A wall is its x, y, width and height, of which one is 0. `exits` are by row."""

    columns: int
    walls: list[tuple[int, int, int, int]]
    exits: dict[int, str]
    rows: int = ROWS
    entrance: int = ENTRANCE


def maze_to(hiding: str, places: Sequence[str], columns: int, seed: str) -> Maze:
    """There must be two places or more."""
    chance = random.Random(seed)
    decoys = shuffled((each for each in places if each != hiding), chance)
    rows = _EXIT_ROWS[min(len(places), MOST_EXITS)]
    # The exit is drawn first, or the middle ones would be right more often.
    right, grown = chance.choice(rows), list[tuple[int, _Doors]]()
    while len(grown) < _TRIES:
        owners, doors = _grow(columns, rows, chance)
        if owners[0, ENTRANCE] == right:
            grown.append((min(Counter(owners.values()).values()), doors))
    _, doors = max(grown, key=lambda each: each[0])  # no wrong way should end at once
    doors |= {((-1, ENTRANCE), (0, ENTRANCE))}
    doors |= {((columns - 1, row), (columns, row)) for row in rows}
    exits = {row: hiding if row == right else decoys.pop() for row in rows}
    return Maze(columns, list(_walls(columns, doors)), exits)


def _grow(
    columns: int, rows: Sequence[int], chance: random.Random
) -> tuple[dict[_Cell, int], _Doors]:
    """Which exit each cell leads to, and the pairs of cells with no wall between."""
    owners = {(columns - 1, row): row for row in rows}
    trails, doors = [[cell] for cell in owners], set()
    while trails:
        trail = trails[int(chance.random() * len(trails))]
        x, y = here = trail[-1]
        around = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        free = [
            (a, b) for a, b in around if 0 <= a < columns and 0 <= b < ROWS and (a, b) not in owners
        ]
        if free:
            there = free[int(chance.random() * len(free))]
            owners[there] = owners[here]
            doors.add((min(here, there), max(here, there)))
            trail.append(there)
        else:
            trail.pop()
            trails = [each for each in trails if each]
    return owners, doors


def _walls(columns: int, doors: _Doors) -> Iterator[tuple[int, int, int, int]]:
    for y in range(ROWS + 1):
        shut = [((x, y - 1), (x, y)) not in doors for x in range(columns)]
        yield from ((x, y, length, 0) for x, length in _runs(shut))
    for x in range(columns + 1):
        shut = [((x - 1, y), (x, y)) not in doors for y in range(ROWS)]
        yield from ((x, y, 0, length) for y, length in _runs(shut))


def _runs(flags: Sequence[bool]) -> Iterator[tuple[int, int]]:
    """The start and length of each run that is true."""
    for flag, run in groupby(range(len(flags)), flags.__getitem__):
        if flag:
            places = list(run)
            yield places[0], len(places)
