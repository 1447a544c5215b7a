"""`--as puzzles`: the inquiries as a book, a booklet or a class set."""

import shlex
from typing import TYPE_CHECKING

from pnp.components.builder import KitBuilder
from pnp.components.pieces import Kit
from pnp.components.puzzle_books.binding import book_kit
from pnp.components.puzzle_books.format import book_format
from pnp.errors import refusal
from pnp.systems.mr_ree.inquiries.pages import chosen
from pnp.systems.mr_ree.model import Game
from pnp.systems.mr_ree.puzzles.blocks import Blocks
from pnp.systems.mr_ree.puzzles.book import puzzle_book
from pnp.systems.mr_ree.puzzles.class_set import class_set
from pnp.systems.report import Report

if TYPE_CHECKING:
    from pnp.proofing.virtual_table import ProofRun


def kit(game: Game, builder: KitBuilder) -> Kit:
    builder.require("palette", "words")
    settings, source = builder.settings, builder.source
    if not game.cases:
        generate = f"pnp generate {shlex.quote(source.reference)}"
        message = (
            f"this game has no inquiries to make puzzles of; make some with `{generate} --count 10 "
            "--out more.yaml`, then `pnp build more.yaml --as puzzles`"
        )
        raise refusal(source.locate("cases"), message)
    blocks, cases = Blocks(game, builder, book_format(settings)), chosen(game, settings.part)
    if pupils := settings.form.class_set:
        return book_kit(builder, class_set(blocks, cases, pupils))
    return book_kit(builder, [puzzle_book(blocks, cases)])


def proof(game: Game, builder: KitBuilder, run: "ProofRun") -> Report:
    from pnp.systems.mr_ree.puzzles.proving import proof  # numpy is slow to import

    return proof(game, builder, run)
