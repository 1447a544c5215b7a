"""A whole board as one drawing: its picture or template, and its grid on top."""

from dataclasses import replace
from math import isclose

from pnp.components.builder import KitBuilder
from pnp.drawing.files import find_file
from pnp.drawing.paths import rectangle
from pnp.drawing.pictures.framer import Face
from pnp.drawing.scene import Box, Drawing, DrawingError, Group, fit_into
from pnp.systems.cards.boards.model import Board
from pnp.systems.cards.model import Game

_MOST_CROPPED = 0.1


def board_face(game: Game, key: str, builder: KitBuilder) -> Drawing:
    board = game.boards[key]
    templates, box, lattice = builder.templates, Box(0, 0, *board.size), board.lattice
    name = f"{(board.template or 'board-face').removesuffix('.svg')}.svg"
    file = name if find_file(builder.source.folders, [name]) else f"pieces/{name}"
    values = {
        "width": box.width,
        "height": box.height,
        "name": board_name(game, key),
        "colour": board.color or "",
        "picture": board.picture or "",
        "frame": board.frame,
        "grid": lattice,
    }
    with templates.framer.on(Face(key, board.size, board.picture or "", board.framing)):
        face = templates.draw(file, **values)
    if not isclose(face.width / face.height, box.width / box.height, rel_tol=0.01):
        raise DrawingError(
            f"the template '{board.template}' is {face.width:g} x {face.height:g}, and the board "
            f"is {box.width:g} x {box.height:g} mm; change its viewBox, or the board's size"
        )
    _warn_of_cropping(key, board, builder)
    if face.box != box:
        fit = fit_into(face, box)
        face = Drawing(*board.size, (Group(face.nodes, fit, rectangle(face.box)),), face.background)
    if board.grid and lattice:
        values |= {"line": board.grid.color or "", "coordinates": board.grid.coordinates}
        is_plain = not (board.picture or board.template)
        lines = builder.face("board-grid", is_plain=is_plain, **values)
        face = replace(face, nodes=(*face.nodes, *lines.nodes))
    return face


def board_name(game: Game, key: str) -> str:
    """A game's only board bears its title."""
    unnamed = game.title if len(game.boards) == 1 else key[0].upper() + key[1:].replace("-", " ")
    return game.boards[key].name or unnamed


def _warn_of_cropping(key: str, board: Board, builder: KitBuilder) -> None:
    if not board.picture or board.template or board.picture_fit or board.picture_focus:
        return
    art, (width, height) = builder.templates.part(board.picture), board.size
    ratio = art.width * height / (art.height * width)
    if art.nodes and (lost := 1 - min(ratio, 1 / ratio)) > _MOST_CROPPED:
        builder.faults.warn(
            f"the picture '{board.picture}' is not the shape of the board '{key}', so {lost:.0%} "
            "of it is cut off; give the board 'picture-fit: cover' if that is right, or else "
            "'contain'"
        )
