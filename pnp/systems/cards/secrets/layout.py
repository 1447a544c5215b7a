"""Where the parts of the built-in face lie. It is the same for a whole deck, so it tells nothing.

Lengths are millimetres on paper, since a panel is never scaled.
"""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from pnp.components.tokens import grown, token_lines
from pnp.drawing.geometry import edges
from pnp.drawing.lines import Polygon
from pnp.drawing.scene import Box, Size
from pnp.systems.cards.card import Card

_GAP = 1.5
_HINT = 5.0
_LETTER, _LINE = 1.75, 4.0  # of the body's text
_CLEAR_OF_STEPS = 14  # a light card has glue and its folding marks above this
_SEAL = 17
_WIDE = 1.2


class Layout(NamedTuple):
    """`margin` is from the cut to what lies inside the frame."""

    panel: Box
    margin: float
    title: Box | None = None
    picture: Box | None = None
    body: Box | None = None
    hint: Box | None = None


class _Needs(NamedTuple):
    title: bool
    picture: bool
    bodies: Sequence[str]

    def body_height(self, width: float) -> float:
        across = max(1, (width - 4) / _LETTER)
        lines = (
            sum(ceil(1.1 * _breadth(line) / across) or 1 for line in body.splitlines())
            for body in self.bodies
        )
        return max(lines) * _LINE + 3


def _breadth(line: str) -> int:
    """In letters, of which an ideograph takes two."""
    return sum(2 if letter > "\u2e7f" else 1 for letter in line)


def layout(cards: Sequence[Card], size: Size, token: str, decoder: str) -> Layout:
    needs = _Needs(
        decoder == "light" or any(card.columns["title"] for card in cards),  # its top is no use
        any(card.columns["picture"] for card in cards),
        list({card.columns["body"] for card in cards} - {""}),
    )
    if token:
        return _in_shape(needs, size, token)
    margin = 5 if min(size) >= 50 else 4
    inside = Box(0, 0, *size).grown(-margin)
    hint = inside._replace(y=inside.bottom - _HINT + 1, height=_HINT)
    room = inside._replace(height=inside.height - _HINT)
    is_split = size[0] > _WIDE * size[1] and (needs.picture or needs.bodies)
    laid = _side_by_side(needs, room) if is_split else _stacked(needs, room, decoder == "flap")
    panel, title, picture, body = laid
    if decoder == "light" and panel.y < _CLEAR_OF_STEPS:
        panel = panel._replace(y=_CLEAR_OF_STEPS, height=panel.bottom - _CLEAR_OF_STEPS)
    return Layout(panel, margin, title, picture, body, hint)


_Parts = tuple[Box, Box | None, Box | None, Box | None]  # the panel, title, picture and body


def _off_top(room: Box, height: float) -> tuple[Box, Box]:
    taken = height + _GAP
    return room._replace(height=height), Box(
        room.x, room.y + taken, room.width, room.height - taken
    )


def _off_left(room: Box, width: float) -> tuple[Box, Box]:
    taken = width + _GAP
    return room._replace(width=width), Box(room.x + taken, room.y, room.width - taken, room.height)


def _title_height(room: Box) -> float:
    return min(13, max(7, room.height * 0.14))


def _stacked(needs: _Needs, room: Box, is_sealed: bool) -> _Parts:
    """A flap's secret is inside it, so its picture may have the room."""
    title = picture = body = None
    beside = min(18, room.width * 0.3) if needs.picture and not is_sealed else 0
    if needs.title or beside:
        title, room = _off_top(room, max(beside, _title_height(room)))
        if beside:
            picture, title = _off_left(title, beside)
    text = min(needs.body_height(room.width), room.height * 0.6) if needs.bodies else -_GAP
    if needs.picture and is_sealed:
        picture, room = _off_top(room, max(10, room.height - text - _SEAL - 2 * _GAP))
    if needs.bodies:
        body, room = _off_top(room, text)
    return room, title, picture, body


def _side_by_side(needs: _Needs, room: Box) -> _Parts:
    title = picture = body = None
    column, panel = _off_left(room, room.width * 0.38)
    if needs.title:
        title, column = _off_top(column, _title_height(column) + 3)
    if needs.picture and needs.bodies:
        spare = column.height - needs.body_height(column.width) - _GAP
        picture, body = _off_top(column, max(10, spare))
    elif needs.picture:
        picture = column
    else:
        body = column
    return panel, title, picture, body


def _half_width(outline: Polygon, y: float, middle: float) -> float:
    crossings = (
        ax + (bx - ax) * (y - ay) / (by - ay)
        for (ax, ay), (bx, by) in edges(outline)
        if min(ay, by) <= y <= max(ay, by) and ay != by
    )
    return max(crossings, default=middle) - middle


def _in_shape(needs: _Needs, size: Size, token: str) -> Layout:
    """Bands, each as wide as the shape allows. Their edges are shares of the height."""
    (width, height), margin = size, 3.0
    outline = grown(token_lines(token, size).outline, -margin)

    def band(top: float, bottom: float) -> Box:
        half = min(_half_width(outline, share * height, width / 2) for share in (top, bottom))
        return Box(width / 2 - half, top * height, 2 * half, (bottom - top) * height)

    has_both = needs.picture and needs.title and needs.bodies
    top, bottom = 0.32 if has_both else 0.25, 0.67 if needs.bodies else 0.75
    above, below = band(0.12, top - 0.02), band(bottom + 0.02, 0.86)
    title, picture, body = above, below if needs.title else above, below
    if has_both:
        picture, title = band(0.08, 0.19), band(0.2, top - 0.02)
    return Layout(
        band(top, bottom),
        margin,
        title if needs.title else None,
        picture if needs.picture else None,
        body if needs.bodies else None,
        None if needs.bodies or (needs.picture and needs.title) else below,
    )


def usual_panel(size: Size, token: str) -> Size:
    """For a designer's own template."""
    width, height = size
    return (
        (floor(0.64 * width), floor(0.48 * height)) if token else (width - 10, floor(0.6 * height))
    )


def widest_clearing(size: Size, window: Box) -> Box:
    """The most of a card that lies to one side of its window."""
    inside = Box(0, 0, *size).grown(-5)
    sides = (
        inside._replace(height=window.y - inside.y),
        inside._replace(y=window.bottom, height=inside.bottom - window.bottom),
        inside._replace(width=window.x - inside.x),
        inside._replace(x=window.right, width=inside.right - window.right),
    )
    return max(sides, key=lambda box: min(box.width, 3 * box.height))
