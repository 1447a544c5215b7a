"""Reads a board's tiles from the paper. They join if each is its own part of the one picture."""

from fontTools.misc.transform import Transform

from pnp.components.builder import KitBuilder
from pnp.drawing.scene import Box, Drawing, Group
from pnp.errors import Problem
from pnp.language.english import counted
from pnp.proofing.paper import PER_MM, Pixels, Unreadable, rasterise
from pnp.proofing.record import Face
from pnp.proofing.virtual_table import Item, ProofRun, Scene
from pnp.systems.cards.boards.printouts import PrintedBoard, printed_boards
from pnp.systems.cards.likeness import differ, glance
from pnp.systems.cards.model import Game
from pnp.systems.report import Report

_SIZE_SLACK = 0.05
_DIAMOND = 2.2, 7.5  # how deep into a tile a seam's mark reaches, and how far from a corner


def prove_boards(game: Game, builder: KitBuilder, run: ProofRun, report: Report) -> None:
    for board in printed_boards(game, builder):
        run.progress(f"reading {board.key}")
        faces, items = run.kit.fronts(board.key), []
        views = _views(board.face, faces[0].size if faces else board.face.box[2:])
        unread = dict(views)
        for face in faces:
            try:
                pixels = _read(run, board, face, unread.pop(face.id, None))
            except Unreadable as flaw:
                report.faults.append(run.kit.problem(face, str(flaw)))
            else:
                items.append(
                    Item(f"{board.name} {face.id}", face.size, [run.table.picture(pixels)])
                )
        if unread:
            message = f"the board '{board.key}' lacks tile {', '.join(unread)} of {len(views)}"
            report.faults.append(Problem(run.kit.folder, message))
        joined = ", which join" if len(items) == len(views) > 1 else ""
        report.lines.append(f"{board.key}: {len(items)} of {counted(len(views), 'tile')}{joined}.")
        run.table.scenes.append(Scene(board.name, items, large=True))


def _views(whole: Drawing, tile: tuple[float, float]) -> dict[str, Box]:
    """The tiles' size depends on the paper, so it is taken from the kit."""
    columns, rows = max(1, round(whole.width / tile[0])), max(1, round(whole.height / tile[1]))
    width, height = whole.width / columns, whole.height / rows
    return {
        str(1 + row * columns + column): Box(column * width, row * height, width, height)
        for row in range(rows)
        for column in range(columns)
    }


def _read(run: ProofRun, board: PrintedBoard, face: Face, view: Box | None) -> Pixels:
    if view is None:
        raise Unreadable("the board has no such tile, or only one")
    if max(abs(face.size[0] - view.width), abs(face.size[1] - view.height)) > _SIZE_SLACK:
        raise Unreadable("tiles of its size do not make up this board")
    moved = Group(board.face.nodes, Transform().translate(-view.x, -view.y))
    wanted = rasterise(Drawing(*face.size, (moved,), board.face.background))
    pixels = run.kit.front(face).pixels
    if differ(glance(_unmarked(pixels)), glance(_unmarked(wanted))):
        raise Unreadable("it is not this part of the board, so it does not join its neighbours")
    return pixels


def _unmarked(pixels: Pixels) -> Pixels:
    deep, far = (round(length * PER_MM) for length in _DIAMOND)
    bare = pixels.copy()
    for corner in (bare, bare[::-1], bare[:, ::-1], bare[::-1, ::-1]):
        corner[:deep, :far] = corner[:far, :deep] = 255
    return bare
