"""A page for a print shop: one face, with bleed and nothing else round it."""

from collections.abc import Iterator

from pnp.drawing.paths import rectangle
from pnp.drawing.scene import Group, Node
from pnp.output.imposition.layouts import Page
from pnp.output.pdf import marks
from pnp.output.pdf.bleed import bleed
from pnp.output.pdf.tokens import token_cut
from pnp.settings.paper import SHOP_BLEED


def shop_page_nodes(page: Page) -> Iterator[Node]:
    (place,) = page.placements
    token = place.piece.lines.token
    if face := place.face:
        if (
            place.piece.lines.outline and not token
        ) or place.box.x > SHOP_BLEED + 1e-6:  # white all round
            yield Group(face.nodes, place.transform)
        else:
            trimmed = Group(face.nodes, clip=rectangle(face.box))
            yield Group((*bleed(face, SHOP_BLEED), trimmed), place.transform)
    if not token:
        yield from marks.on_piece(place, page.is_cut_from)
    elif page.is_cut_from and token != "rectangle":
        yield token_cut(place)
