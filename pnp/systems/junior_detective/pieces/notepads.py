"""The notepad slips: the smallest on which a pencil has room and every name can be read."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.pieces import Piece, Sides
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.fitting.lettering import ONE_LINE, TWO_LINES, all_fit
from pnp.systems.junior_detective.pieces.fitting.rows import Rows, arrangements
from pnp.systems.junior_detective.pieces.names import numbered_names

SLIPS = 8
# Four, two and one to a sheet: width, height, where the columns start, and a row's height.
_SIZES = ((95, 126, 37, 6.4), (126, 190, 41, 7.2), (126, 190, 56, 7.2), (190, 250, 58, 9.0))
_LEAST_COLUMN, _LEAST_PORTRAIT, _LEAST_TAG = 5.6, 11, 5.6
_TABLE_TOP, _NAMES_LEFT, _TAG_NUMBER = 23.5, 12.8, 7.6


@dataclass(frozen=True)
class Slip:
    """The traits' columns start at `left`, and the suspects at `top`.

    Without `has_portraits`, they are name tags, to be read down each of `lineup`'s columns.
    """

    width: float
    height: float
    left: float
    column: float
    row: float
    top: float
    lineup: Rows
    has_portraits: bool


def _lineups(
    game: Game, builder: KitBuilder, width: float, height: float
) -> Iterator[tuple[Rows, bool, bool]]:
    """Each with whether it has portraits, and whether it fits. Portraits come first."""
    numbers, names = sorted(game.suspects), [suspect.name for suspect in game.suspects.values()]
    labels = numbered_names(game)
    for label, lines in ((4.9, ONE_LINE), (8.1, TWO_LINES)):
        for rows in arrangements(numbers, width, height, 0.7, label)[:3]:
            if rows.width >= _LEAST_PORTRAIT:
                yield rows, True, all_fit(builder, labels, "bold", rows.across - 1, lines)
    for columns in sorted((3, 4, 2), key=lambda each: (each == 2, -len(numbers) % each)):
        count = ceil(len(numbers) / columns)
        across, down = width / columns, min(height / count, 12)
        fits = down >= _LEAST_TAG and all_fit(
            builder, names, "bold", across - _TAG_NUMBER - 1.5, down - 1
        )
        yield Rows([numbers[row::count] for row in range(count)], across, down), False, fits


def _slip(game: Game, builder: KitBuilder) -> Slip:
    people, traits = [person.name for person in game.people.values()], len(game.traits)
    for width, height, left, row in _SIZES:
        is_smallest, is_largest = width == _SIZES[0][0], width == _SIZES[-1][0]
        room = width - 5 - left
        column = min(room / (traits + 1.3), (room - 9) / traits)
        row = min(row, height * 0.4 / len(game.witnesses))
        top = _TABLE_TOP + (len(game.witnesses) + 2) * row + 7.7
        has_room = column >= _LEAST_COLUMN and row >= TWO_LINES + 0.2
        if is_largest or (has_room and all_fit(builder, people, "bold", left - _NAMES_LEFT, row)):
            for rows, has_portraits, fits in _lineups(
                game, builder, width - 9.3, height - 2.8 - top
            ):
                slip = Slip(width, height, left, column, row, top, rows, has_portraits)
                if fits and (has_portraits or not is_smallest):
                    return slip
    return slip


def notepads(game: Game, builder: KitBuilder) -> list[Piece]:
    def sides() -> Sides:
        return Sides(builder.face("notepad", slip=_slip(game, builder)))

    draw = builder.later(Subject("the notepad", "suspects"), sides)
    return [Piece("notepad", str(copy + 1), draw) for copy in range(SLIPS)]
