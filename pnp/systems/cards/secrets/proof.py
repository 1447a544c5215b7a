"""Reads each secret back through its decoder, and measures what shows without one."""

import numpy as np
from fontTools.misc.transform import Transform

from pnp.components.builder import KitBuilder
from pnp.components.pieces import Piece
from pnp.drawing.scene import Drawing, Group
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
from pnp.systems.cards.card import SECRET
from pnp.systems.cards.model import DECODERS, Game
from pnp.systems.cards.secrets.choice import decoders_for
from pnp.systems.cards.secrets.deck import SecretDeck
from pnp.systems.cards.secrets.panels import plain
from pnp.systems.cards.secrets.printouts import tools
from pnp.systems.report import Report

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

    def _sides(self, piece: Piece, face: Face) -> tuple[Side, Side | None]:
        return self._kit.front(face), self._kit.behind(face) if piece.back else None

    def pieces(self, key: str) -> list[Piece]:
        return [piece for _, piece in self._cards[key]]

    def read(self, piece: Piece, face: Face) -> None:
        """Raises Unreadable, unless the card says its secret to the decoder alone."""
        deck, (card, _) = (
            self._decks[piece.component],
            self._cards[piece.component][int(piece.id) - 1],
        )
        front, back = self._sides(piece, face)
        decoder, letters = deck.decoder, None
        if decoder == "red":
            room = deck.room(card)
            layer = deck.panels.red(room).layer(plain(card.secret), deck.panels.seed(card))
            look = red_look(layer, front.box(SECRET)[2:])[RIM:-RIM, RIM:-RIM]
            letters = look < 0.5
        else:
            look = optics.unaided(rasterise(deck.clear(card)))
        try:
            near = _round_the_words(look)
            reader = Messages({piece.id: look[near]})
            for view in views(front, back, decoder):
                reader.read(view[near])
            self._require_every_letter(piece, front, decoder)
        except Unreadable as flaw:
            raise Unreadable(f"{HOW[decoder]}, {flaw}") from None
        self._hiding.measure(front, back, decoder, letters)
        self._right += 1

    def _require_every_letter(self, piece: Piece, front: Side, decoder: str) -> None:
        """A text with one digit changed still looks like the right one as a whole."""
        box = piece.front.zones[SECRET]
        shift = Transform().translate(-box.x, -box.y)
        ought = Drawing(box.width, box.height, (Group(piece.front.nodes, shift),))
        if not is_print_of(front.zone(SECRET), ought, self._cyan if decoder == "red" else None):
            raise Unreadable("it does not say this card's secret")

    def _cyan(self, panel: Pixels) -> Pixels:
        """In black and white."""
        share = 1 - (255 - leaks.levelled(panel[RIM:-RIM, RIM:-RIM])) / max(
            1, self._builder.settings.red_strength
        )
        return np.repeat((np.clip(share, 0, 1) * 255).astype(np.uint8)[..., None], 3, axis=2)

    def item(self, table: VirtualTable, piece: Piece, face: Face) -> Item:
        label, decoder = (
            piece.name or f"{piece.component} {piece.id}",
            self._decoders[face.component],
        )
        return table_item(table, label, *self._sides(piece, face), decoder, piece.lines.outline)

    def conclude(self, report: Report) -> None:
        if not self._decks:
            return
        for tool in tools(self._builder, self._decoders):
            if not self._kit.fronts(tool.component):
                report.faults.append(Problem(self._kit.folder, f"there is no {tool.component}"))
        total = counted(sum(map(len, self._cards.values())), "secret")
        report.lines.append(f"{self._right:,} of {total} read right through the decoders.")
        report.lines += self._hiding.lines()
