"""What the file of a game of plain decks holds."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Self

from pydantic import AfterValidator, Field, PrivateAttr, model_validator

from pnp.definition.edition import edition_code
from pnp.definition.fields import BaseGame, Text, one_of, unique
from pnp.definition.source import Source
from pnp.definition.tree import Blank, Node
from pnp.definition.validation import validate
from pnp.errors import InputError, Problem, in_file_order
from pnp.language.english import listed
from pnp.language.phrases import Phrase, Word
from pnp.settings.part import slug
from pnp.systems.cards.boards.model import MAX_BOARDS, Board
from pnp.systems.cards.card import Card
from pnp.systems.cards.reading.decks import CardReader
from pnp.systems.cards.reading.listing import TwoSided
from pnp.systems.cards.reading.sizes import (
    SIZES,
    Shape,
    Size,
    token_shape,
    uneven_hexagon,
    with_usual_size,
)
from pnp.systems.cards.rulebook.model import RULEBOOK, RulebookEntry
from pnp.systems.cards.upright.model import Dice, Standees, as_deck, die_faults, standee_faults
from pnp.systems.cards.wording.cells import Cells
from pnp.systems.cards.wording.names import renamed

MAX_DECKS = 20
PARTS = ("decks", "standees", "dice", "boards", "rulebook")
DECODERS = ("red", "mirror", "light", "flap")
_SMALLEST_TILE = 40
_TAKEN = ("guide", "calibration", "00-start-here", "01-printer-test")


def _file_name(key: str) -> str:
    if not re.fullmatch(r"\w(?:[\w -]{0,38}\w)?", key):
        raise ValueError(
            f"'{key}' cannot name a PDF; use up to 40 letters, digits and hyphens, "
            "and put the printed name under 'name'"
        )
    if key.casefold() in _TAKEN:
        raise ValueError(f"'{key}' is a part of every kit; give this deck another key")
    return key


DeckKey = Annotated[str, AfterValidator(_file_name), unique("deck")]
Decoder = Annotated[
    str, one_of("decoder", *DECODERS), Field(json_schema_extra={"enum": list(DECODERS)})
]
PanelSide = Annotated[float, Field(ge=6, le=260)]


class Deck(TwoSided):
    shape: Shape | None = None
    size: Size = SIZES["poker"]
    decoder: Decoder | None = None
    secret: Annotated[Text, Field(description="For the cards that have none")] | None = None
    secret_size: tuple[PanelSide, PanelSide] | None = None

    _usual_size = model_validator(mode="before")(with_usual_size)

    @property
    def token(self) -> str:
        shape = token_shape(self.shape, self.size)
        return "" if self.decoder and shape == "rectangle" else shape

    @model_validator(mode="after")
    def _can_hide(self) -> Self:
        if not self.decoder and (self.secret or self.secret_size):
            raise ValueError(f"a secret needs a 'decoder'; add one of {', '.join(DECODERS)}")
        if self.decoder in ("light", "flap") and self.token:
            raise ValueError(
                f"a {self.decoder} card folds, which a {self.token} cannot; "
                "use 'decoder: red' or 'mirror', or delete the 'shape'"
            )
        return self


class Game(BaseGame):
    decks: Annotated[dict[DeckKey, Deck], Field(max_length=MAX_DECKS)] = {}
    standees: Annotated[dict[DeckKey, Standees], Field(max_length=MAX_DECKS)] = {}
    dice: Annotated[dict[DeckKey, Dice], Field(max_length=MAX_DECKS)] = {}
    boards: Annotated[dict[DeckKey, Board], Field(max_length=MAX_BOARDS)] = {}
    rulebook: RulebookEntry | None = None
    _source: Source = PrivateAttr()
    _cards: Mapping[str, Sequence[Card]] = PrivateAttr()
    _warnings: Sequence[Problem] = PrivateAttr()
    _notes: Sequence[Problem] = PrivateAttr()

    def cards(self, deck: str) -> Sequence[Card]:
        return self._cards[deck]

    @property
    def secret_decks(self) -> list[str]:
        return [key for key, deck in self.decks.items() if deck.decoder]

    def total(self, deck: str) -> int:
        if deck in self.dice:
            return self.dice[deck].count
        return sum(card.copies for card in self._cards[deck])

    @property
    def listings(self) -> dict[str, Deck | Standees | Dice]:
        return {**self.decks, **self.standees, **self.dice}

    def kind(self, key: str) -> str:
        """What one of its pieces is: a card, token, tile, standee or die."""
        if key not in self.decks:
            return "die" if key in self.dice else "standee"
        deck = self.decks[key]
        return ("tile" if max(deck.size) >= _SMALLEST_TILE else "token") if deck.token else "card"

    @property
    def warnings(self) -> Sequence[Problem]:
        return self._warnings

    @property
    def notes(self) -> Sequence[Problem]:
        return self._notes

    def reworded(self, word: Word) -> Self:
        source, parts = self._source, ("decks", "standees", "dice")
        named = {part: renamed(getattr(self, part), part, source, word) for part in parts}
        if [board.name for board in self.boards.values()] == [None]:  # it bears the game's title
            titled = {"name": self.title}
            named["boards"] = {k: each.model_copy(update=titled) for k, each in self.boards.items()}
        else:
            named["boards"] = renamed(self.boards, "boards", source, word)
        game, cells = self.model_copy(update=named), Cells(source.folders, word)
        game._cards = {
            key: [cells.reworded(f"{part}.{key}", card) for card in self._cards[key]]
            for part in parts
            for key in getattr(self, part)
        }
        return game

    def phrases_in_files(self) -> list[Phrase]:
        # Markdown is slow to import.
        from pnp.systems.cards.rulebook.markdown.reading import phrases_in

        return phrases_in(self.rulebook, self._source) if self.rulebook else []

    @cached_property
    def edition(self) -> str:
        parts: list[object] = [
            [key, list(map(float, deck.size)), [card.copies for card in self._cards[key]]]
            for key, deck in (self.decks | self.standees).items()
        ]
        parts += [[key, deck.token] for key, deck in self.decks.items() if deck.token]
        parts += [[key, die.size, die.count] for key, die in self.dice.items()]
        parts += [[key, *board.layout] for key, board in self.boards.items()]
        return edition_code(parts)


def _entries(source: Source, part: str) -> list[tuple[str, Node]]:
    entries = node.value if (node := source.root.get(part)) else None
    given = list(entries.items())[:MAX_DECKS] if isinstance(entries, dict) else []
    return [(key, entry) for key, entry in given if entry.value is not Blank.NULL]


def _miscounted(game: Game, source: Source) -> Iterator[Problem]:
    for key, node in _entries(source, "dice"):
        yield from die_faults(game.dice[key], game.cards(key), node)
    for key, node in _entries(source, "standees"):
        yield from standee_faults(game.cards(key), node)


def _taken_twice(game: Game, source: Source) -> Iterator[Problem]:
    """Keys that are the names of other things in this game's kit."""
    taken = {f"{slug(key)}-{end}" for key in game.boards for end in ("one-page", "poster")}
    taken |= {RULEBOOK} if game.rulebook else set()
    for part in PARTS[:-1]:
        for key in getattr(game, part):
            if slug(key) in taken:
                message = f"'{key}' names another part of this kit; give this one another key"
                yield Problem(source.locate(part, key), message)


def _uneven(game: Game, source: Source) -> Iterator[Problem]:
    for key, deck in game.decks.items():
        if deck.shape == "hexagon" and (doubt := uneven_hexagon(deck.size)):
            yield Problem(source.locate("decks", key, "size"), doubt)


def load(source: Source) -> Game:
    """The cards are read from the tree, so that their faults come with those of the rest."""
    reader = CardReader(source)
    dice = [(key, as_deck(node)) for key, node in _entries(source, "dice")]
    cards = reader.decks(_entries(source, "decks"), [*_entries(source, "standees"), *dice])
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
    game._cards, game._warnings = cards, in_file_order([*reader.warnings, *_uneven(game, source)])
    if miscounted := [*_miscounted(game, source), *_taken_twice(game, source)]:
        raise InputError(*miscounted)
    game._source, game._notes = source, in_file_order(reader.notes)
    return game
