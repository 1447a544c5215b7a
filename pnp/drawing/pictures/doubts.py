"""Warnings about picture files that will print, but poorly."""

from collections.abc import Iterator
from math import ceil
from pathlib import Path

from pnp.drawing.pictures.photo import Photo
from pnp.drawing.scene import Sizes
from pnp.errors import Problem
from pnp.settings.paper import INCH

LEAST_DPI = 150
_MOST_NAMED = 10  # of each kind


def picture_doubts(printed: Sizes) -> Iterator[Problem]:
    """`printed` is in mm. The coarsest come first."""
    dpi: dict[Path, int] = {}
    colours: dict[Path, str] = {}
    for photo, (width, _) in printed.items():
        if isinstance(photo, Photo) and width:
            here = max(1, round(photo.resolution[0] * INCH / width))
            dpi[photo.path] = min(here, dpi.get(photo.path, here))
            if photo.doubt:
                colours[photo.path] = photo.doubt
    coarse = {
        path: f"prints at about {dpi[path]} dpi, so it will look coarse; "
        f"use a copy that is at least {_times(dpi[path])} times as wide, for {LEAST_DPI} dpi"
        for path in sorted(dpi, key=dpi.__getitem__)
        if dpi[path] < LEAST_DPI
    }
    yield from _first_few(coarse, f"also below {LEAST_DPI} dpi")
    remedy = ", so its colours may be off; export it as sRGB"
    yield from _first_few(
        {path: doubt + remedy for path, doubt in colours.items()}, "also in doubt"
    )


def _times(dpi: int) -> str:
    return f"{ceil(10 * LEAST_DPI / dpi) / 10:g}"


def _first_few(messages: dict[Path, str], summary: str) -> Iterator[Problem]:
    for number, (path, message) in enumerate(list(messages.items())[:_MOST_NAMED], 1):
        if number == _MOST_NAMED < len(messages):
            message += f" ({summary}: {len(messages) - number:,} more)"
        yield Problem(path, f"this picture {message}")
