"""An SVG that stands by itself, as a source of pixels at any size."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil, sqrt
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image, ImageFilter

from pnp.drawing.budget import OverLimit
from pnp.drawing.colour.inks import Ink
from pnp.drawing.pictures.fringe import without_fringe
from pnp.drawing.scene import DrawingError, PixelSource, Size
from pnp.drawing.svg.parsing import NAMESPACE
from pnp.drawing.svg.pixels import resvg
from pnp.drawing.text.spare_fonts import spare_files
from pnp.errors import Position, refusal

_TRIAL = 32, 32
_MOST_PIXELS = 50_000_000
_FINER, _MOST_FINE_PIXELS = 4, 10_000_000


class Inset(NamedTuple):
    """A picture in the SVG, which names it by its number.

    `share` is how large it shows, as a part of the SVG's width, if that is known.
    """

    source: PixelSource
    size: Size
    share: float | None = None

    def pixels_for(self, width: int) -> Image.Image:
        """resvg does not smooth what it shrinks, so it is given no more than it needs."""
        scale = width * (self.share or 1) / self.size[0]
        if self.source.resolution:
            scale = min(1, scale) if self.share or width <= _TRIAL[0] else 1
        scale = min(scale, sqrt(_MOST_PIXELS / self.size[0] / self.size[1]))
        return self.source.pixels((ceil(self.size[0] * scale), ceil(self.size[1] * scale)))


@dataclass(frozen=True)
class Rendition:
    """`svg` is all that follows `<svg`, and has no width or height."""

    path: Path
    svg: str
    ink: Ink
    is_flat: bool
    insets: tuple[Inset, ...] = ()
    font_files: tuple[Path, ...] = ()
    resolution = None

    @property
    def is_photo(self) -> bool:
        return any(inset.source.is_photo for inset in self.insets)

    def trial(self) -> tuple[str, ...]:
        """What resvg has to say of it, which does not depend on the size."""
        return self.render(_TRIAL).remarks

    def render(self, size: tuple[int, int]) -> resvg.Outcome:
        width, height = size
        sides = f'width="{width}" height="{height}" preserveAspectRatio="none"'
        with TemporaryDirectory(prefix="pnp-") as name:
            fonts = list(self.font_files)
            for number, data in enumerate(
                spare_files() if fonts and not self.svg.isascii() else ()
            ):
                fonts.append(Path(name, f"{number}.ttf"))
                fonts[-1].write_bytes(data)
            pixels = width * height
            for number, inset in enumerate(self.insets):
                image = inset.pixels_for(width)
                image.save(Path(name, f"{number}.png"), compress_level=1)
                pixels += image.width * image.height // 10
            svg = f'<svg xmlns="{NAMESPACE}" {sides}{self.svg}'
            return resvg.render(svg, pixels, fonts, Path(name))

    def pixels(self, size: tuple[int, int]) -> Image.Image:
        try:
            image = self._smoothly(size)
        except OverLimit as error:
            message = f"the drawing is too large: {error}; simplify it, or use a PNG"
            raise refusal(Position(self.path), message) from error
        except DrawingError as error:
            raise refusal(Position(self.path), str(error)) from error
        alpha = image.getchannel("A")
        if alpha.getextrema()[0] == 255:
            return self._inked(image.convert("RGB"))
        inked = self._inked(without_fringe(image, alpha))
        inked.putalpha(alpha)
        return inked

    def _smoothly(self, size: tuple[int, int]) -> Image.Image:
        """resvg rounds a pattern's tile to whole pixels, and finer ones keep its rows in step."""
        room = int(sqrt(_MOST_FINE_PIXELS / size[0] / size[1]))
        times = max(1, min(_FINER, room)) if "<pattern" in self.svg else 1
        return self.render((size[0] * times, size[1] * times)).image.reduce(times)

    def _inked(self, image: Image.Image) -> Image.Image:
        """Flat art takes the colours that it would have as vectors, and so keeps its black."""
        if type(self.ink) is Ink or not self.is_flat:
            return self.ink.picture(image)
        return image.filter(_table(self.ink))


@lru_cache(maxsize=4)
def _table(ink: Ink) -> ImageFilter.Color3DLUT:
    return ImageFilter.Color3DLUT.generate(21, lambda *colour: ink.paint(colour))
