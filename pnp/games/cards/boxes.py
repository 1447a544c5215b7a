"""Each plain deck has a box of its own."""

from collections.abc import Sequence

from pnp.errors import InputError, Problem
from pnp.games.cards.model import Game
from pnp.games.workshop import Workshop
from pnp.printing.packing import Stack
from pnp.printing.part import BOX_NAMES, slug
from pnp.printing.pieces import Piece


def stacks(game: Game, shop: Workshop, pieces: Sequence[Piece]) -> list[Stack]:
    for key in game.decks:
        if slug(key) in BOX_NAMES:
            message = f"--boxes needs the name '{key}' for itself; give this deck another key"
            raise InputError(Problem(shop.source.locate("decks", key), message))
    return [
        Stack(
            key,
            deck.name or key[0].upper() + key[1:],
            [piece for piece in pieces if piece.component == key],
            where=("decks", key),
        )
        for key, deck in game.decks.items()
    ]
