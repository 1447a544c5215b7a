"""Plain decks on a virtual table, each in the order of its rows."""

from pnp.exporting.tabletop import Pile, Tabletop, pieces_of
from pnp.games.cards.model import Game
from pnp.games.workshop import Workshop
from pnp.printing.pieces import Kit


def tabletop(game: Game, shop: Workshop, kit: Kit) -> Tabletop:
    piles = [
        Pile(deck.name or key, sorted(pieces_of(kit, key), key=lambda card: int(card.id)))
        for key, deck in game.decks.items()
    ]
    return Tabletop(kit.title, piles)
