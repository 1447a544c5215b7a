"""The manual's picture of drawn people."""

import random

import numpy as np
from PIL import Image

from tests.support.portraits import TWELVE, cast, dealt, portraits

_WISHES = [
    *[{}] * 8,
    {"hair": "hijab"},
    {"hair": "long blonde"},
    {"hair": "turban", "beard": "full"},
    {"hair": "grey bun", "clothes": "cardigan"},
]


def line_up(scratch):
    chance = random.Random(5)
    suspects = [{"look": look, "traits": chance.sample(TWELVE[1:], 3)} for look in dealt(_WISHES)]
    for suspect in suspects[1:8:3]:
        suspect["traits"].append("hat")
    tiles = [
        np.pad(each, ((4, 4), (4, 4), (0, 0)), constant_values=255)
        for each in portraits(cast(scratch, suspects), per_mm=3.5)
    ]
    return Image.fromarray(np.vstack([np.hstack(tiles[:6]), np.hstack(tiles[6:])]).astype("uint8"))
