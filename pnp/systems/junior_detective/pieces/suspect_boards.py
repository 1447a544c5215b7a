"""The suspect boards. A crowd is spread over more sheets, so that every trait can be told."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.pieces import Piece
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.fitting.lettering import ONE_LINE, TWO_LINES, all_fit
from pnp.systems.junior_detective.pieces.fitting.rows import Rows, arrangements, in_rows

COPIES = 4
_NAME = "suspect-board"
_NARROWEST = 27.5
_MOST_ON_A_SHEET = 30
_ACROSS, _FOOT = 184, 246


@dataclass(frozen=True)
class Sheet:
    """The line-up starts at `top`, and the legend at `legend_top`.

    If `is_stacked`, each name has the whole width of its cell, below the number.
    """

    lineup: Rows
    top: float
    legend_top: float
    legend_rows: int
    is_slim: bool
    is_stacked: bool


def has_photos(game: Game) -> bool:
    return any(suspect.photo for suspect in game.suspects.values())


def _sheet(game: Game, builder: KitBuilder, numbers: Sequence[int], is_slim: bool) -> Sheet:
    """A slim one gives most of its heading's room to the portraits."""
    traits = [trait.name or key for key, trait in game.traits.items()]
    in_one_row = all_fit(builder, traits, "bold", 180 / len(traits) - 2.5, ONE_LINE)
    legend_rows = 1 if in_one_row else max(2, (len(traits) + 5) // 6)
    legend = max(14.5 if is_slim else 18, legend_rows * (7 if is_slim else 8.5) + 0.5)
    top = 14.5 if is_slim else 32 if has_photos(game) else 26
    room = _FOOT - legend - top - (0 if is_slim else 1)

    def lineup(label: float) -> Rows:
        """Of those with nearly the largest portraits, the one that fills the sheet's height."""
        each = arrangements(numbers, _ACROSS, room, 2 if is_slim else 2.4, label)
        least = max(0.92 * each[0].width, min(each[0].width, _NARROWEST))
        return min((rows for rows in each if rows.width >= least), key=lambda rows: rows.down)

    rows = lineup(8.2 if is_slim else 13.85 if len(numbers) <= 15 else 11)
    names = [suspect.name for suspect in game.suspects.values()]
    is_stacked = not all_fit(builder, names, "display", rows.width * 29 / 43, TWO_LINES)
    rows = lineup(15.5) if is_stacked else rows
    return Sheet(rows, top, _FOOT - legend, legend_rows, is_slim, is_stacked)


def sheets(game: Game, builder: KitBuilder) -> list[Sheet]:
    """As few as will do. A game's own template may know only how to show everyone at once."""
    numbers = sorted(game.suspects)
    if not builder.templates.sets(f"pieces/{_NAME}.svg", "lineup"):
        return [_sheet(game, builder, numbers, is_slim=False)]
    fewest = ceil(len(numbers) / _MOST_ON_A_SHEET)
    for count, is_slim in ((fewest, False), (fewest, True), (fewest + 1, False)):
        parts = in_rows(numbers, min(count, len(numbers)))
        laid = [_sheet(game, builder, part, is_slim) for part in parts]
        if all(sheet.lineup.width >= _NARROWEST for sheet in laid):
            break
    return laid


def suspect_boards(game: Game, builder: KitBuilder) -> list[Piece]:
    """Each copy's sheets follow each other."""
    subject = Subject(f"the {_NAME}", "suspects")
    laid = builder.later(subject, sheets, game, builder)()
    draws = [builder.card(subject, _NAME, sheet=each, sheets=len(laid)) for each in laid]
    return [Piece(_NAME, str(number), draw) for number, draw in enumerate(draws * COPIES, 1)]
