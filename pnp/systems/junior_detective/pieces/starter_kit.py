"""`--cases`: the clue cards that the cases to print use."""

from pnp.settings.part import Part
from pnp.systems.junior_detective.model import Game


def cards_needed(game: Game, part: Part) -> set[int]:
    if not part.cases:
        return set(game.holders)
    needed = {card for case in game.cases if part.has_case(case.number) for card in case.cards}
    # The rulebook shows a card of Mrs. Wise's, even if her library is closed in all these cases.
    return needed if needed & game.wise.cards.keys() else needed | {min(game.wise.cards)}
