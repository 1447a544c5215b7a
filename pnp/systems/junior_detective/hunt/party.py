"""Who is coming, and in which teams."""

from math import ceil
from typing import NamedTuple

from pnp.components.builder import KitBuilder
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.names import is_guest

DOZEN = 12
_MOST_TEAMS, _LARGEST_TEAM = 10, 5


class Team(NamedTuple):
    """It begins at the poster `start`. One that `waits` shares that with an earlier team."""

    number: int
    start: int
    waits: bool


def guests(game: Game) -> list[int]:
    """The suspects who are real people."""
    listed = sorted(game.suspects.items())
    return [number for number, each in listed if is_guest(each) and not each.townsperson]


def children(game: Game, builder: KitBuilder) -> list[int | None]:
    """Each is a suspect's number, or None for a child whose name is not known."""
    known = guests(game)
    count = builder.settings.form.children or (len(known) if len(known) > 1 else DOZEN)
    if count < len(known):
        builder.faults.warn(
            f"only the first {count} of the {len(known)} guests get an invitation, a badge and a "
            "certificate; for all of them, leave --children out"
        )
    return [known[child] if child < len(known) else None for child in range(count)]


def teams(children: int, size: int, posters: int) -> list[Team]:
    """Teams grow beyond `size` sooner than share a first poster."""
    count = min(ceil(children / size), max(posters, ceil(children / _LARGEST_TEAM)), _MOST_TEAMS)
    at_once = min(count, posters)
    return [
        Team(team + 1, team % at_once * posters // at_once + 1, team >= at_once)
        for team in range(count)
    ]
