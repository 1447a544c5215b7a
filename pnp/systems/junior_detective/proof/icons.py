"""Finds the game's own icons that could not be read in print: blank, faint or too alike."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from pnp.components.builder import KitBuilder
from pnp.drawing.scene import Box, Drawing, scaled_to
from pnp.errors import Position, Problem
from pnp.proofing.optics import View, unaided
from pnp.proofing.paper import Pixels, rasterise
from pnp.proofing.recognition import ink
from pnp.systems.junior_detective.model import Game

TOO_ALIKE = 0.95  # a correlation, of 1
_SQUARE = Box(0, 0, 7, 7)  # as on a solution space
_LEAST_INK, _MOST_INK = 0.03, 0.97  # shares of that square
_PAPER = 0.98
_MOST_COMPARED = 100


class _Icon(NamedTuple):
    name: str
    at: Position
    is_own: bool
    drawing: Drawing


def icon_doubts(game: Game, builder: KitBuilder) -> Iterator[Problem]:
    """Each is at the picture's file, or else at the line that names its emblem."""
    places = {id: place.name for id, place in game.hiding_places.items()}
    traits = {id: trait.name or id for id, trait in game.traits.items()}
    for section, folder, names in (
        ("hiding-places", "hiding-icons", places),
        ("traits", "trait-icons", traits),
    ):
        files = {id: builder.templates.own_file(f"{folder}/{id}") for id in names}
        if any(files.values()):
            yield from _doubts(list(_icons(builder, folder, names, files, section)))


def _icons(
    builder: KitBuilder,
    folder: str,
    names: Mapping[str, str],
    files: Mapping[str, Path | None],
    section: str,
) -> Iterator[_Icon]:
    for id, name in list(names.items())[:_MOST_COMPARED]:
        at = Position(file) if (file := files[id]) else builder.source.locate(section, id)
        yield _Icon(name, at, file is not None, builder.templates.part(f"{folder}/{id}"))


def _doubts(icons: list[_Icon]) -> Iterator[Problem]:
    shapes = {}
    for icon in icons:
        pixels = rasterise(in_square(icon.drawing))
        if icon.is_own and (flaw := flaw_of(pixels)):
            yield Problem(icon.at, f"this icon, for '{icon.name}', {flaw}")
        else:
            shapes[icon] = shape_of(pixels)
    for pair in combinations(shapes, 2):
        other, own = sorted(pair, key=lambda icon: icon.is_own)
        if own.is_own and shapes[own] @ shapes[other] > TOO_ALIKE:
            yield Problem(
                own.at,
                f"this icon, for '{own.name}', is too like that for '{other.name}'; "
                "give it another shape, since colour alone may not print",
            )


def flaw_of(pixels: Pixels) -> str | None:
    inked = ink(pixels).mean()
    if unaided(pixels).min() > _PAPER:
        return "is blank on white paper; draw it in a dark colour"
    if inked < _LEAST_INK:
        return "is too faint to read at 7 mm; draw it darker, or with bolder lines"
    if inked > _MOST_INK:
        return "is a dark square at 7 mm; give it a white or clear background"
    return None


def in_square(icon: Drawing) -> Drawing:
    return scaled_to(icon, _SQUARE.width, _SQUARE.height)


def shape_of(pixels: Pixels) -> View:
    """Its dark parts, whatever their size, as a unit vector."""
    mask = Image.fromarray(ink(pixels)).convert("L")
    small = mask.crop(mask.getbbox()).resize((24, 24), Image.Resampling.BILINEAR)
    values = np.asarray(small, dtype=np.float32).ravel()
    values = values - values.mean()
    return np.asarray(values / (np.linalg.norm(values) + 1e-6))
