"""A page for a home printer, as things to paint: faces, marks and margins."""

from collections.abc import Iterator, Sequence

from pnp.components.pieces import Kit
from pnp.drawing.paths import rectangle
from pnp.drawing.scene import WHITE, Box, Group, Node, Shape
from pnp.language.phrases import fill, short_title
from pnp.output.imposition.layouts import Document, Page
from pnp.output.imposition.placement import Placement, opened_out
from pnp.output.pdf import marks
from pnp.output.pdf.bleed import bleed, outer_bleeds
from pnp.output.pdf.gauge import gauge
from pnp.output.pdf.margins import BAND, margins
from pnp.output.pdf.registration_marks import clear_of_corners, registration_marks
from pnp.output.pdf.tokens import token_nodes
from pnp.settings.paper import BLEED, MARGIN


def page_nodes(kit: Kit, document: Document, number: int) -> Iterator[Node]:
    page = document.pages[number - 1]
    yield from _bleeds(page)
    if tokens := [place for place in page.placements if place.piece.lines.token]:
        yield from token_nodes(tokens, page)
    others = [place for place in page.placements if not place.piece.lines.token]
    for place in others:
        yield from _face(place, page)
    for place in others:
        yield from marks.on_piece(place, page.is_cut_from)
        if place.side == "front" and place.piece.caption:
            yield _caption(kit, place)
    ticks: list[float] = []
    plain = [place for place in page.placements if not place.piece.lines.outline]
    if page.marks:
        yield from registration_marks(page.marks)
        yield clear_of_corners(_shared_lines(plain, page), page.marks)
        ticks = [page.marks.between_corners.y, page.marks.between_corners.bottom]
    elif page.is_cut_from:
        yield from _shared_lines(plain, page)
        if any(place.box.x - marks.TICK_REACH < page.printable.x + BAND for place in plain):
            ticks = [y for place in plain for y in (place.box.y, place.box.bottom)]
    if document.printout.is_test_sheet:
        yield from gauge(kit.fonts, page)
    has_key = page.has_folds or len(plain) < len(page.placements)
    yield from margins(kit, page, ticks, _label(kit, document, number), has_key)


def _shared_lines(plain: Sequence[Placement], page: Page) -> Iterator[Node]:
    """Where rectangles are cut and folded."""
    if not plain:
        return
    boxes = [place.box for place in plain]
    if page.has_folds:
        fronts = [place for place in plain if place.side == "front"]
        boxes = [opened_out(place.piece).through(place.transform) for place in fronts]
        yield from marks.shared_folds(list(map(_hinge, fronts)), boxes, page.printable)
    yield from marks.shared_cuts(boxes, page.printable, are_apart=page.gap > 0)


def _bleeds(page: Page) -> Iterator[Node]:
    """Round the rectangles. Shaped pieces carry their own."""
    plain = [place for place in page.placements if not place.piece.lines.outline]
    faces = [(place, face) for place in plain if (face := place.face)]
    for place, face in faces:
        if face.background:
            yield Shape(rectangle(place.box.grown(BLEED).within(page.printable)), face.background)
    if page.gap:
        clear = page.printable._replace(x=MARGIN + BAND, width=page.printable.width - 2 * BAND)
        halves = (Group(tuple(bleed(face, page.gap / 2)), place.transform) for place, face in faces)
        yield Group(tuple(halves), clip=rectangle(clear))
    else:
        yield from outer_bleeds(page.placements, page.printable)
    if page.has_folds:  # where a front meets its back, each has bled over the other
        for place in plain:
            yield Shape(rectangle(place.box), (place.face and place.face.background) or WHITE)


def _face(place: Placement, page: Page) -> Iterator[Node]:
    if not (face := place.face):
        return
    if place.piece.lines.outline:
        bounds = Box.around([*page.printable.corners, *place.box.corners])
        yield Group((Group(face.nodes, place.transform),), clip=rectangle(bounds))
    else:
        yield Group(face.nodes, place.transform, rectangle(face.box))


def _caption(kit: Kit, place: Placement) -> Node:
    piece, (width, height) = place.piece, place.piece.size
    if piece.caption_beside:
        note = marks.note(kit.fonts, piece.caption, (-2.2, height), room=height, turn=-90)
    else:
        note = marks.note(kit.fonts, piece.caption, (0, -2.2), room=width)
    return Group((note,), place.transform)


def _hinge(front: Placement) -> Box:
    return front.box.within(front.across_fold().box)


def _label(kit: Kit, document: Document, number: int) -> str:
    label = fill(
        kit.words["page-label"],
        game=short_title(kit.title),
        edition=kit.edition,
        file=document.file,
        page=number,
        pages=len(document.pages),
    )
    if document.suffix:
        label += " · " + fill(kit.words["sheet-label"], sheet=document.pages[number - 1].sheet)
    return label
