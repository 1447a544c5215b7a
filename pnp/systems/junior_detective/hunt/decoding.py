"""Holds a printed decoder to a printed poster, and reads the bubble that the string leads to."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

import numpy as np

from pnp.decoders.tangle import LANES
from pnp.drawing.scene import Box, Drawing
from pnp.proofing.optics import unaided
from pnp.proofing.paper import Pixels, Side, Unreadable, rasterise
from pnp.proofing.recognition import ink, is_print_of
from pnp.proofing.strings import ends_at, follow

K = TypeVar("K")

SLIP = 3.0  # mm that the decoder may be held too high or too low
WOBBLE = 2.0  # mm that scissors may have taken off each of its edges
_REACH = 2 * SLIP  # a finger goes on along a string's end that is no further off


def _nearest(ends: Sequence[float], level: float) -> float:
    end = min(ends, key=lambda each: abs(each - level), default=None)
    if end is None or abs(end - level) > _REACH:
        raise Unreadable("its string does not meet the decoder's")
    return end


def wiring(notepad: Side) -> dict[float, float]:
    """How far down each of the decoder's strings comes in and goes out."""
    mask, box = ink(notepad.zone("decoder")), notepad.box("decoder")
    left = Box(WOBBLE, 0, box.width - 2 * WOBBLE, box.height)
    ends = {}
    for level in ends_at(mask, WOBBLE, 0, box.height):
        x, ends[level] = follow(mask, (WOBBLE, level), 1, left)
        if x < left.right:
            raise Unreadable("a string of its decoder does not get across")
    if len({round(level / _REACH) for level in ends.values()}) != LANES:
        raise Unreadable(f"its decoder does not have {LANES} strings, each with its own end")
    return ends


def bubble_reached(poster: Side, decoders: Sequence[Mapping[float, float]]) -> int:
    """Its number from the top, which must be the same for every decoder, however it is held."""
    mask, gap, can = ink(poster.pixels), poster.box("gap"), poster.box("string")
    before = Box(0, 0, gap.x - 1, gap.bottom)
    x, level = follow(mask, can.centre, 1j, before)
    if x < before.right:
        raise Unreadable("its string does not reach the decoder")
    onward = ends_at(mask, gap.right + WOBBLE, gap.y, gap.bottom)
    names = [name for name in poster.face.zones if name.startswith("bubble-")]
    reached = set()
    for wires in decoders:
        for top in (gap.y - SLIP, gap.y, gap.y + SLIP):
            out = _nearest(onward, top + wires[_nearest(list(wires), level - top)])
            reached |= {
                name for name in names if poster.box(name).y < out < poster.box(name).bottom
            }
    if len(reached) != 1:
        raise Unreadable("its string does not lead to just one bubble")
    return names.index(reached.pop()) + 1


def recognised(pixels: Pixels, looks: Mapping[K, Drawing], what: str) -> K:
    seen = unaided(pixels)

    def difference(key: K) -> float:
        ought = unaided(rasterise(looks[key]))
        rows, columns = np.minimum(seen.shape, ought.shape)
        return float(np.abs(seen[:rows, :columns] - ought[:rows, :columns]).mean())

    likeliest = min(looks, key=difference)
    if not is_print_of(pixels, looks[likeliest]):
        raise Unreadable(f"{what} cannot be made out")
    return likeliest
