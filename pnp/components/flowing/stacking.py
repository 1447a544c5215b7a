"""Puts blocks together, down columns and over pages. They keep their size and their zones."""

from collections.abc import Iterable, Sequence

from fontTools.misc.transform import Transform

from pnp.components.flowing.paging import Strip, paged
from pnp.drawing.scene import Drawing, Group, Point

GAP = 2.5


def composed(width: float, height: float, placed: Iterable[tuple[Drawing, Point]]) -> Drawing:
    return _through(width, height, [(each, Transform().translate(*at)) for each, at in placed])


def upside_down(block: Drawing) -> Drawing:
    turn = Transform(-1, 0, 0, -1, block.width, block.height)
    return _through(block.width, block.height, [(block, turn)])


def _through(width: float, height: float, moved: Sequence[tuple[Drawing, Transform]]) -> Drawing:
    zones = {name: box.through(move) for each, move in moved for name, box in each.zones.items()}
    return Drawing(
        width, height, tuple(Group(each.nodes, move) for each, move in moved), None, zones
    )


def height_of(blocks: Sequence[Drawing], gap: float = GAP) -> float:
    return sum(block.height + gap for block in blocks) - gap if blocks else 0


def stacked(blocks: Sequence[Drawing], gap: float = GAP) -> Drawing:
    placed, top = [], 0.0
    for block in blocks:
        placed.append((block, (0.0, top)))
        top += block.height + gap
    return composed(max(block.width for block in blocks), top - gap, placed)


def spread(blocks: Sequence[Drawing], room: float, widest_gap: float = 3 * GAP) -> Drawing:
    """Stacked, with the spare room shared out between them."""
    spare = (room - height_of(blocks, 0)) / max(len(blocks) - 1, 1)
    return stacked(blocks, min(spare, widest_gap))


def in_columns(blocks: Iterable[Drawing], room: float, gap: float = GAP) -> list[list[Drawing]]:
    """In order, as many to a column or a page as it holds."""
    pages = paged((Strip(block, space=gap) for block in blocks), room)
    return [[strip.drawing for strip in page] for page in pages]


def levelled(blocks: Sequence[Drawing], room: float, gap: float = GAP) -> list[list[Drawing]]:
    """As few columns as `in_columns` makes, of heights as even as can be."""
    best = in_columns(blocks, room, gap)
    least = max(block.height for block in blocks)
    while room - least > 1:
        middle = (room + least) / 2
        if len(tried := in_columns(blocks, middle, gap)) == len(best):
            best, room = tried, middle
        else:
            least = middle
    return best
