"""Each deck of cards or tiles has a box of its own. Tokens, standees and dice share one."""

from collections.abc import Sequence

from pnp.components.boxes.packing import Stack
from pnp.components.boxes.tuck_box import Size
from pnp.components.builder import KitBuilder
from pnp.components.pieces import Piece, by_edge_colour
from pnp.errors import refusal
from pnp.settings.part import BOX_NAMES, slug
from pnp.systems.cards.model import Game
from pnp.systems.cards.small_pieces import as_made
from pnp.systems.cards.wording.names import printed_name

_LOOSE = ("token", "standee", "die")


def stacks(game: Game, builder: KitBuilder, pieces: Sequence[Piece]) -> list[Stack]:
    for part in ("decks", "standees", "dice", "boards"):
        for key in getattr(game, part):
            if slug(key) in BOX_NAMES:
                message = f"--boxes needs the name '{key}' for itself; give this deck another key"
                raise refusal(builder.source.locate(part, key), message)
    found = [
        Stack(
            key,
            printed_name(key, deck.name),
            by_edge_colour(piece for piece in pieces if piece.component == key),
            takes_sleeves=not deck.token,
            where=("decks", key),
        )
        for key, deck in game.decks.items()
        if game.kind(key) != "token"
    ]
    if loose := {key: _size(game, key) for key in game.listings if game.kind(key) in _LOOSE}:
        inside = [as_made(game, piece) for piece in pieces if piece.component in loose]
        name = builder.say("box-pieces")
        found.append(Stack(next(iter(loose)), name, inside, takes_sleeves=False, loose=loose))
    return found


def _size(game: Game, key: str) -> Size:
    if key in game.dice:
        return Size(*[game.dice[key].size] * 3)
    if key in game.standees:
        return Size(*game.standees[key].size, game.standees[key].base)
    return Size(*game.decks[key].size, 0)
