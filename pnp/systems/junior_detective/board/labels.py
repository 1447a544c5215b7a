"""Where the board's words are printed, as the templates set them."""

from pnp.drawing.scene import Box, Point
from pnp.systems.junior_detective.board.model import MARK_DEPTH, Headquarters, Lot

SIGN = (54, 42)


def _round(at: Point, width: float, height: float) -> Box:
    return Box(at[0] - width / 2, at[1] - height / 2, width, height)


def lot_labels(lot: Lot) -> list[Box]:
    """The place's name, and the name of whoever is there."""
    box, plot = Box(*lot.box), lot.plot
    if not lot.is_compact:
        size, (left, top) = min(box.width - 72, box.height - 24), lot.card_at
        ribbon = _round((plot.centre[0], plot.centre[1] + size / 2 - 4), size - 17, 13)
        return [ribbon, Box(left + 26, top + 4, 34, 20)]
    ribbon = _round((plot.centre[0], plot.bottom - 9.5), plot.width - 16, 10)
    if lot.card in ("off-top", "off-bottom"):
        top = box.y if lot.card == "off-top" else plot.bottom
        return [ribbon, Box(box.x + 4, top, box.width - 8, MARK_DEPTH)]
    left = box.x if lot.card == "off-left" else plot.right
    return [ribbon, Box(left, box.y + 4, MARK_DEPTH, box.height - 8)]


def hq_label(hq: Headquarters) -> Box:
    scale = hq.ribbon_scale
    width = min(1.44 * hq.radius / scale, 22 + 4.2 * len(hq.name)) - 10
    return _round(hq.ribbon_at, width * scale, 13 * scale)


def sign_label(at: Point, scale: float) -> Box:
    return _round((at[0], at[1] - 6 * scale), 42 * scale, 15 * scale)
