"""The three ways of getting a piece's two faces onto paper: duplex, fold and single."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pnp.components.effort import total
from pnp.components.pieces import Job, Piece, Printout, by_edge_colour
from pnp.drawing.scene import Box
from pnp.output.imposition.counting import effort_on
from pnp.output.imposition.halves import halved
from pnp.output.imposition.paste_up import blocks
from pnp.output.imposition.placement import Placement, Sheet
from pnp.output.imposition.registration import Registration
from pnp.output.imposition.sheets import impose
from pnp.settings.paper import MARGIN, NARROW_MARGIN, PAPERS, SHOP_BLEED, SIDE_ROOM, Paper
from pnp.settings.printer import Settings

_OWN_SIZE = "its own size"


class Page(NamedTuple):
    """`sheet` counts from 1. Only a page that is cut from has cut marks."""

    paper: Paper
    placements: Sequence[Placement]
    sheet: int
    is_cut_from: bool
    margin: float = MARGIN
    gap: float = 0
    registration: Registration | None = None

    @property
    def printable(self) -> Box:
        _, width, height = self.paper
        inside = self.paper.printable_height(self.margin)
        return Box(MARGIN, (height - inside) / 2, width - 2 * MARGIN, inside)

    @property
    def marks(self) -> Registration | None:
        """The registration marks that are printed on this side."""
        return self.registration if self.is_cut_from else None

    @property
    def is_for_shop(self) -> bool:
        return self.paper.name == _OWN_SIZE

    @property
    def has_folds(self) -> bool:
        """Fronts and backs lie side by side on it."""
        return len({place.side for place in self.placements}) > 1


@dataclass(frozen=True)
class Document:
    """One PDF. `flip` is set if the printer is to print both sides."""

    printout: Printout
    pages: Sequence[Page]
    flip: str | None = None
    suffix: str = ""

    @property
    def file(self) -> str:
        return f"{self.printout.stem or self.printout.name}{self.suffix}.pdf"

    def faces(self) -> Iterator[tuple[int, Page, Placement]]:
        """With their pages' numbers. A back that is blank is no face."""
        for number, page in enumerate(self.pages, 1):
            yield from ((number, page, place) for place in page.placements if place.face)


def lay_out(printout: Printout, settings: Settings) -> list[Document]:
    if printout.shared_pages:
        return [Document(printout, list(_pasted_up(printout, settings)))]
    if printout.in_any_order:
        printout = replace(printout, pieces=by_edge_colour(printout.pieces))
    if settings.layout == "single":
        is_trimmed = printout.cut_from or printout.is_halved
        page = None if is_trimmed else _reading_paper(printout.pieces[0], settings.paper)
        sheets = [_alone(piece, SHOP_BLEED, page) for piece in printout.pieces]
        return _duplex(printout, sheets, Settings())
    if printout.poster:
        sheets = [_alone(piece, SIDE_ROOM) for piece in printout.pieces]
    elif printout.is_halved:
        sheets = halved(printout.pieces, settings)
    elif printout.cut_from is None:
        sheets = [_to_read(piece, settings, printout.is_test_sheet) for piece in printout.pieces]
    else:
        sheets = impose(printout.pieces, settings)
    if settings.layout == "fold":
        return [Document(printout, list(_one_sided(printout, sheets)))]
    return _duplex(printout, sheets, settings)


def job_of(documents: Sequence[Document]) -> Job:
    first = documents[0]
    printout = first.printout
    cut_from = [page for document in documents for page in document.pages if page.is_cut_from]
    return Job(
        printout.name,
        tuple(document.file for document in documents),
        printout.stock,
        duplex=bool(first.flip or first.suffix),
        sheets=0 if printout.poster else first.pages[-1].sheet,
        extra=printout.extra or printout.poster,
        folded=sum(page.has_folds for page in first.pages),
        effort=total(effort_on(page.placements, page.is_for_shop) for page in cut_from),
    )


def _alone(piece: Piece, border: float, on: Paper | None = None) -> Sheet:
    """In the middle of a page that is `border` larger than the piece, or than the paper."""
    width, height = (on.width, on.height) if on else piece.size
    paper = Paper(_OWN_SIZE, width + 2 * border, height + 2 * border)
    left, top = (paper.width - piece.size[0]) / 2, (paper.height - piece.size[1]) / 2
    return Sheet(paper, [Placement(piece, Box(left, top, *piece.size))])


def _reading_paper(piece: Piece, paper: Paper) -> Paper:
    """Small paper may do for the cards, and then what is only read goes on A4."""
    return paper if paper.holds(piece.size, NARROW_MARGIN) else PAPERS["a4"]


def _to_read(piece: Piece, settings: Settings, is_true_size: bool) -> Sheet:
    """A page that stays whole shrinks to fit between the margins, unless it is to be measured."""
    paper = _reading_paper(piece, settings.paper)
    if not paper.holds(piece.size, NARROW_MARGIN):
        return impose(
            [piece], replace(settings, paper=paper, layout="duplex", registration="none")
        )[0]
    scale = 1 if is_true_size else min(1, paper.printable_height(settings.margin) / piece.size[1])
    width, height = (side * scale for side in piece.size)
    box = Box((paper.width - width) / 2, (paper.height - height) / 2, width, height)
    return Sheet(paper, [Placement(piece, box, scale=scale)], min(settings.margin, round(box.y, 6)))


def _pasted_up(printout: Printout, settings: Settings) -> Iterator[Page]:
    for number, block in enumerate(blocks(printout), 1):
        sheet = _to_read(block.whole, settings, is_true_size=False)
        yield Page(sheet.paper, block.at(sheet.placements[0]), number, block.is_cut, sheet.margin)


def _duplex(printout: Printout, sheets: Sequence[Sheet], settings: Settings) -> list[Document]:
    fronts = [
        Page(
            sheet.paper,
            sheet.placements,
            number,
            printout.cut_from == "front",
            sheet.margin,
            sheet.gap,
            sheet.registration,
        )
        for number, sheet in enumerate(sheets, 1)
    ]
    if not any(piece.back for piece in printout.pieces):
        return [Document(printout, fronts)]
    backs = [_behind(page, printout, settings) for page in fronts]
    if settings.backs == "paired":
        pages = [page for pair in zip(fronts, backs, strict=True) for page in pair]
        return [Document(printout, pages, settings.flip)]
    in_order = backs[::-1] if settings.backs == "reversed" else backs
    return [
        Document(printout, fronts, suffix="-fronts"),
        Document(printout, in_order, suffix="-backs"),
    ]


def _behind(front: Page, printout: Printout, settings: Settings) -> Page:
    right, down = settings.back_offset
    if printout.cut_from is None and not printout.is_test_sheet:
        # The two sides of a page to read need not meet, so the offset stops at the margin.
        spare = max(0, front.placements[0].box.y - front.printable.y)
        down = max(-spare, min(spare, down))
    places = [place.behind(front.paper, (right, down), settings.flip) for place in front.placements]
    marks = front.registration and front.registration._replace(shift=(right, down))
    is_cut_from = printout.cut_from == "back"
    return front._replace(placements=places, is_cut_from=is_cut_from, registration=marks)


def _one_sided(printout: Printout, sheets: Sequence[Sheet]) -> Iterator[Page]:
    """A piece has its back across a fold. A booklet's pages just follow each other."""
    is_cut = printout.cut_from is not None
    number = 0
    for sheet in sheets:
        if is_cut:
            backs = [place.across_fold() for place in sheet.placements if sheet.is_folded]
            pages = [[*sheet.placements, *backs]]
        else:
            backed = [place for place in sheet.placements if place.piece.back]
            pages = [list(sheet.placements), *([replace(p, side="back")] for p in backed)]
        for places in pages:
            number += 1
            yield Page(
                sheet.paper, places, number, is_cut, sheet.margin, sheet.gap, sheet.registration
            )
