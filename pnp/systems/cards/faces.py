"""A deck's pieces: each different face once, however many cards show it."""

from collections.abc import Hashable, Iterator, Mapping
from functools import cache
from itertools import count
from math import isclose

from jinja2 import StrictUndefined

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.pieces import Piece, Sides
from pnp.components.tokens import token_lines
from pnp.definition.lists.cells import Broken
from pnp.definition.lists.grid import column_name
from pnp.drawing.files import find_file
from pnp.drawing.lines import RECTANGLE, Lines
from pnp.drawing.pictures.framer import Face
from pnp.drawing.scene import Box, Drawing, DrawingError, Group, Size, fit_into
from pnp.errors import InputError, suggest
from pnp.language.phrases import Translated, as_written
from pnp.systems.cards.card import BACK_COLUMNS, Card
from pnp.systems.cards.framing import card_framing
from pnp.systems.cards.model import Game
from pnp.systems.cards.reading.listing import Listing


class _Reworded(Translated):
    """It still equals what was written, so a template chooses alike in every language."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, str) and self.original == as_written(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.original)


def _for_template(text: str) -> str:
    return _Reworded.of(text.original, text, text.forms) if isinstance(text, Translated) else text


class Columns:
    """A card as a template sees it. On a dict, a column named `items` would be a method."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self._texts = texts

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __repr__(self) -> str:
        return repr(self._texts)

    def __getitem__(self, heading: str) -> str | StrictUndefined:
        if (name := column_name(heading)) in self._texts:
            if isinstance(text := self._texts[name], Broken):
                raise InputError(text.problem)
            return _for_template(text)
        return StrictUndefined(f"there is no column '{name}' ({suggest(name, self._texts)})")


def deck_pieces(game: Game, key: str, builder: KitBuilder) -> Iterator[Piece]:
    """A piece for every copy, numbered from 1. Those of a deck with a decoder hold no secret."""
    deck, ids = game.decks[key], count(1)
    if deck.decoder:
        from pnp.systems.cards.secrets.printouts import harmless_pieces  # few games have any

        yield from harmless_pieces(game, key, builder)
        return
    faces = Faces(key, deck, deck.size, builder, deck.token)
    for card in game.cards(key):
        label = card.label
        subject = Subject(f"{key} {game.kind(key)} '{label}'", "decks", key, row=card.row)
        draw = builder.later(subject, faces.sides, card)
        yield from (Piece(key, str(next(ids)), draw, name=label) for _ in range(card.copies))


class Faces:
    """`token` is the shape of a piece that is not a card."""

    def __init__(
        self, key: str, deck: Listing, size: Size, builder: KitBuilder, token: str = ""
    ) -> None:
        self._builder, self._built_in = builder, "token" if token else "card"
        self._size = width, height = size
        self.lines = token_lines(token, size) if token else RECTANGLE
        self._key, self._framing = key, deck.framing
        self._shared = {"deck": _for_template(deck.name or key), "width": width, "height": height}
        self._shared |= {"shape": token or "rectangle", "outline": _path(self.lines, size)}
        self._drawn: dict[object, Drawing] = {}
        self._file = cache(self._find)

    def built_in(self, side: str) -> str:
        return f"{self._built_in}-{side}"

    def sides(self, card: Card) -> Sides:
        columns = {**card.columns, "count": str(card.copies)}
        front = self.draw(card.columns["template"] or self.built_in("face"), columns)
        return Sides(front, self.back(card), self.lines)

    def back(self, card: Card) -> Drawing | None:
        if not card.has_back:
            return None
        if template := card.columns["back_template"]:
            return self.draw(template, {**card.columns, "count": str(card.copies)})
        # Knowing nothing of the face, the built-in back cannot give a card away.
        columns = {name: card.columns[name] for name in BACK_COLUMNS}
        return self.draw(self.built_in("back"), columns)

    def draw(self, template: str, columns: Mapping[str, str], **more: Hashable) -> Drawing:
        texts = columns.values()
        key = template, *map(as_written, texts), *map(type, texts), *more.values()
        if key not in self._drawn:
            values = {"card": Columns(columns), **self._shared, **more}
            framing = card_framing(columns, self._framing, self._builder.faults)
            templates = self._builder.templates
            with templates.framer.on(
                Face(self._key, self._size, columns.get("picture", ""), framing)
            ):
                face = templates.draw(self._file(template), **values)
            self._drawn[key] = _to_size(face, Box(0, 0, *self._size), template)
        return self._drawn[key]

    def _find(self, template: str) -> str:
        name = f"{template.removesuffix('.svg')}.svg"
        return name if find_file(self._builder.source.folders, [name]) else f"pieces/{name}"


def _path(lines: Lines, size: Size) -> str:
    """The cut line, as an SVG path."""
    return (
        "M"
        + " ".join(f"{x:.3f},{y:.3f}" for x, y in lines.outline or Box(0, 0, *size).corners)
        + "Z"
    )


def _to_size(face: Drawing, box: Box, template: str) -> Drawing:
    """Held inside another drawing, a face is stored once in the PDF."""
    if not isclose(face.width / face.height, box.width / box.height, rel_tol=0.01):
        raise DrawingError(
            f"the template '{template}' is {face.width:g} x {face.height:g}, and the deck is "
            f"{box.width:g} x {box.height:g} mm; change its viewBox, or the deck's size"
        )
    fit = fit_into(face, box)
    zones = {name: zone.through(fit) for name, zone in face.zones.items()}
    return Drawing(box.width, box.height, (Group((face,), fit),), face.background, zones)
