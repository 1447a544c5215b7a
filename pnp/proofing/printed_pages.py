"""Reads a puzzle book's pages from their pixels: which of some drawings is printed in a zone."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count, takewhile
from typing import TypeVar

import numpy as np
from PIL import Image

from pnp.components.puzzle_books.binding import CONTINUED
from pnp.components.puzzle_books.format import BookFormat
from pnp.drawing.scene import Box, Drawing
from pnp.proofing.paper import PaperKit, Pixels, Side, Unreadable, rasterise
from pnp.proofing.recognition import PLAY, Grey, darkest_near, in_grey
from pnp.proofing.record import Face
from pnp.proofing.virtual_table import Item, VirtualTable

K = TypeVar("K")

_CLEARLY_DARKER, _MOST_STRAY_PIXELS = 110, 3
_SAME_SIZE = 0.25  # mm


def format_of(kit: PaperKit, face: Face) -> BookFormat:
    form, (width, height) = kit.record.form, face.size
    return BookFormat(round(width), round(height), form.large_print, form.booklet)


def pages_of(kit: PaperKit, first: Face) -> Iterator[Face]:
    """Of the part that begins on this one."""
    yield first
    later = kit.fronts(first.component + CONTINUED)
    yield from (face for face in later if face.id.rpartition(".")[0] == first.id)


class Pages:
    """Some pages, whose zones all have different names. Two are kept in memory."""

    def __init__(self, kit: PaperKit, faces: list[Face], is_upside_down: bool = False) -> None:
        self.faces, self._turns = faces, 2 if is_upside_down else 0
        self._holders = {zone: index for index, face in enumerate(faces) for zone in face.zones}
        self._sides = lru_cache(2)(lambda index: kit.front(faces[index]))

    def __contains__(self, zone: str) -> bool:
        return zone in self._holders

    def numbers(self, kind: str) -> Iterator[int]:
        """Of the zones `kind-1`, `kind-2` and so on."""
        return takewhile(lambda number: f"{kind}-{number}" in self, count(1))

    def items(self, table: VirtualTable) -> list[Item]:
        return [
            Item(f"Page {face.page}", face.size, [table.picture(self.side(index).pixels)])
            for index, face in enumerate(self.faces)
        ]

    def side(self, index: int) -> Side:
        return self._sides(index)

    def face(self, zone: str) -> Face:
        return self.faces[self._holder(zone)]

    def _holder(self, zone: str) -> int:
        if zone not in self._holders:
            raise Unreadable(f"it has no '{zone}' zone")
        return self._holders[zone]

    def box(self, zone: str) -> Box:
        return self.face(zone).upright(zone)

    def pixels(self, zone: str) -> Pixels:
        return np.rot90(self.side(self._holder(zone)).zone(zone), self._turns)

    def shows(self, zone: str, drawing: Drawing) -> bool:
        """Whether each dark mark of either is in the other too, give or take a pixel or two."""
        box = self.box(zone)
        if max(abs(box.width - drawing.width), abs(box.height - drawing.height)) > _SAME_SIZE:
            return False
        seen = in_grey(self.pixels(zone))
        ought, near_ought = _look(drawing, (seen.shape[1], seen.shape[0]))
        return _has_all(near_ought, seen) and _has_all(darkest_near(seen), ought)

    def read(self, zone: str, choices: Iterable[tuple[K, Drawing]], what: str) -> K:
        """The first choice that it shows."""
        for key, drawing in choices:
            if self.shows(zone, drawing):
                return key
        raise Unreadable(f"{what} cannot be made out")


@lru_cache(256)
def _look(drawing: Drawing, size: tuple[int, int]) -> tuple[Grey, Grey]:
    grey = in_grey(np.asarray(Image.fromarray(rasterise(drawing)).resize(size)))
    return grey, darkest_near(grey)


def _has_all(near: Grey, marks: Grey) -> bool:
    """The very edge is left out: a line that runs along it falls on either side by chance."""
    stray = (marks < near - _CLEARLY_DARKER)[PLAY:-PLAY, PLAY:-PLAY]
    return bool(stray.sum() <= _MOST_STRAY_PIXELS)
