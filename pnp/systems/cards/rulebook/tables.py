"""A table as strips: columns as wide as their words need, and a header for every page."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, zip_longest

from pnp.components.flowing.paging import Strip, height, kept_together, without_widows
from pnp.components.flowing.stacking import composed, stacked
from pnp.drawing.scene import Drawing
from pnp.systems.cards.rulebook.blocks import Inline, Table, only_images, runs_in
from pnp.systems.cards.rulebook.figures import Figures
from pnp.systems.cards.rulebook.lettering import Lettering, Style, is_rtl
from pnp.systems.cards.rulebook.panels import Panel, padded

_SIZES = 10.0, 9.0
_PAD_ACROSS, _PAD_DOWN = 2.5, 1.3
_PICTURE = 26.0
_TALLEST_WHOLE = 60.0  # a taller row may be parted between its lines
_SHORT = 0.7  # of an equal share
_LEAST_SHARE = 0.55  # of the column, so that a small table is not lost on the page


def column_widths(least: Sequence[float], most: Sequence[float], room: float) -> list[float]:
    """Each has its longest word if it can, and the rest goes to those with most to say."""
    if sum(most) <= room:
        return list(most)
    if sum(least) <= room:
        # A column of short phrases is better left unwrapped.
        fair = room / len(most) * _SHORT
        whole = [high if high <= fair else low for low, high in zip(least, most, strict=True)]
        least = whole if sum(whole) <= room else least
        share = (room - sum(least)) / (sum(most) - sum(least))
        return [low + (high - low) * share for low, high in zip(least, most, strict=True)]
    cap = room / len(least)  # the longest words are cut
    for index, width in enumerate(sorted(least)):
        if width <= cap:
            room -= width
            cap = room / (len(least) - index - 1)
    return [min(width, cap) for width in least]


class Tables:
    def __init__(self, lettering: Lettering, figures: Figures) -> None:
        self._lettering, self._figures = lettering, figures

    def strips(self, table: Table, x: float, width: float) -> list[Strip]:
        style, widths = self._fitted(table, width)
        across, is_mirrored = sum(widths) + 2 * _PAD_ACROSS * len(widths), is_rtl(runs_in(table))
        lefts = list(accumulate((each + 2 * _PAD_ACROSS for each in widths), initial=_PAD_ACROSS))
        if is_mirrored:
            lefts = [across - left - each for left, each in zip(lefts, widths, strict=False)]
        x += (width - across) / 2
        aligns = [is_mirrored if align is None else align for align in table.aligns]

        def row(cells: Sequence[Inline], kind: str, role: str) -> list[Strip]:
            styles = [replace(style, role=role, align=align) for align in aligns]
            columns = list(map(self._cell, cells, widths, styles))
            lines = [Strip(line, x) for line in _side_by_side(columns, lefts, across, style.line)]
            return padded(without_widows(lines), Panel(kind, x, across), _PAD_DOWN)

        head, *body = table.rows
        has_header = any(map(only_images, head)) or any(
            run.text.strip() for run in runs_in(Table([head], ()))
        )
        header = kept_together(row(head, "header", "bold"), bool(body)) if has_header else []
        repeated = header if height(header) <= _TALLEST_WHOLE else []
        strips = list(header)
        for index, cells in enumerate(body):
            lines = row(cells, "odd-row" if index % 2 else "row", "body")
            if index in (0, len(body) - 2) and len(body) > 1 and height(lines) < _PICTURE:
                lines = kept_together(lines, with_next=True)  # so that no row is alone on a page
            strips += (replace(line, header=repeated) for line in lines)
        return strips

    def _fitted(self, table: Table, width: float) -> tuple[Style, list[float]]:
        padding = 2 * _PAD_ACROSS * len(table.aligns)
        room = max(width - padding, 3 * len(table.aligns))
        for size in _SIZES:
            style = Style(size, leading=1.3)
            measured = [
                [
                    self._widths(cell, replace(style, role="body" if index else "bold"))
                    for cell in row
                ]
                for index, row in enumerate(table.rows)
            ]
            columns = list(zip(*measured, strict=True))
            least, most = ([max(cell[end] for cell in each) for each in columns] for end in (0, 1))
            if sum(least) <= room:
                break
        widths = column_widths(least, most, room)
        is_small = sum(widths) + padding < width * _LEAST_SHARE
        spare = (width * _LEAST_SHARE - padding if is_small else room) - sum(widths)
        return style, [each + spare / len(widths) for each in widths]

    def _widths(self, cell: Inline, style: Style) -> tuple[float, float]:
        if images := only_images(cell):
            return _PICTURE, _PICTURE * len(images)
        return self._lettering.widths(cell, style)

    def _cell(self, cell: Inline, width: float, style: Style) -> list[Drawing]:
        if images := only_images(cell):
            return self._figures.rows(images, width, _PICTURE)
        return self._lettering.lines(cell, width, style)


def _side_by_side(
    columns: Sequence[Sequence[Drawing]], lefts: Sequence[float], width: float, least: float
) -> list[Drawing]:
    """A row as one drawing, or a very tall one as a drawing for each line."""
    tallest = max(sum(line.height for line in column) for column in columns)
    if tallest <= _TALLEST_WHOLE:
        columns = [[stacked(column, 0)] if column else [] for column in columns]
    drawings = []
    for lines in list(zip_longest(*columns)) or [()]:
        cells = [(line, left) for line, left in zip(lines, lefts, strict=False) if line]
        down = max([least, *(line.height for line, _ in cells)])
        placed = [(line, (left, (down - line.height) / 2)) for line, left in cells]
        drawings.append(composed(width, down, placed))
    return drawings
