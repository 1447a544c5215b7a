"""The side margins: which page this is on the left, rulers and a key on the right."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pnp.components.pieces import SMALL_PRINT, Kit
from pnp.drawing.scene import Box, Node
from pnp.language.phrases import fill
from pnp.output.imposition.layouts import Page
from pnp.output.pdf import marks
from pnp.settings.paper import INCH

RULER = 50
RULER_INCHES = 2
BAND = 2.2  # the width that all this takes, inside the printable area
_KEY_STEP = 21.0
_NAME = 11.0  # after a ruler


class _Item(NamedTuple):
    """`draw` takes the kit, and the band's left edge and top."""

    length: float
    draw: Callable[[Kit, float, float], Iterator[Node]]


def margins(
    kit: Kit, page: Page, ticks: Sequence[float], label: str, has_key: bool
) -> Iterator[Node]:
    """Everything goes in the longest stretches between the cut marks at `ticks`."""
    area = page.printable
    stops = sorted({area.y, *ticks, area.bottom})
    stretches = sorted(pairwise(stops), key=lambda each: -round(each[1] - each[0]))
    scale = kit.label_size / SMALL_PRINT
    rulers = [_Item(RULER + _NAME * scale, _ruler)]
    if page.paper.is_in_inches:
        rulers.append(_Item(RULER_INCHES * INCH + _NAME * scale, _inch_ruler))
    roomy = [(top, bottom) for top, bottom in stretches if bottom - top >= rulers[-1].length]
    if sum((bottom - top) // rulers[-1].length for top, bottom in roomy) < len(rulers):
        roomy = [(area.y, area.bottom)]  # among small pieces, crossing a mark is the lesser harm
    top, bottom = roomy[0]
    at, room = (area.x + 2.1 * scale, (top + bottom) / 2), bottom - top - 3
    yield marks.note(kit.fonts, label, at, room=room, turn=-90, align=0.5, size=kit.label_size)

    waiting = [*rulers, _Item(3 * _KEY_STEP, _key)] if has_key else rulers
    for top, bottom in roomy:
        here: list[_Item] = []
        while waiting and sum(item.length for item in (*here, waiting[0])) <= bottom - top:
            here.append(waiting.pop(0))
        y = (top + bottom - sum(item.length for item in here)) / 2
        for item in here:
            yield from item.draw(kit, area.right - BAND * scale, y + 0.5)
            y += item.length


def _ruler(kit: Kit, x: float, y: float) -> Iterator[Node]:
    yield marks.cut_line([(x, y), (x, y + RULER)])
    for step in range(0, RULER + 1, 5):
        yield marks.cut_line([(x, y + step), (x + (1 if step % 10 else 2), y + step)])
    yield _named(kit, fill(kit.words["ruler"], length=RULER), x, y + RULER + 1)


def _named(kit: Kit, name: str, x: float, y: float) -> Node:
    room = (_NAME - 1.5) * kit.label_size / SMALL_PRINT
    return marks.note(kit.fonts, name, (x, y), room=room, turn=90, size=kit.label_size)


def _inch_ruler(kit: Kit, x: float, y: float) -> Iterator[Node]:
    """It faces the other way, so that the two are not taken for one."""
    spine, length = x + 2, RULER_INCHES * INCH
    yield marks.cut_line([(spine, y), (spine, y + length)])
    for quarter in range(4 * RULER_INCHES + 1):
        reach, level = (2, 0.8, 1.3, 0.8)[quarter % 4], y + quarter * INCH / 4
        yield marks.cut_line([(spine, level), (spine - reach, level)])
    yield _named(kit, fill(kit.words["ruler-inches"], length=RULER_INCHES), x, y + length + 1)


def _key(kit: Kit, x: float, y: float) -> Iterator[Node]:
    y += 3
    samples: dict[str, Node] = {
        "cut": marks.cut_line([(x + 0.8, y), (x + 0.8, y + 7)]),
        "fold": marks.fold_line([(x + 0.8, y + _KEY_STEP), (x + 0.8, y + _KEY_STEP + 7)]),
        "glue": marks.glue_area(Box(x - 0.3, y + 2 * _KEY_STEP, 2.3, 7).corners),
    }
    for index, (word, sample) in enumerate(samples.items()):
        yield sample
        at = x, y + index * _KEY_STEP + 8
        yield marks.note(kit.fonts, kit.words[word], at, room=9.5, turn=90)
