"""The team game's one page: its rules and its clock."""

from dataclasses import replace
from pathlib import Path

from pnp.bundle import is_installed
from pnp.components.builder import KitBuilder
from pnp.components.pieces import Printout
from pnp.errors import Position, refusal
from pnp.systems.junior_detective.model import Game

NAME = "together"
_PROSE = "prose/together.yaml"


def _prose_without_it(builder: KitBuilder) -> Path | None:
    """A game's own words, which may be in another language than the sheet that it would inherit."""
    prose = builder.templates.prose
    whole = prose.written_whole("rules") or prose.written_whole("guide")
    has_its_own = prose.written_whole(NAME) or not all(map(is_installed, prose.files(NAME)))
    return None if has_its_own else whole


def team_sheet(game: Game, builder: KitBuilder) -> list[Printout]:
    is_asked_for = any(pick.component == NAME for pick in builder.settings.part.only)
    own_prose = _prose_without_it(builder)
    if game.together and not own_prose:
        values = {"team": game.together, "counts": game.together.players(len(game.detectives))}
        return [replace(builder.booklet(NAME, [NAME], values.copy, sides=1), extra=True)]
    if is_asked_for:
        at = Position(own_prose) if game.together and own_prose else builder.source.locate()
        lacking = _PROSE if game.together else f"'together' and {_PROSE}"
        raise refusal(at, f"the team sheet needs {lacking}; see the copy that `pnp new` makes")
    return []
