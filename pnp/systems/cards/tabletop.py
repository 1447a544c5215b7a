"""Plain decks on a virtual table, each in the order of its rows."""

from pnp.components.builder import KitBuilder
from pnp.components.pieces import Kit
from pnp.output.tts.setting_out import pieces_of
from pnp.output.tts.tabletop import Pile, Tabletop
from pnp.systems.cards.model import Game


def tabletop(game: Game, builder: KitBuilder, kit: Kit) -> Tabletop:
    piles = [Pile(deck.name or key, pieces_of(kit, key)) for key, deck in game.decks.items()]
    if not game.boards:
        return Tabletop(kit.title, piles)
    from pnp.systems.cards.boards.printouts import printed_boards

    first, *others = printed_boards(game, builder)
    return Tabletop(kit.title, [*piles, *(board.solid for board in others)], first.face)
