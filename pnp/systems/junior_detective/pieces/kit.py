"""Gathers Junior Detective's pieces into the files that a maker prints."""

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.guide import WHOLE_GUIDE, with_board
from pnp.components.pieces import Kit, Printout
from pnp.language.english import counted
from pnp.systems.junior_detective.board.town import town
from pnp.systems.junior_detective.decoder_choice import UPGRADE, without_keyhole
from pnp.systems.junior_detective.emblems import warn_of_poor_icons
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.cards import ClueCards, rolls_in_three, sleuth_cards
from pnp.systems.junior_detective.pieces.case_files import case_files, solve_card
from pnp.systems.junior_detective.pieces.keyhole import letter_cards
from pnp.systems.junior_detective.pieces.notepads import notepads
from pnp.systems.junior_detective.pieces.pages.endings import endings
from pnp.systems.junior_detective.pieces.pages.rulebook import rulebook
from pnp.systems.junior_detective.pieces.pages.team_sheet import team_sheet
from pnp.systems.junior_detective.pieces.pages.twist_page import with_twists
from pnp.systems.junior_detective.pieces.props import props
from pnp.systems.junior_detective.pieces.suspect_boards import suspect_boards
from pnp.systems.picking import picked


def _warn_of_weak_secrets(game: Game, builder: KitBuilder) -> None:
    is_stand_in = builder.settings.ink == "mono" and not builder.settings.decoder
    outdated = without_keyhole(builder.source)
    if is_stand_in and outdated and game.decoders.witnesses == "mirror":
        builder.faults.warn(
            f"the clues are in mirror writing, which is easy to read upside down, since "
            f"{outdated} lacks the keyhole decoder; {UPGRADE}"
        )
    if game.decoders.witnesses == "keyhole" and (count := len(game.wordy_statements)):
        builder.faults.warn(
            f"the keyhole has no picture for {counted(count, 'statement')}, and shows a letter; "
            "cards in keyhole-cards.pdf spell out the letters, so keep them with the keyhole card"
        )
    if "light" in game.decoders.used and not rolls_in_three(builder):
        builder.faults.warn(
            "the light cards fold in half, and their secret may show through one ply, since the "
            f"game's prose/guide.jinja lacks the card that rolls in three; {UPGRADE}"
        )


def kit(game: Game, builder: KitBuilder) -> Kit:
    builder.require("board", "solve-card", "palette", "words")
    builder.require(*(["cases"] if builder.source.pack else ["detectives", "sleuth-cards"]))
    picked(game.cases, builder.settings.part)
    cases = Printout("case-files", "card", list(case_files(game, builder)), cut_from="back")
    if builder.source.pack:
        files, pages = [cases, endings(game, builder)], ["pack-guide", "guide-how"]
        return with_twists(game, builder, files, pages, lambda: {"cases": cases.pieces})
    _warn_of_weak_secrets(game, builder)
    warn_of_poor_icons(game, builder)
    board = builder.later(Subject("the board", "board"), town, game, builder)
    clues = ClueCards(game, builder)
    cards = [*clues.using("red", "mirror"), *sleuth_cards(game, builder)]
    letters = letter_cards(game, builder) if game.decoders.witnesses == "keyhole" else ()
    # Clue cards are cut from their numbered backs, so that the maker need not see their faces.
    printouts = [
        Printout("cards", "card", cards, cut_from="back"),
        # These are cut from their faces, which tell nothing and must lie true under the notches.
        Printout("keyhole-cards", "card", [*clues.using("keyhole"), *letters]),
        Printout("flap-cards", "card", list(clues.using("flap")), cut_from="back"),
        cases,
        *builder.board(board),
        Printout("pieces", "card", [*props(game, builder), solve_card(game, builder)]),
        Printout("suspect-boards", "card", suspect_boards(game, builder)),
        Printout("light-cards", "paper", list(clues.using("light")), cut_from="back"),
        Printout("notepad", "paper", notepads(game, builder)),
    ]
    printouts = [*printouts, rulebook(game, builder, board, printouts)]
    printouts += [*team_sheet(game, builder), endings(game, builder)]
    decoders = game.decoders.model_dump()
    return with_twists(game, builder, printouts, WHOLE_GUIDE, lambda: with_board(board()), decoders)
