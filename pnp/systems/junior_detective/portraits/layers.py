"""Tells a game's own picture that was made to lie over a portrait from one that would hide it."""

from functools import lru_cache
from math import isclose

from PIL import Image, ImageStat

from pnp.drawing.scene import Box, Drawing, scaled_to
from pnp.output.pdf.rendering import Shot, rendered
from pnp.systems.junior_detective.portraits.badges import FRAME

_FACE = Box(13, 16, 16, 18)  # where most are, from the brows to the chin
_PERSON = Box(10, 4, 24, 50)


@lru_cache(maxsize=64)
def is_layer(picture: Drawing) -> bool:
    """One of the frame's shape was drawn for it, so it may cover as much as a mask or a coat."""
    laid = scaled_to(picture, FRAME.width, FRAME.height)
    (image,) = rendered([Shot(laid, (int(FRAME.width), int(FRAME.height)), is_cut_out=True)])
    face, person = (_covered(image, box) for box in (_FACE, _PERSON))
    if isclose(picture.width / picture.height, FRAME.width / FRAME.height, rel_tol=0.02):
        return face < 0.7 and person < 0.5
    return face < 0.05 and person < 0.15


def _covered(image: Image.Image, box: Box) -> float:
    alpha = image.getchannel("A").crop((box.x, box.y, box.right, box.bottom))
    return ImageStat.Stat(alpha).mean[0] / 255
