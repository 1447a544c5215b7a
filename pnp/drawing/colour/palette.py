"""Colours by name, so that a game is recoloured in one place."""

import re
from collections.abc import Mapping
from functools import lru_cache

from PIL import ImageColor

from pnp.drawing.scene import BLACK, WHITE, Colour, DrawingError
from pnp.errors import suggest

_HEX = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")
_RGB = re.compile(r"rgb\( *{0}[ ,]+{0}[ ,]+{0} *\)".format(r"(\d+(?:\.\d+)?%?)"))
_LONGEST = 100  # letters; the parser of CSS recurses into brackets
_STRENGTH = re.compile(r"(.+)-(1?[0-9]{1,2})")


def _css(text: str) -> Colour:
    red, green, blue = ImageColor.getrgb(text)[:3]
    return red / 255, green / 255, blue / 255


@lru_cache(maxsize=4096)
def css_colour(text: str) -> tuple[Colour, float] | None:
    """The colour as a browser reads it, and its opacity, if it is written in sRGB."""
    from tinycss2.color4 import parse_color

    found = parse_color(text) if len(text) < _LONGEST else None
    if found is None or isinstance(found, str) or found.space not in ("srgb", "hsl", "hwb"):
        return None
    red, green, blue = (min(1, max(0, level or 0)) for level in found.to("srgb").coordinates)
    return (red, green, blue), found.alpha


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return red, green, blue


def brightness(colour: Colour) -> float:
    """From 0 for black to 1 for white."""
    red, green, blue = colour
    return 0.3 * red + 0.59 * green + 0.11 * blue


class Palette:
    """`red` is the game's red, `red-30` a 30% tint of it, `red-130` 30% of the way to `ink`."""

    def __init__(self, colours: Mapping[str, str]) -> None:
        self._named = {"white": WHITE, "black": BLACK, "ink": BLACK}
        self._named |= {name: _css(value) for name, value in colours.items()}

    def __getitem__(self, name: str) -> Colour:
        if colour := self.get(name):
            return colour
        if name.startswith("url("):
            raise DrawingError(f"the gradient {name} cannot be used here; use a flat colour")
        otherwise = f"write one such as #e8483f, or {suggest(name, self._named)}"
        remedy = suggest(name, [*self._named, *ImageColor.colormap], otherwise)
        raise DrawingError(f"the palette has no colour '{name}'; {remedy}")

    def get(self, name: str) -> Colour | None:
        if colour := self._plain(name):
            return colour
        if (match := _STRENGTH.fullmatch(name)) and (base := self._plain(match[1])):
            return self._tinted(base, int(match[2]))
        return None

    def with_opacity(self, name: str) -> tuple[Colour, float]:
        """Also reads the colours of CSS that may be translucent."""
        if colour := self.get(name):
            return colour, 1
        return css_colour(name) or (self[name], 1)

    def in_hex(self, name: str) -> str:
        colour, opacity = self.with_opacity(name)
        levels = colour if opacity == 1 else (*colour, opacity)
        return "#" + bytes(round(255 * level) for level in levels).hex()

    def tint(self, name: str, strength: int) -> str:
        """As `name-strength`, for a name that may be a tint already."""
        return "#" + bytes(round(255 * level) for level in self._tinted(self[name], strength)).hex()

    def _tinted(self, base: Colour, strength: int) -> Colour:
        if strength <= 100:
            return mix(WHITE, base, strength / 100)
        return mix(base, self._named["ink"], strength / 100 - 1)

    def brightness(self, name: str) -> float:
        return brightness(self[name])

    def _plain(self, name: str) -> Colour | None:
        if name in self._named:
            return self._named[name]
        if name == "currentColor":
            return self._named["ink"]
        if _HEX.fullmatch(name) or name.lower() in ImageColor.colormap:
            return _css(name)
        if match := _RGB.fullmatch(name):
            red, green, blue = (
                min(1, float(part.rstrip("%")) / (100 if "%" in part else 255))
                for part in match.groups()
            )
            return red, green, blue
        return None
