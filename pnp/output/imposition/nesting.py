"""Packs tokens and tiles. Each kind lies in a pattern, and smaller ones fill what it leaves."""

from collections.abc import Iterator, Sequence
from math import cos, radians, sin
from typing import NamedTuple

from pnp.components.pieces import Piece, edge_colours
from pnp.drawing.scene import Box, Point, Size
from pnp.output.imposition.grid import gridded
from pnp.output.imposition.lattices import Lattice, straight_cut, tightest
from pnp.output.imposition.placement import Placement, Sheet, fits, opened_out
from pnp.output.pdf.painting.layers import is_filled
from pnp.settings.paper import BLEED, Paper

APART = 2 * BLEED
_AXES = [(cos(radians(angle)), sin(radians(angle))) for angle in range(0, 180, 30)]


class _Kind(NamedTuple):
    """Pieces of one shape and size, and the space that they need between them."""

    pieces: list[Piece]
    shape: str
    size: Size
    gap: float


class _Spot(NamedTuple):
    """`reach` is how far the piece extends from its centre, along each of the axes."""

    piece: Piece
    centre: Point
    lattice: Lattice
    reach: list[float]


def _kinds(pieces: Sequence[Piece], gap: float) -> list[_Kind]:
    """The largest first."""
    groups: dict[tuple[str, Size], list[Piece]] = {}
    for piece in pieces:
        groups.setdefault((piece.lines.token, piece.size), []).append(piece)
    kinds = [_Kind(alike, *key, max(gap, _least_gap(alike))) for key, alike in groups.items()]
    return sorted(kinds, key=lambda kind: -kind.size[0] * kind.size[1])


def _least_gap(pieces: Sequence[Piece]) -> float:
    """Backs drift, so those that differ need all their bleed. Edges that match need none."""
    faces = {(piece.front, piece.back) for piece in pieces}
    backs = {back for _, back in faces if back}
    if len({back.background for back in backs}) > 1 or any(map(is_filled, backs)):
        return APART
    are_alike = len(set(map(edge_colours, pieces))) == 1 and not any(is_filled(f) for f, _ in faces)
    return 0 if are_alike and pieces[0].lines.token != "circle" else BLEED


def token_sheets(
    pieces: Sequence[Piece], paper: Paper, room: Size, gap: float, is_folded: bool
) -> list[Sheet]:
    if not is_folded:
        return _nested(pieces, paper, room, gap)
    too_long = [piece for piece in pieces if not fits(_strip_size(piece), room)]
    sheets = _in_strips([p for p in pieces if fits(_strip_size(p), room)], paper, room, gap)
    for kind in _kinds(too_long, gap):
        sheets += gridded(kind.pieces, paper, room, max(gap, APART), is_folded)
    return sheets


def _nested(pieces: Sequence[Piece], paper: Paper, room: Size, gap: float) -> list[Sheet]:
    """In the way that is easiest to cut, of those that take the fewest sheets."""
    kinds = _kinds(pieces, gap)
    has_choice = any(kind.shape == "hexagon" and not kind.gap for kind in kinds)
    ways = (
        _packed(kinds, room, cuts_straight, fills_in)
        for fills_in in ([False, True] if len(kinds) > 1 else [False])
        for cuts_straight in ([True, False] if has_choice else [False])
    )
    left = (paper.width - room[0]) / 2

    def placed(spot: _Spot, top: float) -> Placement:
        (x, y), (width, height) = spot.centre, spot.lattice.size
        box = Box(left + x - width / 2, top + y - height / 2, width, height)
        return Placement(spot.piece, box, spot.lattice.rotation)

    sheets = []
    for spots in min(ways, key=len):
        spare = room[1] - _bottom(spots) + APART
        top = (paper.height - room[1]) / 2 + min(BLEED, spare / 2)
        sheets.append(Sheet(paper, [placed(spot, top) for spot in spots]))
    return sheets


def _packed(
    kinds: Sequence[_Kind], room: Size, cuts_straight: bool, fills_in: bool
) -> list[list[_Spot]]:
    """Unless it `fills_in` the places that one kind leaves, the next has rows of its own."""
    sheets: list[list[_Spot]] = []
    unfilled: list[tuple[list[_Spot], float]] = []  # each with the top of the part that is open
    for kind in kinds:
        is_straight = cuts_straight and kind.shape == "hexagon" and not kind.gap
        patterns = straight_cut(kind.size) if is_straight else tightest(*kind[1:])
        lattices, waiting = list(patterns), kind.pieces
        keeps_rows = is_straight or not fills_in  # nothing may lie in the way of straight cuts
        for index, (sheet, top) in enumerate(unfilled):
            spots = _best(waiting, lattices, room, sheet, _bottom(sheet) if keeps_rows else top)
            sheet += spots
            waiting = waiting[len(spots) :]
            if spots and keeps_rows:
                unfilled[index] = sheet, _bottom(sheet)
        while waiting:
            sheets.append(_best(waiting, lattices, room, [], 0))
            if not (waiting := waiting[len(sheets[-1]) :]):
                unfilled.append((sheets[-1], _bottom(sheets[-1]) if keeps_rows else 0))
    return sheets


def _bottom(spots: Sequence[_Spot]) -> float:
    """Where the next rows may start."""
    return max((spot.centre[1] + spot.lattice.size[1] / 2 + APART for spot in spots), default=0)


def _best(
    pieces: Sequence[Piece], lattices: Sequence[Lattice], room: Size, taken: list[_Spot], top: float
) -> list[_Spot]:
    """As many as can join those `taken`, in as little of the sheet as can be."""
    if not pieces:
        return []

    def spots(lattice: Lattice, start: float) -> list[_Spot]:
        reach, found = _reach(pieces[0], lattice.rotation), list[_Spot]()
        for centre in lattice.centres(room, start):
            if len(found) < len(pieces) and all(_clears(centre, reach, spot) for spot in taken):
                found.append(_Spot(pieces[len(found)], centre, lattice, reach))
        return found

    def best_from(start: float) -> list[_Spot]:
        choices = (spots(lattice, start) for lattice in lattices)
        return max(choices, key=lambda each: (len(each), -round(_bottom(each), 6)))

    # Rows of their own are the easier to cut out.
    return max(map(best_from, dict.fromkeys((_bottom(taken), top))), key=len)


def _reach(piece: Piece, rotation: int) -> list[float]:
    middle, step = piece.front.box.centre, -1 if rotation else 1
    corners = [(x - middle[0], y - middle[1])[::step] for x, y in piece.lines.outline]
    return [max(x * across + y * down for x, y in corners) for across, down in _AXES]


def _clears(centre: Point, reach: Sequence[float], other: _Spot) -> bool:
    x, y = centre[0] - other.centre[0], centre[1] - other.centre[1]
    return any(
        abs(x * across + y * down) >= mine + theirs + APART - 1e-6
        for (across, down), mine, theirs in zip(_AXES, reach, other.reach, strict=True)
    )


def _strip_size(piece: Piece) -> Size:
    """With its back below it."""
    return max(piece.size), 2 * min(piece.size)


def _in_strips(pieces: Sequence[Piece], paper: Paper, room: Size, gap: float) -> list[Sheet]:
    """For the fold layout: rows of fronts, each row with its backs below it and one fold."""
    sheets: list[list[Placement]] = []
    top, y = (paper.height - room[1]) / 2, room[1]
    for row, between in _rows(_kinds(pieces, gap), room[0]):
        length, depth = _strip_size(row[0])
        if y + depth > room[1] + 1e-9:
            sheets.append([])
            y = 0
        left = (paper.width + between - len(row) * (length + between)) / 2
        rotation = 0 if opened_out(row[0]).height > row[0].size[1] else 90
        sheets[-1] += (
            Placement(
                piece, Box(left + n * (length + between), top + y, length, depth / 2), rotation
            )
            for n, piece in enumerate(row)
        )
        y += depth + max(gap, APART)
    return [Sheet(paper, places, is_folded=True) for places in sheets]


def _rows(kinds: Sequence[_Kind], width: float) -> Iterator[tuple[list[Piece], float]]:
    for pieces, _, size, gap in kinds:
        across = int((width + gap) / (max(size) + gap) + 1e-9)
        yield from ((pieces[n : n + across], gap) for n in range(0, len(pieces), across))
