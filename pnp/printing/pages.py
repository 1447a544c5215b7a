"""One side of a sheet, as things to paint."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fontTools.misc.transform import Transform

from pnp.drawing.paths import rectangle
from pnp.drawing.scene import Box, Drawing, Group, Node, Shape
from pnp.drawing.studio import fill
from pnp.printing import marks
from pnp.printing.imposition import Placement, Sheet
from pnp.printing.margins import margins, short_title
from pnp.printing.paper import BLEED, MARGIN, Settings
from pnp.printing.pieces import Kit, Printout, Side


@dataclass(frozen=True)
class Page:
    printout: Printout
    sheet: Sheet
    side: Side
    number: int
    count: int
    placements: Sequence[Placement]

    @property
    def printable(self) -> Box:
        return Box(0, 0, self.sheet.paper.width, self.sheet.paper.height).grown(-MARGIN)

    @property
    def faces(self) -> list[tuple[Placement, Drawing]]:
        faces = (
            (p, p.piece.front if self.side == "front" else p.piece.back) for p in self.placements
        )
        return [(place, face) for place, face in faces if face]


def paginate(printout: Printout, sheets: Sequence[Sheet], settings: Settings) -> list[Page]:
    sides = printout.sides
    pages: list[Page] = []
    for sheet in sheets:
        for side in sides:
            places = sheet.placements
            if side == "back":
                places = [place.behind(sheet.paper, settings.back_offset) for place in places]
            pages.append(
                Page(printout, sheet, side, len(pages) + 1, len(sheets) * len(sides), places)
            )
    return pages


def page_nodes(kit: Kit, page: Page) -> Iterator[Node]:
    faces = page.faces
    for place, face in faces:
        if face.background and not place.piece.lines.outline:
            yield Shape(rectangle(place.box.grown(BLEED).within(page.printable)), face.background)
    for place, face in faces:
        trim = None if place.piece.lines.outline else rectangle(face.box)
        yield Group(face.nodes, place.transform, trim)
    ticks: list[float] = []
    if page.side == "front":
        for place in page.placements:
            yield Group(tuple(marks.folds_and_glue(place.piece.lines)), place.transform)
            if caption := place.piece.caption:
                at = place.box.x, place.box.y - 2.2
                yield marks.note(kit.fonts, caption, at, room=place.box.width)
    if page.side == page.printout.cut_from:
        yield from _cuts(page)
        if boxes := [place.box for place in page.placements if not place.piece.lines.outline]:
            yield from marks.shared_cuts(boxes, page.printable)
            ticks = [y for box in boxes for y in (box.y, box.bottom)]
    label = fill(
        kit.words["page-label"],
        game=short_title(kit.title),
        edition=kit.edition,
        file=page.printout.file,
        page=page.number,
        pages=page.count,
    )
    yield from margins(kit, page.sheet, ticks, label)


def _cuts(page: Page) -> Iterator[Node]:
    for place in page.placements:
        transform = place.transform
        if page.side == "back":
            transform = transform.transform(Transform(-1, 0, 0, 1, place.piece.size[0], 0))
        yield Group(tuple(marks.cuts(place.piece.lines)), transform)
