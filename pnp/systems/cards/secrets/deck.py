"""The cards of a deck that has a decoder.

A template draws the side that anyone may see, and places a panel on it. That panel is the secret
itself for the red filter and the mirror, a window for the light, and a seal for the flap.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from fontTools.misc.transform import Transform

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.folded_card import TUCK, halved_card
from pnp.components.pieces import Piece, Sides
from pnp.components.secret_cards import FOLDED, hidden, light_card
from pnp.definition.lists.cells import Broken
from pnp.drawing.lines import Lines
from pnp.drawing.paths import rectangle
from pnp.drawing.scene import WHITE, Box, Colour, Drawing, Group, Shape, Size
from pnp.errors import Problem, refusal
from pnp.settings.paper import NARROW_MARGIN
from pnp.systems.cards.card import BACK_COLUMNS, NO_BACK, SECRET, Card
from pnp.systems.cards.faces import Faces
from pnp.systems.cards.model import Game
from pnp.systems.cards.secrets.layout import layout, usual_panel, widest_clearing
from pnp.systems.cards.secrets.panels import Panels
from pnp.systems.cards.secrets.placing import with_zones

SCREEN = "screen"  # in place of a decoder, on a virtual table: a card is read there in private
_LEAST_PANEL = (20, 15)
_LEAST_SEAL = (15, 6)
_PANELS = {"flap": 2, "light": 3}
_FLAP_MARGIN = 7.0
_DRIFT = 2.0  # by which a light card's secret may miss its windows
_IN_THE_CLEAR = "a template cannot print the secret in the clear; use {{ place(secret, x, y) }}"


class SecretDeck:
    def __init__(self, game: Game, key: str, builder: KitBuilder, decoder: str) -> None:
        self.key, self.decoder, self._builder = key, decoder, builder
        self.cards, self._deck, self._kind = game.cards(key), game.decks[key], game.kind(key)
        self._size = self._deck.size
        self._faces = Faces(key, self._deck, self._size, builder, self._deck.token)
        is_own = decoder in (self._deck.decoder, SCREEN)
        remark = "" if is_own else f" since this build uses '{decoder}' for '{self._deck.decoder}'"
        self.panels = Panels(key, self.cards, builder, remark)
        built_in = [card for card in self.cards if not card.columns["template"]]
        self._layout = layout(built_in, self._size, self._deck.token, decoder)
        self._require_room()
        self._require_paper()

    def _require_room(self) -> None:
        if self._deck.secret_size and not any(card.columns["template"] for card in self.cards):
            message = "the built-in face sizes its own panel; delete this, or add a 'template'"
            raise refusal(self._builder.source.locate("decks", self.key, "secret-size"), message)
        least = _LEAST_SEAL if self.decoder in ("flap", SCREEN) else _LEAST_PANEL
        for width, height in set(map(self.room, self.cards)):
            if width < least[0] or height < least[1]:
                message = (
                    f"these cards leave {max(0, width):.0f} x {max(0, height):.0f} mm for the "
                    f"secret's panel, and '{self.decoder}' needs {least[0]} x {least[1]}; make "
                    "them larger, or shorten their longest body"
                )
                raise refusal(self._builder.source.locate("decks", self.key, "size"), message)

    def _require_paper(self) -> None:
        panels, settings = _PANELS.get(self.decoder), self._builder.settings
        if not panels or settings.layout == "single" or self._builder.is_rehearsal:
            return
        width, height = self._size
        opened = panels * width - (TUCK if self.decoder == "light" else 0), height
        if not settings.paper.holds_either_way(opened, NARROW_MARGIN):
            message = (
                f"a {self.decoder} card is printed open, at {opened[0]:g} x {height:g} mm, which "
                f"{settings.paper.name} paper does not hold; make it narrower, or use larger paper"
            )
            raise refusal(self._builder.source.locate("decks", self.key, "size"), message)

    def room(self, card: Card) -> Size:
        if card.columns["template"]:
            return self._deck.secret_size or usual_panel(self._size, self._deck.token)
        _, _, width, height = self._layout.panel
        return width, height

    def pieces(self) -> Iterator[tuple[Card, Piece]]:
        """A piece for every copy, numbered from 1."""
        ids = count(1)
        for card in self.cards:
            label = f"{self.key} {self._kind} '{card.label}'"
            subject = Subject(label, "decks", self.key, row=card.row)
            draw, safe = (
                self._builder.later(subject, each, card) for each in (self._printed, self._sample)
            )
            for _ in range(card.copies):
                yield card, Piece(self.key, str(next(ids)), draw, name=card.label, sample=safe)

    def _face(self, card: Card, panel: Drawing) -> Drawing:
        template, kind = card.columns["template"], self.decoder
        columns = {**card.columns, "count": str(card.copies)}
        columns[SECRET] = Broken("", Problem(card.at, _IN_THE_CLEAR))
        own = {} if template else {"at": self._layout}
        template = template or "secret-face"
        face = self._faces.draw(template, columns, secret=panel, decoder=kind, **own)
        return with_zones(face, panel, template, self._deck.token, kind)

    def _back(self, card: Card) -> Drawing | None:
        """Any card but a red one lies face down, and so has a back even if it is given none."""
        if card.has_back or self.decoder == "red":
            return self._faces.back(card)
        return self._faces.draw(self._faces.built_in("back"), dict.fromkeys(BACK_COLUMNS, ""))

    def _outside(self, card: Card) -> tuple[Drawing, Drawing]:
        """Of a card that is folded shut. Neither side has the secret, or its zone."""
        name = "seal" if self.decoder == "flap" else "window"
        values = {"colour": card.columns["color"]} if name == "seal" else {"is_bold": False}
        front = self._face(card, self.panels.drawn(name, self.room(card), **values))
        back = self._back(card)
        assert back
        if self.decoder == "flap":
            return _grounded(front, front.background), _grounded(back, back.background)
        # A colour that bled would run over the tuck too, and keep the light out.
        return _grounded(front, None), _grounded(self._screened(card, back, front), None)

    def _screened(self, card: Card, back: Drawing, front: Drawing) -> Drawing:
        """A light card's back has bold leaves over the secret."""
        window = self._from_behind(front.zones[SECRET])
        if card.has_back and card.columns["back_template"]:
            leaves = self.panels.drawn("window", window[2:], is_bold=True)
            return replace(back, nodes=(*back.nodes, _moved(leaves, window)))
        columns = {name: card.columns[name] for name in BACK_COLUMNS}
        if columns["back"] == NO_BACK:
            columns = dict.fromkeys(BACK_COLUMNS, "")
        return self._faces.draw(
            "secret-back", columns, clearing=widest_clearing(self._size, window)
        )

    def _from_behind(self, box: Box) -> Box:
        return box._replace(x=self._size[0] - box.right)

    def clear(self, card: Card) -> Drawing:
        """The secret as it should be seen, by any decoder but the red filter."""
        if self.decoder == "mirror":
            return self.panels.clear(card, self.panels.glass(self.room(card))[2:], self.decoder)
        room = Box(0, 0, *self.room(card)).grown(-_DRIFT)
        return self.panels.clear(
            card, (self._in_flap if self.decoder == "flap" else room)[2:], self.decoder
        )

    @property
    def _in_flap(self) -> Box:
        return Box(0, 0, *self._size).grown(-min(_FLAP_MARGIN, min(self._size) / 7))

    def _flat(self, card: Card, shown: Card | None) -> Sides:
        draw = self.panels.red_panel if self.decoder == "red" else self.panels.mirror
        front = self._face(card, draw(shown, self.room(card)))
        return Sides(front, self._back(card), self._faces.lines)

    def _printed(self, card: Card) -> Sides:
        if self.decoder == SCREEN:
            front = self._face(card, self.panels.clear(card, self.room(card), SCREEN))
            return Sides(front, self._back(card), self._faces.lines)
        if self.decoder not in FOLDED:
            return self._flat(card, card)
        front, back = self._outside(card)
        secret, zones = hidden(self.clear(card), self.decoder), dict(front.zones)
        window = zones.pop(SECRET)
        front = replace(front, zones=zones)
        if self.decoder == "flap":
            box = self._in_flap
            under = self.panels.drawn("inside", self._size, box=box, colour=card.columns["color"])
            inside = replace(under, nodes=(*under.nodes, _moved(secret, box)), zones={SECRET: box})
            return halved_card(inside, back, front, is_glued=False)  # so it opens as a book does
        box = self._from_behind(window).grown(-_DRIFT)
        inside = Drawing(*self._size, (_moved(secret, box),), zones={SECRET: box})
        return light_card(inside, front, back, self._step)

    def _step(self, number: int, width: float) -> Drawing:
        return replace(self.panels.drawn("step", (width, self._size[1]), number=number), zones={})

    def _sample(self, card: Card) -> Sides:
        if self.decoder not in FOLDED:
            return self._flat(card, None)
        spine = (self._size[0], 0.0), self._size
        return Sides(*self._outside(card), Lines(folds=[spine]))


def _grounded(face: Drawing, bleed: Colour | None) -> Drawing:
    """It keeps its own background beside a panel that has another."""
    ground = Shape(rectangle(face.box), face.background or WHITE)
    return replace(face, nodes=(ground, *face.nodes), background=bleed)


def _moved(drawing: Drawing, to: Box) -> Group:
    return Group((drawing,), Transform().translate(to.x, to.y))
