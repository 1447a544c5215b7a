"""Reads a quick kit's pixels: the numbers on its cards, and what the Clue Book says at each."""

from functools import cache

import numpy as np
from PIL import Image

from pnp.components.builder import KitBuilder
from pnp.drawing.scene import Drawing, scaled_to
from pnp.proofing.optics import unaided
from pnp.proofing.paper import PER_MM, Pixels, Side, Unreadable, rasterise
from pnp.proofing.recognition import Symbols, ink, is_print_of, numerals
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.quick.clue_book import (
    FIRST_NUMBER,
    MOST_ROWS,
    ROW_HEIGHTS,
    SAYING_WIDTH,
    Saying,
    Sayings,
)

_SAME_HEIGHT = 0.1  # mm


def shows(pixels: Pixels, drawing: Drawing) -> bool:
    """At whatever size it was printed."""
    height, width = (side / PER_MM for side in pixels.shape[:2])
    return is_print_of(pixels, scaled_to(drawing, width, height))


class BookReader:
    def __init__(self, game: Game, builder: KitBuilder, page: Side) -> None:
        self._sayings, self._page = Sayings(game, builder), page
        numbers = range(FIRST_NUMBER, FIRST_NUMBER + MOST_ROWS)
        self._numerals = Symbols(numerals(builder.templates.fonts, numbers))
        self._look = cache(lambda drawing: Image.fromarray(unaided(rasterise(drawing))))

    def looked_up(self, card: Side, zone: str) -> Saying:
        """The numbers are on the half that is folded under, and so upside down on the page."""
        number = self._number(np.rot90(card.zone(zone), 2), "a number")
        if f"number-{number}" not in self._page.face.zones:
            raise Unreadable(f"the Clue Book has no line {number}")
        what = f"line {number} of the Clue Book"
        if self._number(self._page.zone(f"number-{number}"), f"the number of {what}") != number:
            raise Unreadable(f"{what} has another number")
        return self._saying(f"saying-{number}", what)

    def _number(self, pixels: Pixels, what: str) -> int:
        if not (marks := ink(pixels)).any():
            raise Unreadable(f"{what} is missing")
        return self._numerals.read(marks, what)

    def _saying(self, zone: str, what: str) -> Saying:
        box, pixels, sayings = self._page.box(zone), self._page.zone(zone), self._sayings
        height, seen = box.height * SAYING_WIDTH / box.width, unaided(pixels)
        choices = {
            sayings.drawn(saying, least): saying
            for saying in sayings.all
            for least in ROW_HEIGHTS
            if abs(sayings.height(saying, least) - height) < _SAME_HEIGHT
        }

        def unlikeness(drawing: Drawing) -> float:
            look = self._look(drawing).resize((seen.shape[1], seen.shape[0]))
            return float(np.square(np.asarray(look) - seen).sum())

        for drawing in sorted(choices, key=unlikeness)[:3]:
            if shows(pixels, drawing):
                return choices[drawing]
        raise Unreadable(f"{what} cannot be made out")
