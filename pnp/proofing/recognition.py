"""Recognises what is seen by comparing it with how each thing it might be ought to look."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from pnp.drawing.scene import Drawing
from pnp.drawing.text.fonts import Fonts
from pnp.drawing.text.spans import Span
from pnp.drawing.text.typesetting import Paragraph, set_line
from pnp.proofing.optics import View, unaided
from pnp.proofing.paper import Pixels, Unreadable, rasterise

K = TypeVar("K")
Mask = NDArray[np.bool_]
Grey = NDArray[np.int16]

MESSAGE_LIKENESS = 0.5  # correlations, of 1
SYMBOL_LIKENESS = 0.8
LEAST_CONTRAST = 0.15  # of letters against their ground
PLAY = 2  # pixels by which a mark may be out of place
_CLEARLY_DARKER, _MOST_STRAY_PIXELS = 0.5, 3
_SHRINK = 3
_SYMBOL_SIZE = (40, 40)


def ink(pixels: Pixels) -> Mask:
    return unaided(pixels) < 0.55


def in_grey(pixels: Pixels) -> Grey:
    return np.asarray(Image.fromarray(pixels).convert("L"), np.int16)


def darkest_near(grey: Grey) -> Grey:
    """Down the columns, and then along the rows."""
    for _ in range(2):
        padded = np.pad(grey, ((PLAY, PLAY), (0, 0)), "edge")
        shifted = [padded[shift : shift + len(grey)] for shift in range(2 * PLAY + 1)]
        grey = np.minimum.reduce(shifted).T
    return grey


def is_print_of(
    pixels: Pixels, drawing: Drawing, through: Callable[[Pixels], Pixels] | None = None
) -> bool:
    """Whether each dark mark of either is in the other too, give or take a pixel or two."""
    ought = np.asarray(Image.fromarray(rasterise(drawing)).resize(pixels.shape[1::-1]))
    if through:
        pixels, ought = through(pixels), through(ought)
    for one, other in ((pixels, ought), (ought, pixels)):
        stray = unaided(one) < darkest_near(in_grey(other)) / 255 - _CLEARLY_DARKER
        if stray.sum() > _MOST_STRAY_PIXELS:
            return False
    return True


def _trimmed(view: View, marked: Mask) -> View:
    rows, columns = np.flatnonzero(marked.any(axis=1)), np.flatnonzero(marked.any(axis=0))
    return view[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1] if len(rows) else view


def _shrunk(view: View) -> View:
    return np.asarray(Image.fromarray(view).reduce(_SHRINK))


class Messages(Generic[K]):
    """Whole messages of known size, found anywhere in a cluttered view."""

    def __init__(self, looks: Mapping[K, View]) -> None:
        self._letters = {
            key: _shrunk(_trimmed(1 - view, view < 0.5)) for key, view in looks.items()
        }

    def read(self, view: View) -> K:
        seen = _shrunk(view)
        darkness = seen.mean() - seen
        spectrum, spread = np.fft.rfft2(darkness), float(np.linalg.norm(darkness))
        fits = {}
        for key, letters in self._letters.items():
            sheet = np.zeros_like(seen)
            part = letters[: seen.shape[0], : seen.shape[1]]
            sheet[: part.shape[0], : part.shape[1]] = part
            sheet -= sheet.mean()
            overlap = np.fft.irfft2(spectrum * np.fft.rfft2(sheet).conj(), seen.shape).max()
            weight = float(np.linalg.norm(sheet)) + 1e-6
            fits[key] = (
                overlap / (weight * spread + 1e-6),
                overlap / weight**2 / (seen.mean() + 1e-6),
            )
        best = max(fits, key=lambda key: fits[key][0])
        likeness, contrast = fits[best]
        if likeness < MESSAGE_LIKENESS:
            raise Unreadable("no message can be made out")
        if contrast < LEAST_CONTRAST:
            raise Unreadable("its message is too faint")
        return best


def _outline(mask: Mask) -> View:
    """A symbol's shape whatever its size, as a unit vector."""
    image = Image.fromarray(_trimmed(mask.astype(np.float32), mask))
    values = np.asarray(image.resize(_SYMBOL_SIZE, Image.Resampling.BILINEAR)).ravel()
    values = values - values.mean()
    return np.asarray(values / (np.linalg.norm(values) + 1e-6))


class Symbols(Generic[K]):
    """Numbers and icons that stand alone, at any size. A key may have several looks."""

    def __init__(self, looks: Iterable[tuple[K, Drawing]]) -> None:
        pairs = [(key, _outline(ink(rasterise(drawing)))) for key, drawing in looks]
        self._keys = [key for key, _ in pairs]
        self._shapes = np.stack([shape for _, shape in pairs])

    def read(self, mask: Mask, what: str) -> K:
        likeness = self._shapes @ _outline(mask)
        if likeness.max() < SYMBOL_LIKENESS:
            raise Unreadable(f"{what} cannot be made out")
        return self._keys[int(likeness.argmax())]

    def read_row(self, mask: Mask, what: str) -> list[K]:
        """Marks that are closer than a quarter of their height are one symbol."""
        columns = np.flatnonzero(mask.any(axis=0))
        gaps = np.flatnonzero(np.diff(columns) > mask.any(axis=1).sum() / 4)
        return [
            self.read(mask[:, run[0] : run[-1] + 1], what)
            for run in np.split(columns, gaps + 1)
            if len(run)
        ]


def numerals(fonts: Fonts, numbers: Iterable[int]) -> Iterator[tuple[int, Drawing]]:
    """Each number in the display face, with and without an underline."""
    for number in numbers:
        for underline in (False, True):
            style = Paragraph([Span(str(number), "display")], 10, underline=underline)
            yield number, Drawing(50, 14, tuple(set_line(fonts, style, 1, 10, 48, 1)))
