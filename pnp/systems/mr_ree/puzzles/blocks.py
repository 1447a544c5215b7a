"""The blocks that a book of inquiries is made of. A proof draws the same ones, to read by."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.flowing.stacking import composed
from pnp.components.puzzle_books.compositor import Compositor
from pnp.components.puzzle_books.format import BookFormat
from pnp.drawing.scene import Box, Drawing
from pnp.systems.mr_ree.inquiries.contents import Speech
from pnp.systems.mr_ree.inquiries.model import Inquiry
from pnp.systems.mr_ree.inquiries.words import Words
from pnp.systems.mr_ree.model import Game

_POINTS = (12, 11, 10, 9)
_INSET, _CORNERS = 6.0, 11.5  # inside the border, and above its lower ornaments


class Blocks:
    """Inside a page's border, blocks are `width` wide and end above `floor`.

    Clues are set in the largest of `sizes` that suits.
    """

    def __init__(self, game: Game, builder: KitBuilder, page: BookFormat) -> None:
        self.game, self.builder, self.page = game, builder, page
        self.book, self.words = Compositor(builder, page), Words(game)
        self.width, self.floor = page.width - 2 * _INSET, page.room - _CORNERS
        self.sizes = list(dict.fromkeys(map(page.size, _POINTS)))

    def subject(self, case: Inquiry) -> Subject:
        return Subject(f"inquiry {case.number}", "cases", self.game.cases.index(case))

    def draw(self, template: str, /, **values: Any) -> Drawing:
        return self.book.block(f"puzzles/{template}", **{"width": self.width, **values})

    def item(self, marker: str, words: str, width: float, size: float) -> Drawing:
        """A paragraph, beside its number if it has one."""
        return self.draw("item", marker=marker, words=words, width=width, size=size)

    def said(self, speech: Speech, width: float, size: float) -> Drawing:
        return self.draw("said", speech_parts=speech, width=width, size=size)

    def framed(
        self, head: Drawing, body: Drawing, top: float, foot: Sequence[Drawing] = ()
    ) -> Drawing:
        """`head` holds the border. A `foot` lies between its lower ornaments."""
        width, room = self.page.width, self.page.room
        placed = [(head, (0.0, 0.0)), (body, (_INSET, top))]
        placed += [(each, ((width - each.width) / 2, self.above(each))) for each in foot]
        return composed(width, room, placed)

    def above(self, foot: Drawing) -> float:
        return self.page.room - 4.5 - foot.height


def zoned(name: str, block: Drawing) -> Drawing:
    return replace(block, zones={name: Box(0, 0, block.width, block.height)})
