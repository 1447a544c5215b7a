"""A board in the kit: whole if one sheet holds it, and else as hinged tiles and one large page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.hinges import hinges
from pnp.components.nets import NET_BLEED
from pnp.components.pieces import Piece, Printout, Sides, Unlisted
from pnp.components.tiles import fewest_tiles, tiles
from pnp.drawing.scene import Drawing
from pnp.output.pdf.bleed import bleed
from pnp.output.tts.tabletop import BOARD_THICKNESS, Solid
from pnp.settings.printer import Settings
from pnp.systems.cards.boards.face import board_face, board_name
from pnp.systems.cards.boards.model import Board
from pnp.systems.cards.model import Game

WHOLE = (1, 1)


@dataclass(frozen=True)
class PrintedBoard:
    """`tiles` are its columns and rows."""

    key: str
    name: str
    tiles: tuple[int, int]
    draw: Callable[[], Drawing]

    @property
    def face(self) -> Drawing:
        return self.draw()

    @property
    def hinges(self) -> Sequence[tuple[int, int]]:
        return hinges(*self.tiles)

    @property
    def solid(self) -> Solid:
        return Solid(self.name, "board", self.face.box[2:], BOARD_THICKNESS, {"lid": self.face})


def tiles_for(board: Board, settings: Settings) -> tuple[int, int]:
    if settings.paper.holds_either_way(board.size, settings.margin):
        return WHOLE
    return fewest_tiles(board.size, settings.paper.room_within(settings.margin))


def printed_boards(game: Game, builder: KitBuilder) -> list[PrintedBoard]:
    return [
        PrintedBoard(
            key,
            board_name(game, key),
            tiles_for(board, builder.settings),
            builder.later(
                Subject(f"the board '{key}'", "boards", key), board_face, game, key, builder
            ),
        )
        for key, board in game.boards.items()
    ]


def board_printouts(board: PrintedBoard, builder: KitBuilder) -> list[Printout]:
    key, whole = board.key, cache(lambda: Sides(board.face))
    if board.tiles == WHOLE:
        return [Printout(key, "card", [Piece(key, "1", whole, name=board.name)])]

    def cut_up() -> list[Piece]:
        face = board.face
        run_on = replace(face, nodes=(*bleed(face, NET_BLEED), *face.nodes))
        return list(tiles(key, run_on, builder.say, is_hinged=True, grid=board.tiles))

    return [
        Printout(key, "card", Unlisted(cache(cut_up))),
        Printout(f"{key}-one-page", "paper", [Piece(f"{key}-poster", "1", whole)], poster=True),
    ]
