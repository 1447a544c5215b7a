"""Decides which pieces share a sheet. They keep their true size."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from pnp.components.pieces import Piece, edge_colours
from pnp.drawing.scene import DrawingError, Point
from pnp.output.imposition.between_marks import between_marks
from pnp.output.imposition.grid import gridded
from pnp.output.imposition.placement import Sheet, opened_out
from pnp.output.imposition.registration import registration_for
from pnp.output.imposition.shelves import shelved, with_caption
from pnp.settings.paper import END_MARGIN, MARK_ROOM, NARROW_MARGIN, PAPERS
from pnp.settings.printer import Settings

_TOKENS = "tokens"


class _Kind(NamedTuple):
    """Rectangles share cuts only if they share size and edge colours, to hide drift."""

    is_folded: bool
    margin: float
    likeness: object  # None for shaped pieces, which share no cuts


def impose(pieces: Sequence[Piece], settings: Settings) -> list[Sheet]:
    """In the fold layout, the sheets that are folded come first: they take a lighter stock."""
    pieces = [_caption_fitted(piece, settings) for piece in pieces]
    hosts = [piece for piece in pieces if piece.back and settings.layout == "fold"]
    plain = [piece for piece in pieces if not (piece.back and settings.layout == "fold")]
    order = {id(piece): index for index, piece in enumerate(pieces)}
    sheets: list[Sheet] = []
    for kind, run in _runs(hosts, settings):
        guests = _guests(run, plain, kind, settings)
        taken = set(map(id, guests))
        plain = [piece for piece in plain if id(piece) not in taken]
        sheets += _sheets(sorted([*run, *guests], key=lambda p: order[id(p)]), kind, settings)
    for kind, run in _runs(plain, settings):
        sheets += _sheets(run, kind, settings)
    return sheets


def _runs(pieces: Sequence[Piece], settings: Settings) -> list[tuple[_Kind, list[Piece]]]:
    return [(kind, list(run)) for kind, run in groupby(pieces, lambda p: _kind(p, settings))]


def _kind(piece: Piece, settings: Settings) -> _Kind:
    is_folded = settings.layout == "fold" and piece.back is not None
    margin = _margin_for(piece, _size(piece, is_folded), is_folded, settings)
    if piece.lines.token:
        return _Kind(is_folded, margin, _TOKENS)
    if piece.lines.outline and not is_folded:
        return _Kind(False, margin, None)
    return _Kind(is_folded, margin, (piece.size, edge_colours(piece)))


def _size(piece: Piece, is_folded: bool) -> Point:
    return opened_out(piece)[2:] if is_folded else with_caption(piece)


def _sheets(pieces: Sequence[Piece], kind: _Kind, settings: Settings) -> list[Sheet]:
    def lay(some: Sequence[Piece], room: Point) -> list[Sheet]:
        if kind.likeness is None:
            return shelved(some, settings.paper, room, settings.gap)
        if kind.likeness == _TOKENS:
            from pnp.output.imposition.nesting import token_sheets  # few kits need it

            return token_sheets(some, settings.paper, room, settings.gap, kind.is_folded)
        return gridded(some, settings.paper, room, settings.gap, kind.is_folded)

    sheets: list[Sheet] = []
    if marks := registration_for(settings):
        size_of = partial(_size, is_folded=kind.is_folded)
        sheets, pieces = between_marks(pieces, size_of, lay, marks, settings.gap)
    if pieces:
        sheets += lay(pieces, settings.paper.room_within(kind.margin))
    margin = settings.margin if _just_fits(kind.margin, settings) else kind.margin
    return [replace(sheet, margin=margin) for sheet in sheets]


def _just_fits(margin: float, settings: Settings) -> bool:
    """A piece that has this margin keeps the one asked for, if it gives up its marks' room."""
    return margin + MARK_ROOM + 1e-9 >= settings.margin


def _guests(
    hosts: Sequence[Piece], plain: Sequence[Piece], kind: _Kind, settings: Settings
) -> list[Piece]:
    """Cards with no back that are folded too, onto a blank.

    All are, for a deck of one thickness, unless that costs paper. Then they only fill spare places.
    """
    first = hosts[0]
    alike = [
        piece
        for piece in plain
        if (piece.size, piece.front.background) == (first.size, first.front.background)
        and not (piece.lines.outline or first.lines.outline)
    ]
    if not alike:
        return []
    together, alone = _sheets([*hosts, *alike], kind, settings), _sheets(hosts, kind, settings)
    spare = sum(len(sheet.placements) for sheet in together[: len(alone)]) - len(hosts)
    rest = alike[spare:] and _sheets(alike[spare:], _kind(alike[0], settings), settings)
    return alike if len(together) <= len(alone) + len(rest) else alike[:spare]


def _caption_fitted(piece: Piece, settings: Settings) -> Piece:
    """A piece that fills the page's height has its caption up its side."""
    if not piece.caption or settings.paper.holds_either_way(with_caption(piece), settings.margin):
        return piece
    choices = piece, replace(piece, caption_beside=True)
    return max(choices, key=lambda each: settings.paper.widest_margin(with_caption(each)))


def _margin_for(piece: Piece, size: Point, is_folded: bool, settings: Settings) -> float:
    """The usual margin gives way to a piece that just overfills it. A wider one was asked for."""
    paper, margin = settings.paper, settings.margin
    if paper.holds_either_way(size, margin):
        return margin
    widest = paper.widest_margin(size)
    if widest >= NARROW_MARGIN and (margin <= END_MARGIN or _just_fits(widest, settings)):
        return widest
    larger = [each for each in PAPERS.values() if each.holds_either_way(size, margin)]
    remedies = [f"--margin {widest + MARK_ROOM:g}"] if widest >= NARROW_MARGIN else []
    remedies += [f"--paper {each.key}" for each in larger[:1]]
    if is_folded:
        remedies.append("--layout duplex")
    beside = " with its back beside it" if is_folded else ""
    needed, room = ("{:.4g} x {:.4g} mm".format(*p) for p in (size, paper.room_within(margin)))
    raise DrawingError(
        f"{piece.component} {piece.id} is {needed}{beside}, and "
        f"{paper.name} paper holds {room}; use {' or '.join([*remedies, '--layout single'])}"
    )
