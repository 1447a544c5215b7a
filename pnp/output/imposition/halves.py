"""A booklet from sheets that are printed on one side: two pages to a sheet, in reading order.

Each sheet is folded with its print outside, and the pile is stapled along its open edges.
"""

from collections.abc import Sequence
from dataclasses import replace

from pnp.components.pieces import Piece, ready
from pnp.components.puzzle_books.format import FOLD_ROOM
from pnp.drawing.lines import Lines
from pnp.drawing.scene import Box
from pnp.output.imposition.placement import Placement, Sheet
from pnp.settings.paper import PAPERS, SIDE_ROOM
from pnp.settings.printer import Settings

_FOLD_MARK = 9.0


def halved(pages: Sequence[Piece], settings: Settings) -> list[Sheet]:
    width, height = pages[0].size
    paper = settings.paper
    fits = height <= paper.width - 2 * SIDE_ROOM
    if not (fits and 2 * (width + FOLD_ROOM) <= paper.printable_height(settings.margin)):
        paper = PAPERS["a4"]
    left, middle = (paper.width - height) / 2, paper.height / 2
    halves = [
        Box(left, top, height, width) for top in (middle - FOLD_ROOM - width, middle + FOLD_ROOM)
    ]
    sheets = []
    for start in range(0, len(pages), 2):
        pair = [_marked(pages[start]), *pages[start + 1 : start + 2]]
        places = [Placement(page, box, 90) for page, box in zip(pair, halves, strict=False)]
        sheets.append(Sheet(paper, places, settings.margin))
    return sheets


def _marked(page: Piece) -> Piece:
    """With the two ends of the fold, to its right."""
    x, height = page.size[0] + FOLD_ROOM, page.size[1]
    folds = [((x, y), (x, y + _FOLD_MARK)) for y in (0, height - _FOLD_MARK)]
    return replace(page, draw=ready(page.front, lines=Lines(folds=folds)))
