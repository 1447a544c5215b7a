"""Lays out a new town for any cast.

Lots go round the edge and HQ between them. Streets are sketched through the gaps, and their spaces
nudged until all keep their distances. A town that will not settle is thrown away and begun again.
"""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

from pnp.systems.junior_detective.board.layout.gates import open_gates
from pnp.systems.junior_detective.board.layout.lots import set_hq, set_lots
from pnp.systems.junior_detective.board.layout.plans import (
    SIZES,
    lots_between,
    plan_for,
    roomy_sheets,
)
from pnp.systems.junior_detective.board.layout.settling import finish, settle
from pnp.systems.junior_detective.board.layout.streets import sketch
from pnp.systems.junior_detective.board.layout.town import NoRoomError, Town
from pnp.systems.junior_detective.board.layout.writing import written

WITNESSES, HIDING_PLACES, SHEETS = range(3, 9), range(2, 7), tuple(SIZES)
_MOST_TRIES = 5000


def lay_out(
    people: Sequence[str], hiding_places: int, sheets: int | None, chance: Random, lake: bool = True
) -> dict[str, Any]:
    """The value of `board`, ready for YAML.

    `people` are 3 to 8 witnesses' ids, then "wise" and "spy". There are 2 to 6 hiding places, and
    2, 4 or 6 sheets; None takes the fewest on which every card lies on the board. On fewer than
    that the lots are compact, and their cards lie on the table. There is a lake if `lake` is set
    and there is room.
    """
    sheets = roomy_sheets(len(people)) if sheets is None else sheets
    if (
        len(people) - 2 not in WITNESSES
        or hiding_places not in HIDING_PLACES
        or sheets not in SHEETS
    ):
        raise ValueError("a town has 3 to 8 witnesses, 2 to 6 hiding places, and 2, 4 or 6 sheets")
    for _ in range(_MOST_TRIES):
        with suppress(NoRoomError):
            return written(_town(len(people), sheets, chance), people, hiding_places, lake, chance)
    raise NoRoomError


def _town(count: int, sheets: int, chance: Random) -> Town:
    plan = plan_for(sheets, count)
    sides = set_lots(plan, lots_between(sheets, count, chance), chance)
    top, bottom, left, right = (side.lots for side in sides)
    lots = [*top, *left[1:-1], *right[1:-1], *bottom]
    town = Town(plan, lots, set_hq(plan, sides, chance))
    sketch(town, sides, chance)
    settle(town, 8)
    open_gates(town)
    finish(town)
    return town
