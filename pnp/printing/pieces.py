"""What a game hands to the printer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pnp.drawing.fonts import Fonts
from pnp.drawing.scene import Drawing, Point

Polygon = Sequence[Point]
Side = Literal["front", "back"]


@dataclass(frozen=True)
class Lines:
    """Where to cut, fold and glue, as the front is seen. No `outline` means a plain rectangle."""

    outline: Polygon = ()
    holes: Sequence[Polygon] = ()
    folds: Sequence[tuple[Point, Point]] = ()
    glue: Sequence[Polygon] = ()


@dataclass(frozen=True)
class Piece:
    """One flat thing to cut out. A shaped piece's `caption` is printed above it, on the waste."""

    component: str
    id: str
    front: Drawing
    back: Drawing | None = None
    lines: Lines = Lines()
    caption: str = ""

    @property
    def size(self) -> tuple[float, float]:
        return self.front.width, self.front.height


@dataclass(frozen=True)
class Printout:
    """One PDF. `cut_from` is the side that has the cut marks; pages that stay whole have None.

    A `poster` is one piece on a page of its own size, and is no part of the sheet count.
    """

    name: str
    stock: Literal["card", "paper"]
    pieces: Sequence[Piece]
    cut_from: Side | None = "front"
    poster: bool = False

    @property
    def file(self) -> str:
        return f"{self.name}.pdf"

    @property
    def sides(self) -> tuple[Side, ...]:
        return ("front", "back") if any(piece.back for piece in self.pieces) else ("front",)


class Job(NamedTuple):
    """A row of the guide's table of what to print."""

    name: str
    file: str
    stock: str
    duplex: bool
    sheets: int


@dataclass(frozen=True)
class Kit:
    """The guide is drawn last, from the sheets that the rest took. `record` goes into kit.json."""

    title: str
    edition: str
    printouts: Sequence[Printout]
    fonts: Fonts
    words: Mapping[str, str]
    guide: Callable[[Sequence[Job]], Printout] | None = None
    record: Mapping[str, object] = field(default_factory=dict)
