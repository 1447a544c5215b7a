"""Sketches the streets: a ring round HQ, bridges to it, and lanes out between the lots."""

from bisect import bisect
from cmath import phase
from collections.abc import Iterator
from itertools import accumulate, combinations, pairwise
from math import degrees, sin, tau
from random import Random

from pnp.drawing.scene import Box
from pnp.systems.junior_detective.board.layout.lots import Side
from pnp.systems.junior_detective.board.layout.town import KERB, NoRoomError, Town, clear_of, unit
from pnp.systems.junior_detective.board.model import Lot

_LANE_END = 27  # from the board's edge


def sketch(town: Town, sides: list[Side], chance: Random) -> None:
    ring = town.add(
        [at for arc in _ring(town, sides, chance) for at in _paced(town, arc, chance)[1:]]
    )
    town.streets.append([*ring, ring[0]])

    def junction(near: complex) -> int:
        return min(ring, key=lambda space: abs(town.spaces[space] - near))

    for side in sides:
        for first, second in pairwise(side.lots):
            if side.span(second)[0] - side.span(first)[1] < 2 * KERB or side.is_open:
                continue
            (mouth, *way), is_loop = _lane(town, side, first, second, chance)
            start, end = junction(mouth), [junction(way.pop())] if is_loop else []
            way = [town.spaces[start], *way, *(town.spaces[space] for space in end)]
            points = _paced(town, way, chance)[1 : -1 if is_loop else None]
            town.streets.append([start, *town.add(points), *end])
    _bridge(town, ring, chance)


def _ring(town: Town, sides: list[Side], chance: Random) -> list[list[complex]]:
    """Its four arcs. It passes the front of each lot, and between them swings in toward HQ."""
    porch, shore = town.plan.porch, town.hq.radius + town.hq.moat + KERB + 1
    top, bottom, left, right = sides

    def swung(point: complex, most: float) -> complex:
        out = point - town.centre
        spare = abs(out) - shore
        return town.centre + unit(out) * (shore + max(0, spare) * (1 - chance.uniform(0, most)))

    corners, points = [], []
    for side in (top, bottom):
        for which, next_side in ((0, left), (-1, right)):
            lot = side.lots[which]
            along = side.span(lot)[1] + porch if which == 0 else side.span(lot)[0] - porch
            point = side.point(along, side.depth(lot) + porch)
            is_roomy = (
                next_side.gaps[0 if side is top else -1] > 4 * porch and not next_side.is_open
            )
            corners.append(swung(point, 0.55) if is_roomy else point)
    for side in (top, bottom, left, right):
        if side.is_open:
            points += _lane(town, side, side.lots[0], side.lots[1], chance)[0][1:-1]
            continue
        for lot in side.lots[1:-1]:
            start, end = side.span(lot)
            shares = (0.25, 0.75) if town.plan.is_compact else (chance.uniform(0.35, 0.65),)
            points += [
                side.point(start + (end - start) * s, side.depth(lot) + porch) for s in shares
            ]
        for first, second in pairwise(side.lots):
            start, end = side.span(first)[1], side.span(second)[0]
            if end - start > 4 * porch + 20:
                points.append(swung(side.point((start + end) / 2, side.depth(first) + porch), 0.7))
    middle = complex(*town.plan.size) / 2
    points = sorted(corners + points, key=lambda point: phase(point - middle))
    stops = sorted(map(points.index, corners))
    return [(points * 2)[a : b + 1] for a, b in pairwise([*stops, stops[0] + len(points)])]


def _lane(
    town: Town, side: Side, first: Lot, second: Lot, chance: Random
) -> tuple[list[complex], bool]:
    """The points that it passes, from the ring outward, and whether it comes back to the ring."""
    porch = town.plan.porch
    near, far = side.span(first)[1] + porch, side.span(second)[0] - porch
    depth, sway = min(side.depth(first), side.depth(second)), far - near
    # A corner's lot has no front on the ring, so it needs the longer stretch of the lane.
    corners = [first is side.lots[0], second is side.lots[-1]]
    if corners[1] if corners[0] != corners[1] else chance.random() < 0.5:
        near, far = far, near
    middle, end = (near + far) / 2, _LANE_END + chance.uniform(0, depth / 16)
    way = [(near, depth + porch)]
    is_loop = sway > 110 or (all(corners) and sway > 60)
    if is_loop:
        turn = max(end + 8, depth * chance.uniform(0.35, 0.5))
        bow = chance.choice((end - 6, end - 6, turn + 12)) if sway > 150 else end - 6
        bends = [
            (near + (far - near) * share, bow if share == 0.5 else end - 4)
            for share in (0.22, 0.5, 0.78)
        ]
        way += [(near, depth - 14), (near, turn), *(bends if sway > 110 else bends[1:2])]
        way += [(far, turn), (far, depth - 14), (far, depth + porch)]
    elif sway < 14:
        way = [(middle, depth + porch), (middle, depth - 14), (middle, end)]
    elif depth > 120 and sway < 60:
        way += [(near, depth - 28), (far, depth * 0.45), (near, end - 4)]
    elif depth > 120:
        way += [(near, depth - 22), (near, depth * 0.55), (middle, end), (far, end)]
    else:
        way += [(near, depth - 14), *([(near, depth * 0.5)] if sway > 40 else []), (far, end)]
    return [side.point(*point) for point in way], is_loop


def _curve(way: list[complex]) -> Iterator[complex]:
    """Points close together on a smooth line through `way` (Catmull-Rom)."""
    padded = [way[0], *way, way[-1]]
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        pull = abs(c - b) / 3
        first, second = b + unit(c - a) * pull, c - unit(d - b) * pull
        for t in (eighth / 8 for eighth in range(8)):
            s = 1 - t
            yield s**3 * b + 3 * s * s * t * first + 3 * s * t * t * second + t**3 * c
    yield way[-1]


def _paced(town: Town, way: list[complex], chance: Random) -> list[complex]:
    """Points one step apart along a line that wanders a little from `way`, with both its ends."""
    line = list(_curve(way))
    wave, shift = chance.uniform(120, 170), chance.uniform(0, tau)
    sway, walked = 3 if town.plan.step < 28 else 10, _walked(line)
    for index, (a, b) in enumerate(pairwise(list(line))):
        ease = min(1, walked[index] / 40, (walked[-1] - walked[index]) / 40)
        line[index] += unit(b - a) * 1j * sway * ease * sin(shift + tau * walked[index] / wave)
        line[index] = _off_the_lots(town, line[index])
    walked = _walked(line)
    count = max(1, round(walked[-1] / town.plan.step))
    points = [line[0]]
    for goal in (walked[-1] * step / count for step in range(1, count)):
        index = bisect(walked, goal) - 1
        points.append(line[index] + unit(line[index + 1] - line[index]) * (goal - walked[index]))
    return [*points, line[-1]]


def _walked(line: list[complex]) -> list[float]:
    return [0.0, *accumulate(abs(b - a) for a, b in pairwise(line))]


def _off_the_lots(town: Town, point: complex) -> complex:
    for lot in town.lots:
        point = clear_of(Box(*lot.box), point, town.plan.porch)
    return point


def _bridge(town: Town, ring: list[int], chance: Random) -> None:
    """Ways to HQ that are short and far apart, and keep clear of its name."""
    junctions = {space for street in town.streets[1:] for space in street}
    out = {space: town.spaces[space] - town.centre for space in ring}
    longest = town.hq.radius + town.plan.step * (2.6 if town.plan.step < 28 else 3.4)

    def is_clear(space: int) -> bool:
        down = abs(degrees(phase(out[space] / 1j)))
        is_on_seam = any(abs(town.spaces[space].real - x) < KERB for x in town.plan.seams[0])
        is_on_seam |= any(abs(town.spaces[space].imag - y) < KERB for y in town.plan.seams[1])
        index = ring.index(space)
        along = unit(town.spaces[ring[index - 1]] - town.spaces[ring[(index + 1) % len(ring)]])
        if abs((unit(out[space]) / along).real) > 0.55:  # it would leave the ring aslant
            return False
        return (down > 75 or down < 20) and not is_on_seam and abs(out[space]) < longest

    cost = {
        space: abs(out[space]) / 2 + (25 if space in junctions else 0) + chance.uniform(0, 20)
        for space in ring
        if is_clear(space)
    }

    def apart(spaces: tuple[int, ...]) -> float:
        return min(abs(degrees(phase(out[a] / out[b]))) for a, b in combinations(spaces, 2))

    def worth(spaces: tuple[int, ...]) -> float:
        return min(apart(spaces), 400 / len(spaces)) * 2 - sum(cost[space] for space in spaces)

    counts = (2, 3) if town.hq.radius > 32 else (2,)
    choices = [each for n in counts for each in combinations(cost, n) if apart(each) > 220 / n]
    if not choices:
        raise NoRoomError
    for space in max(choices, key=lambda spaces: (len(spaces), worth(spaces))):
        span = abs(out[space]) - town.hq.radius
        count = max(0, round((span - 20) / town.plan.step))
        pace = max(town.plan.step - 2, (span - 20) / max(count, 1))
        planks = town.add(
            [town.spaces[space] - unit(out[space]) * pace * (n + 1) for n in range(count)]
        )
        if planks:
            town.streets.append([space, *planks])
        town.bridges.append([space, *planks][-1])
