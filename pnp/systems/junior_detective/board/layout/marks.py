"""Chooses where the tokens start, and which spaces are red circles, fingerprints and bicycles.

Tokens and bicycles draw pawns to them, so they go first to the streets that nobody else would use.
"""

from math import sqrt
from random import Random

from pnp.systems.junior_detective.board.layout.plans import Plan
from pnp.systems.junior_detective.board.layout.town import NoRoomError
from pnp.systems.junior_detective.board.layout.traffic import Traffic
from pnp.systems.junior_detective.board.model import HQ, Board

_RED_SHARE, _FINGERPRINT_SHARE = 0.2, 0.28
_FEWEST_SPARE_REDS = 3
_MOST_IDLE = 3
_MARK_RADIUS = 8


def choose_starts(board: Board, count: int, chance: Random) -> dict[str, str]:
    """At gates far from HQ and from each other, where tokens leave every way open."""
    starts: dict[str, str] = {}
    traffic, everywhere = Traffic(board), board.reachable()
    idle = board.spaces.keys() - traffic.busy.keys()
    gates = [
        (place, space) for place in (*board.lots, HQ) for space in sorted(board.neighbours[place])
    ]
    ways = {space: traffic.to_a_token(space) for _, space in gates}

    def worth(space: str) -> float:
        apart = min(5, *(traffic.steps(other)[space] for other in (HQ, *starts.values())))
        # The last token stands in everybody's way, so that blocking matters.
        love_of_traffic = 2.5 if len(starts) == count - 1 else -0.6
        use = len(ways[space] & idle) + love_of_traffic * sqrt(traffic.busy[space])
        return apart + traffic.steps(HQ)[space] / 4 + use + 2 * chance.random()

    while len(starts) < count:
        places = [place for place in board.lots if place not in starts]
        if count - len(starts) > len(places):  # there are more tokens than lots
            places = [HQ]
        offered = [gate for gate in gates if gate[0] in places and gate[1] not in starts.values()]
        for place, space in sorted(offered, key=lambda gate: -worth(gate[1])):
            if board.reachable(frozenset([*starts.values(), space])) == everywhere:
                starts[place] = space
                idle -= ways[space]
                break
        else:
            raise NoRoomError
    return starts


def choose_kinds(plan: Plan, board: Board, starts: list[str], chance: Random) -> dict[str, str]:
    """Each kind is spread out. Gates, crossroads and seams are left plain where they can be."""
    kinds, clear, blocked = dict.fromkeys(starts, "red"), Traffic(board), Traffic(board, starts)
    idle = board.spaces.keys() - clear.busy.keys() - blocked.busy.keys()
    idle -= {stop for start in starts for stop in blocked.to_a_token(start)}
    busiest = max(blocked.busy[space] for space in board.spaces)
    awkward = {
        name: (len(board.neighbours[name]) > 2)
        + _is_on_a_seam(plan, board, name)
        + (clear.steps(HQ)[name] == 2)
        for name in board.spaces
        if HQ not in board.neighbours[name]
    }

    def mark(kind: str, reach: int, love_of_traffic: float, gains: dict[str, int]) -> str:
        alike = [clear.steps(space) for space in kinds if kinds[space] == kind]
        worth = {
            space: min([reach, *(steps[space] for steps in alike)])
            - 0.8 * any(steps[space] == 1 for steps in alike)
            + love_of_traffic * blocked.busy[space] / busiest
            + gains.get(space, 0)
            - 1.2 * awkward[space]
            + chance.random()
            for space in awkward
            if space not in kinds
        }
        kinds[best := max(worth, key=worth.__getitem__)] = kind
        return best

    rides = {space: blocked.to_a_bicycle(space) for space in awkward}
    for _ in range(min(plan.bicycles, (len(board.lots) + 1) // 2)):
        idle -= rides[mark("bicycle", 4, 4, {s: 2 * len(way & idle) for s, way in rides.items()})]
    if len(idle) > _MOST_IDLE or any(board.neighbours[space] & idle for space in idle):
        raise NoRoomError
    kinds |= dict.fromkeys(sorted(idle), "red")  # tokens are moved there, and pawns follow
    reds = round(len(board.spaces) * _RED_SHARE) - len(starts) - len(idle)
    for _ in range(max(_FEWEST_SPARE_REDS, reds)):
        mark("red", 3, 1, {})
    for _ in range(round(len(board.spaces) * _FINGERPRINT_SHARE)):
        mark("fingerprint", 2, -0.5, {})
    return kinds


def _is_on_a_seam(plan: Plan, board: Board, space: str) -> bool:
    pairs = zip(board.spaces[space].at, plan.seams, strict=True)
    return any(abs(at - seam) < _MARK_RADIUS for at, seams in pairs for seam in seams)
