"""Hides what is at the back of a book from a glance.

Entries are upside down, and are listed under shuffled keys in place of their cases' numbers. So
whoever looks one up cannot tell which cases its neighbours are for.
"""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.chance import shuffled
from pnp.components.flowing.stacking import composed, in_columns, levelled, stacked, upside_down
from pnp.components.puzzle_books.compositor import Compositor
from pnp.components.puzzle_books.format import BookFormat
from pnp.drawing.scene import Drawing

_GUTTER, _GAP = 6.0, 3.0
_NARROWEST_COLUMN = 80


class Entry(NamedTuple):
    """Its blocks are `column_width` wide. A column may end between two of them."""

    key: int
    blocks: Sequence[Drawing]


def shuffled_keys(numbers: Sequence[int], seed: str) -> dict[int, int]:
    """A key for each case, from 1 up. Other seeds give other keys."""
    chance = random.Random(seed)
    order = shuffled(numbers, chance)
    return {number: key for key, number in enumerate(order, 1)}


def _columns(page: BookFormat) -> int:
    return 1 if page.is_large or page.width < 2 * _NARROWEST_COLUMN + _GUTTER else 2


def column_width(page: BookFormat) -> float:
    return (page.width + _GUTTER) / _columns(page) - _GUTTER


def hidden_pages(book: Compositor, heading: str, entries: Sequence[Entry]) -> Iterator[Drawing]:
    """`heading` names a template. It is given the `first` and `last` keys on its page.

    It stays upright at the top, and is as tall on every page.
    """
    if not entries:
        return
    page, count = book.page, _columns(book.page)
    keys = {block: entry.key for entry in sorted(entries, key=_key) for block in entry.blocks}
    highest = max(keys.values())
    top = book.block(heading, first=highest, last=highest + 1).height + _GAP
    room, step = page.room - top, column_width(page) + _GUTTER
    columns = in_columns(keys, room, _GAP)
    for start in range(0, len(columns), count):
        here = columns[start : start + count]
        blocks = [block for column in here for block in column]
        if len(here) < count:
            here = _shared_out(blocks, room)
        placed = [(stacked(column, _GAP), (index * step, 0.0)) for index, column in enumerate(here)]
        body = composed(page.width, max(column.height for column, _ in placed), placed)
        head = book.block(heading, first=keys[blocks[0]], last=keys[blocks[-1]])
        yield stacked([head, upside_down(body)], _GAP)


def _key(entry: Entry) -> int:
    return entry.key


def _shared_out(blocks: Sequence[Drawing], room: float) -> list[list[Drawing]]:
    """One column's worth, over two."""
    tallest, whole = max(block.height for block in blocks), stacked(blocks, _GAP).height
    return levelled(blocks, min(room, whole / 2 + tallest + _GAP), _GAP)
