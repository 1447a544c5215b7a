"""Chooses where a Solve card has its holes."""

import random
from itertools import combinations, product

from pnp.chance import shuffled
from pnp.decoders.grille import Cell

GRID = (8, 9)
_ROWS = (1, 2, 3, 7, 8)  # the others hold the Solve card's title, or would leave a thin edge
_COLUMNS = range(2, 8)
_MOST_TRIES, _MOVES = 3000, 500


def deal_holes(count: int, chance: random.Random, grid: Cell = GRID) -> list[list[int]]:
    """Each as [column, row], and no two touch. Raises ValueError if the grid has no room."""
    for _ in range(_MOST_TRIES if grid == GRID else 0):
        cells = shuffled(product(_COLUMNS, _ROWS), chance)[:count]
        if _are_apart(cells):
            return [list(cell) for cell in cells]
    return [list(cell) for cell in _scattered(count, chance, grid)]


def _are_apart(cells: list[Cell]) -> bool:
    return all(abs(a[0] - b[0]) > 1 or abs(a[1] - b[1]) > 1 for a, b in combinations(cells, 2))


def _scattered(count: int, chance: random.Random, grid: Cell) -> list[Cell]:
    """Starts from the tightest packing and moves one hole at a time, so a full grid works too."""
    columns, rows = grid
    cells = list(product(range(1, columns + 1), range(1, rows + 1)))[1:]  # less the cut corner
    packed = [(c, r) for c, r in cells if (columns - c) % 2 == (rows - r) % 2 == 0]
    if count > len(packed):
        raise ValueError(f"this grid has room for {len(packed)} holes; enlarge it")
    holes = shuffled(packed, chance)[:count]
    for _ in range(_MOVES):
        moved = [*holes[1:], cells[int(chance.random() * len(cells))]]
        holes = moved if _are_apart(moved) else [*holes[1:], holes[0]]
    return holes
