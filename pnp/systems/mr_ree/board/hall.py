"""Where the title and the deck lie in a hall of any shape."""

from typing import NamedTuple

from pnp.drawing.scene import Box

_WIDTH, _TITLE, _DECK = 92.0, 29.5, 67.0  # mm, at full size


class HallLayout(NamedTuple):
    """Both boxes are drawn at `scale`, which is below 1 in a small hall."""

    title: Box
    deck: Box
    scale: float


def lay_out(hall: Box) -> HallLayout:
    """The title goes above the deck, or beside it where that lets both be larger."""
    stacked = min(hall.width / (_WIDTH + 6), hall.height / (_TITLE + _DECK + 7.5), 1)
    abreast = min(hall.width / (2 * _WIDTH + 15), hall.height / (_DECK + 8), 1)
    scale = max(stacked, abreast, 0.05)
    width, title, deck = _WIDTH * scale, _TITLE * scale, _DECK * scale
    x, y = hall.centre
    if abreast > stacked:
        return HallLayout(
            Box(x - width - 2.5 * scale, y - title / 2, width, title),
            Box(x + 2.5 * scale, y - deck / 2, width, deck),
            scale,
        )
    spare = hall.height - (_TITLE + _DECK + 7.5) * scale
    top = hall.bottom - deck - 6 * scale - spare / 2
    return HallLayout(
        Box(x - width / 2, hall.y - 1, width, title), Box(x - width / 2, top, width, deck), scale
    )
