"""A finished drawing, ready to paint. Units are the template's; y runs down."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from math import cos, hypot, radians, sin
from typing import Any, NamedTuple, Protocol

from fontTools.misc.transform import Transform
from PIL.Image import Image

Point = tuple[float, float]
Size = tuple[float, float]
Colour = tuple[float, float, float]

PT = 25.4 / 72  # mm
WHITE: Colour = (1.0, 1.0, 1.0)
BLACK: Colour = (0.0, 0.0, 0.0)


class DrawingError(Exception):
    """Something cannot be drawn. `is_cause` can tell which of the user's texts is to blame."""

    def __init__(self, message: str, is_cause: Callable[[str], bool] | None = None) -> None:
        super().__init__(message)
        self.is_cause = is_cause


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def around(points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        left, top, right, bottom = self.x, self.y, self.right, self.bottom
        return (left, top), (right, top), (right, bottom), (left, bottom)

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def nearest(self, point: Point) -> Point:
        return min(max(point[0], self.x), self.right), min(max(point[1], self.y), self.bottom)

    def overlaps(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def contains(self, other: "Box") -> bool:
        across = self.x <= other.x and other.right <= self.right
        return across and self.y <= other.y and other.bottom <= self.bottom

    def within(self, other: "Box") -> "Box":
        """The part that two overlapping boxes share."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Box(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    def through(self, transform: Transform) -> "Box":
        """The smallest upright box round this one, once transformed."""
        return Box.around(transform.transformPoints(self.corners))


class Stop(NamedTuple):
    offset: float
    colour: Colour
    opacity: float = 1


@dataclass(frozen=True)
class Gradient:
    """`ends` are x and y twice, or x, y and a radius twice. The stops run from 0 to 1."""

    ends: tuple[float, ...]
    stops: tuple[Stop, ...]
    transform: Transform


Paint = Colour | Gradient


class Shape(NamedTuple):
    """`path` is in PDF's path operators, so that painting it costs nothing more."""

    path: str
    fill: Paint | None = None
    stroke: Paint | None = None
    width: float = 1.0
    cap: int = 0
    join: int = 0
    dash: tuple[float, ...] = ()
    even_odd: bool = False
    miter_limit: float = 10


Parts = tuple[tuple[int, int, int], ...]  # a font's own glyphs: number, x and y in its units


class Glyph(NamedTuple):
    """A letter with its accents, or a ligature. `advance` is its `width` once kerned, in ems."""

    letters: str
    parts: Parts
    width: float
    advance: float


class Typeface(Hashable, Protocol):
    name: str

    def draw(self, parts: Parts, pen: Any, em: float) -> None: ...

    def outline(self, glyphs: Iterable[Glyph], size: float, x: float, y: float) -> str: ...


class Text(NamedTuple):
    """Glyphs of one face on one baseline, from left to right."""

    glyphs: tuple[Glyph, ...]
    face: Typeface
    size: float
    x: float
    y: float
    width: float
    colour: Colour

    @property
    def bounds(self) -> Box:
        return Box(self.x, self.y - 0.8 * self.size, self.width, self.size)


@dataclass(frozen=True, eq=False, repr=False)
class Raster:
    """A palette image."""

    image: Image
    box: Box


class PixelSource(Protocol):
    """Where a picture's pixels come from. Sources that are equal are stored once in a PDF."""

    @property
    def resolution(self) -> tuple[int, int] | None:
        """The most pixels that are worth asking for, or None if it is sharp at any size."""

    @property
    def is_photo(self) -> bool:
        """Whether it is best stored as a JPEG. Other art is, only if scaled and too large."""

    def pixels(self, size: tuple[int, int]) -> Image:
        """All of it, stretched to this size and in the kit's ink: RGB, or RGBA."""


Sizes = dict[PixelSource, Size]


class Picture(NamedTuple):
    """It fills its box, with pixels that are made for the size at which it is printed.

    An echo, such as the bleed's, makes do with the pixels of the picture that it repeats.
    """

    source: PixelSource
    box: Box
    is_echo: bool = False


class Group(NamedTuple):
    """`clip` is a path in the children's coordinates. `opacity` fades them as one picture."""

    children: tuple["Node", ...]
    transform: Transform | None = None
    clip: str | None = None
    opacity: float = 1


@dataclass(frozen=True, eq=False, repr=False)
class Drawing:
    """Inside another drawing it is stored once in a PDF, however often it shows.

    `background` is what a face bleeds with. `zones` are the named boxes listed in kit.json.
    A picture cropped to fill a whole face has `bleed`: how far it goes on behind its one clip.
    """

    width: float
    height: float
    nodes: tuple["Node", ...] = ()
    background: Colour | None = None
    zones: Mapping[str, Box] = field(default_factory=dict)
    bleed: float | None = None
    _serial: int = field(default_factory=count().__next__, init=False)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @cached_property
    def extent(self) -> tuple[int, int]:
        """Roughly its bytes with every part written out wherever it shows, and its depth."""
        return _extent(self.nodes)

    @cached_property
    def picture_sizes(self) -> Sizes:
        return picture_sizes(self.nodes)

    def __repr__(self) -> str:
        return f"<drawing {self._serial}>"


Node = Shape | Text | Raster | Picture | Group | Drawing


def _extent(nodes: Iterable[Node]) -> tuple[int, int]:
    size, depth = 0, 0
    for node in nodes:
        inner, below = 0, 0
        if isinstance(node, Shape):
            inner = len(node.path)
        elif isinstance(node, Drawing):
            inner, below = node.extent
        elif isinstance(node, Group):
            inner, below = _extent(node.children)
            inner += len(node.clip or "")
        size, depth = size + inner + 100, max(depth, below)
    return size, depth + 1


def picture_sizes(nodes: Iterable[Node]) -> Sizes:
    """How large each picture shows at its largest, in the units of these nodes."""
    sizes: Sizes = {}
    for node in nodes:
        if isinstance(node, Group):
            if inner := picture_sizes(node.children):
                xx, xy, yx, yy, _, _ = node.transform or Transform()
                keep_largest(sizes, inner, max(hypot(xx, xy), hypot(yx, yy)))
        elif isinstance(node, Drawing):
            keep_largest(sizes, node.picture_sizes)
        elif isinstance(node, Picture) and not node.is_echo:
            keep_largest(sizes, {node.source: (node.box.width, node.box.height)})
    return sizes


def keep_largest(sizes: Sizes, more: Sizes, scale: float = 1) -> None:
    for source, (width, height) in more.items():
        across, down = sizes.get(source, (0, 0))
        sizes[source] = max(across, width * scale), max(down, height * scale)


def fit_into(drawing: Drawing, box: Box, turn: float = 0, flip: bool = False) -> Transform:
    """Scales a drawing into a box, centred, then turns it clockwise about the centre."""
    scale = min(box.width / drawing.width, box.height / drawing.height)
    cosine, sine = cos(radians(turn)), sin(radians(turn))
    across = -scale if flip else scale
    xx, xy, yx, yy = across * cosine, across * sine, -scale * sine, scale * cosine
    (x, y), dx, dy = box.centre, drawing.width / 2, drawing.height / 2
    return Transform(xx, xy, yx, yy, x - (xx * dx + yx * dy), y - (xy * dx + yy * dy))


def scaled_to(drawing: Drawing, width: float, height: float) -> Drawing:
    """Whole and centred, with no background or zones of its own."""
    return Drawing(width, height, (Group((drawing,), fit_into(drawing, Box(0, 0, width, height))),))
