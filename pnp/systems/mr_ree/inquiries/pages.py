"""The inquiries on paper: a page for each, and a file of hints and answers."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import accumulate
from math import ceil
from typing import Any, NamedTuple, TypeVar

from pnp.bundle import is_installed
from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.pieces import Piece, Printout, Sides, Unlisted
from pnp.drawing.scene import Drawing
from pnp.settings.part import Part
from pnp.systems.mr_ree.inquiries.contents import contents
from pnp.systems.mr_ree.inquiries.judge import Finding
from pnp.systems.mr_ree.inquiries.model import Inquiry
from pnp.systems.mr_ree.inquiries.words import Words
from pnp.systems.mr_ree.inquiries.working import Working
from pnp.systems.mr_ree.model import Game
from pnp.systems.picking import picked

T = TypeVar("T")
_HINTS_ON_A_PAGE = 12
# What a column of pages/inquiry-answers.svg holds. Text that runs over is set smaller.
_LINES, _LETTERS, _HEADING, _GAP = 60, 60, 3, 0.3


class Block(NamedTuple):
    """An answer, or the part of one that a column holds. Measures are in lines."""

    case: Inquiry
    top: float
    height: float
    paragraphs: Sequence[tuple[str, str]]


def chosen(game: Game, part: Part) -> list[Inquiry]:
    return picked(game.cases, part, "inquiry")


def _to_draw(game: Game, builder: KitBuilder) -> list[Inquiry]:
    cases = chosen(game, builder.settings.part)
    if builder.is_rehearsal and is_installed(builder.source.locate("cases", 0).file):
        return cases[-1:]  # the bundled ones are known to print, and the last is the fullest
    return cases


class Inquiries:
    def __init__(self, game: Game, builder: KitBuilder) -> None:
        self._game, self._builder = game, builder
        self._cases = _to_draw(game, builder)
        self._words = cache(lambda: Words(game))
        self._finding: Callable[[int], Finding] = cache(lambda n: Finding(self._cases[n]))

    def printouts(self) -> list[Printout]:
        """In a box they are optional. A pack has the introduction for its guide."""
        if not self._cases:
            return []
        builder, in_box = self._builder, not self._builder.source.pack
        pages = [self._piece(n, case) for n, case in enumerate(self._cases)]
        if in_box:
            intro = self._leaf(Subject("the inquiries", "cases"), lambda: self._draw("intro"))
            pages.insert(0, Piece("inquiry-intro", "intro", intro))
        answers = Unlisted(builder.later(Subject("the answers", "cases"), self._answers))
        return [
            Printout("inquiries", "paper", pages, cut_from=None, extra=in_box),
            Printout("inquiry-answers", "paper", answers, cut_from=None, extra=in_box),
        ]

    def _draw(self, page: str, **values: Any) -> Drawing:
        return self._builder.templates.draw(f"pages/inquiry-{page}.svg", **values)

    def _leaf(self, subject: Subject, *faces: Callable[[], Drawing]) -> Callable[[], Sides]:
        front, *back = (self._builder.later(subject, face) for face in faces)
        return cache(lambda: Sides(front(), back[0]() if back else None))

    def _piece(self, n: int, case: Inquiry) -> Piece:
        subject = Subject(f"inquiry {case.number}", "cases", self._game.cases.index(case))
        return Piece("inquiry", str(case.number), self._leaf(subject, lambda: self._page(n)))

    def _page(self, n: int) -> Drawing:
        return self._draw("page", **contents(self._game, self._words(), self._finding(n))._asdict())

    def _answers(self) -> list[Piece]:
        words, subject = self._words(), Subject("the answers", "cases")
        worked = [
            (case, Working(self._game, words, self._finding(n)))
            for n, case in enumerate(self._cases)
        ]
        hints = [(case.number, working.hints()) for case, working in worked]
        columns = _columns(worked)
        pages: list[Callable[[], Drawing]] = [
            *(
                partial(self._draw, "hints", hints=some)
                for some in _batches(hints, _HINTS_ON_A_PAGE)
            ),
            *(
                partial(self._draw, "answers", columns=two, lines=_LINES)
                for two in _batches(columns, 2)
            ),
        ]
        return [
            Piece("inquiry-answers", str(number), self._leaf(subject, *faces))
            for number, faces in enumerate(_batches(pages, 2), 1)
        ]


def _batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def _columns(worked: Sequence[tuple[Inquiry, Working]]) -> list[list[Block]]:
    """An answer runs on into the next column where it must."""
    columns: list[list[Block]] = [[]]
    top = 0.0
    for case, working in worked:
        paragraphs = [(str(n), text) for n, text in enumerate(working.paragraphs, 1)]
        paragraphs += [("", text) for text in working.conclusion()]
        while paragraphs:
            ends = list(accumulate(ceil(len(text) / _LETTERS) + _GAP for _, text in paragraphs))
            count = bisect(ends, _LINES - top - _HEADING)
            if top and count < min(2, len(paragraphs)):
                columns.append([])
                top = 0
                continue
            count = max(count, 1)
            height = min(_HEADING + ends[count - 1], _LINES)
            columns[-1].append(Block(case, top, height, paragraphs[:count]))
            top, paragraphs = top + height, paragraphs[count:]
    return columns
