"""Proves that the board can be played on, and that its picture will show the graph truly."""

from collections.abc import Iterator
from itertools import combinations
from math import dist

from pnp.definition.source import Source
from pnp.drawing.scene import Box
from pnp.errors import Problem
from pnp.systems.junior_detective.board.model import CARD_ROOM, HQ, SPACE_DIAMETER, Board
from pnp.systems.junior_detective.model import Game
from pnp.systems.report import Fault

WAYS_IN = 3


def board_faults(game: Game, board: Board, source: Source) -> list[Problem]:
    faults = (*_route_faults(game, board), *_start_faults(game, board), *_layout_faults(board))
    return [Problem(source.locate("board", *path), message) for path, message in faults]


def _route_faults(game: Game, board: Board) -> Iterator[Fault]:
    reachable = board.reachable()
    for name, person in game.people.items():
        place = person.location
        if name not in board.lots:
            yield ("lots",), f"the {place} is not on the board; add a lot for '{name}'"
        elif name not in reachable:
            yield ("lots", name), f"the {place} cannot be reached from HQ; add a path"
        else:
            # A dead end that only leads out of the location is no way into it.
            ways = (board.neighbours[name] - {name}) & board.reachable(frozenset([name]))
            if len(ways) < WAYS_IN:
                message = f"the {place} has {len(ways)} of its {WAYS_IN} ways in; add a path"
                yield ("lots", name), message
    if lost := [name for name in board.spaces if name not in reachable]:
        yield ("spaces", lost[0]), f"no path from HQ leads to {', '.join(lost)}; add one"


def _start_faults(game: Game, board: Board) -> Iterator[Fault]:
    starts = frozenset(board.starts.values())
    if len(starts) != len(game.hiding_places):
        yield (
            ("starts",),
            f"{len(game.hiding_places)} hiding tokens have {len(starts)} start spaces; "
            "give each token one",
        )
    for location, space in board.starts.items():
        if board.spaces[space].kind != "red":
            message = f"a token starts on '{space}', which is no red circle; give it 'kind: red'"
            yield ("starts", location), message
        if space not in board.neighbours[location]:
            message = f"'{space}' is not in front of '{location}'; start next to it"
            yield ("starts", location), message
    if cut_off := board.reachable() - board.reachable(starts):
        message = f"the tokens' start spaces cut off {', '.join(sorted(cut_off))}; add a way round"
        yield ("starts",), message


def _layout_faults(board: Board) -> Iterator[Fault]:
    width, height = board.size
    radius, least = SPACE_DIAMETER / 2, "{} x {} mm".format(*CARD_ROOM)
    for name, lot in board.lots.items():
        x, y, w, h = lot.box
        if x + w > width or y + h > height:
            yield ("lots", name), f"the lot '{name}' runs off the board; move it"
        if not lot.is_compact and (w < CARD_ROOM[0] or h < CARD_ROOM[1]):
            yield ("lots", name), f"this lot has no room for its card; make it {least} or more"
    for name, space in board.spaces.items():
        x, y = space.at
        if not (radius <= x <= width - radius and radius <= y <= height - radius):
            yield ("spaces", name), f"the space '{name}' runs off the board; move it"
        under = [
            key
            for key, lot in board.lots.items()
            if dist(space.at, Box(*lot.box).nearest(space.at)) < radius
        ]
        under += [HQ] if dist(space.at, board.hq.at) < radius + board.hq.radius else []
        if under:
            yield ("spaces", name), f"the space '{name}' overlaps '{under[0]}'; move it"
    for (a, first), (b, second) in combinations(board.spaces.items(), 2):
        if dist(first.at, second.at) < SPACE_DIAMETER:
            message = f"the spaces '{a}' and '{b}' overlap; keep them {SPACE_DIAMETER:g} mm apart"
            yield ("spaces", b), message
