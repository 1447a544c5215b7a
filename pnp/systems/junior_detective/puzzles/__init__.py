"""`--as puzzles`: one case to a page, as a book, a booklet or a class set."""

from typing import TYPE_CHECKING

from pnp.components.builder import KitBuilder
from pnp.components.pieces import Kit
from pnp.components.puzzle_books.binding import book_kit
from pnp.components.puzzle_books.format import book_format
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.puzzles.blocks import Blocks
from pnp.systems.junior_detective.puzzles.book import puzzle_book
from pnp.systems.junior_detective.puzzles.class_set import class_set
from pnp.systems.picking import picked
from pnp.systems.report import Report

if TYPE_CHECKING:
    from pnp.proofing.virtual_table import ProofRun


def kit(game: Game, builder: KitBuilder) -> Kit:
    builder.require("palette", "words", "cases")
    cases = sorted(picked(game.cases, builder.settings.part), key=lambda case: case.number)
    blocks = Blocks(game, builder, book_format(builder.settings))
    if pupils := builder.settings.form.class_set:
        return book_kit(builder, class_set(blocks, cases, pupils))
    return book_kit(builder, [puzzle_book(blocks, cases)])


def proof(game: Game, builder: KitBuilder, run: "ProofRun") -> Report:
    from pnp.systems.junior_detective.puzzles.proving import proof  # numpy is slow to import

    return proof(game, builder, run)
