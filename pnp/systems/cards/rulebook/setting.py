"""Turns a rulebook's blocks into strips, ready to be shared out over pages."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from pnp.components.flowing.paging import Strip, height, kept_together, without_widows
from pnp.components.flowing.stacking import composed
from pnp.drawing.scene import Drawing
from pnp.systems.cards.rulebook import blocks as b
from pnp.systems.cards.rulebook.figures import GAP, Figures
from pnp.systems.cards.rulebook.lettering import Lettering, Style, Words, is_rtl
from pnp.systems.cards.rulebook.panels import Panel, padded
from pnp.systems.cards.rulebook.pictures import is_piece
from pnp.systems.cards.rulebook.tables import Tables

_BODY, _CODE = Style(), Style(9, leading=1.35, align=0)
_SPACE, _SPACE_IN_LIST, _SPACE_ROUND = 2.6, 1.2, 4.0
_SPACE_OVER_HEADINGS = 7.5, 5.5, 4.0
_INDENT, _DIGIT = 8.0, 2.2
_PADDING, _QUOTE_INDENT = 2.8, 13.0
_TALLEST_WHOLE = 55.0  # a taller call-out may be parted


class Column(NamedTuple):
    """`depth` counts the lists that it is in."""

    x: float
    width: float
    depth: int = 0

    def inset(self, start: float, end: float, is_rtl: bool) -> "Column":
        left = end if is_rtl else start
        return self._replace(x=self.x + left, width=max(self.width - start - end, _INDENT))


class Setter:
    """`part` draws a part of the template. `top_level` is that of the chief headings."""

    def __init__(
        self, lettering: Lettering, figures: Figures, part: Callable[..., Drawing], top_level: int
    ) -> None:
        self._lettering, self._figures, self._part = lettering, figures, part
        self._tables, self._top_level = Tables(lettering, figures), top_level

    def strips(self, block: b.Block, column: Column) -> list[Strip]:
        x, width, depth = column
        space = _SPACE_IN_LIST if depth else _SPACE
        match block:
            case b.Paragraph(words):
                lines = [Strip(line, x) for line in self._lettering.lines(words, width, _BODY)]
                leads_in = "".join(run.text for run in b.runs_in(block)).rstrip().endswith(":")
                lines = without_widows(lines)
                return _below(space, [*lines[:-1], *kept_together(lines[-1:], leads_in)])
            case b.Heading(level, words):
                rank = max(0, min(level - self._top_level, 2))
                told = {"words": Words(self._lettering, words), "level": rank + 1}
                drawing = self._part("heading", width=width, **told)
                return [Strip(drawing, x, _SPACE_OVER_HEADINGS[rank], keeps_with_next=True)]
            case b.Figure(images) if all(map(is_piece, images)):
                left, across, _ = column.inset(GAP, GAP, False)
                rows = [Strip(row, left, GAP) for row in self._figures.rows(images, across)]
                return self._boxed(rows, Panel("pieces", x, width))
            case b.Figure(images):
                return [Strip(row, x, GAP) for row in self._figures.rows(images, width)]
            case b.Divider(breaks_page=True):
                return [Strip(Drawing(0, 0), starts_page=True)]
            case b.Divider():
                return [Strip(self._part("rule", width=width), x, _SPACE_ROUND)]
            case b.Table():
                return _below(_SPACE_ROUND, self._tables.strips(block, x, width))
            case b.Code(code):
                return self._boxed(self._code(code, column), Panel("code", x, width))
            case b.Quote(blocks):
                panel = Panel("call-out", x, width, is_rtl(b.runs_in(block)))
                inside = column.inset(_QUOTE_INDENT, 4, panel.is_rtl)._replace(depth=0)
                return self._boxed(self.all_of(blocks, inside), panel)
            case b.Listing():
                return _below(space, list(self._listing(block, column)))

    def all_of(self, blocks: Sequence[b.Block], column: Column) -> list[Strip]:
        return list(joined(self.strips(block, column) for block in blocks))

    def _boxed(self, strips: Sequence[Strip], panel: Panel) -> list[Strip]:
        boxed = padded(strips, panel, _PADDING)
        return _below(
            _SPACE_ROUND, kept_together(boxed) if height(boxed) < _TALLEST_WHOLE else boxed
        )

    def _code(self, code: Sequence[b.Run], column: Column) -> list[Strip]:
        x, width, _ = column.inset(3, 3, False)
        lines: list[Drawing] = []
        for run in code:
            # Only the last of several spaces may break, so that none is lost.
            text = f"\xa0{run.text[1:]}" if run.text.startswith(" ") else run.text
            spaced = "".join("\xa0" if a == c == " " else a for a, c in pairwise(f"{text}."))
            lines += self._lettering.lines([run._replace(text=spaced or "\xa0")], width, _CODE)
        return without_widows([Strip(line, x) for line in lines])

    def _listing(self, listing: b.Listing, column: Column) -> Iterator[Strip]:
        items, first = listing
        digits = 0 if first is None else len(str(first + len(items) - 1))
        indent = _INDENT + _DIGIT * max(0, digits - 2)
        is_mirrored = is_rtl(b.runs_in(listing))
        inside = column.inset(indent, 0, is_mirrored)._replace(depth=column.depth + 1)
        for index, item in enumerate(items):
            number = "" if first is None else str(first + index)
            told = {"number": number, "level": inside.depth, "is_rtl": is_mirrored}
            marker = self._part("marker", width=indent, height=_BODY.line, **told)
            lead, *rest = self.all_of(item, inside) or [Strip(Drawing(0, _BODY.line))]
            left = column.width - indent if is_mirrored else 0
            placed = [(marker, (left, 0.0)), (lead.drawing, (lead.x - column.x, 0.0))]
            drawing = composed(column.width, lead.drawing.height, placed)
            yield replace(lead, drawing=drawing, x=column.x)
            yield from rest


def _below(space: float, strips: Sequence[Strip]) -> list[Strip]:
    return [*(replace(first, space=space) for first in strips[:1]), *strips[1:]]


def joined(blocks: Iterable[Sequence[Strip]]) -> Iterator[Strip]:
    """A page break passes to what follows it, and a box has as much space below as above."""
    is_new_page, owed = False, 0.0
    for first, *rest in filter(None, blocks):
        if first.starts_page and not (rest or first.drawing.height):
            is_new_page = True
            continue
        starts_page = is_new_page or first.starts_page
        yield replace(first, space=max(first.space, owed), starts_page=starts_page)
        yield from rest
        is_heading = first.keeps_with_next and not rest
        is_new_page, owed = False, 0 if is_heading else min(first.space, _SPACE_ROUND)
