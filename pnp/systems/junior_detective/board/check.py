"""Proves that the board can be played on, and that its picture will show the graph truly."""

from collections.abc import Iterator
from itertools import combinations
from math import dist

from pnp.definition.source import Source
from pnp.drawing.scene import Box
from pnp.errors import Problem
from pnp.systems.junior_detective.board.flaws import Flaw, areas
from pnp.systems.junior_detective.board.model import (
    CARD,
    EDGE_REACH,
    EDGES,
    HQ,
    SPACE_DIAMETER,
    WAYS_IN,
    Board,
)
from pnp.systems.junior_detective.board.seams import seam_flaws
from pnp.systems.junior_detective.model import Game
from pnp.systems.protocol import BoardMark


def board_marks(game: Game, source: Source) -> list[BoardMark]:
    """The faults that make it unsound, and then what only spoils its picture."""
    board = game.board
    assert board
    faults = [
        *_route_faults(game, board),
        *_start_faults(game, board),
        *_lot_faults(board),
        *_space_faults(board),
    ]
    blemishes = [*seam_flaws(board), *_overlapping_lots(board)]
    return [
        BoardMark(Problem(source.locate("board", *flaw.path), flaw.message), flaw.areas, is_fault)
        for flaws, is_fault in ((faults, True), (blemishes, False))
        for flaw in flaws
    ]


def _route_faults(game: Game, board: Board) -> Iterator[Flaw]:
    reachable = board.reachable()
    for name, person in game.people.items():
        place, path, lot = person.location, ("lots", name), areas(board, [name])
        if name not in board.lots:
            yield Flaw(("lots",), f"the {place} is not on the board; add a lot for '{name}'", [])
        elif name not in reachable:
            yield Flaw(path, f"the {place} cannot be reached from HQ; add a path", lot)
        else:
            # A dead end that only leads out of the location is no way into it.
            ways = (board.neighbours[name] - {name}) & board.reachable(frozenset([name]))
            if len(ways) < WAYS_IN:
                message = f"the {place} has {len(ways)} of its {WAYS_IN} ways in; add a path"
                yield Flaw(path, message, lot)
    if lost := [name for name in board.spaces if name not in reachable]:
        message = f"no path from HQ leads to {', '.join(lost)}; add one"
        yield Flaw(("spaces", lost[0]), message, areas(board, lost))


def _start_faults(game: Game, board: Board) -> Iterator[Flaw]:
    starts = frozenset(board.starts.values())
    if len(starts) != len(game.hiding_places):
        message = (
            f"{len(game.hiding_places)} hiding tokens have {len(starts)} start spaces; "
            "give each token one"
        )
        yield Flaw(("starts",), message, areas(board, sorted(starts)))
    for location, space in board.starts.items():
        path, start = ("starts", location), areas(board, [space])
        if board.spaces[space].kind != "red":
            message = f"a token starts on '{space}', which is no red circle; give it 'kind: red'"
            yield Flaw(path, message, start)
        if space not in board.neighbours[location]:
            yield Flaw(path, f"'{space}' is not in front of '{location}'; start next to it", start)
    if cut_off := sorted(board.reachable() - board.reachable(starts)):
        message = f"the tokens' start spaces cut off {', '.join(cut_off)}; add a way round"
        yield Flaw(("starts",), message, areas(board, cut_off))


def _lot_faults(board: Board) -> Iterator[Flaw]:
    width, height = board.size
    for name, lot in board.lots.items():
        path, box = ("lots", name), Box(*lot.box)
        if box.right > width or box.bottom > height:
            yield Flaw(path, f"the lot '{name}' runs off the board; move it", [box])
        least = lot.least_size
        if box.width < least[0] or box.height < least[1]:
            what = "building" if lot.is_compact else "card"
            message = (
                f"this lot has no room for its {what}; make it {least[0]} x {least[1]} mm or more"
            )
            yield Flaw(path, message, [box])
        gaps = dict(zip(EDGES, (box.y, width - box.right, height - box.bottom, box.x), strict=True))
        if gaps.get(lot.card, 0) > EDGE_REACH:
            message = (
                f"the card of '{name}' lies off the {lot.card.removeprefix('off-')} edge, which is "
                f"{gaps[lot.card]:g} mm away; move the lot to within {EDGE_REACH} mm of it"
            )
            yield Flaw(path, message, [box])
    cards = {name: Box(*lot.card_at, *CARD) for name, lot in board.lots.items() if lot.is_compact}
    for a, b in combinations(cards, 2):
        if cards[a].overlaps(cards[b]):
            message = (
                f"the cards of '{a}' and '{b}' would overlap on the table; move the lots apart"
            )
            yield Flaw(("lots", b), message, areas(board, [a, b]))


def _space_faults(board: Board) -> Iterator[Flaw]:
    (width, height), radius = board.size, SPACE_DIAMETER / 2
    for name, space in board.spaces.items():
        (x, y), path, area = space.at, ("spaces", name), areas(board, [name])
        if not (radius <= x <= width - radius and radius <= y <= height - radius):
            yield Flaw(path, f"the space '{name}' runs off the board; move it", area)
        under = [
            key
            for key, lot in board.lots.items()
            if dist(space.at, Box(*lot.box).nearest(space.at)) < radius
        ]
        if dist(space.at, board.hq.at) < radius + board.hq.radius:
            under.append(HQ)
        if under:
            yield Flaw(path, f"the space '{name}' overlaps '{under[0]}'; move it", area)
    for (a, first), (b, second) in combinations(board.spaces.items(), 2):
        if dist(first.at, second.at) < SPACE_DIAMETER:
            message = f"the spaces '{a}' and '{b}' overlap; keep them {SPACE_DIAMETER:g} mm apart"
            both = Box.around([at for area in areas(board, [a, b]) for at in area.corners])
            yield Flaw(("spaces", b), message, [both])


def _overlapping_lots(board: Board) -> Iterator[Flaw]:
    for a, b in combinations(board.lots, 2):
        first, second = areas(board, [a, b])
        if first.overlaps(second):
            yield Flaw(("lots", b), f"the lots '{a}' and '{b}' overlap; move one", [first, second])
