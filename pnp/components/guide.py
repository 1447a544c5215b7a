"""What a kit's guide is told about the kit."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.components import effort
from pnp.components.hinges import hinges
from pnp.components.pieces import Job, Piece, Printout, sheets_needed
from pnp.components.tiles import tile_grid
from pnp.drawing.scene import Drawing

WHOLE_GUIDE = ("guide-print", "guide-how", "guide-assemble", "guide-checklist")


class Component(NamedTuple):
    """A line of the checklist."""

    name: str
    pieces: list[Piece]


def checklist(printouts: Sequence[Printout]) -> list[Component]:
    """Everything that is cut out and needed to play."""
    found: dict[str, Component] = {}
    for printout in printouts:
        if printout.cut_from and not (printout.poster or printout.extra):
            for piece in printout.pieces:
                name = piece.component
                found.setdefault(name, Component(name, [])).pieces.append(piece.harmless)
    return list(found.values())


def with_board(board: Drawing) -> dict[str, object]:
    grid = tile_grid((board.width, board.height))
    return {"board": board, "tiles": grid, "hinges": hinges(*grid)}


def shopping(jobs: Sequence[Job], own_sheets: int) -> dict[str, int]:
    """Sheets by stock, with the guide's own. Light card is folded to two plies; heavy stays one."""
    total = sheets_needed(jobs) + own_sheets
    card = sheets_needed([job for job in jobs if job.stock == "card"])
    light = sum(job.folded for job in jobs if job.stock == "card" and not job.extra)
    stocks = {"card": card, "paper": total - card, "light": light, "heavy": card - light}
    return {"total": total, **stocks}


def making(jobs: Sequence[Job]) -> dict[str, effort.Effort]:
    """The handwork that is needed to play, and the seconds assumed for each kind."""
    return {
        "effort": effort.total(job.effort for job in jobs if not job.extra),
        "pace": effort.PACE,
    }
