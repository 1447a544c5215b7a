"""What the file of a game of plain decks holds."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, PrivateAttr

from pnp.definition.decoding import encoding_named
from pnp.definition.edition import edition_code
from pnp.definition.fields import BaseGame, Framing, Model, Text, pick, unique
from pnp.definition.framing import Bleed, Fit, Focus
from pnp.definition.source import Source
from pnp.definition.validation import validate
from pnp.errors import InputError, Problem, in_file_order
from pnp.language.english import listed
from pnp.systems.cards.boards.model import MAX_BOARDS, Board
from pnp.systems.cards.card import Card
from pnp.systems.cards.reading.decks import CardReader

MAX_DECKS = 20
SIZES = {
    "poker": (63, 88),
    "bridge": (57, 88),
    "mini": (44, 63),
    "euro": (59, 92),
    "tarot": (70, 120),
    "square": (63, 63),
}
PARTS = ("decks", "standees", "dice", "boards", "rulebook")
_TAKEN = ("guide", "calibration", "00-start-here", "01-printer-test")


def _named_size(size: object) -> object:
    if not isinstance(size, str):
        return size
    if any(map(str.isdigit, size)):
        raise ValueError(f"'{size}' is no size; write millimetres as [63, 88], or a name")
    return SIZES[pick(size, SIZES, "size")]


def _file_name(key: str) -> str:
    if not re.fullmatch(r"\w(?:[\w -]{0,38}\w)?", key):
        raise ValueError(
            f"'{key}' cannot name a PDF; use up to 40 letters, digits and hyphens, "
            "and put the printed name under 'name'"
        )
    if key.casefold() in _TAKEN:
        raise ValueError(f"'{key}' is a part of every kit; give this deck another key")
    return key


Side = Annotated[float, Field(ge=20, le=260)]
Size = Annotated[
    tuple[Side, Side], BeforeValidator(_named_size, json_schema_input_type=str | tuple[Side, Side])
]
Headings = Annotated[
    list[Text],
    BeforeValidator(
        lambda value: [value] if isinstance(value, str) else value,
        json_schema_input_type=str | list[str],
    ),
]
DeckKey = Annotated[str, AfterValidator(_file_name), unique("deck")]


class Deck(Model):
    """From `template` on, each key is the default for the cards' column of that name."""

    name: Text | None = None
    size: Size = SIZES["poker"]
    cards: Annotated[
        Any, Field(repr=False, description="A spreadsheet, YAML or JSON file, or a list")
    ]
    sheet: Text | None = None
    encoding: Annotated[str, AfterValidator(encoding_named)] | None = None
    columns: Annotated[dict[str, Headings], Field(description="Your headings: {title: Goods}")] = {}
    template: Text | None = None
    color: Text | None = None
    picture: Text | None = None
    picture_fit: Fit | None = None
    picture_focus: Focus | None = None
    picture_bleed: Bleed | None = None
    back: Text | None = None
    back_color: Text | None = None
    back_picture: Text | None = None
    back_template: Text | None = None

    @property
    def framing(self) -> Framing:
        return Framing.model_construct(
            fit=self.picture_fit, focus=self.picture_focus, bleed=self.picture_bleed
        )


class Game(BaseGame):
    decks: Annotated[dict[DeckKey, Deck], Field(max_length=MAX_DECKS)] = {}
    boards: Annotated[dict[DeckKey, Board], Field(max_length=MAX_BOARDS)] = {}
    _cards: Mapping[str, Sequence[Card]] = PrivateAttr()
    _warnings: Sequence[Problem] = PrivateAttr()
    _notes: Sequence[Problem] = PrivateAttr()

    def cards(self, deck: str) -> Sequence[Card]:
        return self._cards[deck]

    def total(self, deck: str) -> int:
        return sum(card.copies for card in self._cards[deck])

    @property
    def warnings(self) -> Sequence[Problem]:
        return self._warnings

    @property
    def notes(self) -> Sequence[Problem]:
        return self._notes

    @cached_property
    def edition(self) -> str:
        return edition_code(
            [
                [key, list(map(float, deck.size)), [card.copies for card in self._cards[key]]]
                for key, deck in self.decks.items()
            ]
            + [[key, *board.layout] for key, board in self.boards.items()]
        )


def load(source: Source) -> Game:
    """The cards are read from the tree, so that their faults come with those of the rest."""
    reader = CardReader(source)
    decks = source.root.find(["decks"]).value if source.root.get("decks") else None
    entries = list(decks.items())[:MAX_DECKS] if isinstance(decks, dict) else []
    cards = reader.decks(entries)
    problems = in_file_order(reader.problems)
    try:
        game = validate(source, Game)
    except InputError as error:
        raise InputError(*dict.fromkeys([*error.problems, *problems])) from None
    if problems:
        raise InputError(*problems)
    if not any(getattr(game, part, None) for part in PARTS):
        message = f"this game has nothing to print; give it one of {listed(map(repr, PARTS))}"
        raise InputError(Problem(source.locate("decks"), message))
    game._cards, game._warnings = cards, in_file_order(reader.warnings)
    game._notes = in_file_order(reader.notes)
    return game
