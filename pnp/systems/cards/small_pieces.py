"""Tokens and tiles share their sheets, and so do standees and dice."""

from collections.abc import Sequence

from pnp.components.builder import KitBuilder
from pnp.components.pieces import Piece, Printout
from pnp.settings.part import slug
from pnp.systems.cards.faces import deck_pieces
from pnp.systems.cards.model import Game

_FILES = {"token": "tokens", "tile": "tiles", "standee": "standees", "die": "dice"}


def pieces_under(game: Game, key: str, builder: KitBuilder) -> list[Piece]:
    if key in game.decks:
        return list(deck_pieces(game, key, builder))
    from pnp.systems.cards.upright.pieces import upright_pieces  # few games have any

    return upright_pieces(game, key, builder)


def small_printouts(game: Game, builder: KitBuilder) -> list[Printout]:
    printouts = []
    for kinds in (("token", "tile"), ("standee", "die")):
        if keys := [
            key for key in game.listings if game.kind(key) in kinds and key not in game.secret_decks
        ]:
            pieces = [piece for key in keys for piece in pieces_under(game, key, builder)]
            printouts.append(Printout(_file_name(game, keys), "card", pieces))
    return printouts


def _file_name(game: Game, keys: Sequence[str]) -> str:
    """`--only` takes it too, so it must not be any one part's key."""
    if len(keys) == 1:
        return keys[0]
    kinds = set(map(game.kind, keys))
    name = "-and-".join(plural for kind, plural in _FILES.items() if kind in kinds)
    while name in map(slug, [*game.listings, *game.boards]):
        name = f"all-{name}"
    return name


def as_made(game: Game, piece: Piece) -> Piece:
    """For a picture of it: a net is shown folded up."""
    if piece.component not in game.standees | game.dice:
        return piece
    from pnp.systems.cards.upright.made_up import portrait

    return portrait(piece)
