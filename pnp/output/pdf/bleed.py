"""Runs a face's picture on past its trim, so that a cut which strays shows no white."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, product

from fontTools.misc.transform import Transform

from pnp.drawing.paths import polyline, rectangle
from pnp.drawing.scene import Box, Drawing, Group, Node, Picture, Shape
from pnp.output.imposition.placement import Placement
from pnp.output.pdf.painting.layers import is_filled, layers
from pnp.settings.paper import BLEED

_RIM = 0.75
_NOTHING = 1e-3
_OVERLAP = 0.1  # under the face, so that no seam shows


def bleed(face: Drawing, reach: float, room: Box | None = None) -> Iterator[Node]:
    """A picture with a bleed of its own shows that. The rest of the face is mirrored.

    Sides that lie outside `room` are left out, since each costs a printer the whole picture.
    """
    whole = face.box.grown(reach)
    yield Shape(rectangle(whole), face.background)
    tuck = _OVERLAP if is_filled(face) else 0
    for art, own in _wordless_layers(face):
        if own < reach:
            yield from _mirrored(art, face.box.grown(own - tuck), reach - own + tuck, room or whole)
        if own:
            outer, inner = face.box.grown(min(own, reach)), face.box.grown(-_OVERLAP)
            ring = (polyline(corners, True) for corners in (outer.corners, inner.corners[::-1]))
            yield Group((art,), clip=" ".join(ring))


def outer_bleeds(places: Sequence[Placement], printable: Box) -> Iterator[Node]:
    """Where cards touch, one that a picture fills bleeds on the sides that have no neighbour."""
    for place in places:
        if place.face and not place.piece.lines.outline and is_filled(place.face):
            others = [other.box.grown(-_OVERLAP) for other in places if other is not place]
            if (room := _room_round(place.box, others)) != place.box:
                on_face = room.through(place.transform.inverse())
                run_on = Group(tuple(bleed(place.face, BLEED, on_face)), place.transform)
                yield Group((run_on,), clip=rectangle(room.within(printable)))


def _room_round(box: Box, others: Sequence[Box]) -> Box:
    steps = (-BLEED, 0), (BLEED, 0), (0, -BLEED), (0, BLEED)
    moved = (box._replace(x=box.x + across, y=box.y + down) for across, down in steps)
    free = [each for each in moved if not any(map(each.overlaps, others))]
    return Box.around(corner for each in (box, *free) for corner in each.corners) if free else box


def _mirrored(art: Drawing, edge: Box, reach: float, room: Box) -> Iterator[Node]:
    """The rim is stretched, so that only what touches the edge runs on."""
    for column, row in product((-1, 0, 1), repeat=2):
        if column or row:
            x, y = edge.right if column > 0 else edge.x, edge.bottom if row > 0 else edge.y
            stretch = [-reach / _RIM if side else 1 for side in (column, row)]
            mirror = Transform().translate(x, y).scale(*stretch).translate(-x, -y)
            seen = edge.within(room.through(mirror.inverse()))
            if min(seen.width, seen.height) > _NOTHING:
                yield Group((art,), mirror, rectangle(seen))


@lru_cache(1024)
def _wordless_layers(face: Drawing) -> list[tuple[Drawing, float]]:
    """Each with the width of its own bleed."""
    found = layers(face)
    if not any(layer.bleed for layer in found):
        return [(wordless(face), 0)]
    return [
        (Drawing(face.width, face.height, _art_of(layer.node for layer in alike)), own)
        for own, alike in groupby(found, lambda layer: layer.bleed or 0)
    ]


@lru_cache(1024)
def wordless(drawing: Drawing) -> Drawing:
    """Words in the bleed would be found by a search, and a secret panel is never at the edge."""
    return Drawing(drawing.width, drawing.height, _art_of(drawing.nodes), drawing.background)


def _art_of(nodes: Iterable[Node]) -> tuple[Node, ...]:
    kept: list[Node] = []
    for node in nodes:
        if isinstance(node, Group):
            kept.append(node._replace(children=_art_of(node.children)))
        elif isinstance(node, Drawing):
            kept.append(wordless(node))
        elif isinstance(node, Picture):
            kept.append(node._replace(is_echo=True))
        elif isinstance(node, Shape):
            kept.append(node)
    return tuple(kept)
