"""Tokens and tiles on a page: their bleed, their faces, and where they are cut and folded."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from pnp.components.tokens import cut_out, edge_path
from pnp.drawing.colour.palette import brightness
from pnp.drawing.lines import MARK_INK
from pnp.drawing.paths import rectangle
from pnp.drawing.scene import WHITE, Box, Drawing, Group, Node, Shape
from pnp.output.imposition.layouts import Page
from pnp.output.imposition.placement import Placement
from pnp.output.pdf.bleed import bleed, wordless
from pnp.output.pdf.margins import BAND
from pnp.output.pdf.marks import fold_line
from pnp.output.pdf.painting.layers import is_filled
from pnp.settings.paper import BLEED, MARGIN

_FINE = 0.12  # half of a cut line stays on the piece
_FOLD_REACH = 7.0
_BAND = MARGIN + BAND


def token_nodes(places: Sequence[Placement], page: Page) -> Iterator[Node]:
    yield _faces(places, page.printable)
    if page.is_cut_from:
        yield from (
            token_cut(each) for each in places if each.side == "front" or not page.has_folds
        )
    if page.has_folds:
        yield from _strip_folds(
            places, page.printable._replace(x=_BAND, width=page.paper.width - 2 * _BAND)
        )


def _faces(places: Sequence[Placement], printable: Box) -> Node:
    """All bleed in full and then by half, so that close neighbours share the space between them."""
    faces = [(place, face, place.piece.lines.token) for place in places if (face := place.face)]
    nodes = [
        Group(_run_on(face, shape, reach), place.transform)
        for reach in (BLEED, BLEED / 2)
        for place, face, shape in faces
    ]
    nodes += (Group((cut_out(face, shape),), place.transform) for place, face, shape in faces)
    return Group(tuple(nodes), clip=rectangle(printable))


@lru_cache(1024)
def _run_on(face: Drawing, shape: str, reach: float) -> tuple[Node, ...]:
    edge = edge_path(shape, (face.width, face.height), reach)
    beyond = bleed(face, reach) if is_filled(face) else ()
    art = Group((*beyond, Group((wordless(face),), clip=rectangle(face.box))), clip=edge)
    return Shape(edge, face.background or WHITE), art


def token_cut(place: Placement) -> Node:
    """Light on a dark edge, and both on a picture."""
    face, edge = place.face, edge_path(place.piece.lines.token, place.piece.size)
    dark, light = (Shape(edge, stroke=ink, width=_FINE, join=1) for ink in (MARK_INK, WHITE))
    if face and is_filled(face):
        return Group((light._replace(width=2.5 * _FINE), dark), place.transform)
    is_dark = face and face.background and brightness(face.background) < 0.45
    return Group((light if is_dark else dark,), place.transform)


def _strip_folds(places: Sequence[Placement], printable: Box) -> Iterator[Node]:
    """Dashes at both ends of each strip's fold."""
    strips: dict[tuple[bool, float], list[Box]] = {}
    for place in places:
        if place.side == "front":
            hinge = place.box.within(place.across_fold().box)
            is_level = hinge.width > hinge.height
            strips.setdefault((is_level, round(hinge.y if is_level else hinge.x, 3)), []).append(
                hinge
            )
    for (is_level, at), hinges in strips.items():
        near = Box.around(corner for hinge in hinges for corner in hinge.corners)
        far = near.grown(_FOLD_REACH).within(printable)
        if is_level:
            yield fold_line([(far.x, at), (near.x, at)])
            yield fold_line([(far.right, at), (near.right, at)])
        else:
            yield fold_line([(at, far.y), (at, near.y)])
            yield fold_line([(at, far.bottom), (at, near.bottom)])
