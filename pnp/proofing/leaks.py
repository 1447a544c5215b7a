"""How much of a secret shows without its decoder: from 0, for nothing, to 1, for all of it.

Every figure is simulated. A high one condemns a card, and a low one does not clear it.
"""

from math import hypot

import numpy as np

from pnp.decoders.red_filter import MAGENTA_SHADE
from pnp.proofing.optics import View, blurred, unaided
from pnp.proofing.paper import Pixels, crop
from pnp.proofing.recognition import Mask, ink
from pnp.proofing.shut_card import ShutCard

MOST_IN_SIGHT = 0.7
MOST_THROUGH_PAPER = 0.3
SHOW_THROUGH = {1: 0.09, 2: 0.02}  # of solid black, by the plies of 80 g paper over it
_SHAPE = 1.5  # mm: finer detail does not tell pictures apart
_STRIDE = 2  # every other pixel is enough to see a stroke
_MOTTLE = 0.01  # of bare paper


def levelled(printed: Pixels) -> View:
    """A red panel without its decoys: 255, less the message's cyan."""
    return np.asarray(printed[..., 0] + printed[..., 1] * (MAGENTA_SHADE / 255), np.float32)


def of_red_panel(printed: Pixels, letters: Mask | None = None) -> float:
    """Unless its `letters` are known, the message is taken to be the panel's darkest cyan."""
    if letters is None:
        cyan = levelled(printed)
        letters = cyan < np.percentile(cyan, [3, 70]).mean()
    return _in_sight(printed, letters)


def of_mirror_writing(printed: Pixels) -> float:
    return _in_sight(printed, ink(printed)[::-1])


def _in_sight(printed: Pixels, letters: Mask) -> float:
    """How closely, round the letters, the print's lightness or colour follows their strokes."""
    printed, message = (
        printed[::_STRIDE, ::_STRIDE],
        letters[::_STRIDE, ::_STRIDE].astype(np.float32),
    )
    near = blurred(message, _SHAPE / _STRIDE) > 0.12

    def strokes(view: View) -> View:
        return np.asarray((blurred(view, 0.3 / _STRIDE) - blurred(view, 1 / _STRIDE))[near])

    red, green, blue = np.moveaxis(printed.astype(np.float32) / 255, -1, 0)
    chroma = np.maximum.reduce([red, green, blue]) - np.minimum.reduce([red, green, blue])
    planes = unaided(printed), chroma, (1 + red - green) / 2, (2 + red + green - 2 * blue) / 4
    wanted = strokes(message)
    fits = (
        wanted @ seen / (np.linalg.norm(wanted) * np.linalg.norm(seen) + 1e-6)
        for seen in map(strokes, planes)
    )
    return float(max(map(abs, fits)))


def through_paper(card: ShutCard, plies: int) -> float:
    """The secret's share of the light and shade on the side that lies up."""
    secret, pattern = (
        float(crop(blurred(view, _SHAPE), card.box).std())
        for view in (card.secret, card.surfaces[-1])
    )
    shown = SHOW_THROUGH[min(plies, 2)] * secret
    return shown / hypot(shown, pattern, _MOTTLE)
