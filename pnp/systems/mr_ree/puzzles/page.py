"""Lays an inquiry out: on one page as the box has it, or down as many as its letters need."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.components.flowing.stacking import (
    GAP,
    composed,
    height_of,
    in_columns,
    spread,
    stacked,
)
from pnp.drawing.scene import Drawing, DrawingError
from pnp.systems.mr_ree.inquiries.contents import Contents
from pnp.systems.mr_ree.puzzles.blocks import Blocks, zoned
from pnp.systems.mr_ree.puzzles.grid_size import GridSize, grid_size

_WIDEST_GRID, _GUTTER = 113, 3.0  # beside the facts
_ARCH_PITCH = 32
_LEAST_NOTES = 22
_FACT_GAP = 1.3


class Keys(NamedTuple):
    """Where an inquiry's hints and its answer are, at the back."""

    hints: Sequence[int]
    answer: int


class _Plan(NamedTuple):
    """The blocks of each page. The grid goes below those of the last."""

    pages: list[list[Drawing]]
    grid: GridSize


class InquiryPages:
    """A page of a book has `keys`, and one of a class set has the number of its `sheet`."""

    def __init__(
        self, blocks: Blocks, shown: Contents, keys: Keys | None = None, sheet: int | None = None
    ) -> None:
        self._blocks, self._shown, self._sheet = blocks, shown, sheet
        self._width, self._page = blocks.width, blocks.page
        self._head, self._later = self._draw("head"), self._draw("continued")
        self._top, self._later_top = self._head.zones["body"].y, self._later.zones["body"].y
        self._story = self._draw("story")
        self._foot = self._draw("foot", keys=keys)
        self._bottom = blocks.above(self._foot) - GAP

    def _draw(self, template: str, /, **values: object) -> Drawing:
        return self._blocks.draw(template, **self._shown._asdict(), sheet=self._sheet, **values)

    def pages(self) -> list[Drawing]:
        is_wide, sizes = not (self._page.is_large or self._page.is_booklet), self._blocks.sizes
        if is_wide and (page := next(self._single_pages(), None)):
            return [page]
        plans = (self._plan(size, is_whole) for is_whole in (True, False) for size in sizes)
        if not (plan := min(filter(None, plans), key=lambda each: len(each.pages), default=None)):
            raise DrawingError("its names are too long for the grid in large print; shorten them")
        return list(self._several_pages(plan))

    def _facts(self, width: float, size: float) -> list[Drawing]:
        """The first has the heading."""
        facts = [
            zoned(f"fact-{number}", self._blocks.item(f"{number}.", fact, width, size))
            for number, fact in enumerate(self._shown.facts, 1)
        ]
        return [stacked([self._draw("facts", width=width), *facts[:1]], _FACT_GAP), *facts[1:]]

    def _with_notes(self, blocks: list[Drawing], width: float, room: float) -> Drawing:
        if (spare := room - height_of(blocks) - GAP) >= _LEAST_NOTES:
            return stacked([*blocks, self._draw("notes", width=width, height=spare)])
        return spread(blocks, room, 2 * GAP)

    def _single_pages(self) -> Iterator[Drawing]:
        """The suspects stand in a row, above the facts and the grid.

        The largest letters come first, and the portraits are the last thing to give way.
        """
        blocks, room = self._blocks, self._bottom - self._top
        pitch = (self._width + 2) / len(self._shown.speeches)
        styles = [*((size, True) for size in blocks.sizes), (blocks.sizes[-1], False)]
        for size, has_arches in styles if pitch >= _ARCH_PITCH else ():
            said = [blocks.said(each, pitch - 6, max(size - 1, 9)) for each in self._shown.speeches]
            suspects = self._draw("suspects", said=said, pitch=pitch, has_arches=has_arches)
            upper = [self._story, suspects]
            left = room - height_of(upper) - GAP
            grid = grid_size(blocks, self._shown, min(left, _WIDEST_GRID), is_roomy=size > 9)
            if grid is None:
                continue
            column = self._width - grid.side - _GUTTER
            facts = stacked(self._facts(column, size), _FACT_GAP)
            if facts.height <= left:
                corner = column + _GUTTER, (left - grid.side) / 2
                placed = [
                    (self._with_notes([facts], column, left), (0.0, 0.0)),
                    (self._draw("grid", size=grid, width=grid.side), corner),
                ]
                body = stacked([*upper, composed(self._width, left, placed)])
                yield blocks.framed(self._head, body, self._top, [self._foot])

    def _plan(self, size: float, is_whole: bool) -> _Plan | None:
        """If `is_whole`, the facts stay on one page. The grid is never on the first."""
        blocks, width, top = self._blocks, self._width, self._later_top
        facts, room = self._facts(width, size), blocks.floor - top
        if is_whole and height_of(facts, _FACT_GAP) <= room:
            facts = [stacked(facts, _FACT_GAP)]
        title = Drawing(width, self._top - top - GAP)  # holds the first page's extra depth
        pages = in_columns([title, self._story, *self._witnesses(size), *facts], room)
        pages[0].remove(title)
        side = min(self._bottom - top - height_of(pages[-1]) - GAP, width)
        if len(pages) > 1 and (grid := grid_size(blocks, self._shown, side, is_roomy=True)):
            return _Plan(pages, grid)
        grid = grid_size(blocks, self._shown, min(self._bottom - top, width), is_roomy=False)
        return grid and _Plan([*pages, []], grid)

    def _several_pages(self, plan: _Plan) -> Iterator[Drawing]:
        blocks, width, head, top = self._blocks, self._width, self._head, self._top
        for page in plan.pages[:-1]:
            yield blocks.framed(head, self._with_notes(page, width, blocks.floor - top), top)
            head, top = self._later, self._later_top
        last = [*plan.pages[-1], self._draw("grid", size=plan.grid, width=width)]
        body = self._with_notes(last, width, self._bottom - top)
        yield blocks.framed(head, body, top, [self._foot])

    def _witnesses(self, size: float) -> Iterator[Drawing]:
        portrait = 24 if self._page.is_large else 2 * size - 6
        speakers = zip(self._shown.case.suspects, self._shown.speeches, strict=True)
        for number, (who, speech) in enumerate(speakers, 1):
            said = self._blocks.said(speech, self._width - portrait - 7, size)
            yield self._draw("witness", who=who, number=number, said=said, portrait=portrait)
