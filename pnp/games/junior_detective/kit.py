"""Gathers Junior Detective's pieces into the files that a maker prints."""

from pnp.drawing.scene import Drawing
from pnp.games.guide import WHOLE_GUIDE
from pnp.games.junior_detective.cards import ClueCards, sleuth_cards
from pnp.games.junior_detective.case_files import case_files, solve_card
from pnp.games.junior_detective.model import Game
from pnp.games.junior_detective.props import props
from pnp.games.junior_detective.rulebook import rulebook
from pnp.games.junior_detective.starter_kit import require_cases
from pnp.games.junior_detective.town import town
from pnp.games.workshop import Workshop
from pnp.printing.pieces import Kit, Printout

SUSPECT_BOARDS = 4
NOTEPAD_SLIPS = 8


def draw_board(game: Game, shop: Workshop) -> Drawing:
    assert game.board
    with shop.making("the board", "board"):
        board = town(game.board, shop)
    shop.stop_if_failed()
    return board


def kit(game: Game, shop: Workshop) -> Kit:
    shop.require("board", "solve-card", "palette", "words")
    shop.require(*(["cases"] if shop.source.pack else ["detectives", "sleuth-cards"]))
    require_cases(game, shop.settings.part)
    cases = Printout("case-files", "card", list(case_files(game, shop)), cut_from="back")
    if shop.source.pack:
        return shop.kit([cases], ["pack-guide", "guide-how"], cases=cases.pieces)
    board = draw_board(game, shop)
    clues = ClueCards(game, shop)
    # Clue cards are cut from their numbered backs, so that the maker need not see their faces.
    printouts = [
        Printout(
            "cards",
            "card",
            [*clues.using("red", "mirror"), *sleuth_cards(game, shop)],
            cut_from="back",
        ),
        Printout("flap-cards", "card", list(clues.using("flap")), cut_from="back"),
        cases,
        *shop.board(board),
        Printout("pieces", "card", [*props(game, shop), *solve_card(game, shop)]),
        Printout(
            "suspect-boards", "card", shop.copies("suspect-board", SUSPECT_BOARDS, "suspects")
        ),
        Printout("light-cards", "paper", list(clues.using("light")), cut_from="back"),
        Printout("notepad", "paper", shop.copies("notepad", NOTEPAD_SLIPS, "suspects")),
    ]
    shop.stop_if_failed()
    printouts.append(
        rulebook(game, shop, board, [p for printout in printouts for p in printout.pieces])
    )
    return shop.kit(printouts, WHOLE_GUIDE, game.decoders.model_dump(), board)
