"""What goes on a card's face for each decoder, and how a secret looks once it is read."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, cached_property

from markupsafe import Markup

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.secret_cards import hidden
from pnp.decoders.red_message import sizes_for
from pnp.decoders.red_passages import RedPassages
from pnp.drawing.scene import Box, Drawing, DrawingError, Size
from pnp.drawing.text.markup import rich
from pnp.systems.cards.card import SECRET, Card

_ARROW = 6  # mm at the top of a mirror's panel
_LEAST_POINTS = {"mirror": 11, "light": 14, "flap": 9, "screen": 3}
_SURE_POINTS = 16
_MIXED_CASE = re.compile(r"[a-z][A-Z]|[a-z]\d|\d[a-z]+[A-Z\d]")


def plain(secret: str) -> str:
    """The red panel has one face, so stress is lost on it."""
    lines = (rich(line, lambda _: None) for line in secret.splitlines())
    return "\n".join(Markup(line).striptags() for line in lines)


class Panels:
    def __init__(self, key: str, cards: Sequence[Card], builder: KitBuilder, remark: str) -> None:
        """`remark` is added to what an error says of the room."""
        self._remark = remark
        self._key, self._cards, self._builder = key, cards, builder
        self.red = cache(self._red)
        self.drawn = cache(self._drawn)

    def _drawn(self, name: str, size: Size, **values: object) -> Drawing:
        width, height = size
        panel = self._builder.face(f"secret-{name}", width=width, height=height, **values)
        return replace(panel, zones={SECRET: panel.box, **panel.zones})

    @contextmanager
    def _about(self, card: Card, size: Size) -> Iterator[None]:
        room = "{:.0f} x {:.0f} mm".format(*size)
        label = f"the secret of {self._key} card '{card.label}', which has {room}{self._remark}"
        cell = card.row.get(SECRET)
        row = cell if cell and cell.value else None  # or else it is the deck's
        with self._builder.faults.about(Subject(label, "decks", self._key, SECRET, row=row)):
            yield

    def clear(self, card: Card, size: Size, decoder: str) -> Drawing:
        """As its reader should see it, for any decoder but the red filter."""
        with self._about(card, size):
            least = _LEAST_POINTS[decoder]
            return self.drawn("text", size, text=card.secret, decoder=decoder, least=least)

    @staticmethod
    def glass(size: Size) -> Box:
        return Box(0, _ARROW, size[0], size[1] - _ARROW)

    def mirror(self, card: Card | None, size: Size) -> Drawing:
        glass = self.glass(size)
        clear = self.clear(card, glass[2:], "mirror") if card else None
        return self.drawn("mirror", size, glass=glass, writing=clear and hidden(clear, "mirror"))

    def seed(self, card: Card) -> str:
        """Two cards that say the same get different panels."""
        return f"{self._key} {self._rows[id(card)]}"

    @cached_property
    def _rows(self) -> dict[int, int]:
        return {id(card): number for number, card in enumerate(self._cards)}

    def _red(self, size: Size) -> RedPassages:
        texts = list(dict.fromkeys(plain(card.secret) for card in self._cards))
        return RedPassages(self._builder.templates.fonts, texts, size)

    def red_panel(self, card: Card | None, size: Size) -> Drawing:
        red, text = self.red(size), plain(card.secret) if card else ""
        if card:
            with self._about(card, size):
                self._try_in_red(card, text, red)
        seed = self.seed(card) if card else self._key
        panel = red.panel(text, seed, self._builder.settings.red_strength)
        return replace(panel, zones={SECRET: panel.box})

    def _try_in_red(self, card: Card, text: str, red: RedPassages) -> None:
        faults, templates = self._builder.faults, self._builder.templates
        if icon := next(
            filter(templates.is_icon, re.findall(r"(?<!\\):([\w-]+):", card.secret)), 0
        ):
            raise DrawingError(f"a red panel cannot show :{icon}:; use a word, or another decoder")
        if not red.largest(text):
            least = sizes_for(text)[-1]
            across, lines = red.capacity(least)
            raise DrawingError(
                f"it does not fit the red panel, which holds {lines} lines of about {across} "
                f"capitals at {least} pt, the least that reads; shorten it, put a soft hyphen in "
                "a long word, or use a larger card or 'decoder: flap'"
            )
        if _MIXED_CASE.search(text):
            faults.warn(
                f"the red panel prints capitals only, so if the secret of {self._key} card "
                f"'{card.label}' is a password, choose one without small letters"
            )
        if red.points < _SURE_POINTS:
            faults.warn(
                f"the red panels of '{self._key}' are set at {red.points} pt, to hold the longest "
                f"secret; under {_SURE_POINTS} pt they are harder to read, so try one card first"
            )
