"""Mr. Ree! keeps all its cards in one box."""

from collections.abc import Sequence

from pnp.games.mr_ree.model import Game
from pnp.games.workshop import Workshop
from pnp.printing.packing import Stack
from pnp.printing.pieces import Piece

_CARDS = ("playing-card", "character-card", "turn-summary")


def stacks(game: Game, shop: Workshop, pieces: Sequence[Piece]) -> list[Stack]:
    return [Stack("cards", game.title, [piece for piece in pieces if piece.component in _CARDS])]
