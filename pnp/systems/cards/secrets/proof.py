"""Reads each secret back through its decoder, and measures what shows without one."""

import numpy as np
from fontTools.misc.transform import Transform

from pnp.components.builder import KitBuilder
from pnp.components.pieces import Piece
from pnp.drawing.scene import Drawing, Group, Size
from pnp.errors import Problem
from pnp.language.english import counted
from pnp.proofing import leaks, optics
from pnp.proofing.hiding import Hiding
from pnp.proofing.optics import View
from pnp.proofing.paper import PER_MM, PaperKit, Pixels, Side, Unreadable, rasterise
from pnp.proofing.recognition import Messages, is_print_of
from pnp.proofing.record import Face, Record
from pnp.proofing.secret_cards import HOW, RIM, red_look, table_item, views
from pnp.proofing.virtual_table import Item, VirtualTable
from pnp.systems.cards.card import SECRET, Card
from pnp.systems.cards.model import DECODERS, Game
from pnp.systems.cards.secrets.choice import decoders_for
from pnp.systems.cards.secrets.deck import SecretDeck
from pnp.systems.cards.secrets.panels import plain
from pnp.systems.cards.secrets.printouts import tools
from pnp.systems.report import Report

_PLAY = 0.05  # mm, for the rounding in kit.json
_AROUND = 2 * PER_MM  # what the eye takes in with the words


def _round_the_words(look: View) -> tuple[slice, slice]:
    """A short code would be lost in a comparison of whole panels."""
    rows, columns = (np.flatnonzero((look < 0.5).any(axis=axis)) for axis in (1, 0))
    if not len(rows):
        raise Unreadable("its secret prints nothing")
    down, across = (
        slice(max(0, each[0] - _AROUND), each[-1] + _AROUND) for each in (rows, columns)
    )
    return down, across


def _within(panel: Pixels) -> Pixels:
    return panel[RIM:-RIM, RIM:-RIM]


def _look(deck: SecretDeck, card: Card, size: Size) -> View:
    """What the decoder ought to show."""
    if deck.decoder != "red":
        return optics.unaided(rasterise(deck.clear(card)))
    layer = deck.panels.red(deck.room(card)).layer(plain(card.secret), deck.panels.seed(card))
    return red_look(layer, size)[RIM:-RIM, RIM:-RIM]


def as_in_kit(game: Game, record: Record) -> Game:
    """With the decoders that --decoder, or the printer's limits, gave the kit."""
    decks = {
        key: game.decks[key].model_copy(update={"decoder": decoder})
        for key, decoder in record.decoders.items()
        if key in game.secret_decks and decoder in DECODERS
    }
    return game.model_copy(update={"decks": game.decks | decks})


class SecretReader:
    def __init__(self, game: Game, builder: KitBuilder, kit: PaperKit) -> None:
        self._builder, self._kit, self._decoders = builder, kit, decoders_for(game, builder)
        self._decks = {
            key: SecretDeck(game, key, builder, each) for key, each in self._decoders.items()
        }
        self._cards = {key: list(deck.pieces()) for key, deck in self._decks.items()}
        self._hiding, self._right = Hiding(), 0

    def _cut_out(self, piece: Piece, face: Face) -> tuple[Side, Side | None]:
        return self._kit.front(face), self._kit.behind(face) if piece.back else None

    def pieces(self, key: str) -> list[Piece]:
        return [piece for _, piece in self._cards[key]]

    def read(self, piece: Piece, face: Face) -> None:
        """Raises Unreadable, unless the card says its secret to the decoder alone."""
        deck, (front, back) = self._decks[piece.component], self._cut_out(piece, face)
        card, _ = self._cards[deck.key][int(piece.id) - 1]
        printed, meant = front.box(SECRET), piece.front.zones[SECRET]
        if max(abs(a - b) for a, b in zip(printed, meant, strict=True)) > _PLAY:
            raise Unreadable("its secret is not where the game puts it")
        look = _look(deck, card, printed[2:])
        try:
            near = _round_the_words(look)
            reader = Messages({piece.id: look[near]})
            for view in views(front, back, deck.decoder):
                reader.read(view[near])
            self._require_every_letter(piece, front, deck.decoder)
        except Unreadable as flaw:
            raise Unreadable(f"{HOW[deck.decoder]}, {flaw}") from None
        self._hiding.measure(front, back, deck.decoder, look < 0.5)
        self._right += 1

    def _require_every_letter(self, piece: Piece, front: Side, decoder: str) -> None:
        """A text with one digit changed still looks like the right one as a whole."""
        box = piece.front.zones[SECRET]
        shift = Transform().translate(-box.x, -box.y)
        ought = Drawing(box.width, box.height, (Group(piece.front.nodes, shift),))
        if not is_print_of(front.zone(SECRET), ought, self._cyan if decoder == "red" else _within):
            raise Unreadable("it does not say this card's secret")

    def _cyan(self, panel: Pixels) -> Pixels:
        """As black on white."""
        cyan = (255 - leaks.levelled(_within(panel))) / self._builder.settings.red_strength
        return np.asarray(np.clip(1 - cyan, 0, 1)[..., None].repeat(3, axis=2) * 255, np.uint8)

    def item(self, table: VirtualTable, piece: Piece, face: Face) -> Item:
        label, (front, back) = (
            piece.name or f"{face.component} {face.id}",
            self._cut_out(piece, face),
        )
        return table_item(
            table, label, front, back, self._decoders[face.component], piece.lines.outline
        )

    def conclude(self, report: Report) -> None:
        if not self._decks:
            return
        for tool in tools(self._builder, self._decoders):
            if not self._kit.fronts(tool.component):
                report.faults.append(Problem(self._kit.folder, f"there is no {tool.component}"))
        total = counted(sum(map(len, self._cards.values())), "secret")
        report.lines.append(f"{self._right:,} of {total} read right through the decoders.")
        report.lines += self._hiding.lines()
