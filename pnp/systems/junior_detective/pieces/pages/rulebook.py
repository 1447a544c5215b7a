"""The rulebook. Its pictures are the real pieces, and the solver works its example."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.folded_card import cover
from pnp.components.pieces import Piece, Printout, Sides
from pnp.drawing.scene import Drawing
from pnp.systems.junior_detective.board.model import SPY, WISE
from pnp.systems.junior_detective.board.move_examples import through_a_location, up_to_a_token
from pnp.systems.junior_detective.clues import COMPONENTS, Meaning
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.case_files import solution_space
from pnp.systems.junior_detective.pieces.fitting.gallery import gallery
from pnp.systems.junior_detective.pieces.keyhole import could_say, sign
from pnp.systems.junior_detective.pieces.pages import example
from pnp.systems.junior_detective.pieces.suspect_boards import COPIES

PAGES = ("rules-cover", "rules-box", "rules-setup", "rules-turn", "rules-clues", "rules-solve")


def _signs(
    game: Game, builder: KitBuilder, first: example.Step, hiding: str
) -> dict[str, list[Drawing]]:
    """For each deck that the keyhole reads: the example's sign, and then the others."""
    shown: dict[str, tuple[str, Meaning]] = {
        "witnesses": (first.who, first.heard),
        WISE: (WISE, frozenset()),
        SPY: (SPY, hiding),
    }
    return {
        deck: [sign(game, builder, each) for each in dict.fromkeys([said, *could_say(game, who)])]
        if game.decoders.of(deck) == "keyhole"
        else []
        for deck, (who, said) in shown.items()
    }


def _on_the_table(piece: Piece) -> Piece:
    """A clue card as a picture shows it: shut, with its number towards the reader."""

    def sides() -> Sides:
        card = piece.draw()
        if len(card.lines.folds) > 1:  # the pages themselves shut a card that folds in half
            return Sides(card.front, cover(card))
        return card._replace(back=card.back or card.front)

    return replace(piece, draw=cache(sides)) if piece.component in COMPONENTS.values() else piece


def _dealt(game: Game, pieces: Sequence[Piece]) -> dict[str, Piece]:
    """Each location's card, as the first case file lays them out."""
    cards = {int(piece.id): piece for piece in pieces if piece.component in COMPONENTS.values()}
    printed = {piece.id for piece in pieces if piece.component == "case-file"}
    first = next((game.deal(case) for case in game.cases if str(case.number) in printed), {})
    return {
        who: cards[first.get(who, min(each.cards.keys() & cards.keys()))]
        for who, each in game.people.items()
    }


def rulebook(
    game: Game, builder: KitBuilder, board: Callable[[], Drawing], printouts: Sequence[Printout]
) -> Printout:
    def values() -> dict[str, object]:
        assert game.board
        pieces = [_on_the_table(piece) for printout in printouts for piece in printout.pieces]
        steps, hiding = example.steps(game, builder), next(iter(game.hiding_places))
        space = solution_space(game, builder, steps[-1].left[0], hiding, seed="example")
        signs = _signs(game, builder, steps[0], hiding)
        worked = {"steps": steps, "hiding": hiding, "space": space, "signs": signs}
        counts = Counter(piece.component for piece in pieces)
        return {
            "board": board(),
            "moves": [move(game.board, board()) for move in (through_a_location, up_to_a_token)],
            "dealt": _dealt(game, pieces),
            "counts": counts,
            "sample": {piece.component: piece for piece in reversed(pieces)},
            "example": {**worked, "traits": example.columns(game, steps)},
            "boards_each": counts["suspect-board"] // COPIES,
            "gallery": gallery(game),
        }

    subject = Subject("the rulebook's example", "solve-card")
    return builder.booklet("rulebook", PAGES, builder.later(subject, values))
