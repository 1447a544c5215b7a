"""Colours by name, so that a game is recoloured in one place."""

import re
from collections.abc import Mapping

from pnp.drawing.scene import BLACK, WHITE, Colour, DrawingError
from pnp.errors import suggest

_HEX = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")
_STRENGTH = re.compile(r"(.+)-(1?[0-9]{1,2})")


def _from_hex(text: str) -> Colour:
    digits = text[1:] if len(text) == 7 else "".join(2 * digit for digit in text[1:])
    red, green, blue = bytes.fromhex(digits)
    return red / 255, green / 255, blue / 255


def _mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return red, green, blue


class Palette:
    """`red` is the game's red, `red-30` a 30% tint of it, `red-130` 30% of the way to `ink`."""

    def __init__(self, colours: Mapping[str, str]) -> None:
        self._named = {"white": WHITE, "black": BLACK, "ink": BLACK}
        self._named |= {name: _from_hex(value) for name, value in colours.items()}

    def __getitem__(self, name: str) -> Colour:
        if name in self._named:
            return self._named[name]
        if _HEX.fullmatch(name):
            return _from_hex(name)
        if (match := _STRENGTH.fullmatch(name)) and match[1] in self._named:
            base, strength = self._named[match[1]], int(match[2]) / 100
            if strength <= 1:
                return _mix(WHITE, base, strength)
            return _mix(base, self._named["ink"], strength - 1)
        raise DrawingError(f"the palette has no colour '{name}'; {suggest(name, self._named)}")
