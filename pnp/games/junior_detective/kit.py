"""Gathers Junior Detective's pieces into the files that a maker prints."""

from collections.abc import Sequence

from pnp.definition.source import Source
from pnp.errors import InputError, Problem
from pnp.games.junior_detective import cards, props
from pnp.games.junior_detective.case_files import case_files, solve_card
from pnp.games.junior_detective.model import Game
from pnp.games.junior_detective.rulebook import rulebook
from pnp.games.junior_detective.town import town
from pnp.games.workshop import Workshop
from pnp.printing.pieces import Job, Kit, Piece, Printout
from pnp.printing.tiles import tile_grid, tiles

GUIDE = "00-start-here"


def kit(game: Game, source: Source) -> Kit:
    _require_art(game, source)
    shop = Workshop(game, source, game.edition)
    cases = Printout("case-files", "card", list(case_files(game, shop)), cut_from="back")
    return _pack(shop, cases) if source.pack else _box(game, shop, cases)


def _require_art(game: Game, source: Source) -> None:
    needed = {
        "board": game.board,
        "solve-card": game.solve_card,
        "palette": game.palette,
        "words": game.words,
    }
    if missing := [f"'{key}'" for key, value in needed.items() if not value]:
        message = (
            f"this game can be checked but not printed: it has no {', '.join(missing)}; "
            "add 'extends: junior-detective' to borrow them, with that game's art"
        )
        raise InputError(Problem(source.locate(), message))


def _pack(shop: Workshop, cases: Printout) -> Kit:
    def guide(jobs: Sequence[Job], paper: str) -> Printout:
        return shop.booklet(
            GUIDE, "guide", ["pack-guide"], jobs=jobs, paper=paper, cases=cases.pieces
        )

    return shop.kit([cases], guide)


def _box(game: Game, shop: Workshop, cases: Printout) -> Kit:
    assert game.board
    with shop.making("the board", "board"):
        board = town(game.board, shop)
    deck = [
        *cards.witness_cards(game, shop),
        *cards.wise_cards(game, shop),
        *cards.sleuth_cards(game, shop),
    ]
    cut_outs = [
        *props.pawns(game, shop),
        *props.tokens(game, shop),
        *props.tools(shop),
        *solve_card(game, shop),
    ]
    shop.stop_if_failed()
    printouts = [
        Printout("cards", "card", deck, cut_from="back"),
        cases,
        Printout("board", "card", list(tiles("board", board, shop.say("caption-tile")))),
        Printout("pieces", "card", cut_outs),
        Printout(
            "suspect-boards",
            "card",
            list(props.copies(shop, "suspect-board", props.SUSPECT_BOARDS)),
        ),
        Printout("spy-cards", "paper", list(cards.spy_cards(game, shop)), cut_from="back"),
        Printout("notepad", "paper", list(props.copies(shop, "notepad", props.NOTEPAD_SLIPS))),
        Printout("board-one-page", "paper", [Piece("board-poster", "1", board)], poster=True),
    ]
    shop.stop_if_failed()
    printouts.insert(
        -1, rulebook(game, shop, board, [p for printout in printouts for p in printout.pieces])
    )

    def guide(jobs: Sequence[Job], paper: str) -> Printout:
        pages = ["guide-print", "guide-assemble"]
        return shop.booklet(
            GUIDE, "guide", pages, jobs=jobs, paper=paper, board=board, tiles=tile_grid(board)
        )

    return shop.kit(printouts, guide)
