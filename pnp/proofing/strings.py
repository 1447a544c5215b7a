"""Follows a string as a finger would: along the ink, and on where it goes under another."""

import numpy as np
from numpy.typing import NDArray

from pnp.drawing.scene import Box, Point
from pnp.proofing.paper import PER_MM, Unreadable
from pnp.proofing.recognition import Mask

_STEP, _LONGEST = 0.4, 250.0
_ACROSS = 1j * np.linspace(-0.8, 0.8, 17)  # a little wider than a string
_AHEAD = np.arange(0, 7, 0.05)
_TURNS = np.exp(1j * np.radians(np.arange(-40, 41, 2)))
_MEMORY = 4  # steps, which give the heading


def _inked(mask: Mask, points: NDArray[np.complexfloating]) -> Mask:
    """Past the edge, a string goes straight on."""
    rows = np.clip((points.imag * PER_MM).astype(int), 0, mask.shape[0] - 1)
    columns = np.clip((points.real * PER_MM).astype(int), 0, mask.shape[1] - 1)
    return np.asarray(mask[rows, columns])


def _beyond(mask: Mask, end: complex, heading: complex) -> tuple[complex, complex]:
    """Where a string comes out from under another, and its heading there."""
    landings = []
    for way in heading * _TURNS:
        ray = _inked(mask, end + way * _AHEAD)
        starts = np.flatnonzero(ray[1:] & ~ray[:-1]) + 1  # of the other string, then of this one
        if len(starts) > 1 and _AHEAD[starts[1]] < 5.5:
            landings.append(end + way * (_AHEAD[starts[1]] + _STEP))
    if not landings:
        raise Unreadable("a string is broken")
    landing = complex(np.median(np.real(landings)), np.median(np.imag(landings)))
    return landing, (landing - end) / abs(landing - end)


def follow(mask: Mask, start: Point, heading: complex, within: Box) -> Point:
    """Where the string leaves this box."""
    trail = [complex(*start) - heading, complex(*start)]
    for _ in range(int(_LONGEST / _STEP)):
        ahead = trail[-1] + heading * (_STEP + _ACROSS)
        inked = _inked(mask, ahead)
        if inked.mean() > 0.55:
            trail = [*trail[-_MEMORY:], complex(ahead[inked].mean())]
            heading = (trail[-1] - trail[0]) / abs(trail[-1] - trail[0])
        else:
            landing, heading = _beyond(mask, trail[-1], heading)
            trail = [landing - heading, landing]
        if within.nearest(at := (trail[-1].real, trail[-1].imag)) != at:
            return at
    raise Unreadable("a string has no end")


def ends_at(mask: Mask, x: float, top: float, bottom: float) -> list[float]:
    """How far down each string is, on an upright line."""
    rows = np.flatnonzero(mask[round(top * PER_MM) : round(bottom * PER_MM), round(x * PER_MM)])
    runs = np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1)
    return [top + float(run.mean()) / PER_MM for run in runs if len(run) > PER_MM * 0.8]
