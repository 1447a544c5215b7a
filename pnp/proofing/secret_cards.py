"""A printed secret card as it is seen through its decoder, and as it lies on the virtual table."""

import numpy as np
from PIL import Image

from pnp.drawing.lines import Polygon
from pnp.proofing import optics
from pnp.proofing.optics import View
from pnp.proofing.paper import PER_MM, Side, crop
from pnp.proofing.shut_card import shut
from pnp.proofing.virtual_table import Item, VirtualTable

HOW = {
    "red": "through the red filter",
    "mirror": "in the mirror",
    "light": "against the light",
    "flap": "under the flap",
    "keyhole": "under the keyhole card",
}
RIM = 3  # pixels at a panel's edge, which may belong to its frame


def views(front: Side, back: Side | None, decoder: str) -> list[View]:
    """The red filter is tried on every simulated printer, and all must agree."""
    secret = front.zone("secret")
    if decoder == "red":
        return [optics.through_red(secret[RIM:-RIM, RIM:-RIM], each) for each in optics.PRINTERS]
    if decoder == "mirror":
        return [optics.in_mirror(secret, front.zone("arrow"))]
    if decoder == "light":
        assert back
        card = shut(front, back)
        return [crop(optics.against_light(card.surfaces), card.box)]
    return [optics.unaided(secret)]


def red_look(layer: Image.Image, size: tuple[float, float]) -> View:
    """How a red panel's message layer ought to look through the film."""
    pixels = round(size[0] * PER_MM), round(size[1] * PER_MM)
    return np.asarray(1 - np.asarray(layer.convert("F").resize(pixels, Image.Resampling.BOX)))


def table_item(
    table: VirtualTable,
    label: str,
    front: Side,
    back: Side | None,
    decoder: str,
    outline: Polygon = (),
) -> Item:
    if decoder in ("red", "mirror"):
        sides = [table.picture(back.pixels, outline=outline)] if back else []
        sides.append(table.picture(front.pixels, decoder == "red", outline=outline))
        return Item(label, front.face.size, sides, decoder, front.box("secret"))
    assert back
    card = shut(front, back)
    numbered = table.picture(card.numbered)
    if decoder == "flap":
        opened = table.picture(front.pixels[:, : card.plain.shape[1]])
        return Item(label, card.size, (numbered, opened))
    lit = table.glow(optics.against_light(card.surfaces))
    return Item(label, card.size, (numbered, table.picture(card.plain)), decoder, card.box, lit)
