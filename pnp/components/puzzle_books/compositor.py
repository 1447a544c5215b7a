"""Draws the blocks that a book's pages are made of. A block is as tall as its words need."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from pnp.components.builder import KitBuilder
from pnp.components.puzzle_books.format import BookFormat
from pnp.decoders.outlines import outlined
from pnp.drawing.scene import PT, Box, Drawing, Group, Node, Text

_UNBOUNDED = 5000
_HEADROOM = 0.2  # ems above the capitals, for accents


class Compositor:
    """Templates have it as `book`, and place what `text` and `picture` give them."""

    def __init__(self, builder: KitBuilder, page: BookFormat) -> None:
        self._builder, self.page = builder, page
        self._text = cache(self._set)
        self._pictures: dict[str, Drawing] = {}

    def _draw(self, template: str, /, **values: Any) -> Drawing:
        with self._builder.templates.budget.set_aside():
            return self._builder.templates.draw(f"pages/{template}.svg", **values)

    def block(self, template: str, /, **values: Any) -> Drawing:
        """From `pages/`. The template is given `book` and `page`."""
        return self._draw(template, book=self, page=self.page, **values)

    def text(
        self,
        words: str,
        width: float,
        size: float = 10,
        family: str = "body",
        anchor: str = "start",
        leading: float = 1.2,
    ) -> Drawing:
        """Wrapped, and never shrunk. `size` is in points, and is raised for large print."""
        style = self.page.size(size), family, anchor, leading
        return self._text(words, hasattr(words, "__html__"), round(width, 1), *style)

    def _set(
        self,
        words: str,
        _is_markup: bool,  # equal to the same letters as plain text, but set differently
        width: float,
        size: float,
        family: str,
        anchor: str,
        leading: float,
    ) -> Drawing:
        box = Box(0, _HEADROOM * size * PT, width, _UNBOUNDED)
        style = {"size": size, "family": family, "anchor": anchor, "leading": leading}
        drawing = self._draw("book/text", words=words, box=box, **style)
        bottom = max((box.bottom for box in _letters(drawing.nodes)), default=0)
        return replace(drawing, height=round(bottom + 0.3, 2))

    def length(self, words: str, size: float = 10, family: str = "body") -> float:
        """Of these words on one line, with a little to spare."""
        boxes = list(_letters(self.text(words, _UNBOUNDED, size, family).nodes))
        return max(box.right for box in boxes) - min(box.x for box in boxes) + 0.3 if boxes else 0

    def picture(self, name: str, width: float, height: float, /, **values: Any) -> Drawing:
        """From `art/`. In large print, a sign in a picture is shapes: it is not there to read."""
        size = round(width, 1), round(height, 1)
        if (key := f"{name} {size} {values!r}") not in self._pictures:
            drawing = self._draw("book/picture", name=name, size=size, told=values)
            is_lettered = self.page.is_large and any(_letters(drawing.nodes))
            self._pictures[key] = outlined(drawing) if is_lettered else drawing
        return self._pictures[key]


def _letters(nodes: Iterable[Node]) -> Iterator[Box]:
    for node in nodes:
        if isinstance(node, Text):
            yield node.bounds
        elif isinstance(node, Drawing):
            yield from _letters(node.nodes)
        elif isinstance(node, Group):
            inner = _letters(node.children)
            yield from (box.through(node.transform) if node.transform else box for box in inner)
