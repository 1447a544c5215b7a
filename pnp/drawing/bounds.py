"""The room that paths and nodes take."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from fontTools.misc.transform import Identity, Transform
from fontTools.pens.boundsPen import BoundsPen

from pnp.drawing.scene import Box, Drawing, Group, Node, Point, Shape, Text

_NUMBER = re.compile(r"-?\d+\.\d+")
_PAIR = re.compile(r"(-?\d+\.\d+) (-?\d+\.\d+)")
_STEP = re.compile(r"([-\d. ]+)([mlc])")


def _points(path: str) -> list[Point]:
    numbers = list(map(float, _NUMBER.findall(path)))
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def hull(path: str) -> Box:
    """Round a path and the handles of its curves."""
    return Box.around(_points(path) or [(0, 0)])


@lru_cache(maxsize=256)
def tight(path: str) -> Box:
    """Round the path itself."""
    pen = BoundsPen(None, ignoreSinglePoints=True)
    steps = {"m": pen.moveTo, "l": pen.lineTo, "c": pen.curveTo}
    for numbers, step in _STEP.findall(path.replace(" h", "")):
        steps[step](*_points(numbers))
    left, top, right, bottom = pen.bounds or (0, 0, 0, 0)
    return Box(left, top, right - left, bottom - top)


def moved(path: str, transform: Transform) -> str:
    def move(pair: re.Match[str]) -> str:
        return "{:.7f} {:.7f}".format(*transform.transformPoint((float(pair[1]), float(pair[2]))))

    return _PAIR.sub(move, path)


def has_ground(nodes: Sequence[Node], box: Box) -> bool:
    """Whether the first thing that they paint is a rectangle over the whole box."""
    first = nodes[0] if nodes else None
    if isinstance(first, Group):
        xx, xy, yx, yy, _, _ = move = first.transform or Identity
        return xx * yy != xy * yx and has_ground(first.children, box.through(move.inverse()))
    if isinstance(first, Drawing):
        return has_ground(first.nodes, box)
    if not (isinstance(first, Shape) and first.fill and len(_points(first.path)) in (4, 5)):
        return False
    covered = hull(first.path)
    is_upright = len({x for x, _ in _points(first.path)}) == 2
    return is_upright and covered.grown(box.width / 100).contains(box)


def reach(nodes: Iterable[Node]) -> Box:
    """A box outside which the nodes paint nothing. It may be larger than it need be."""
    return Box.around([corner for box in _boxes(nodes) for corner in box.corners] or [(0, 0)])


def _boxes(nodes: Iterable[Node]) -> Iterator[Box]:
    for node in nodes:
        if isinstance(node, Shape):
            yield hull(node.path).grown(node.width * max(2, node.miter_limit) / 2)
        elif isinstance(node, Group):
            inner = hull(node.clip) if node.clip else reach(node.children)
            yield inner.through(node.transform or Identity)
        elif isinstance(node, Text):
            yield node.bounds.grown(node.size)
        elif isinstance(node, Drawing):
            yield node.box.grown(max(node.width, node.height) / 2)
        else:
            yield node.box
