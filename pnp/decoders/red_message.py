"""Sets a message for the red panel, and stamps its glyphs. Lengths are in pixels."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from PIL import Image

from pnp.drawing.scene import PT, DrawingError, Parts, Point
from pnp.drawing.text.faces import Face
from pnp.drawing.text.fonts import Fonts
from pnp.drawing.text.hyphenation import LONG_WORD
from pnp.drawing.text.shaping import Run, Shaper
from pnp.drawing.text.spans import Span
from pnp.drawing.text.typesetting import CAP_HEIGHT, is_part_of
from pnp.drawing.text.wrapping import Passage

PX_PER_MM = 300 / 25.4
ROLE = "secret"
POINT_SIZES = (22, 21, 20, 19, 18)

_SIZES_FOR_A_NAME = range(17, 3, -1)
_SIZES_IF_WORDY = range(17, 11, -1)
TRACKING = 0.3 * PX_PER_MM
LEADING = 1.25
# Hebrew, Arabic, Indic and Thai letters are lower and thinner than capitals, and have tails.
_NO_CAPITALS = re.compile("[\u0590-\u0eff]")
_SIZES_WITHOUT_CAPITALS = (27, 26, 25, 24, 23, *POINT_SIZES)
_DENSE = re.compile("[\u2e80-\ud7ff\uf900-\ufaff\U00020000-\U0003ffff]")  # Chinese and its kin
_TAIL = 0.25  # ems
_JOINED = re.compile("[\u0600-\u0dff]")  # tracking would part Arabic and Indic letters


class Block(NamedTuple):
    """A message as it is set: each line with its indent, and the room that is left over."""

    size: int
    tracking: float
    lines: list[tuple[float, list[Run]]]
    spare_x: float
    spare_y: float

    def put(self, layer: Image.Image, left: float, top: float) -> None:
        y = top + CAP_HEIGHT * self.size
        for indent, runs in self.lines:
            stamp(layer, 1, runs, self.size, (left + indent, y), self.tracking)
            y += LEADING * self.size


def pixels(points: int) -> int:
    return round(points * PT * PX_PER_MM)


@cache
def _mask(face: Face, parts: Parts, size: int) -> tuple[Image.Image, int, int]:
    image, left, top = face.pixels(parts, size)
    return image.point([0] * 128 + [255] * 128, "1"), left, top


def stamp(
    layer: Image.Image, value: int, runs: list[Run], size: int, at: Point, tracking: float
) -> float:
    """Returns their width."""
    x, y = at
    for face, glyphs in runs:
        for glyph in glyphs:
            mask, left, top = _mask(face, glyph.parts, size)
            layer.paste(value, (round(x) + left, round(y) + top), mask)
            x += glyph.advance * size + tracking
    return x - at[0]


def fitted(fonts: Fonts, message: str, room: tuple[float, float], is_wordy: bool = False) -> Block:
    """As large as will fit. Only a long name or a wordy clue may go under the usual sizes."""
    sizes = _SIZES_WITHOUT_CAPITALS if _NO_CAPITALS.search(message) else POINT_SIZES
    has_long_name = any(name in message and len(name) > 7 for name in fonts.faults.names)
    smaller = _SIZES_IF_WORDY if is_wordy else _SIZES_FOR_A_NAME if has_long_name else ()
    texts = dict.fromkeys([message, fonts.hyphenator.text(message, LONG_WORD)])
    for text, points in (*product(texts, sizes), *product(texts, smaller)):
        for shaper in fonts.shapers:
            if block := _set(shaper, [text], pixels(points), room):
                if points not in sizes:
                    small = f"'{message}' is only {points} pt in the red panel"
                    fonts.faults.warn(f"{small}; try to read it")
                return block
    least = (_SIZES_IF_WORDY if is_wordy else POINT_SIZES)[-1]
    raise DrawingError(
        f"'{message[:50]}' does not fit the red panel even at {least} pt; "
        "shorten it, or put a soft hyphen (\\u00ad, in double quotes) in long words",
        is_part_of(message),
    )


def sizes_for(message: str) -> range:
    """The point sizes at which any text is worth trying, from the largest."""
    if _DENSE.search(message):
        return range(27, 17, -1)
    return range(27, 15, -1) if _NO_CAPITALS.search(message) else range(22, 13, -1)


def at_size(fonts: Fonts, message: str, points: int, room: tuple[float, float]) -> Block | None:
    """With its own line breaks. None if it does not fit."""
    paragraphs = [line for line in message.splitlines() if line.strip()]
    block = _set(fonts.shapers[0], paragraphs, pixels(points), room)
    broken = [fonts.hyphenator.text(each, LONG_WORD) for each in paragraphs]
    if block or broken == paragraphs:
        return block
    return _set(fonts.shapers[0], broken, pixels(points), room)


def _set(
    shaper: Shaper, paragraphs: Sequence[str], size: int, room: tuple[float, float]
) -> Block | None:
    """None if it does not fit."""
    message = " ".join(paragraphs)
    tracking = 0 if _JOINED.search(message) else TRACKING
    passages = [Passage([Span(each.upper(), ROLE)], shaper, tracking / size) for each in paragraphs]
    lines = [(passage, line) for passage in passages for line in passage.lines(room[0] / size)]
    widths = [passage.width(line) * size for passage, line in lines]
    widest = max(widths, default=0)
    tail = _TAIL if _NO_CAPITALS.search(message) else 0
    height = (CAP_HEIGHT + (len(lines) - 1) * LEADING + tail) * size
    if widest > room[0] or height > room[1]:
        return None
    placed = [
        (widest - width if passage.is_rtl else 0, [r for span in line for r in shaper.runs(span)])
        for (passage, line), width in zip(lines, widths, strict=True)
    ]
    return Block(size, tracking, placed, room[0] - widest, room[1] - height)
