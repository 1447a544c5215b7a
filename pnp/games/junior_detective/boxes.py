"""What Junior Detective keeps in boxes: clue cards behind dividers, Sleuth cards and cases."""

from collections.abc import Sequence

from pnp.games.junior_detective.clues import COMPONENTS
from pnp.games.junior_detective.model import Game
from pnp.games.workshop import Workshop
from pnp.printing.packing import Stack
from pnp.printing.pieces import Piece


def stacks(game: Game, shop: Workshop, pieces: Sequence[Piece]) -> list[Stack]:
    def numbered(*components: str) -> list[Piece]:
        chosen = (piece for piece in pieces if piece.component in components)
        return sorted(chosen, key=lambda piece: int(piece.id))

    clues = numbered(*COMPONENTS.values())
    owned = {who: [c for c in clues if game.holders[int(c.id)] == who] for who in game.people}
    cases = [*numbered("case-file"), *numbered("solve-card")]
    return [
        Stack("clues", shop.say("box-clues"), clues, owned),
        Stack("sleuth", shop.say("box-sleuth"), numbered("sleuth-card")),
        Stack("cases", shop.say("box-cases"), cases, takes_sleeves=False),
    ]
