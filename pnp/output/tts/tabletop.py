"""What a game hands to a virtual table. Lengths are mm; y runs toward the player."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pnp.components.pieces import Piece
from pnp.drawing.scene import Drawing, Point

_GAP = 25.0
_LEAST_DEPTH = 420.0
BOARD_THICKNESS = 4.0


@dataclass(frozen=True)
class Pile:
    """Cards of one size, the top one first."""

    name: str
    cards: Sequence[Piece]
    face_up: bool = False
    sideways: bool = False

    @property
    def footprint(self) -> Point:
        width, height = self.cards[0].size
        return (height, width) if self.sideways else (width, height)


@dataclass(frozen=True)
class Solid:
    """A block, or with a `ridge` one that narrows to that depth at its top.

    `panels` are any of front, right, back, left and lid. A `holder` hides what is put in it.
    A `die` has a floor too, and `values` say what is rolled when each side is up.
    """

    name: str
    role: Literal["board", "figure", "holder", "die"]
    footprint: Point
    height: float
    panels: Mapping[str, Drawing]
    ridge: float | None = None
    values: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Token:
    """A flat piece that has the shape of its outline."""

    piece: Piece

    @property
    def footprint(self) -> Point:
        return self.piece.size


@dataclass(frozen=True)
class Bag:
    """The first of its `things` comes out first."""

    name: str
    things: Sequence["Thing"]
    footprint = 90.0, 90.0


@dataclass(frozen=True)
class Booklet:
    name: str
    pages: Sequence[Drawing]

    @property
    def footprint(self) -> Point:
        return self.pages[0].width, self.pages[0].height


@dataclass(frozen=True)
class Die:
    name: str
    footprint = 30.0, 30.0


Thing = Pile | Solid | Token | Bag | Booklet | Die
Spot = tuple[Thing, Point]


@dataclass(frozen=True)
class Tabletop:
    """`on_board` has each thing's centre, in the board's coordinates.

    `kept_clear` is the room for play on each side of the board.
    """

    title: str
    beside: Sequence[Thing]
    board: Drawing | None = None
    on_board: Sequence[Spot] = ()
    kept_clear: float = 0

    def spots(self) -> Iterator[Spot]:
        """From the table's middle. Loose things lie in columns on either side of the board."""
        width, depth = (self.board.width, self.board.height) if self.board else (0, 0)
        if self.board:
            panels = {"lid": self.board}
            yield Solid(self.title, "board", (width, depth), BOARD_THICKNESS, panels), (0, 0)
        for thing, (x, y) in self.on_board:
            yield thing, (x - width / 2, y - depth / 2)
        reach = dict.fromkeys((1, -1), width / 2 + self.kept_clear)
        for column in _columns(self.beside, max(depth, _LEAST_DEPTH)):
            side = min(reach, key=reach.__getitem__)
            across = max(thing.footprint[0] for thing in column) + _GAP
            x, y = side * (reach[side] + (across + _GAP) / 2), -_length(column) / 2
            reach[side] += across
            for thing in column:
                yield thing, (x, y + thing.footprint[1] / 2)
                y += thing.footprint[1] + _GAP


def _length(column: Sequence[Thing]) -> float:
    return sum(thing.footprint[1] + _GAP for thing in column) - _GAP


def _columns(things: Sequence[Thing], depth: float) -> list[list[Thing]]:
    columns: list[list[Thing]] = []
    for thing in things:
        if isinstance(thing, Pile) and not thing.cards:
            continue
        if not columns or _length([*columns[-1], thing]) > depth:
            columns.append([])
        columns[-1].append(thing)
    return columns
