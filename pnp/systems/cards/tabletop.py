"""A game's own pieces on a virtual table, each deck in the order of its rows."""

from pnp.components.builder import KitBuilder
from pnp.components.pieces import Kit, Piece
from pnp.output.tts.setting_out import booklet, pieces_of
from pnp.output.tts.tabletop import Bag, Pile, Tabletop, Thing, Token
from pnp.systems.cards.model import Game

_MOST_SET_OUT = 12


def _things(game: Game, key: str, pieces: list[Piece]) -> list[Thing]:
    name = game.listings[key].name or key
    if key in game.decks:
        return [
            Bag(name, list(map(Token, pieces))) if game.decks[key].token else Pile(name, pieces)
        ]
    from pnp.systems.cards.upright.made_up import solid

    solids = {piece.draw: solid(game, piece) for piece in pieces}
    things: list[Thing] = [solids[piece.draw] for piece in pieces]
    return things if len(things) <= _MOST_SET_OUT else [Bag(name, things)]


def _pieces(game: Game, key: str, builder: KitBuilder, kit: Kit) -> list[Piece]:
    if key not in game.secret_decks:
        return pieces_of(kit, key)
    from pnp.systems.cards.secrets.deck import SCREEN, SecretDeck

    return [piece for _, piece in SecretDeck(game, key, builder, SCREEN).pieces()]


def tabletop(game: Game, builder: KitBuilder, kit: Kit) -> Tabletop:
    piles = [
        thing
        for key in game.listings
        for thing in _things(game, key, _pieces(game, key, builder, kit))
    ]
    if game.rulebook:
        piles.append(booklet(builder.say("rulebook"), pieces_of(kit, "rulebook")))
    if not game.boards:
        return Tabletop(kit.title, piles)
    from pnp.systems.cards.boards.printouts import printed_boards

    first, *others = printed_boards(game, builder)
    return Tabletop(kit.title, [*piles, *(board.solid for board in others)], first.face)
