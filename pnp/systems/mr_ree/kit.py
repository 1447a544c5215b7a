"""Gathers Mr. Ree!'s pieces into the files that a maker prints."""

from collections import Counter

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.guide import WHOLE_GUIDE, with_board
from pnp.components.pieces import Kit, Printout
from pnp.systems.mr_ree import props
from pnp.systems.mr_ree.board.house import house
from pnp.systems.mr_ree.deck import Card, card_face, playing_cards, print_order
from pnp.systems.mr_ree.inquiries.pages import Inquiries
from pnp.systems.mr_ree.model import Game

RULES = [f"rules-{page}" for page in ("cover", "welcome", "setup", "turn", "murder", "inquiry")]


def kit(game: Game, builder: KitBuilder) -> Kit:
    builder.require("palette", "words")
    inquiries = Inquiries(game, builder).printouts()
    if builder.source.pack:
        builder.require("cases")
        return builder.kit(inquiries, ["inquiry-intro"], dict)
    board = builder.later(Subject("the board", "board"), house, game, builder)
    cards = [
        *playing_cards(game.deck, builder),
        *props.character_cards(game, builder),
        *props.turn_summaries(game, builder),
    ]
    pieces = list(props.cut_outs(game, builder))

    def rulebook_values() -> dict[str, object]:
        return {
            "board": board(),
            "counts": Counter(card.kind for card in print_order(game.deck)),
            "card": lambda kind, subject="": card_face(builder, Card(kind, subject)),
            "pad": builder.face("notepad"),
            "sample": {piece.component: piece for piece in reversed(cards)},
        }

    printouts = [
        # Cut from their faces, the cards keep backs with no trace of a mark.
        Printout("cards", "card", cards, cut_from="front"),
        *builder.board(board),
        Printout("pieces", "card", pieces),
        Printout("notepad", "paper", builder.copies("notepad", props.NOTEPAD_SLIPS, "characters")),
        builder.booklet("rulebook", RULES, rulebook_values),
        *inquiries,
    ]
    return builder.kit(printouts, WHOLE_GUIDE, lambda: with_board(board()))
