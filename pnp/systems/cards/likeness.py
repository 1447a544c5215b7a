"""Whether what was printed looks like what was meant."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from pnp.proofing.paper import Pixels

_VISIBLE = 60  # levels of 255, over a patch of about a millimetre
_VISIBLE_OVERALL = 4

Glance = NDArray[np.int16]


def glance(pixels: Pixels) -> Glance:
    """Small shifts vanish, and so does the rim, which belongs to the cut."""
    image = Image.fromarray(pixels).reduce(3).filter(ImageFilter.BoxBlur(1))
    return np.asarray(image, np.int16)[3:-3, 3:-3]


def differ(a: Glance, b: Glance) -> bool:
    return a.shape != b.shape or bool(
        np.abs(a - b).max() > _VISIBLE or np.abs(a - b).mean() > _VISIBLE_OVERALL
    )
