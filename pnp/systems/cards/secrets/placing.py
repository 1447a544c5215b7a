"""Finds the panel on a face that a template drew, and sees that it will work there."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from fontTools.misc.transform import Identity, Transform

from pnp.components.tokens import token_lines
from pnp.drawing.geometry import edges
from pnp.drawing.scene import Drawing, DrawingError, Group, Node, Point

_SLACK = 0.012  # of scale, as a template's own shape has
_GLUED = 7  # mm at the top and the bottom of a light card


def _placings(nodes: Iterable[Node], panel: Drawing, so_far: Transform) -> Iterator[Transform]:
    for node in nodes:
        if node is panel:
            yield so_far
        elif isinstance(node, Group):
            yield from _placings(node.children, panel, so_far.transform(node.transform or Identity))
        elif isinstance(node, Drawing):
            yield from _placings(node.nodes, panel, so_far)


def _is_on(face: Drawing, token: str, point: Point) -> bool:
    outline = token_lines(token or "rectangle", (face.width, face.height)).outline
    x, y = point
    return all(
        (bx - ax) * (y - ay) - (by - ay) * (x - ax) > -0.1 for (ax, ay), (bx, by) in edges(outline)
    )


def with_zones(face: Drawing, panel: Drawing, template: str, token: str, decoder: str) -> Drawing:
    """The face, with the panel's zones where they came to lie."""

    def fault(news: str) -> DrawingError:
        return DrawingError(f"the template '{template}' {news}", template.__eq__)

    size = f"{panel.width:g} x {panel.height:g} mm"
    placings = list(_placings(face.nodes, panel, Identity))
    if len(placings) != 1:
        how = "leaves the secret out" if not placings else "places the secret more than once"
        raise fault(f"{how}; give it one {{{{ place(secret, x, y) }}}}, which takes {size}")
    (placing,) = placings
    if any(abs(a - b) > _SLACK for a, b in zip(placing[:4], Identity[:4], strict=True)):
        raise fault(
            f"scales or turns the secret, which must print upright at {size}; use a viewBox in "
            "millimetres, and for another size give the deck 'secret-size: [width, height]'"
        )
    box = panel.box.through(placing)
    if not all(_is_on(face, token, corner) for corner in box.corners):
        raise fault(f"puts the secret, of {size}, over the edge; move it, or set 'secret-size'")
    if decoder == "light" and min(box.y, face.height - box.bottom) < _GLUED - 0.01:
        raise fault(f"puts the secret where the glue goes; leave {_GLUED} mm above and below it")
    zones = {name: zone.through(placing) for name, zone in panel.zones.items()}
    return replace(face, zones={**face.zones, **zones})
