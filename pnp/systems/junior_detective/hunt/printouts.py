"""Gathers the hunt's pieces into files, on as few sheets as it can."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.pieces import GUIDE, Job, Kit, Piece, Printout, Sides
from pnp.errors import refusal
from pnp.systems.junior_detective.hunt.checking import cleared, sums_table
from pnp.systems.junior_detective.hunt.mystery import Mystery, chosen_case, mystery
from pnp.systems.junior_detective.hunt.notepads import (
    UPRIGHT,
    WIDE,
    lineup,
    lineup_on_pad,
    notepads,
)
from pnp.systems.junior_detective.hunt.party import DOZEN, Team, children, guests, teams
from pnp.systems.junior_detective.hunt.posters import draw, ending, posters
from pnp.systems.junior_detective.model import Game

_MOST = {"witnesses": 10, "suspects": 40, "hiding-places": 8}
# Of a dozen children's 12 sheets, the plan, invitations, badges and certificates take five.
_SHEETS_TO_PLAY = 7
_TEAM_SIZES = (3, 4)
_MINUTES_A_POSTER = 3


def _require_room(game: Game, builder: KitBuilder) -> None:
    for key, most in _MOST.items():
        if (count := len(getattr(game, key.replace("-", "_")))) > most:
            message = f"a hunt has room for {most} {key.replace('-', ' ')}, and this has {count}"
            raise refusal(builder.source.locate(key), f"{message}; use fewer, or leave --as out")


def _team_size(stations: int, halves_a_team: int) -> int:
    """The smallest that keeps a dozen children to 12 sheets. The ending is half a page too."""

    def sheets(size: int) -> int:
        return ceil(stations / 2) + ceil((DOZEN // size * halves_a_team + 1) / 2)

    return next((size for size in _TEAM_SIZES if sheets(size) <= _SHEETS_TO_PLAY), _TEAM_SIZES[-1])


def _keepsakes(
    builder: KitBuilder, case: Mystery, coming: Sequence[int | None], groups: Sequence[Team]
) -> list[Printout]:
    def sides(kind: str, child: int) -> Sides:
        team = groups[child % len(groups)]
        return Sides(
            draw(builder, kind, case=case.case, guest=coming[child], child=child, team=team)
        )

    def piece(kind: str, child: int) -> Piece:
        guest = coming[child]
        path = ("title",) if guest is None else ("suspects", str(guest))
        subject = Subject(f"the {kind}", *path)
        return Piece(kind, str(child + 1), builder.later(subject, sides, kind, child))

    return [
        Printout(f"{kind}s", "paper", [piece(kind, child) for child in range(len(coming))])
        for kind in ("invitation", "badge", "certificate")
    ]


def kit(game: Game, builder: KitBuilder) -> Kit:
    builder.require("cases", "palette", "words")
    _require_room(game, builder)
    case = mystery(game, builder, chosen_case(game, builder.settings.part))
    coming, count = children(game, builder), len(case.stations)
    with builder.faults.about(Subject("the notepad", "cases", case.place, "evidence")):
        rows = lineup_on_pad(game, builder, case)
    groups = teams(len(coming), _team_size(count, 1 if rows else 2), count)
    walls = list(posters(game, builder, case))
    pads = [*notepads(game, builder, case, groups, rows), ending(game, builder, case)]
    # Half a sheet that would be blank has the suspects, to put up at headquarters.
    spare = walls if len(walls) % 2 else pads if len(pads) % 2 else None
    if spare:
        spare.append(lineup(game, builder, UPRIGHT if spare is walls else WIDE, "wall"))

    def plan(jobs: Sequence[Job]) -> Printout:
        def sides() -> Sides:
            page = draw(
                builder,
                "plan",
                mystery=case,
                jobs=jobs,
                teams=groups,
                children=len(coming),
                guests=guests(game),
                has_wall=bool(spare),
                has_lineups=not rows,
                minutes=ceil(count * _MINUTES_A_POSTER / 5) * 5,
                sums=sums_table(game, builder, case),
                cleared=cleared(game, case),
            )
            return Sides(page)

        drawn = builder.later(Subject("the host's plan", "cases", case.place, "story"), sides)
        return Printout(GUIDE, "paper", [Piece("guide", "1", drawn)], cut_from=None)

    invitations, *others = _keepsakes(builder, case, coming, groups)
    to_play = [Printout("posters", "paper", walls), Printout("notepads", "paper", pads)]
    return replace(builder.bare_kit([invitations, *to_play, *others]), guide=plan)
