"""Names a settled town's parts, marks its spaces, and writes it as a game file has it."""

from collections.abc import Sequence
from itertools import count
from random import Random
from typing import Any

from pnp.systems.junior_detective.board.layout.marks import choose_kinds, choose_starts
from pnp.systems.junior_detective.board.layout.town import NoRoomError, Town, pair
from pnp.systems.junior_detective.board.layout.traffic import Traffic
from pnp.systems.junior_detective.board.model import HQ, WISE, Board, Space
from pnp.systems.junior_detective.board.seams import streets_on_seams

# A ground, a fence and a yard that suit anyone
_DRESSINGS = (
    ("cobbles", "hedge", "garden"),
    ("flagstones", "pickets", "reading-garden"),
    ("decking", "flower-bed", "terrace"),
    ("soft-play", "logs", "seesaw"),
    ("paddock", "railings", "pet-run"),
    ("checks", "brick-wall", "paddling-pool"),
    ("sawdust", "bunting", "carousel"),
)


def written(
    town: Town, people: Sequence[str], hiding_places: int, lake: bool, chance: Random
) -> dict[str, Any]:
    # numpy is slow to import
    from pnp.systems.junior_detective.board.layout.scenery import landscape

    owners = chance.sample(people, len(people))
    board = _board(town, owners, lake)
    if any(streets_on_seams(board)):
        raise NoRoomError
    # If Mrs. Wise were out of the way, it would pay to guess without her.
    trade = {WISE: (handiest := Traffic(board).handiest_lot()), handiest: WISE}
    board = _board(town, [trade.get(who, who) for who in owners], lake)
    starts = choose_starts(board, hiding_places, chance)
    kinds = choose_kinds(town.plan, board, list(starts.values()), chance)
    sign, scenery = landscape(town.plan, board, chance)
    hq = {"name": town.hq.name, "at": list(town.hq.at), "radius": town.hq.radius}
    return {
        "size": list(town.plan.size),
        "hq": hq | ({"moat": town.hq.moat} if board.lake else {}),
        **({} if board.lake else {"lake": False}),
        **sign,
        "lots": {who: _lot(board, who, index) for index, who in enumerate(people)},
        "starts": starts,
        "paths": board.paths,
        "spaces": {
            name: {"at": list(map(int, space.at))}
            | ({"kind": kinds[name]} if name in kinds else {})
            for name, space in board.spaces.items()
        },
        "scenery": scenery,
    }


def _board(town: Town, people: list[str], lake: bool) -> Board:
    """Its graph, with every space plain."""
    unused = (name for number in count(1) if (name := f"s{number}") not in people)
    names = [next(unused) for _ in town.spaces]
    paths = [[names[space] for space in street] for street in town.streets]
    paths += [[names[space], HQ] for space in town.bridges]
    paths += [[names[gate.space], people[gate.lot]] for gate in town.gates]
    return Board.model_construct(
        size=town.plan.size,
        hq=town.hq,
        lake=lake and bool(town.hq.moat),
        lots=dict(zip(people, town.lots, strict=True)),
        spaces={
            name: Space.model_construct(at=pair(at))
            for name, at in zip(names, town.spaces, strict=True)
        },
        paths=paths,
        starts={},
    )


def _lot(board: Board, who: str, index: int) -> dict[str, Any]:
    ground, fence, yard = _DRESSINGS[index % len(_DRESSINGS)]
    return {
        "box": list(board.lots[who].box),
        "card": board.lots[who].card,
        "ground": f"scenery/grounds/{ground}",
        "fence": f"scenery/fences/{fence}",
        "yard": f"scenery/yards/{yard}",
    }
