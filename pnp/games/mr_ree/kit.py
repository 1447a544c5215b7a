"""Gathers Mr. Ree!'s pieces into the files that a maker prints."""

from collections import Counter

from pnp.drawing.scene import Drawing
from pnp.games.guide import WHOLE_GUIDE
from pnp.games.mr_ree import props
from pnp.games.mr_ree.deck import Card, card_face, playing_cards, print_order
from pnp.games.mr_ree.house import house
from pnp.games.mr_ree.model import Game
from pnp.games.workshop import Workshop
from pnp.printing.pieces import Kit, Printout

RULES = [f"rules-{page}" for page in ("cover", "welcome", "setup", "turn", "murder", "inquiry")]


def draw_board(game: Game, shop: Workshop) -> Drawing:
    with shop.making("the board", "board"):
        board = house(game.board, shop)
    shop.stop_if_failed()
    return board


def kit(game: Game, shop: Workshop) -> Kit:
    shop.require("palette", "words")
    board = draw_board(game, shop)
    cards = [
        *playing_cards(game.deck, shop),
        *props.character_cards(game, shop),
        *props.turn_summaries(game, shop),
    ]
    pieces = list(props.cut_outs(game, shop))
    shop.stop_if_failed()
    rulebook = shop.booklet(
        "rulebook",
        RULES,
        board=board,
        counts=Counter(card.kind for card in print_order(game.deck)),
        card=lambda kind, subject="": card_face(shop, Card(kind, subject)),
        pad=shop.face("notepad"),
        sample={piece.component: piece for piece in reversed(cards)},
    )
    printouts = [
        # Cut from their faces, the cards keep backs with no trace of a mark.
        Printout("cards", "card", cards, cut_from="front"),
        *shop.board(board),
        Printout("pieces", "card", pieces),
        Printout("notepad", "paper", shop.copies("notepad", props.NOTEPAD_SLIPS, "characters")),
        rulebook,
    ]
    return shop.kit(printouts, WHOLE_GUIDE, board=board)
