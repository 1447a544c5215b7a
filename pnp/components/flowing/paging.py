"""Decides where pages break."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from pnp.drawing.scene import Drawing, DrawingError

_SLACK = 1e-6
_LEAST_LINES = 2  # of a paragraph, on either side of a break


@dataclass(frozen=True)
class Strip:
    """What no page break divides: a line, a table's row, a picture.

    The `space` above it is dropped at the top of a page, where its `header` is put before it.
    `panels` are the tinted boxes that it lies in, the outermost first.
    """

    drawing: Drawing
    x: float = 0
    space: float = 0
    keeps_with_next: bool = False
    starts_page: bool = False
    header: Sequence["Strip"] = ()
    panels: tuple[Hashable, ...] = ()


def kept_together(strips: Sequence[Strip], with_next: bool = False) -> list[Strip]:
    kept = [replace(strip, keeps_with_next=True) for strip in strips]
    return kept if with_next else [*kept[:-1], *strips[-1:]]


def without_widows(lines: Sequence[Strip]) -> list[Strip]:
    """A page breaks neither after a paragraph's first line, nor before its last."""
    breaks = range(_LEAST_LINES, len(lines) - _LEAST_LINES + 1)
    return [
        line if after in breaks or after == len(lines) else replace(line, keeps_with_next=True)
        for after, line in enumerate(lines, 1)
    ]


def tops(page: Sequence[Strip]) -> Iterator[float]:
    """Where each strip begins."""
    y = -page[0].space if page else 0
    for strip in page:
        yield y + strip.space
        y += strip.space + strip.drawing.height


def height(strips: Sequence[Strip]) -> float:
    """At the top of a page."""
    return _length(strips) - strips[0].space if strips else 0


def _length(strips: Iterable[Strip]) -> float:
    return sum(strip.space + strip.drawing.height for strip in strips)


def _runs(strips: Iterable[Strip]) -> Iterator[list[Strip]]:
    """Those that keep together."""
    run: list[Strip] = []
    for strip in strips:
        if run and (strip.starts_page or not run[-1].keeps_with_next):
            yield run
            run = []
        run.append(strip)
    if run:
        yield run


def paged(strips: Iterable[Strip], room: float) -> Iterator[list[Strip]]:
    """In order, as many to a page as it holds. What no page holds together is parted."""
    page: list[Strip] = []
    used = 0.0
    for run in _runs(strips):
        fits_a_page = height([*run[0].header, *run]) <= room + _SLACK
        for part in [run] if fits_a_page else ([strip] for strip in run):
            if page and not part[0].starts_page and used + _length(part) <= room + _SLACK:
                page += part
                used += _length(part)
                continue
            if page:
                yield page
            page = [*part[0].header, *part]
            if (used := height(page)) > room + _SLACK:
                raise DrawingError(
                    f"a part of it is {used:.0f} mm tall, and the page has room for "
                    f"{room:.0f}; shorten its words"
                )
    if page:
        yield page
