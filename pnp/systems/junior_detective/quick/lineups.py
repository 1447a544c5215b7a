"""The suspects: large on one sheet that all share, and small on each player's notes."""

from pnp.components.builder import KitBuilder
from pnp.drawing.scene import Drawing
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.fitting.lettering import ONE_LINE, TWO_LINES, all_fit
from pnp.systems.junior_detective.pieces.fitting.rows import arrangements, in_rows
from pnp.systems.junior_detective.pieces.names import numbered_names
from pnp.systems.junior_detective.pieces.suspect_boards import has_photos, suspect_boards

_ACROSS, _DOWN = 190, 226  # the room for a crowd
_NOTES_WIDTH, _MOST_PORTRAITS = 180, 14


def suspect_sheet(game: Game, builder: KitBuilder) -> Drawing:
    """The box's own, if that is one sheet and marks its portraits for the proof."""
    own = suspect_boards(game, builder)[0].front
    if all(f"suspect-{number}" in own.zones for number in game.suspects):
        return own
    for label in (ONE_LINE, TWO_LINES):
        lineup = arrangements(sorted(game.suspects), _ACROSS, _DOWN, 1, label + 1.2)[0]
        if all_fit(builder, numbered_names(game), "bold", lineup.across - 1, label):
            break
    return builder.templates.draw("quick/crowd.svg", lineup=lineup, has_photos=has_photos(game))


def notes_lineup(game: Game, builder: KitBuilder) -> dict[str, object]:
    """A crowd has numbers for portraits, and names are left out where they do not fit."""
    numbers = sorted(game.suspects)
    rows = in_rows(numbers, 1 if len(numbers) <= _MOST_PORTRAITS else 2)
    across = min(_NOTES_WIDTH / max(map(len, rows)), 24)
    return {
        "rows": rows,
        "across": across,
        "has_names": all_fit(builder, numbered_names(game), "bold", across - 0.6, ONE_LINE),
    }
