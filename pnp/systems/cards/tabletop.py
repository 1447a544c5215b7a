"""Plain decks on a virtual table, each in the order of its rows."""

from pnp.components.builder import KitBuilder
from pnp.components.pieces import Kit
from pnp.output.tts.setting_out import booklet, pieces_of
from pnp.output.tts.tabletop import Pile, Tabletop, Thing
from pnp.systems.cards.model import Game


def tabletop(game: Game, builder: KitBuilder, kit: Kit) -> Tabletop:
    piles: list[Thing] = [
        Pile(deck.name or key, pieces_of(kit, key)) for key, deck in game.decks.items()
    ]
    if game.rulebook:
        piles.append(booklet(builder.say("rulebook"), pieces_of(kit, "rulebook")))
    if not game.boards:
        return Tabletop(kit.title, piles)
    from pnp.systems.cards.boards.printouts import printed_boards

    first, *others = printed_boards(game, builder)
    return Tabletop(kit.title, [*piles, *(board.solid for board in others)], first.face)
