"""What `pnp check` says of the boards."""

from math import prod

from pnp.language.english import counted
from pnp.settings.printer import Settings
from pnp.systems.cards.boards.printouts import WHOLE, tiles_for
from pnp.systems.cards.model import Game
from pnp.systems.report import Report

_CELLS = {"square": "squares", "pointy": "pointy-topped hexagons", "flat": "flat-topped hexagons"}


def check_boards(game: Game, report: Report) -> None:
    usual = Settings()
    for key, board in game.boards.items():
        (width, height), tiles = board.size, tiles_for(board, usual)
        sheets = "one sheet" if tiles == WHOLE else counted(prod(tiles), "tile")
        line = f"{key}: a board of {width:g} x {height:g} mm, {sheets} on {usual.paper.name}"
        details: dict[str, object] = {"size": [width, height], "tiles": list(tiles)}
        if grid := board.lattice:
            line += f", with {grid.columns} x {grid.rows} {_CELLS[grid.kind]} of {grid.size:.4g} mm"
            details["grid"] = {"cells": [grid.columns, grid.rows], "size": round(grid.size, 3)}
        report.lines.append(line)
        report.details.setdefault("boards", {})[key] = details
