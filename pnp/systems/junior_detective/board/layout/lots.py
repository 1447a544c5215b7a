"""Sets the lots round the board's edge, and HQ in the room that they leave."""

from itertools import pairwise
from random import Random
from typing import NamedTuple

from pnp.drawing.scene import Box
from pnp.systems.junior_detective.board.labels import hq_label, lot_labels
from pnp.systems.junior_detective.board.layout.plans import Plan
from pnp.systems.junior_detective.board.layout.town import KERB, NoRoomError, nearest
from pnp.systems.junior_detective.board.model import MOAT, Headquarters, Lot

_HQ_NAME = "Treehouse HQ"
_LEAST_MOAT = 12
_BETWEEN_FENCES = 6
_TRIES = 60


class Side(NamedTuple):
    """An edge of the board, with its lots in order from corner to corner."""

    name: str
    lots: list[Lot]
    size: tuple[int, int]
    is_open: bool = False  # the ring itself runs out to this edge

    @property
    def axis(self) -> int:
        return int(self.name in ("left", "right"))

    def point(self, along: float, depth: float) -> complex:
        if self.name in ("bottom", "right"):
            depth = self.size[1 - self.axis] - depth
        return complex(depth, along) if self.axis else complex(along, depth)

    def span(self, lot: Lot) -> tuple[float, float]:
        return lot.box[self.axis], lot.box[self.axis] + lot.box[2 + self.axis]

    @property
    def gaps(self) -> list[float]:
        return [self.span(b)[0] - self.span(a)[1] for a, b in pairwise(self.lots)]

    def depth(self, lot: Lot) -> float:
        """How far from this edge its front is."""
        start, length = lot.box[1 - self.axis], lot.box[3 - self.axis]
        return start + length if self.name in ("top", "left") else self.size[1 - self.axis] - start


def is_on_a_seam(plan: Plan, box: Box) -> bool:
    down, across = plan.seams
    return any(box.x - 1 < x < box.right + 1 for x in down) or any(
        box.y - 1 < y < box.bottom + 1 for y in across
    )


def set_lots(plan: Plan, between: list[int], chance: Random) -> list[Side]:
    """The top, bottom, left and right sides. Each corner's lot is in two of them."""
    counts = [*chance.sample(between[:2], 2), *chance.sample(between[2:], 2)]
    is_crowded = max(between[:2]) > (1 if plan.size[1] < plan.size[0] else 0)
    nw, ne, sw, se = (
        _corner(plan, edge, is_right, is_crowded, chance)
        for edge in ("top", "bottom")
        for is_right in (False, True)
    )
    ends = {"top": [nw, ne], "bottom": [sw, se], "left": [nw, sw], "right": [ne, se]}
    sides = [
        _filled(plan, Side(name, corners, plan.size), count, chance)
        for (name, corners), count in zip(ends.items(), counts, strict=True)
    ]
    for index in (2, 3):
        if not counts[index] and chance.random() < plan.openness:
            sides[index] = sides[index]._replace(is_open=True)
    return sides


def _lot(plan: Plan, box: tuple[float, float, float, float], edge: str, chance: Random) -> Lot:
    card = f"off-{edge}" if plan.is_compact else chance.choice(("left", "right"))
    return Lot.model_construct(box=box, card=card)


def _corner(plan: Plan, edge: str, is_right: bool, is_crowded: bool, chance: Random) -> Lot:
    width = plan.width[0] + chance.randint(0, 2) if is_crowded else chance.randint(*plan.width)
    height = chance.randint(*plan.height)
    x = plan.size[0] - plan.margin - width if is_right else plan.margin
    y = plan.size[1] - plan.margin - height if edge == "bottom" else plan.margin
    return _lot(plan, (x, y, width, height), edge, chance)


def _filled(plan: Plan, side: Side, count: int, chance: Random) -> Side:
    """Lots are tried in different places until no seam spoils a name or a lane."""
    first, last = side.lots
    for _ in range(_TRIES):
        heights = plan.side_height if side.axis else plan.height
        sizes = [(chance.randint(*plan.width), chance.randint(*heights)) for _ in range(count)]
        if not (side.axis or plan.is_compact):  # to reach from one seam to the next
            sizes = [(width + chance.randint(0, 14), height) for width, height in sizes]
        start, lots = side.span(first)[1], []
        room = side.span(last)[0] - start - sum(size[side.axis] for size in sizes)
        for size, gap in zip(sizes, _gaps(plan, room, count + 1, chance), strict=False):
            ends = (start + gap, plan.margin), (start + gap, plan.margin + size[1 - side.axis])
            a, b = (side.point(*end) for end in ends)
            box = (int(min(a.real, b.real)), int(min(a.imag, b.imag)), *size)
            lots.append(_lot(plan, box, side.name, chance))
            start += gap + size[side.axis]
        filled = side._replace(lots=[first, *lots, last])
        if len(lots) == count and _suits_the_seams(plan, filled):
            return filled
    raise NoRoomError


def _gaps(plan: Plan, room: float, count: int, chance: Random) -> list[int]:
    """Each takes a lane if it can. If not, the middle two lots stand fence to fence."""
    lane = 2 * plan.porch
    least = [lane] * count
    if count == 3 and room < 3 * lane + 2 * KERB:
        least[1] = _BETWEEN_FENCES
    shares = [chance.random() ** 2 if gap == lane else 0 for gap in least]
    if (spare := room - sum(least)) < 0:
        return []
    return [
        int(gap + spare * share / sum(shares)) for gap, share in zip(least, shares, strict=True)
    ]


def _suits_the_seams(plan: Plan, side: Side) -> bool:
    if any(is_on_a_seam(plan, label) for lot in side.lots for label in lot_labels(lot)):
        return False
    gaps = [(side.span(a)[1], side.span(b)[0]) for a, b in pairwise(side.lots)]
    # A lane runs past the fence on each side of its gap.
    lanes = [at for a, b in gaps if b - a > KERB for at in (a + plan.porch, b - plan.porch)]
    return all(abs(at - seam) > 10 for at in lanes for seam in plan.seams[side.axis])


def set_hq(plan: Plan, sides: list[Side], chance: Random) -> Headquarters:
    """Near the middle, as large as the street round it allows, with a moat if there is room."""
    boxes = [Box(*lot.box) for side in sides for lot in side.lots]
    middle = complex(*plan.size) / 2
    # The ring must leave room outside it for the lanes.
    top, bottom, left, right = (
        0 if side.is_open else side.depth(side.lots[0]) - 14 for side in sides
    )
    best: tuple[float, Headquarters] | None = None
    for _ in range(_TRIES):
        at = middle + complex(
            chance.randint(-60, 60), chance.randint(-12, 12) * plan.size[1] // 200
        )
        far = complex(*plan.size) - at
        edge = min(at.real - left, at.imag - top, far.real - right, far.imag - bottom)
        room = min(edge, *(abs(at - nearest(box, at)) for box in boxes)) - plan.porch - KERB
        least, most = plan.hq_radius
        has_moat = room >= least + _LEAST_MOAT
        radius = int(min(most, max(least, room * 0.66) if has_moat else room))
        moat = int(min(MOAT, room - radius)) if has_moat else 0
        hq = Headquarters.model_construct(
            name=_HQ_NAME, at=(int(at.real), int(at.imag)), radius=radius, moat=moat
        )
        worth = radius + moat - abs(at - middle) / 8
        fits = radius >= least and not is_on_a_seam(plan, hq_label(hq))
        if fits and (not best or worth > best[0]):
            best = worth, hq
    if not best:
        raise NoRoomError
    return best[1]
