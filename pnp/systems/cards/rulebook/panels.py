"""The tinted boxes behind call-outs, code and a table's rows. Each page has its own part of one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pnp.components.flowing.paging import Strip, tops
from pnp.drawing.scene import Box, Drawing


@dataclass(frozen=True, eq=False)
class Panel:
    """`kind` is the part that the template draws for it."""

    kind: str
    x: float
    width: float
    is_rtl: bool = False


def padded(strips: Sequence[Strip], panel: Panel, padding: float) -> list[Strip]:
    if not strips:
        return []
    first, *rest = strips
    blank = Drawing(0, padding)
    above = Strip(blank, keeps_with_next=True, starts_page=first.starts_page)
    inside = [above, replace(first, space=0, starts_page=False), *rest]
    inside[-1] = replace(inside[-1], keeps_with_next=True)
    return [_on(strip, panel) for strip in (*inside, Strip(blank))]


def _on(strip: Strip, panel: Panel) -> Strip:
    header = [_on(each, panel) for each in strip.header]
    return replace(strip, panels=(panel, *strip.panels), header=header)


def panels_on(page: Sequence[Strip]) -> Iterator[tuple[Panel, Box]]:
    """The outer before the inner."""
    spans: dict[object, tuple[float, float]] = {}
    for strip, top in zip(page, tops(page), strict=True):
        for panel in strip.panels:
            spans[panel] = spans.get(panel, (top,))[0], top + strip.drawing.height
    for each, (top, bottom) in spans.items():
        assert isinstance(each, Panel)
        yield each, Box(each.x, top, each.width, bottom - top)
