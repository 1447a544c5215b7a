"""Whether what was printed looks like what was meant."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from pnp.components.pieces import Piece
from pnp.components.tokens import grown
from pnp.drawing.scene import Box
from pnp.proofing.paper import PER_MM, Pixels

_VISIBLE = 60  # levels of 255, over a patch of about a millimetre
_VISIBLE_OVERALL = 4
_PATCH = 8  # pixels of a glance
_MARKS = 0.5  # mm

Glance = NDArray[np.int16]


def glance(pixels: Pixels) -> Glance:
    """Small shifts vanish, and so does the rim, which belongs to the cut."""
    image = Image.fromarray(pixels).reduce(3).filter(ImageFilter.BoxBlur(1))
    return np.asarray(image, np.int16)[3:-3, 3:-3]


def inside_cuts(pixels: Pixels, piece: Piece) -> Pixels:
    """A token, or the panels of a net, with all else white: neighbours, bleed and marks."""
    if piece.lines.token:
        parts = [grown(piece.lines.outline, -_MARKS)]
    elif piece.lines.outline and piece.lines.glue:
        parts = [list(zone.grown(-_MARKS).corners) for zone in piece.front.zones.values()]
    elif piece.lines.folds and not piece.lines.outline:
        return _without_lines(pixels, piece)
    else:
        return pixels
    mask = Image.new("1", pixels.shape[1::-1])
    for part in parts:
        ImageDraw.Draw(mask).polygon([(x * PER_MM, y * PER_MM) for x, y in part], 1)
    return np.where(np.asarray(mask)[..., None], pixels, np.uint8(255))


def _without_lines(pixels: Pixels, card: Piece) -> Pixels:
    """Of a card that folds shut. They are blanked as either side would have them."""
    bare, width = pixels.copy(), card.size[0]
    for line in (*card.lines.folds, *card.lines.glue):
        box = Box.around(line).grown(_MARKS)
        for left in (box.x, width - box.right):
            x, y, across, down = (round(max(0, side) * PER_MM) for side in box._replace(x=left))
            bare[y : y + down, x : x + across] = 255
    return bare


def _change_of_tint(change: Glance) -> float:
    """By patches, in which a busy pattern that lies half a pixel off cancels out."""
    rows, columns = (np.arange(0, side, _PATCH) for side in change.shape[:2])
    sums = np.add.reduceat(np.add.reduceat(change, rows, axis=0), columns, axis=1)
    return float(np.abs(sums).sum() / change.size)


def differ(a: Glance, b: Glance) -> bool:
    return a.shape != b.shape or bool(
        np.abs(a - b).max() > _VISIBLE or _change_of_tint(a - b) > _VISIBLE_OVERALL
    )
