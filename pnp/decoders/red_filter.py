"""Text that shows only through red film.

The message is a little cyan, which a red filter turns dark. Over it lie four layers of decoy
letters in magenta and yellow, which the filter turns as bright as the paper.
"""

import random
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import product

from PIL import Image, ImageChops

from pnp.decoders.red_message import POINT_SIZES, PX_PER_MM, ROLE, fitted, pixels, stamp
from pnp.drawing.scene import Box, Drawing, Raster
from pnp.drawing.text.fonts import Fonts
from pnp.drawing.text.spans import Span

PADDING = 2 * PX_PER_MM
_DECOY_LEADING = 0.78
_DECOY_TRACKING = -0.05
_DECOY_SLACK = 300  # pixels by which a layer outgrows the panel, so that each card gets another cut
MAGENTA_SHADE = 33  # magenta ink is a little dark through the filter, so bare ground must be too
_MAGENTAS = (0, 0.46, 1)
_YELLOWS = (0, 0.7, 0.9, 0.97)
# A pixel's palette index is magenta * 8 + yellow * 2 + message.
_LAYER_VALUES = (16, 8, 2, 4)

# Decoys have no vowels, nor the pairs that rude words keep without theirs.
_VOWELS = set("AEIOUYÆØŒΑΕΗΙΟΥΩАЕИОУЫЭЮЯІЄ")  # noqa: RUF001
_AVOIDED_PAIRS = {"BS", "CK", "CN", "DK", "FC", "FG", "FK", "NG", "SH", "SX", "TF"}


def palette(strength: int) -> bytes:
    return bytes(
        round(level)
        for magenta, yellow, message in product(_MAGENTAS, _YELLOWS, (0, 1))
        for level in (
            255 - MAGENTA_SHADE * (1 - magenta) - strength * message,
            255 * (1 - magenta),
            255 * (1 - yellow),
        )
    )


def decoy_letters(
    messages: Iterable[str], chance: random.Random, more: Sequence[str] = ()
) -> Iterator[str]:
    """An endless row in the messages' own alphabet, and `more`, that spells nothing."""
    letters = sorted(
        {letter for message in messages for letter in message.upper() if letter.isalpha()}
    )
    consonants = [c for c in letters if unicodedata.normalize("NFD", c)[0] not in _VOWELS]
    consonants += more
    alphabet, last = consonants if len(consonants) > 3 else list("HLMNRT"), ""
    while True:
        last = chance.choice(
            [c for c in alphabet if c != last and last + c not in _AVOIDED_PAIRS] or alphabet
        )
        yield last


class Decoys:
    """Four layers of letters, from which each panel gets cuts of its own. `size` is in pixels."""

    def __init__(
        self,
        fonts: Fonts,
        messages: Iterable[str],
        size: tuple[int, int],
        points: int = POINT_SIZES[0],
        more: Sequence[str] = (),
    ) -> None:
        self._fonts, self._points, (self._width, self._height) = fonts, points, size
        chance = random.Random(0)
        letters = decoy_letters(messages, chance, more)
        self._layers = [self._layer(value, letters, chance) for value in _LAYER_VALUES]

    def cut(self, chance: random.Random) -> Image.Image:
        """As indices of the palette, to which a message is to be added."""
        cuts = []
        for layer in self._layers:
            x, y = chance.randrange(_DECOY_SLACK), chance.randrange(_DECOY_SLACK)
            cuts.append(layer.crop((x, y, x + self._width, y + self._height)))
        image = ImageChops.lighter(cuts[0], cuts[1])
        for layer in cuts[2:]:
            image = ImageChops.add_modulo(image, layer)  # it never wraps, and add() is slower
        return image

    def _layer(self, value: int, letters: Iterator[str], chance: random.Random) -> Image.Image:
        size = pixels(self._points)
        layer = Image.new("L", (self._width + _DECOY_SLACK, self._height + _DECOY_SLACK))
        shaped = cache(lambda letter: self._fonts.shapers[0].runs(Span(letter, ROLE)))
        for y in range(0, layer.height + size, round(_DECOY_LEADING * size)):
            x = -chance.random() * size
            while x < layer.width:
                runs = shaped(next(letters))
                x += max(stamp(layer, value, runs, size, (x, y), _DECOY_TRACKING * size), 1)
        return layer


class RedFilter:
    """Panels of one size for a deck. Decoys come from all its messages, so they betray none."""

    def __init__(
        self,
        fonts: Fonts,
        messages: Iterable[str],
        size: tuple[float, float],
        wordy: Collection[str] = (),
    ) -> None:
        """`wordy` messages may be set smaller than the rest."""
        self._fonts, self._size, self._wordy = fonts, size, wordy
        self._width, self._height = (round(side * PX_PER_MM) for side in size)
        self._decoys = Decoys(fonts, messages, (self._width, self._height))

    def panel(self, message: str, seed: str, strength: int) -> Drawing:
        """`strength` is the message's cyan, of 255: less hides better, more reads better."""
        chance = random.Random(seed)
        image = ImageChops.add_modulo(self._decoys.cut(chance), self.message_layer(message, chance))
        image.putpalette(palette(strength))
        return Drawing(*self._size, (Raster(image, Box(0, 0, *self._size)),))

    def message_layer(self, message: str, chance: random.Random) -> Image.Image:
        """The message alone, as ones on zeros, somewhere on the panel."""
        room = self._width - 2 * PADDING, self._height - 2 * PADDING
        block = fitted(self._fonts, message, room, message in self._wordy)
        layer = Image.new("L", (self._width, self._height))
        left = PADDING + chance.random() * block.spare_x
        block.put(layer, left, PADDING + chance.random() * block.spare_y)
        return layer
