"""Gives each lot three gates, at the spaces that stand best for them."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from pnp.drawing.scene import Box
from pnp.systems.junior_detective.board.layout.town import Gate, NoRoomError, Town, nearest
from pnp.systems.junior_detective.board.model import WAYS_IN, Lot

_LONGEST_WALK = 7  # more than the least, from a gate to its space
_MOST_SHIFT = 15
# Choices are weighed in the mm that spaces must shift.
_SHARING, _LAST_SPACE = 12, 20


def _porches(town: Town, lot: Lot) -> Iterator[Box]:
    """The strips in front of its fences, short of the corners and of the seams."""
    box = lot.plot if lot.is_compact else Box(*lot.box)
    corner, out = 9 if lot.is_compact else 19, town.plan.porch
    down, across = town.plan.seams
    for start, end in _clear_of(down, box.x + corner, box.right - corner):
        for y in (lot.box[1] - out - _LONGEST_WALK, lot.box[1] + lot.box[3] + out):
            yield Box(start, y, end - start, _LONGEST_WALK)
    for start, end in _clear_of(across, box.y + corner, box.bottom - corner):
        for x in (lot.box[0] - out - _LONGEST_WALK, lot.box[0] + lot.box[2] + out):
            yield Box(x, start, _LONGEST_WALK, end - start)


def _clear_of(seams: list[float], start: float, end: float) -> Iterator[tuple[float, float]]:
    for seam in (*seams, end + 12.5):
        if start <= (stop := min(end, seam - 12.5)):
            yield start, stop
        start = max(start, seam + 12.5)


def open_gates(town: Town) -> None:
    """A lane's last space always has a gate, so that there is no dead end."""
    uses = Counter(space for step in town.steps for space in step)
    ends = {space for space, count in uses.items() if count == 1} - set(town.bridges)
    for index, lot in enumerate(town.lots):
        shifts = {
            Gate(index, space, porch): shift
            for porch in _porches(town, lot)
            for space, at in enumerate(town.spaces)
            if (shift := abs(at - nearest(porch, at))) < _MOST_SHIFT
        }
        taken = {gate.space for gate in town.gates} | set(town.bridges)
        costs = {
            gate: shift
            + (_SHARING if gate.space in taken else 0)
            - (_LAST_SPACE if gate.space in ends - taken else 0)
            for gate, shift in shifts.items()
        }
        town.gates += _best(town, costs)
    if ends - {gate.space for gate in town.gates}:
        raise NoRoomError


def _best(town: Town, costs: dict[Gate, float]) -> tuple[Gate, ...]:
    fence = {gate: Box(*town.lots[gate.lot].box) for gate in costs}
    at = {
        gate: nearest(fence[gate], nearest(gate.porch, town.spaces[gate.space])) for gate in costs
    }
    choices = []
    for gates in combinations(costs, WAYS_IN):
        gaps = [abs(at[a] - at[b]) for a, b in combinations(gates, 2)]
        if min(gaps) > town.plan.gates_apart and len({gate.space for gate in gates}) == WAYS_IN:
            spread = sum(min(gap, 70) for gap in gaps) / 4
            choices.append((sum(costs[gate] for gate in gates) - spread, gates))
    if not choices:
        raise NoRoomError
    return min(choices)[1]
