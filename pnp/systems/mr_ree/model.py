"""A Mr. Ree! game file.

A place or weapon that does not exist is read as it is typed, and left for the check to report.
"""

from collections import Counter
from functools import cached_property
from typing import Annotated

from pydantic import AfterValidator, Field, PrivateAttr

from pnp.bundle import is_installed
from pnp.definition import fields
from pnp.definition.edition import edition_code
from pnp.definition.fields import BaseGame, ColourName, Model, Point, Text, at_most
from pnp.definition.source import Source
from pnp.definition.validation import validate
from pnp.drawing.scene import Box
from pnp.language.phrases import Word, as_written
from pnp.systems.mr_ree import translators_notes as notes
from pnp.systems.mr_ree.board.hall import HallLayout, lay_out
from pnp.systems.mr_ree.edition import manor
from pnp.systems.mr_ree.edition.emblems import Emblem, Wanted, choose, known
from pnp.systems.mr_ree.edition.example import Example, work_out
from pnp.systems.mr_ree.edition.inherited import follow_edition, rewritten
from pnp.systems.mr_ree.edition.retelling import Retelling
from pnp.systems.mr_ree.inquiries.model import MAX_CASES, Inquiry, drop_unfitting, refreshment_id
from pnp.systems.packs import require_edition
from pnp.systems.scenery import Landscape

PlaceId = Annotated[str, fields.may_refer_to("board", "places")]
WeaponId = Annotated[str, fields.may_refer_to("weapons")]
Count = Annotated[int, Field(ge=0, le=100)]
Length = Annotated[fields.Millimetres, Field(ge=5)]


def _has_clue(line: str) -> str:
    if line.count("{clue}") != 1:
        raise ValueError("a voice has {clue} once, where the statement goes; add it")
    return line


class Character(Model):
    """`voice` and `confessions` are for inquiries."""

    name: Annotated[Text, notes.CHARACTER]
    role: Annotated[Text, notes.ROLE]
    colour: ColourName = "ink"
    relationships: Annotated[Text, notes.RELATIONSHIPS]
    motive: Annotated[Text, notes.MOTIVE]
    voice: Annotated[list[Annotated[Text, AfterValidator(_has_clue)]], notes.VOICE] = []
    confessions: Annotated[list[Text], notes.CONFESSION] = []
    emblem: Annotated[str, known("characters")] | None = None


class Weapon(Model):
    name: Annotated[Text, notes.WEAPON]
    starts: PlaceId
    emblem: Annotated[str, known("weapons")] | None = None


class Place(Model):
    name: Annotated[Text, notes.PLACE]
    box: fields.Rectangle
    colour: ColourName = "ink"
    outdoors: bool = False
    where: Annotated[Text | None, notes.WHERE] = None
    emblem: Annotated[str, known("places")] | None = None


class Line(Model):
    """One side of the patrol: the corner that it ends at, and the places seen on the way."""

    corner: PlaceId
    searches: list[PlaceId] = []
    colour: ColourName = "ink"

    @property
    def places(self) -> list[str]:
        return [*self.searches, self.corner]


class Board(Model):
    """`hall` holds the deck and the title, and is no destination."""

    size: Point
    gate: Point
    hall: fields.Rectangle
    places: Annotated[dict[str, Place], Field(min_length=1), at_most(100)]
    patrol: Annotated[list[Line], Field(min_length=2, max_length=9)]
    scenery: Landscape = []

    @cached_property
    def boxes(self) -> dict[str, Box]:
        return {name: Box(*place.box) for name, place in self.places.items()}

    @cached_property
    def is_manor(self) -> bool:
        return manor.is_manor(list(self.boxes.values()))

    @cached_property
    def hall_layout(self) -> HallLayout:
        return lay_out(Box(*self.hall))

    @cached_property
    def searched_on(self) -> dict[str, list[int]]:
        """For each place, the numbers of the lines that search it."""
        return {
            name: [number for number, line in enumerate(self.patrol, 1) if name in line.places]
            for name in self.places
        }


class Refreshment(Model):
    name: Annotated[Text, notes.REFRESHMENT]
    text: Annotated[Text, notes.REMARK]
    picture: Text
    count: Count = 1


class Deck(Model):
    go_to: dict[PlaceId, Count] = {}
    take_somebody: dict[PlaceId, Count] = {}
    go_where_you_please: Count = 0
    refreshments: Annotated[list[Refreshment], at_most(100)] = []
    murder: dict[WeaponId, Count] = {}

    @cached_property
    def refreshment_by_id(self) -> dict[str, Refreshment]:
        return {refreshment_id(card.picture): card for card in self.refreshments}

    @cached_property
    def destinations(self) -> Counter[str]:
        """How many cards name each place."""
        return Counter(self.go_to) + Counter(self.take_somebody)


class Players(Model):
    """Below `detective-from` players, nobody is dealt the detective."""

    fewest: Annotated[int, Field(ge=2, le=20)]
    most: Annotated[int, Field(ge=2, le=20)]
    detective_from: Annotated[int, Field(ge=2, le=20)]

    def suspects(self, players: int) -> int:
        return players - 1 if players >= self.detective_from else players


class Sizes(Model):
    """A piece is [side, height]; a weapon is [length, width]."""

    piece: tuple[Length, Length]
    weapon: tuple[Length, Length]


class Game(BaseGame):
    story: Annotated[Text, notes.STORY]
    cover: Text | None = None
    players: Players
    detective: Annotated[str, fields.refers_to("character", "characters")]
    characters: Annotated[dict[str, Character], at_most(20)]
    weapons: Annotated[dict[str, Weapon], at_most(20)]
    deck: Deck
    sizes: Sizes
    board: Board
    cases: Annotated[list[Inquiry], at_most(MAX_CASES)] = []
    _rewritten: dict[str, str] = PrivateAttr(default_factory=dict)

    @property
    def names(self) -> dict[str, str]:
        pronouns = {slot: self.words.get(f"detective-{slot}", slot) for slot in ("he", "his")}
        return {"detective": self.characters[self.detective].name, **pronouns}

    def wording(self, word: Word) -> Word:
        cast = {who: person.name for who, person in self.characters.items()}
        return Retelling(word, self._rewritten, cast, self.detective)

    @cached_property
    def suspects(self) -> dict[str, Character]:
        return {who: person for who, person in self.characters.items() if who != self.detective}

    @property
    def has_poster(self) -> bool:
        """Whether the covers are made from the cast, the plan and the weapons."""
        return self.cover == "poster" if self.cover else not self.board.is_manor

    @cached_property
    def emblems(self) -> dict[str, dict[str, Emblem]]:
        """For characters, places and weapons, by id."""
        wanted = {
            "characters": {
                who: Wanted(person.name, person.emblem, f"{as_written(person.role)} {who}")
                for who, person in self.characters.items()
            },
            "places": {k: Wanted(v.name, v.emblem, k) for k, v in self.board.places.items()},
            "weapons": {k: Wanted(v.name, v.emblem, k) for k, v in self.weapons.items()},
        }
        return {kind: choose(kind, things) for kind, things in wanted.items()}

    @cached_property
    def example(self) -> Example:
        deck, board = self.deck, self.board
        return work_out(
            [place for place in board.places if deck.destinations[place]],
            {name: self.weapons[name].starts for name, count in deck.murder.items() if count},
            [line.places for line in board.patrol],
        )

    @cached_property
    def edition(self) -> str:
        deck = self.deck
        return edition_code(
            [
                [sorted(cards.items()) for cards in (deck.go_to, deck.take_somebody, deck.murder)],
                [deck.go_where_you_please, sum(card.count for card in deck.refreshments)],
                sorted((name, weapon.starts) for name, weapon in self.weapons.items()),
                [line.places for line in self.board.patrol],
            ]
        )


def load(source: Source) -> Game:
    _drop_cards_of_removed_places(source)
    drop_unfitting(source)
    game = validate(source, Game)
    if follow_edition(source, game.board.is_manor):
        game = validate(source, Game)
    require_edition(game, source)
    game._rewritten = rewritten(source)
    return game.model_copy(update={"words": _later_words(game) | game.words})


def _later_words(game: Game) -> dict[str, str]:
    """A copy of the game that was made before it had these takes them from the bundled one."""
    kinds = ("detective-", "inquiry-") if game.cases else "detective-"
    bundled = manor.bundled_manor()["words"]
    return {key: text for key, text in bundled.items() if key.startswith(kinds)}


def _drop_cards_of_removed_places(source: Source) -> None:
    """An inherited Take somebody card goes when its place and its Go to cards are removed.

    A file written for the first deck could not know to remove those that came later.
    """
    root = source.root
    deck, places = root.get("deck"), root.find(["board", "places"])
    if deck and (cards := deck.get("take-somebody")) and isinstance(cards.value, dict):
        go_to = deck.get("go-to")
        for name, count in list(cards.value.items()):
            if is_installed(count.at.file) and not (
                places.get(name) or (go_to and go_to.get(name))
            ):
                del cards.value[name]
