"""The key to a class set: a row for each sheet, in as few columns as fit one page."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from pnp.components.flowing.stacking import GAP, composed, height_of, in_columns, stacked
from pnp.drawing.scene import Drawing
from pnp.systems.junior_detective.model import Case
from pnp.systems.junior_detective.puzzles.blocks import Blocks
from pnp.systems.junior_detective.puzzles.layout.statements import zoned
from pnp.systems.junior_detective.puzzles.puzzle import Puzzle
from pnp.systems.junior_detective.puzzles.working import work_out

_GUTTER, _ROW_GAP = 4.0, 0.4
_LEAST_IN_FULL, _MOST_COLUMNS = 88, 4
_BESIDE_NAMES = 22  # in a short row: its number and the hiding place's sign


class Row(NamedTuple):
    sheet: int
    culprit: int
    accomplice: int | None
    liars: tuple[str, ...]
    hiding: str | None


def row_of(blocks: Blocks, puzzle: Puzzle) -> Row:
    assert puzzle.sheet
    _, culprit, accomplice, liars = work_out(blocks.judge.elimination, puzzle.testimony)
    return Row(puzzle.sheet, culprit, accomplice, liars, puzzle.hiding)


def row_zone(sheet: int) -> str:
    return f"sheet-{sheet}"


def _is_in_full(blocks: Blocks, width: float) -> bool:
    """Otherwise a row leaves the liar out, and has a sign for the hiding place."""
    return width >= _LEAST_IN_FULL * (2 if blocks.page.is_large else 1)


def drawn_row(blocks: Blocks, row: Row, width: float) -> Drawing:
    return blocks.draw(
        "key-row", row=row, width=round(width, 1), in_full=_is_in_full(blocks, width)
    )


def key_pages(
    blocks: Blocks, case: Case, rows: Sequence[Row], safe: Sequence[int], lesson: Drawing
) -> list[Drawing]:
    """`safe` are the lengths of a row of desks at which neighbours differ.

    The `lesson` goes below the rows, unless that would cost a page or the column of liars.
    """
    names = [suspect.name for suspect in blocks.game.suspects.values()]
    narrowest = blocks.longest_word(names, 10) + _BESIDE_NAMES
    most = max(1, min(floor(blocks.page.width / (narrowest + _GUTTER)), _MOST_COLUMNS))
    tried = []
    for count in range(1, most + 1):
        *pages, last = _in_columns(blocks, case, rows, safe, count)
        both = stacked([last, lesson], 2 * GAP)
        fits = both.height <= blocks.page.room
        cost = len(pages), not _is_in_full(blocks, _width(blocks, count)), not fits
        tried.append((cost, [*pages, both if fits else last]))
    return min(tried, key=lambda each: each[0])[1]


def _width(blocks: Blocks, columns: int) -> int:
    return floor((blocks.page.width + _GUTTER) / columns - _GUTTER)


def _in_columns(
    blocks: Blocks, case: Case, rows: Sequence[Row], safe: Sequence[int], count: int
) -> list[Drawing]:
    page, width = blocks.page, _width(blocks, count)
    values = {"case": case, "rows": rows, "width": width, "in_full": _is_in_full(blocks, width)}
    head = blocks.draw("key-head", safe=safe, **values)
    titles = blocks.draw("key-titles", **values)
    room = page.room - head.height - titles.height - GAP - _ROW_GAP
    drawn = [zoned(drawn_row(blocks, row, width), row_zone(row.sheet)) for row in rows]
    columns = in_columns(drawn, room, _ROW_GAP)
    length = ceil(len(drawn) / count)
    even = [drawn[start : start + length] for start in range(0, len(drawn), length)]
    if all(height_of(column, _ROW_GAP) <= room for column in even):
        columns = even
    pages = []
    for start in range(0, len(columns), count):
        here = [stacked([titles, *each], _ROW_GAP) for each in columns[start : start + count]]
        placed = [(column, (n * (width + _GUTTER), 0.0)) for n, column in enumerate(here)]
        pages.append(stacked([head, composed(page.width, max(c.height for c in here), placed)]))
    return pages
