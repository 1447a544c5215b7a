"""Lays pieces onto sheets, at their true size."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from math import radians

from fontTools.misc.transform import Transform

from pnp.drawing.scene import Box, DrawingError
from pnp.printing.paper import SIDE_ROOM, Paper
from pnp.printing.pieces import Piece, Printout

GAP = 4.0  # between shaped pieces
CAPTION_HEIGHT = 4.5


@dataclass(frozen=True)
class Placement:
    """`box` is the trim on the page; `rotation` is clockwise."""

    piece: Piece
    box: Box
    rotation: int = 0

    @property
    def transform(self) -> Transform:
        """From the piece's coordinates to the page's."""
        width, height = self.piece.size
        turned = Transform().translate(*self.box.centre).rotate(radians(self.rotation))
        return turned.translate(-width / 2, -height / 2)

    def behind(self, paper: Paper, offset: tuple[float, float]) -> "Placement":
        """Where the back goes, once the sheet is turned over on its long edge."""
        x, y = paper.width - self.box.right + offset[0], self.box.y + offset[1]
        return Placement(self.piece, self.box._replace(x=x, y=y), -self.rotation % 360)


@dataclass(frozen=True)
class Sheet:
    paper: Paper
    placements: Sequence[Placement]


def impose(printout: Printout, paper: Paper) -> list[Sheet]:
    if printout.poster:
        return [_poster(piece) for piece in printout.pieces]
    if printout.cut_from is None:
        return [sheet for piece in printout.pieces for sheet in _grid([piece], paper)]
    sheets: list[Sheet] = []
    for kind, run in groupby(printout.pieces, _sheet_mates):
        sheets += (_grid if kind else _shelves)(list(run), paper)
    return sheets


def _sheet_mates(piece: Piece) -> object:
    """Rectangles share cuts only if they share size and edge colours, so that drift is unseen."""
    if piece.lines.outline:
        return None
    return piece.size, piece.front.background, piece.back and piece.back.background


def _poster(piece: Piece) -> Sheet:
    width, height = piece.size
    paper = Paper("poster", width + 2 * SIDE_ROOM, height + 2 * SIDE_ROOM)
    return Sheet(paper, [Placement(piece, Box(SIDE_ROOM, SIDE_ROOM, width, height))])


def _too_large(piece: Piece, paper: Paper) -> DrawingError:
    size, room = ("{:g} x {:g} mm".format(*pair) for pair in (piece.size, paper.room))
    return DrawingError(
        f"{piece.component} {piece.id} is {size}, and {paper.name} paper holds {room}; shrink it"
    )


def _grid(pieces: Sequence[Piece], paper: Paper) -> Iterator[Sheet]:
    def fits(width: float, height: float) -> tuple[int, int]:
        return int(paper.room[0] / width + 1e-9), int(paper.room[1] / height + 1e-9)

    width, height = pieces[0].size
    (columns, rows), (turned_columns, turned_rows) = fits(width, height), fits(height, width)
    rotation = 0
    if turned_columns * turned_rows > columns * rows < len(pieces):
        rotation, width, height, columns, rows = 90, height, width, turned_columns, turned_rows
    if not columns * rows:
        raise _too_large(pieces[0], paper)
    for start in range(0, len(pieces), columns * rows):
        batch = pieces[start : start + columns * rows]
        left = (paper.width - min(columns, len(pieces)) * width) / 2
        top = (paper.height - min(rows, -(-len(pieces) // columns)) * height) / 2
        boxes = (
            Box(left + i % columns * width, top + i // columns * height, width, height)
            for i in range(len(batch))
        )
        yield Sheet(paper, [Placement(*pair, rotation) for pair in zip(batch, boxes, strict=True)])


@dataclass
class _Shelf:
    top: float
    height: float
    used: float = 0
    pieces: list[tuple[Piece, float]] = field(default_factory=list)


def _height(piece: Piece) -> float:
    return piece.size[1] + (CAPTION_HEIGHT if piece.caption else 0)


def _shelves(pieces: Sequence[Piece], paper: Paper) -> Iterator[Sheet]:
    """Tallest first, each on the first shelf with room."""
    room_x, room_y = paper.room
    sheets: list[list[_Shelf]] = []
    for piece in sorted(pieces, key=_height, reverse=True):
        width, height = piece.size[0], _height(piece)
        if width > room_x or height > room_y:
            raise _too_large(piece, paper)
        shelf = next((s for sheet in sheets for s in sheet if s.used + width <= room_x), None)
        if shelf is None:
            sheet = next((s for s in sheets if _bottom(s) + GAP + height <= room_y), [])
            shelf = _Shelf(_bottom(sheet) + GAP if sheet else 0, height)
            if not sheet:
                sheets.append(sheet)
            sheet.append(shelf)
        shelf.pieces.append((piece, shelf.used))
        shelf.used += width + GAP
    for sheet in sheets:
        left = (paper.width - max(shelf.used for shelf in sheet) + GAP) / 2
        top = (paper.height - _bottom(sheet)) / 2
        yield Sheet(
            paper,
            [
                Placement(
                    piece, Box(left + x, top + s.top + _height(piece) - piece.size[1], *piece.size)
                )
                for s in sheet
                for piece, x in s.pieces
            ],
        )


def _bottom(sheet: Sequence[_Shelf]) -> float:
    return sheet[-1].top + sheet[-1].height
