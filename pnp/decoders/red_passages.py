"""Red panels for texts of any length, from a code to a riddle.

A deck's texts and decoys all have one size, so the lettering does not tell how much a panel says.
The text's own cyan still does, faintly: any tint to even it out would dim the reading.
"""

import random
from collections.abc import Sequence
from functools import cached_property
from string import digits

from PIL import Image, ImageChops

from pnp.decoders.red_filter import PADDING, Decoys, palette
from pnp.decoders.red_message import LEADING, PX_PER_MM, TRACKING, Block, at_size, pixels, sizes_for
from pnp.drawing.scene import Box, Drawing, Raster, Size
from pnp.drawing.text.fonts import Fonts
from pnp.drawing.text.typesetting import CAP_HEIGHT

_CAPITAL = 0.56  # ems, on average with the spaces


class RedPassages:
    def __init__(self, fonts: Fonts, texts: Sequence[str], size: Size) -> None:
        self._fonts, self._texts, self._size = fonts, texts, size
        self._pixels = round(size[0] * PX_PER_MM), round(size[1] * PX_PER_MM)
        self._room = self._pixels[0] - 2 * PADDING, self._pixels[1] - 2 * PADDING

    def largest(self, text: str) -> int | None:
        """The point size at which it would fit by itself, if it fits at any that reads."""
        return next((size for size in sizes_for(text) if self._block(text, size)), None)

    def capacity(self, points: int) -> tuple[int, int]:
        """Roughly the capitals to a line, and the lines."""
        across = int(self._room[0] / (_CAPITAL * pixels(points) + TRACKING))
        return across, int((self._room[1] / pixels(points) - CAP_HEIGHT) / LEADING) + 1

    def _block(self, text: str, points: int) -> Block | None:
        return at_size(self._fonts, text, points, self._room)

    @cached_property
    def points(self) -> int:
        """Of the decoys, and of every text but those whose script needs more."""
        return min(filter(None, map(self.largest, self._texts)), default=sizes_for("")[0])

    @cached_property
    def _decoys(self) -> Decoys:
        has_digits = any(letter in digits for text in self._texts for letter in text)
        more = digits if has_digits else ""
        return Decoys(self._fonts, self._texts, self._pixels, self.points, more)

    def layer(self, text: str, seed: str) -> Image.Image:
        """A text that fits, as ones on zeros."""
        sizes = sizes_for(text)
        tried = (self._block(text, size) for size in (max(self.points, sizes[-1]), *sizes))
        block, chance = next(filter(None, tried)), random.Random(f"{seed} place")
        layer = Image.new("L", self._pixels)
        left, top = (PADDING + chance.random() * spare for spare in (block.spare_x, block.spare_y))
        block.put(layer, left, top)
        return layer

    def panel(self, text: str, seed: str, strength: int) -> Drawing:
        """With no text, it is decoys alone."""
        image = self._decoys.cut(random.Random(seed))
        if text:
            image = ImageChops.add_modulo(image, self.layer(text, seed))
        image.putpalette(palette(strength))
        return Drawing(*self._size, (Raster(image, Box(0, 0, *self._size)),))
