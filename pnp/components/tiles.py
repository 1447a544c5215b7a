"""Cuts a large picture into tiles that fit every supported paper."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import ceil, prod

from fontTools.misc.transform import Transform

from pnp.components.hinges import hinges
from pnp.components.nets import NET_BLEED, with_tabs
from pnp.components.pieces import CAPTION_HEIGHT, Piece, ready
from pnp.drawing.lines import MARK_INK, Lines, Polygon
from pnp.drawing.paths import polyline, rectangle
from pnp.drawing.scene import WHITE, Box, Drawing, Group, Node, Point, Shape, Text

LARGEST_TILE = (182, 251)  # a stored board's seams would move with this
TAB = 8.0
_MARK = 1.6
_MARK_INSET = 5.0


def tile_grid(size: Point, largest: Point = LARGEST_TILE) -> tuple[int, int]:
    return ceil(size[0] / largest[0]), ceil(size[1] / largest[1])


def fewest_tiles(size: Point, room: Point) -> tuple[int, int]:
    """Upright or turned, and smaller than usual where the paper's room is."""
    largest = min(LARGEST_TILE[0], room[0] - CAPTION_HEIGHT), min(LARGEST_TILE[1], room[1])
    return min(tile_grid(size, largest), tile_grid(size, largest[::-1]), key=prod)


def tiles(
    component: str,
    picture: Drawing,
    say: Callable[..., str],
    is_hinged: bool,
    grid: tuple[int, int] | None = None,
) -> Iterator[Piece]:
    """Numbered in reading order. They are butted and hinged with tape, or else glued on tabs."""
    columns, rows = grid or tile_grid((picture.width, picture.height))
    box = Box(0, 0, picture.width / columns, picture.height / rows)
    taped = hinges(columns, rows)
    is_turned = grid is not None and box.width > box.height
    # Words go only on the tile that shows them, or a search would find them off the page.
    art = replace(picture, nodes=tuple(n for n in picture.nodes if not isinstance(n, Text)))
    words = [node for node in picture.nodes if isinstance(node, Text)]
    for index in range(columns * rows):
        row, column = divmod(index, columns)
        caption = say("caption-tile", number=index + 1, row=row + 1, column=column + 1)
        joins = [row > 0, column < columns - 1, row < rows - 1, column > 0]  # clockwise from top
        if is_hinged:
            mates = sorted(sum(pair) - index for pair in taped if index in pair)
            around = index - columns, index + 1, index + columns, index - 1
            joins = [join and tile in mates for join, tile in zip(joins, around, strict=True)]
            caption += _hinge_note(mates, say)
        view = box._replace(x=column * box.width, y=row * box.height)
        bled = rectangle(view.grown(NET_BLEED))
        shown = (text for text in words if view.overlaps(text.bounds))
        seen: tuple[Node, ...] = (Shape(bled, picture.background), art, *shown)
        window = Group(seen, Transform().translate(-view.x, -view.y), bled)
        lines = Lines(box.corners) if is_hinged else _tabbed(box, joins)
        size = Box.around(lines.outline)
        nodes = (window, *_alignment_marks(box, joins))
        face = Drawing(size.width, size.height, nodes, zones={"tile": box})
        draw = ready(face, lines=lines)
        is_beside = is_hinged and not is_turned
        yield Piece(component, str(index + 1), draw, caption, caption_beside=is_beside)


def _hinge_note(mates: Sequence[int], say: Callable[..., str]) -> str:
    if not mates:
        return ""
    key = "caption-hinge" if len(mates) == 1 else "caption-hinges"
    return " · " + say(key, first=mates[0] + 1, second=mates[-1] + 1)


def _tabbed(tile: Box, joins: Sequence[bool]) -> Lines:
    """The tiles right of this one and below it are glued onto it."""
    lines = with_tabs(tile.corners, {edge: TAB for edge in (1, 2) if joins[edge]})
    return replace(lines, folds=(), glue=[_past_the_bleed(tab, tile) for tab in lines.glue])


def _past_the_bleed(tab: Polygon, tile: Box) -> Polygon:
    """The picture runs a little onto each tab, so that a loose seam shows no white."""
    if Box.around(tab).x >= tile.right:
        return [(max(x, tile.right + NET_BLEED), y) for x, y in tab]
    return [(x, max(y, tile.bottom + NET_BLEED)) for x, y in tab]


def _alignment_marks(box: Box, joins: Sequence[bool]) -> Iterator[Node]:
    """Diamonds astride each seam that is joined, which are whole when the tiles lie true."""
    across, down = (_MARK_INSET, box.width - _MARK_INSET), (_MARK_INSET, box.height - _MARK_INSET)
    edges = (
        [(x, 0.0) for x in across],
        [(box.width, y) for y in down],
        [(x, box.height) for x in across],
        [(0.0, y) for y in down],
    )
    for points, joined in zip(edges, joins, strict=True):
        for x, y in points if joined else ():
            diamond = [(x - _MARK, y), (x, y - _MARK), (x + _MARK, y), (x, y + _MARK)]
            yield Shape(polyline(diamond, closed=True), WHITE, MARK_INK, 0.2)
