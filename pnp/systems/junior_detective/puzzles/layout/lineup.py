"""The suspects to cross off, as large as the room allows."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil, floor
from typing import NamedTuple

from pnp.components.flowing.stacking import height_of, stacked
from pnp.drawing.scene import Drawing
from pnp.logic.facts import Fact
from pnp.systems.junior_detective.cases.deduction import Testimony
from pnp.systems.junior_detective.pieces.fitting.rows import PORTRAIT, in_rows
from pnp.systems.junior_detective.pieces.suspect_boards import has_photos
from pnp.systems.junior_detective.puzzles.blocks import LARGE_NAME, SMALL_NAME, Blocks

_GAP, _ROW_GAP, _WIDEST, _MOST_COLUMNS = 1.2, 1.3, 44.0, 14
_MARKS = (9.6, 14.0)  # the width of two dots or boxes, in ordinary print and in large
_MARKS_BELOW = (4.6, 7.0)
_PLATE_SIDES, _PLATE_ENDS, _ABOVE_PLATE = 1.4, 1.2, 0.7
_WORTH_OF_EVEN_CELLS, _AMPLE = 2.0, 25.0


class Style(NamedTuple):
    """`marks` are what each suspect has for a pencil, besides a portrait: dots, boxes or none."""

    marks: str = ""
    has_legend: bool = False


def style_for(testimony: Testimony) -> Style:
    """A clue about one trait shows its sign. Any other needs the legend."""
    twist = testimony.twist
    clues = [*twist.evidence, *(said for _, said in testimony.said if said)]
    marks = "dots" if twist.library_closed else "boxes" if twist.saw_accomplice else ""
    return Style(marks, not all(isinstance(clue, Fact) for clue in clues))


class Grid(NamedTuple):
    """Each suspect has a `cell`, with a `portrait` so wide over a name plate.

    A name that is longer than `name` widens its own cell, and then the cells are not even.
    """

    rows: int
    cell: float
    portrait: float
    name: float
    plates: tuple[float, ...]  # their height in each row
    marks_beside: float
    marks_below: float
    is_even: bool


class Cell(NamedTuple):
    number: int
    width: float
    portrait: Drawing
    name: Drawing


class Lineups:
    def __init__(self, blocks: Blocks, numbers: Sequence[int] = ()) -> None:
        self._blocks, self._numbers = blocks, numbers or sorted(blocks.game.suspects)
        names = {number: blocks.game.suspects[number].name for number in self._numbers}
        most = blocks.page.width - _GAP - _PLATE_SIDES - max(_MARKS)
        self._needs = {
            n: min(_up(blocks.longest_word([name], SMALL_NAME)), most) for n, name in names.items()
        }
        self._whole = _up(max(blocks.book.length(n, LARGE_NAME, "bold") for n in names.values()))
        self._trimmings, self._widths = cache(self._trim), cache(self._every_width)
        self.rows = cache(self._rows)

    def _trim(self, style: Style) -> list[Drawing]:
        """What goes above the portraits."""
        above = [self._blocks.heading(style.marks or "suspects")]
        photos = has_photos(self._blocks.game)
        if style.has_legend or photos:
            above.append(self._blocks.draw("legend", traits=style.has_legend, photos=photos))
        return above

    def _every_width(self, has_marks: bool) -> list[Grid]:
        """For each number of rows, the grid whose portraits are as wide as their cells."""
        count, large = len(self._numbers), self._blocks.page.is_large
        placings = [(_MARKS[large], 0.0), (0.0, _MARKS_BELOW[large])] if has_marks else [(0.0, 0.0)]
        counts = {ceil(count / columns) for columns in range(1, min(count, _MOST_COLUMNS) + 1)}
        return [
            grid
            for rows in sorted(counts)
            for each in placings
            for grid in self._filling(rows, *each)
        ]

    def _filling(self, rows: int, beside: float, below: float) -> Iterator[Grid]:
        """Nothing, if the names are too long for so few rows."""
        width, edges = self._blocks.page.width, _GAP + _PLATE_SIDES + beside
        lines = in_rows(self._numbers, rows)
        most = min(width / max(map(len, lines)), _WIDEST + _GAP) - edges
        least = max(_MARKS[self._blocks.page.is_large] if below else 0, 8)
        for tenths in range(floor(most * 10), ceil(least * 10), -2):
            name = tenths / 10
            widths = {number: max(name, need) for number, need in self._needs.items()}
            if all(sum(widths[n] + edges for n in line) <= width for line in lines) or rows == len(
                widths
            ):
                tall = {n: self._blocks.name(n, wide).height for n, wide in widths.items()}
                plates = tuple(max(tall[n] for n in line) + _PLATE_ENDS + below for line in lines)
                cell, is_even = name + edges, max(widths.values()) == name
                yield Grid(
                    rows, cell, floor((cell - _GAP) * 2) / 2, name, plates, beside, below, is_even
                )
                return

    def fitting(self, style: Style, room: float) -> Grid:
        """Its portraits may be too small to use, or of no size at all."""
        room -= height_of(self._trimmings(style), _ROW_GAP)

        def lowered(grid: Grid) -> Grid:
            tallest = (room - sum(grid.plates)) / grid.rows - _ROW_GAP - _ABOVE_PLATE - 0.05
            portrait = min(grid.portrait, floor(tallest / PORTRAIT * 2) / 2)
            name = max(self._whole, round(portrait - _PLATE_SIDES - grid.marks_beside, 1))
            return grid._replace(portrait=portrait, name=min(grid.name, name))

        grids = map(lowered, self._widths(bool(style.marks)))
        return max(grids, key=_merit)

    def near(self, style: Style, portrait: float) -> Grid:
        """With portraits of about this width, however many pages that takes."""
        return min(self._widths(bool(style.marks)), key=lambda grid: abs(grid.portrait - portrait))

    def _cell(self, grid: Grid, number: int) -> Cell:
        name = max(grid.name, self._needs[number])
        width = max(grid.cell, name + _GAP + _PLATE_SIDES + grid.marks_beside)
        blocks = self._blocks
        return Cell(
            number, width, blocks.portrait(number, grid.portrait), blocks.name(number, name)
        )

    def _rows(
        self, style: Style, grid: Grid, crossed: frozenset[int] = frozenset()
    ) -> list[Drawing]:
        values = {"grid": grid, "marks": style.marks, "crossed": crossed}
        return [
            self._blocks.draw(
                "suspects", cells=[self._cell(grid, n) for n in row], plate_height=tall, **values
            )
            for row, tall in zip(in_rows(self._numbers, grid.rows), grid.plates, strict=True)
        ]

    def block(self, style: Style, grid: Grid) -> Drawing:
        return stacked([*self._trimmings(style), *self.rows(style, grid)], _ROW_GAP)

    def loose(self, style: Style, grid: Grid) -> list[Drawing]:
        """A block for each row, so that a page may end between two."""
        first, *rest = self.rows(style, grid)
        return [stacked([*self._trimmings(style), first], _ROW_GAP), *rest]


def _merit(grid: Grid) -> float:
    """Even cells are worth a little of a portrait's width, if it has any to spare."""
    is_tidy = grid.is_even and grid.portrait >= _AMPLE
    return grid.portrait + (_WORTH_OF_EVEN_CELLS if is_tidy else 0)


def _up(length: float) -> float:
    return ceil(length * 10) / 10
