"""The suspects to cross off, as large as the room allows."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil, floor
from typing import NamedTuple

from pnp.components.puzzle_books.flow import height_of, stacked
from pnp.drawing.scene import Drawing
from pnp.logic.facts import Fact
from pnp.systems.junior_detective.cases.deduction import Testimony
from pnp.systems.junior_detective.pieces.rows import PORTRAIT, in_rows
from pnp.systems.junior_detective.pieces.suspect_boards import has_photos
from pnp.systems.junior_detective.puzzles.blocks import Blocks

_GAP, _ROW_GAP, _WIDEST = 1.4, 1.6, 44.0
_MARKS = (9.6, 14.0)  # the width of two dots or boxes, in ordinary print and in large
_MARKS_BELOW = (4.6, 7.0)
_PLATE_EDGE = 1.2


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
    """Each suspect has a `cell`, with a `portrait` so wide over a `plate` so tall."""

    rows: int
    cell: float
    portrait: float
    name: float  # its width
    plate: float
    are_marks_below: bool


class Lineups:
    def __init__(self, blocks: Blocks, numbers: Sequence[int] = ()) -> None:
        self._blocks, self._numbers = blocks, numbers or sorted(blocks.game.suspects)
        names = [blocks.game.suspects[number].name for number in self._numbers]
        self._longest = {size: blocks.longest_word(names, size) for size in (9, 11)}
        self._trimmings, self.rows = cache(self._trim), cache(self._rows)
        self._plates = cache(self._plate)

    def _trim(self, style: Style) -> list[Drawing]:
        """What goes above the portraits."""
        above = [self._blocks.heading(style.marks or "suspects")]
        if style.has_legend or has_photos(self._blocks.game):
            photos = has_photos(self._blocks.game)
            above.append(self._blocks.draw("legend", traits=style.has_legend, photos=photos))
        return above

    def _plate(self, width: float) -> float:
        return max(self._blocks.name(n, width).height for n in self._numbers) + _PLATE_EDGE

    def _holds_names(self, width: float) -> bool:
        return width >= self._longest[11 if width >= 24 else 9]

    def _grids(self, style: Style, room: float) -> Iterator[Grid]:
        page, count = self._blocks.page, len(self._numbers)
        room -= height_of(self._trimmings(style), _ROW_GAP)
        for rows in sorted({ceil(count / columns) for columns in range(1, min(count, 14) + 1)}):
            cell = min(floor(page.width / ceil(count / rows) * 10) / 10, _WIDEST + 2 * _GAP)
            for below in (False, True) if style.marks else (False,):
                beside = _MARKS[page.is_large] if style.marks and not below else 0
                name = round(cell - 2 * _GAP - beside, 1)
                if self._holds_names(name) or (rows == count and not beside):
                    plate = self._plates(name) + below * _MARKS_BELOW[page.is_large]
                    tallest = room / rows - _ROW_GAP - plate - 0.7
                    portrait = floor(min(cell - _GAP, tallest / PORTRAIT, _WIDEST) * 2) / 2
                    yield Grid(rows, cell, portrait, name, plate, below)

    def fitting(self, style: Style, room: float) -> Grid:
        """Its portraits may be too small to use, or of no size at all."""
        return max(self._grids(style, room), key=lambda grid: grid.portrait)

    def near(self, style: Style, portrait: float) -> Grid:
        """With portraits of about this width, however many pages that takes."""
        return min(self._grids(style, 1e6), key=lambda grid: abs(grid.portrait - portrait))

    def _rows(
        self, style: Style, grid: Grid, crossed: frozenset[int] = frozenset()
    ) -> list[Drawing]:
        blocks = self._blocks
        return [
            blocks.draw(
                "suspects",
                suspects=[
                    (n, blocks.portrait(n, grid.portrait), blocks.name(n, grid.name)) for n in row
                ],
                grid=grid,
                marks=style.marks,
                crossed=crossed,
            )
            for row in in_rows(self._numbers, grid.rows)
        ]

    def block(self, style: Style, grid: Grid) -> Drawing:
        return stacked([*self._trimmings(style), *self.rows(style, grid)], _ROW_GAP)

    def loose(self, style: Style, grid: Grid) -> list[Drawing]:
        """A block for each row, so that a page may end between two."""
        first, *rest = self.rows(style, grid)
        return [stacked([*self._trimmings(style), first], _ROW_GAP), *rest]
