"""Nudges the spaces, a little at a time, until each keeps its distance from everything else."""

from itertools import combinations

from pnp.drawing.scene import Box
from pnp.systems.junior_detective.board.layout.town import (
    KERB,
    NoRoomError,
    Town,
    clear_of,
    nearest,
    unit,
)

# Two steps that crossed would bring two of their ends much nearer than `_APART`.
_APART = 35.5
_SHORTEST, _LONGEST = 25.5, 31.0
_SLACK = 2.4  # by which a settled town may miss those
_FROM_EDGE = 18
_FROM_SEAM = 13.5
_SMOOTHING = 0.06


def _strangers(town: Town, within: float) -> list[tuple[int, int]]:
    """Pairs of spaces that are near, and yet not neighbours."""
    at, joined = town.spaces, {frozenset(step) for step in town.steps}
    return [
        (a, b)
        for a, b in combinations(range(len(at)), 2)
        if abs(at[a] - at[b]) < within and frozenset((a, b)) not in joined
    ]


def settle(town: Town, rounds: int) -> None:
    at, steps, strangers = town.spaces, town.steps, _strangers(town, 1.5 * _APART)
    boxes = [Box(*lot.box) for lot in town.lots]
    fences = [(n, box) for n, p in enumerate(at) for box in boxes if abs(p - nearest(box, p)) < 36]
    for number in range(rounds):
        if number < rounds / 2:
            _smooth(town)
        for a, b in strangers:
            _space_out(at, a, b, _APART, 1000)
        for a, b in steps:
            _space_out(at, a, b, _SHORTEST, _LONGEST)
        _leave_seams(town, steps)
        _keep_off(town, fences)


def finish(town: Town) -> None:
    """Settles it on whole millimetres, or finds that it will not settle."""
    settle(town, 30)
    at = town.spaces = [complex(round(point.real), round(point.imag)) for point in town.spaces]
    if _strangers(town, _APART - _SLACK):
        raise NoRoomError
    if not all(_SHORTEST - _SLACK < abs(at[a] - at[b]) < _LONGEST + _SLACK for a, b in town.steps):
        raise NoRoomError
    for index, lot in enumerate(town.lots):
        box = Box(*lot.box)
        gates = [nearest(box, at[gate.space]) for gate in town.gates if gate.lot == index]
        if min(abs(a - b) for a, b in combinations(gates, 2)) < town.plan.gates_apart:
            raise NoRoomError
        if min(abs(point - nearest(box, point)) for point in at) < town.plan.porch - 1:
            raise NoRoomError
    for space in town.bridges:  # one that ran aslant would pass over a neighbour's stone
        shore = town.centre + unit(at[space] - town.centre) * town.hq.radius
        if any(abs(point - shore) < abs(at[space] - shore) for point in at if point != at[space]):
            raise NoRoomError
    if min(abs(point - town.centre) for point in at) < town.hq.radius + KERB - 1:
        raise NoRoomError


def _smooth(town: Town) -> None:
    """Eases the sharp bends, and leaves the gentle ones."""
    at = town.spaces
    for street in town.streets:
        for a, b, c in zip(street, street[1:], street[2:], strict=False):
            bend = ((at[a] + at[c]) / 2 - at[b]) * _SMOOTHING
            if abs(bend) > 11 * _SMOOTHING:
                at[a], at[b], at[c] = at[a] - bend, at[b] + 2 * bend, at[c] - bend


def _space_out(at: list[complex], a: int, b: int, least: float, most: float) -> None:
    gap = abs(at[b] - at[a])
    if not least <= gap <= most:
        push = unit(at[b] - at[a]) * ((least if gap < least else most) - gap) / 2
        at[a], at[b] = at[a] - push, at[b] + push


def _leave_seams(town: Town, steps: list[tuple[int, int]]) -> None:
    at = town.spaces
    for across, seams in zip((1, 1j), town.plan.seams, strict=True):
        for seam in seams:
            off = [(point / across).real - seam for point in at]
            for a, b in steps:
                is_near = abs(off[a]) < _FROM_SEAM and abs(off[b]) < _FROM_SEAM
                if is_near and abs(off[a] - off[b]) < 0.76 * abs(at[a] - at[b]):
                    space = a if abs(off[a]) > abs(off[b]) else b
                    miss = _FROM_SEAM - abs(off[space])
                    at[space] += across * (miss if off[space] > 0 else -miss)


def _keep_off(town: Town, fences: list[tuple[int, Box]]) -> None:
    """Of the lake, the edge and the lots. A space at a gate is kept at it."""
    at, centre = town.spaces, town.centre
    inside = Box(0, 0, *town.plan.size).grown(-_FROM_EDGE)
    planks = {
        space for street in town.streets if street[-1] in town.bridges for space in street[1:]
    }
    for space, point in enumerate(at):
        least = town.hq.radius + KERB + (4 if space in planks else town.hq.moat)
        if abs(point - centre) < least:
            point = centre + unit(point - centre) * least
        at[space] = nearest(inside, point)
    for space, box in fences:
        at[space] = clear_of(box, at[space], town.plan.porch)
    for gate in town.gates:
        at[gate.space] = nearest(gate.porch, at[gate.space])
