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
from pnp.systems.junior_detective.pieces.fitting.rows import Rows

_MOST = {"witnesses": 10, "suspects": 40, "hiding-places": 8}
# Of a dozen children's 12 sheets, the plan, invitations, badges and certificates take five.
_SHEETS_TO_PLAY = 7
_TEAM_SIZES = (3, 4)
_CLEAR_PHOTO, _CLEAR_PORTRAIT, _LEAST_PORTRAIT = 20, 14.5, 11.5  # mm wide
_MINUTES_A_POSTER = 3


def _require_room(game: Game, builder: KitBuilder) -> None:
    for key, most in _MOST.items():
        if (count := len(getattr(game, key.replace("-", "_")))) > most:
            message = f"a hunt has room for {most} {key.replace('-', ' ')}, and this has {count}"
            raise refusal(builder.source.locate(key), f"{message}; use fewer, or leave --as out")


def _thriftily(
    game: Game, stations: int, children: int, rows: Rows | None
) -> tuple[int, Rows | None]:
    """The size of a team, and the suspects on its notepad if they are to be there.

    To keep a dozen children to 12 sheets, teams grow first, and then portraits shrink.
    """

    def fits(size: int, on_pad: Rows | None) -> bool:
        halves = ceil(min(children, DOZEN) / size) * (1 if on_pad else 2) + 1  # with the ending
        return ceil(stations / 2) + ceil(halves / 2) <= _SHEETS_TO_PLAY

    width = rows.width if rows else 0
    has_photos = any(suspect.photo for suspect in game.suspects.values())
    pads = [rows if width >= (_CLEAR_PHOTO if has_photos else _CLEAR_PORTRAIT) else None]
    if width >= _LEAST_PORTRAIT and children <= DOZEN:
        pads.append(rows)
    choices = ((size, pad) for pad in pads for size in _TEAM_SIZES if fits(size, pad))
    return next(choices, (_TEAM_SIZES[-1], pads[0]))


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
    size, rows = _thriftily(game, count, len(coming), rows)
    groups = teams(len(coming), size, count)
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
                hidden_password=case.password.disguised(case.case.number),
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
