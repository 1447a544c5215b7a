"""What a game hands to the printer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from pnp.components.effort import Effort
from pnp.drawing.lines import RECTANGLE, Lines
from pnp.drawing.scene import Drawing
from pnp.drawing.text.fonts import Fonts

Side = Literal["front", "back"]
GUIDE = "00-start-here"
CAPTION_HEIGHT = 4.5
SMALL_PRINT = 6.5  # points


class Sides(NamedTuple):
    front: Drawing
    back: Drawing | None = None
    lines: Lines = RECTANGLE


@dataclass(frozen=True)
class Piece:
    """One flat thing to cut out. It is drawn when first looked at, and `draw` keeps the result.

    A shaped piece's `caption` is printed on the waste: above it, or with `caption_beside` up its
    left side. Where the `id` is not printed on it, its `name` lets a maker ask for it again.
    One that holds a secret has a `sample`, which holds none.
    """

    component: str
    id: str
    draw: Callable[[], Sides]
    caption: str = ""
    name: str = ""
    caption_beside: bool = False
    sample: Callable[[], Sides] | None = None

    @property
    def harmless(self) -> "Piece":
        """As a guide, a box or a rulebook may picture it: shut, and without its secret."""
        return replace(self, draw=self.sample, sample=None) if self.sample else self

    @property
    def front(self) -> Drawing:
        return self.draw().front

    @property
    def back(self) -> Drawing | None:
        return self.draw().back

    @property
    def lines(self) -> Lines:
        return self.draw().lines

    @property
    def size(self) -> tuple[float, float]:
        return self.front.width, self.front.height


def ready(
    front: Drawing, back: Drawing | None = None, lines: Lines = RECTANGLE
) -> Callable[[], Sides]:
    """For a piece that is drawn already."""
    sides = Sides(front, back, lines)
    return lambda: sides


class Unlisted(Sequence[Piece]):
    """Some pieces, of which not even the number is known until they are drawn."""

    def __init__(self, listed: Callable[[], list[Piece]]) -> None:
        self._listed = listed

    def __getitem__(self, index: Any) -> Any:
        return self._listed()[index]

    def __len__(self) -> int:
        return len(self._listed())

    def __bool__(self) -> bool:
        return True


def by_edge_colour(pieces: Iterable[Piece]) -> list[Piece]:
    """Only cards whose edges match share a sheet, so they are brought together."""
    groups: dict[object, list[Piece]] = {}
    for piece in pieces:
        groups.setdefault(edge_colours(piece), []).append(piece)
    return [piece for group in groups.values() for piece in group]


def edge_colours(piece: Piece) -> object:
    return piece.front.background, piece.back and piece.back.background


class SharedPage(NamedTuple):
    """Components that are set in rows on one page, whatever their sizes."""

    components: tuple[str, ...]
    is_cut: bool = False


@dataclass(frozen=True)
class Printout:
    """Pieces printed together. `cut_from` has the cut marks; pages that stay whole have None.

    A `poster` is one piece on a page of its own size. Neither it nor an `extra` is needed to play.
    Its files are named by `stem`, where `name` will not do. If it `is_halved`, its pages go two to
    a sheet, to be folded. With `shared_pages`, any other piece is a whole page.
    """

    name: str
    stock: Literal["card", "paper"]
    pieces: Sequence[Piece]
    cut_from: Side | None = "front"
    poster: bool = False
    extra: bool = False
    in_any_order: bool = False
    stem: str = ""
    is_test_sheet: bool = False
    is_halved: bool = False
    shared_pages: Sequence[SharedPage] = ()


class Job(NamedTuple):
    """A row of the guide's table of what to print. Turned by hand, it has two files.

    Its first `folded` sheets are folded and glued to two plies.
    """

    name: str
    files: tuple[str, ...]
    stock: str
    duplex: bool
    sheets: int
    extra: bool
    folded: int = 0
    effort: Effort = Effort()

    @property
    def file(self) -> str:
        return self.files[0]


def sheets_needed(jobs: Sequence[Job]) -> int:
    return sum(job.sheets for job in jobs if not job.extra)


@dataclass(frozen=True)
class Kit:
    """The guide is drawn last, from the sheets that the rest took. `record` goes into kit.json."""

    title: str
    edition: str
    printouts: Sequence[Printout]
    fonts: Fonts
    words: Mapping[str, str]
    draw_all: Callable[[Iterable[Printout]], None] = lambda _: None
    guide: Callable[[Sequence[Job]], Printout] | None = None
    record: Mapping[str, object] = field(default_factory=dict)
    label_size: float = SMALL_PRINT  # of the words in the side margins
