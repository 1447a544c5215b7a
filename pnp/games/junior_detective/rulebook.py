"""The rulebook. Its pictures are the real pieces, and the solver works its example."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from pnp.drawing.scene import Drawing
from pnp.games.junior_detective.case_files import solution_space
from pnp.games.junior_detective.clue_fields import Fact
from pnp.games.junior_detective.clues import COMPONENTS, message
from pnp.games.junior_detective.deduction import Judge
from pnp.games.junior_detective.model import Game
from pnp.games.junior_detective.move_examples import through_a_location, up_to_a_token
from pnp.games.workshop import Workshop
from pnp.printing.pieces import Piece, Printout

PAGES = ("rules-cover", "rules-box", "rules-setup", "rules-turn", "rules-clues", "rules-solve")
_EXAMPLE_CLUES = 3


@dataclass(frozen=True)
class Step:
    who: str
    heard: Fact
    says: str
    means: str
    left: Sequence[int]


def _example(game: Game, shop: Workshop) -> list[Step]:
    """A few clues that leave as few suspects as can be. The last of them is a lie."""
    lineup, chance = Judge(game).lineup, random.Random(0)
    speakers = list(game.witnesses)[:_EXAMPLE_CLUES]
    traits = list(game.traits)[:6]
    tries = [
        [Fact(trait, trait in suspect.traits) for trait in chosen]
        for suspect in chance.sample(list(game.suspects.values()), min(12, len(game.suspects)))
        for chosen in permutations(traits[: len(speakers) + 1], min(len(speakers), len(traits)))
    ]
    truth = min(tries, key=lambda facts: len(lineup.fitting(facts)))
    heard = [*truth[:-1], truth[-1].opposite()]
    return [
        Step(
            who,
            heard[index],
            says=message(game, shop, heard[index]).text,
            means=message(game, shop, fact).text,
            left=lineup.fitting(truth[: index + 1]),
        )
        for index, (who, fact) in enumerate(zip(speakers, truth, strict=False))
    ]


def _dealt(game: Game, pieces: Sequence[Piece]) -> dict[str, Piece]:
    """Each location's card, as the first case file lays them out."""
    cards = {int(piece.id): piece for piece in pieces if piece.component in COMPONENTS.values()}
    printed = {piece.id for piece in pieces if piece.component == "case-file"}
    first = next((game.deal(case) for case in game.cases if str(case.number) in printed), {})
    return {who: cards[first.get(who, min(each.cards))] for who, each in game.people.items()}


def rulebook(game: Game, shop: Workshop, board: Drawing, pieces: Sequence[Piece]) -> Printout:
    assert game.board
    with shop.making("the rulebook's example", "solve-card"):
        steps, hiding = _example(game, shop), next(iter(game.hiding_places))
        space = solution_space(game, shop, steps[-1].left[0], hiding, seed="example")
    shop.stop_if_failed()
    return shop.booklet(
        "rulebook",
        PAGES,
        board=board,
        moves=[move(game.board, board) for move in (through_a_location, up_to_a_token)],
        dealt=_dealt(game, pieces),
        counts=Counter(piece.component for piece in pieces),
        sample={piece.component: piece for piece in reversed(pieces)},
        example={"steps": steps, "hiding": hiding, "space": space},
    )
