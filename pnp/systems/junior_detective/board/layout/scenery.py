"""Fills the lawns and the lake. Nothing overlaps a street, a fence or another picture."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

import numpy as np

from pnp.drawing.geometry import between
from pnp.drawing.scene import Box
from pnp.systems.junior_detective.board.labels import SIGN, hq_label
from pnp.systems.junior_detective.board.layout.lawns import Ground, any_of
from pnp.systems.junior_detective.board.layout.plans import Plan
from pnp.systems.junior_detective.board.layout.town import KERB, NoRoomError
from pnp.systems.junior_detective.board.model import HQ, Board
from pnp.systems.junior_detective.board.paving import doors, sidewalks

_HEDGE = 5
_LEAVES, _PETALS = ("", "", "red", "orange", "pink"), ("red", "yellow", "pink", "cream", "orange")
_WALLS = ("yellow", "pink", "purple", "orange", "teal")


class Sight(NamedTuple):
    """`most` is for six sheets. It is tried at full `scale`, and then smaller."""

    picture: str
    width: int
    height: int
    scale: float
    most: int = 1
    colours: Sequence[str] = ("",)


LANDMARKS = (
    Sight("houses", 60, 34, 0.9, 2),
    Sight("pond", 54, 32, 0.85),
    Sight("cottage", 36, 36, 0.85, 3, _WALLS),
    Sight("townhouse", 28, 40, 0.8, 2, _WALLS),
    Sight("fountain", 30, 30, 0.9),
    Sight("lemonade", 26, 28, 0.85),
    Sight("kite-flyer", 24, 52, 0.8),
    Sight("picnic", 30, 20, 0.8),
    Sight("vegetable-patch", 34, 22, 0.75),
    Sight("washing", 34, 22, 0.8),
)
GREENERY = (
    Sight("grove", 48, 38, 0.72, 9, _LEAVES[2:]),
    Sight("apple-tree", 30, 34, 0.7, 5),
    Sight("tree", 30, 36, 0.68, 9, _LEAVES),
    Sight("pine", 22, 36, 0.66, 10),
    Sight("bench", 22, 13, 0.85, 2),
    Sight("lamp", 8, 26, 0.8, 2),
    Sight("dog", 16, 12, 0.75),
    Sight("shrubbery", 32, 17, 0.7, 9, _PETALS),
    Sight("cat", 12, 12, 0.75),
    Sight("mailbox", 9, 15, 0.8),
    Sight("rabbit", 9, 10, 0.9, 2),
    Sight("hydrant", 8, 12, 0.8),
    Sight("bush", 20, 12, 0.7, 8),
    Sight("toadstools", 10, 7, 0.9, 3),
    Sight("flowers", 16, 9, 0.75, 18, _PETALS),
)
AFLOAT = (
    Sight("lake-monster", 30, 22, 0.8),
    Sight("rowboat", 30, 22, 0.75),
    Sight("duck", 11, 9, 0.9, 4, ("", "yellow")),
    Sight("reeds", 12, 15, 0.85, 2),
    Sight("lily-pads", 16, 9, 0.8, 5),
)


def landscape(
    plan: Plan, board: Board, chance: Random
) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """The keys for the town's sign, and the scenery from back to front."""
    grass, water = _grounds(board)
    sign = _sign(plan, grass, chance)
    share = board.size[0] * board.size[1] / (540 * 500)
    landmarks = [LANDMARKS[0], *chance.sample(LANDMARKS[1:], len(LANDMARKS) - 1)]
    items = [*_scatter(grass, [*landmarks, *GREENERY], share, chance)]
    if board.lake:
        items += _scatter(water, AFLOAT, share, chance)
    return sign, sorted(items, key=lambda item: item["at"][::-1])


def _grounds(board: Board) -> tuple[Ground, Ground]:
    grass, water, hq = Ground(board.size, False), Ground(board.size, False), board.hq
    grass.mark_box(Box(0, 0, *board.size).grown(-_HEDGE), False)
    grass.mark_disc(hq.at, (hq.radius + hq.moat) * 1.05 + 2 if board.lake else hq.radius + 3)
    water.mark_disc(hq.at, hq.radius + hq.moat, False)
    water.mark_disc(hq.at, hq.radius + 2)
    water.mark_box(hq_label(hq).grown(6))
    for lot in board.lots.values():
        grass.mark_box(Box(*lot.box).grown(4))
    discs = []
    for a, b, c, d in sidewalks(board).values():
        middle = between(between(a, d, 0.5), between(b, c, 0.5), 0.75)
        discs += [
            (at, KERB + 1.5)
            for at in (a, between(a, middle, 0.5), middle, between(middle, d, 0.5), d)
        ]
    for door in doors(board):
        radius = KERB + 1.5 if door.location == HQ else 11
        discs += [(between(door.start, door.at, sixth / 6), radius) for sixth in range(7)]
    for at, radius in discs:
        grass.mark_disc(at, radius)
        water.mark_disc(at, radius)
    return grass, water


def _sign(plan: Plan, grass: Ground, chance: Random) -> dict[str, Any]:
    for scale in (1, 0.78) if plan.size[1] > plan.size[0] / 1.2 else (0.78,):
        width, height = size = SIGN[0] * scale, SIGN[1] * scale
        spots = grass.room_for(width, height)
        for axis, seams in enumerate(plan.seams):
            for seam in seams:
                spots = spots[abs(spots[:, axis] - seam) > size[axis] / 2 - 2]
        if len(spots):
            x, y = any_of(spots, chance)
            grass.mark_box(Box(x - width / 2, y - height / 2, width, height))
            return {"sign": [x, y + 1]} | ({"sign-scale": scale} if scale != 1 else {})
    raise NoRoomError


def _scatter(
    ground: Ground, sights: Sequence[Sight], share: float, chance: Random
) -> Iterator[dict[str, Any]]:
    for sight in sights:
        placed: list[tuple[int, int]] = []
        scales = [round(sight.scale * shrink, 2) for shrink in (1, 0.88, 0.76)]
        while scales and len(placed) < max(1, round(sight.most * share)):
            width, height = sight.width * scales[0], sight.height * scales[0]
            spots = ground.room_for(width, height)
            if not len(spots):
                scales.pop(0)
                continue
            x, y = _away_from(placed, spots, chance)
            placed.append((x, y))
            ground.mark_box(Box(x - width / 2, y - height / 2, width, height).grown(1))
            item = {"picture": f"scenery/{sight.picture}", "at": [x, y], "scale": scales[0]}
            if colour := chance.choice(sight.colours):
                item["colour"] = colour
            yield item | ({"flip": True} if chance.random() < 0.5 else {})


def _away_from(others: list[tuple[int, int]], spots: np.ndarray, chance: Random) -> tuple[int, int]:
    def distance(at: tuple[int, int]) -> int:
        return min(((at[0] - x) ** 2 + (at[1] - y) ** 2 for x, y in others), default=0)

    return max((any_of(spots, chance) for _ in range(5)), key=distance)
