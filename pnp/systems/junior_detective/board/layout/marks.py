"""Chooses where the tokens start, and which spaces are red circles, fingerprints and bicycles."""

from collections import Counter
from itertools import combinations
from math import sqrt
from random import Random

from pnp.systems.junior_detective.board.layout.town import NoRoomError
from pnp.systems.junior_detective.board.model import HQ, Board

_RED_SHARE, _FINGERPRINT_SHARE = 0.2, 0.26


def _steps_from(board: Board, start: str) -> dict[str, int]:
    steps, queue = {start: 0}, [start]
    for stop in queue:
        new = sorted(board.neighbours[stop] - steps.keys())
        steps |= dict.fromkeys(new, steps[stop] + 1)
        queue += new
    return steps


def traffic(board: Board) -> Counter[str]:
    """For each space, the pairs of places that have it on a shortest way between them."""
    steps = {place: _steps_from(board, place) for place in (HQ, *board.lots)}
    return Counter(
        space
        for a, b in combinations(steps, 2)
        for space in board.spaces
        if steps[a][space] + steps[b][space] == steps[a][b]
    )


def choose_starts(board: Board, count: int, chance: Random) -> dict[str, str]:
    """At gates far from HQ and from each other, where tokens leave every way open."""
    starts: dict[str, str] = {}
    steps, everywhere = [_steps_from(board, HQ)], board.reachable()
    busy = traffic(board)

    def worth(space: str) -> float:
        apart = min(5, *(each[space] for each in steps))
        return apart + steps[0][space] / 4 - 0.6 * sqrt(busy[space]) + 2 * chance.random()

    while len(starts) < count:
        places = [place for place in board.lots if place not in starts] or [HQ]
        gates = [(place, space) for place in places for space in sorted(board.neighbours[place])]
        gates.sort(key=lambda gate: -worth(gate[1]))
        for place, space in gates:
            blocked = frozenset([*starts.values(), space])
            if len(blocked) > len(starts) and board.reachable(blocked) == everywhere:
                starts[place] = space
                steps.append(_steps_from(board, space))
                break
        else:
            raise NoRoomError
    return starts


def choose_kinds(
    board: Board, starts: list[str], bicycles: int, on_seams: set[str], chance: Random
) -> dict[str, str]:
    """Each kind is spread out. Gates, crossroads and seams are left plain where they can be."""
    kinds, busy = dict.fromkeys(starts, "red"), traffic(board)
    steps = {space: _steps_from(board, space) for space in board.spaces}
    free = [space for space in board.spaces if HQ not in board.neighbours[space]]
    busiest = max(busy.values())

    def mark(kind: str, count: int, reach: int, love_of_traffic: float) -> None:
        for _ in range(count):
            alike = [space for space in kinds if kinds[space] == kind]
            worth = {
                space: min([reach, *(steps[space][other] for other in alike)])
                + love_of_traffic * busy[space] / busiest
                - 1.2 * (len(board.neighbours[space]) > 2)
                - 1.2 * (space in on_seams)
                - 1.2 * (steps[space][HQ] == 2)
                + chance.random()
                for space in free
                if space not in kinds
            }
            kinds[max(worth, key=worth.__getitem__)] = kind

    mark("bicycle", bicycles, 4, 4)
    mark("red", max(4, round(len(board.spaces) * _RED_SHARE) - len(starts)), 3, 1)
    mark("fingerprint", round(len(board.spaces) * _FINGERPRINT_SHARE), 2, -0.5)
    return kinds
