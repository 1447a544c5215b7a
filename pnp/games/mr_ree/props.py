"""Everything but the deck and the board."""

from collections.abc import Iterator

from pnp.games.mr_ree.model import Game
from pnp.games.workshop import Workshop
from pnp.printing import nets
from pnp.printing.pieces import Piece

CHALLENGES = 2
CHALLENGE = nets.fold_over(34, 34)
NOTEPAD_SLIPS = 2


def character_cards(game: Game, shop: Workshop) -> Iterator[Piece]:
    for who, person in game.characters.items():
        with shop.making(f"{person.name}'s card", "characters", who):
            yield Piece(
                "character-card",
                who,
                shop.face("character-card", who=who),
                shop.face("character-back"),
            )


def turn_summaries(game: Game, shop: Workshop) -> Iterator[Piece]:
    with shop.making("the turn summaries", "words"):
        for index, who in enumerate(game.characters):
            sides = ("patrol", "inquiry") if who == game.detective else ("turn", "murder")
            front, back = (shop.face("turn-summary", topic=topic) for topic in sides)
            yield Piece("turn-summary", str(index + 1), front, back, name=sides[0])


def cut_outs(game: Game, shop: Workshop) -> Iterator[Piece]:
    tube, chit = nets.tube(*game.sizes.piece), nets.fold_over(*game.sizes.weapon)
    for who, person in game.characters.items():
        with shop.making(f"{person.name}'s piece", "characters", who):
            yield shop.folded(tube, "pawn", who, who=who)
    for name, weapon in game.weapons.items():
        with shop.making(f"the {weapon.name}", "weapons", name):
            yield shop.folded(chit, "weapon", name, weapon=name)
    with shop.making("the challenge tokens", "words"):
        for index in range(CHALLENGES):
            yield shop.folded(CHALLENGE, "challenge-token", str(index + 1))
