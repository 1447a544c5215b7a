"""The size of a puzzle book's pages and letters."""

from math import floor
from typing import NamedTuple

from pnp.settings.form import Form
from pnp.settings.paper import PAPERS, SIDE_ROOM, Paper
from pnp.settings.printer import Settings

SMALLEST, LARGE_PRINT = 9, 16  # points
FOLD_ROOM = 5.0  # between a booklet's page and the fold
_STAPLE_ROOM = 13.0
_LARGE_LABEL_ROOM = 14.0  # at each side, for a label and a ruler in large print
_WIDEST, _TALLEST = 190, 270
_LEAST_WHOLE, _LEAST_HALF = (170, 200), (100, 170)
_FOOT, _LARGE_FOOT = 5.5, 7.5


class BookFormat(NamedTuple):
    """A page is made to the paper's measure, so that its letters never shrink."""

    width: float
    height: float
    is_large: bool = False
    is_booklet: bool = False

    @property
    def room(self) -> float:
        """The height above the page's number."""
        return self.height - (_LARGE_FOOT if self.is_large else _FOOT)

    def size(self, points: float) -> float:
        """Of letters that would have this size in ordinary print."""
        return max(points, LARGE_PRINT if self.is_large else SMALLEST)


def book_format(settings: Settings) -> BookFormat:
    """Paper that is too small gives way to A4."""
    form = settings.form
    least = _LEAST_HALF if form.booklet else _LEAST_WHOLE
    width, height = _room(settings.paper, settings.margin, form)
    if width < least[0] or height < least[1]:
        width, height = _room(PAPERS["a4"], settings.margin, form)
    size = min(floor(width), _WIDEST), min(floor(height), _TALLEST)
    return BookFormat(*size, form.large_print, form.booklet)


def _room(paper: Paper, margin: float, form: Form) -> tuple[float, float]:
    across = paper.width - 2 * (_LARGE_LABEL_ROOM if form.large_print else SIDE_ROOM)
    if form.booklet:
        return paper.printable_height(max(margin, _STAPLE_ROOM)) / 2 - FOLD_ROOM, across
    return across, paper.room_within(margin)[1]
