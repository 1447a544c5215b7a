"""Gives each deck a file of its own, so that one with no backs prints one-sided."""

from pnp.components.builder import KitBuilder
from pnp.components.pieces import Kit, Printout
from pnp.drawing.files import find_file
from pnp.systems.cards.faces import deck_pieces
from pnp.systems.cards.guide import parts_values
from pnp.systems.cards.model import Game
from pnp.systems.cards.small_pieces import small_printouts


def kit(game: Game, builder: KitBuilder) -> Kit:
    decks = [
        Printout(key, "card", list(deck_pieces(game, key, builder)), in_any_order=True)
        for key in game.decks
        if game.kind(key) == "card" and key not in game.secret_decks
    ]

    printouts = decks + small_printouts(game, builder)
    pages = ["guide-start", "guide-how"]
    told: dict[str, object] = {}
    if len(printouts) > len(decks):
        pages.append("guide-make")
    decoders: dict[str, str] = {}
    if game.secret_decks:
        from pnp.systems.cards.secrets.choice import decoders_for
        from pnp.systems.cards.secrets.printouts import lessons, secret_printouts

        decoders = decoders_for(game, builder)
        printouts += secret_printouts(game, builder, decoders)
        told["lessons"] = list(lessons(game, decoders))
        pages.append("guide-secrets")
    if game.boards:
        from pnp.systems.cards.boards.printouts import board_printouts, printed_boards

        boards = printed_boards(game, builder)
        printouts += (each for board in boards for each in board_printouts(board, builder))
        told["tiled_boards"] = [board for board in boards if board.hinges]
        if told["tiled_boards"]:
            pages.append("guide-boards")

    if game.rulebook:
        from pnp.systems.cards.rulebook.printout import rulebook_printout

        printouts.append(rulebook_printout(game, game.rulebook, builder))

    def guide_values() -> dict[str, object]:
        faces = (list(dict.fromkeys(piece.front for piece in deck.pieces)) for deck in decks)
        samples = [face for deck in faces for face in deck[: max(1, 3 // len(decks))]]
        parts = {} if is_plain else parts_values(game, printouts)
        return {"samples": samples[:3], **told, **parts}

    is_plain = len(printouts) == len(decks)
    if is_plain and find_file(builder.source.folders, ["pages/guide-print.svg"]):
        pages[0] = "guide-print"  # a stored copy's, which knows only of cards
    elif not is_plain and any(printout.cut_from for printout in printouts):
        pages.append("guide-parts")
    return builder.kit(printouts, pages, guide_values, decoders)
