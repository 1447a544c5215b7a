"""The rulebook's worked example: four rounds that could really be played on this board."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Example(NamedTuple):
    """The last three are where each of the players goes, round by round."""

    weapon: str
    victim: tuple[str, str, str, str]
    other: tuple[str, str, str, str]
    killer: tuple[str, str, str, str]


def work_out(rooms: list[str], starts: Mapping[str, str], lines: Sequence[list[str]]) -> Example:
    """The other suspect fetches a weapon. The killer steals it, and then calls on the victim.

    Whoever has it keeps clear of the patrol, and nobody meets anyone else. A board may be too
    small for that. `starts` has the weapons that Murder cards show.
    """

    def searched(in_round: int) -> list[str]:
        return lines[(in_round - 1) % len(lines)]

    def pick(index: int, *avoid: str) -> str:
        at = index % len(rooms)
        return next((room for room in rooms[at:] + rooms[:at] if room not in avoid), rooms[at])

    weapon = min(starts, key=lambda name: starts[name] in searched(1))
    armoury = starts[weapon]
    scene = pick(0, armoury, *searched(3))
    meeting = pick(5, armoury, scene, *searched(2))
    first = pick(4, armoury, meeting, scene)
    lurks = pick(2, armoury, first, scene, meeting)
    second = pick(12, armoury, meeting, lurks, first, scene)
    third = pick(8, scene, meeting, second)
    last = pick(2, scene, third)
    fourth = pick(10, scene, last, third)
    return Example(
        weapon,
        victim=(first, second, scene, last),
        other=(armoury, meeting, third, fourth),
        killer=(lurks, meeting, scene, pick(4, last, fourth, *searched(4))),
    )
