"""A Junior Detective game file."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import AfterValidator, Field, ValidationError, model_validator

from pnp.definition.edition import edition_code
from pnp.definition.fields import (
    BaseGame,
    ColourName,
    Context,
    Model,
    Number,
    Said,
    Text,
    at_most,
    one_of,
    unique,
)
from pnp.definition.source import Source
from pnp.definition.validation import validate
from pnp.language.phrases import Phrase, as_written, common_words
from pnp.logic.clues import Atom, Clue, Means
from pnp.settings.printer import Settings
from pnp.systems.junior_detective import clue_fields
from pnp.systems.junior_detective.board.model import SPY, WISE, Board
from pnp.systems.junior_detective.cases.drafts import number_drafts
from pnp.systems.junior_detective.clue_fields import CardNumber, HidingId, TraitId
from pnp.systems.junior_detective.decoder_choice import Decoders, printable
from pnp.systems.junior_detective.places import Place, places_of
from pnp.systems.junior_detective.portraits.looks import Portrayed
from pnp.systems.junior_detective.portraits.traits import is_repurposed
from pnp.systems.junior_detective.together import Together
from pnp.systems.packs import require_edition

if TYPE_CHECKING:
    from pnp.drawing.templates.survey import Survey

EFFECTS = ("move-token", "visit", "roll-again", "peek", "share", "whisper", "go-home")
MOST_EVIDENCE, MOST_WITNESSES, MOST_WITNESS_CARDS = 6, 100, 2000
_Some, _NotTooMany = Field(min_length=1), at_most(1000)
_CLUE = (
    "It must suit a boy or a girl, and begin with the words of clue-subject. "
    "Keep the two alike in length, since length shows without the spyglass."
)
_UNLIKE_WORDS = (
    "nobody-lies one-lies",
    "keyhole-yes keyhole-no keyhole-no-one keyhole-liar keyhole-no-liar",
    "twist-culprit twist-helper",
    "clue-is clue-is-not",
    "clue-either clue-both clue-one-of-two clue-both-or-neither clue-if",
    "clue-either clue-both clue-one-or-other",
    "clue-any clue-all clue-exactly-one clue-exactly clue-not-exactly",
)


def _untranslated(phrase: Phrase) -> str:
    return as_written(phrase.text)


class Trait(Model):
    has: Annotated[Text, Said(f"A clue: the culprit has this trait. {_CLUE}")]
    lacks: Annotated[Text, Said(f"A clue: the culprit lacks this trait. {_CLUE}")]
    name: Annotated[Text | None, Said("A trait, as a short label under its icon")] = None
    emblem: Text | None = None

    def own_badge(self, id: str, survey: "Survey") -> str | None:
        from pnp.systems.junior_detective.portraits.portrait import own_badge

        return own_badge(id, survey)


def _shown_as_named(traits: dict[str, Trait]) -> dict[str, Trait]:
    """Nobody may be drawn in a hat when the cards speak of a crown."""
    for id, trait in traits.items():
        if trait.name and not trait.emblem and is_repurposed(id, trait.name, trait.has):
            from pnp.systems.junior_detective.emblems import catalogue  # which imports this file

            taken = [each.emblem for each in traits.values() if each.emblem]
            emblem = catalogue().suggested(trait.name, "trait", taken)
            traits[id] = trait.model_copy(update={"emblem": emblem})
    return traits


class Suspect(Portrayed):
    name: Annotated[Text, unique("suspect's name"), Said("A suspect's name", may_stay=True)]
    traits: list[TraitId] = []
    picture: Text = "suspects/stranger"
    skin: ColourName | None = None
    styles: dict[TraitId, Text] = {}
    townsperson: bool = False  # and so no guest, who would get a badge at a party


class HidingPlace(Model):
    name: Annotated[Text, Said("A hiding place, on a small token")]
    emblem: Text | None = None


class Person(Portrayed):
    name: Annotated[Text, Said("Someone who holds clue cards")]
    location: Annotated[Text, Said("Where they are, as a sign on the board")]
    colour: ColourName = "ink"
    emblem: Text | None = None
    building: Text | None = None


class Witness(Person):
    cards: Annotated[dict[CardNumber, clue_fields.Statement], _Some, _NotTooMany]


def _not_too_many_cards(witnesses: dict[str, Witness]) -> dict[str, Witness]:
    if (count := sum(len(each.cards) for each in witnesses.values())) > MOST_WITNESS_CARDS:
        raise ValueError(
            f"{count:,} witness cards are over the limit of {MOST_WITNESS_CARDS:,}; use fewer"
        )
    return witnesses


class Ruling(Model):
    lying: list[clue_fields.WitnessId]


class Wise(Person):
    cards: Annotated[dict[CardNumber, Ruling], _Some, _NotTooMany]


class Tip(Model):
    hiding: HidingId


class Spy(Person):
    cards: Annotated[dict[CardNumber, Tip], _Some, _NotTooMany]


class Answer(Model):
    culprit: clue_fields.Culprit | None = None
    accomplice: clue_fields.Culprit | None = None
    hiding: HidingId | None = None


class Case(Model):
    number: Annotated[Number, unique("case number")]
    title: Annotated[Text, Said("A case's title, of about 32 letters at most")]
    twist: clue_fields.TwistName | None = None  # before the fields that are checked against it
    cards: clue_fields.CaseCards = Field(default_factory=list, validate_default=True)
    saw_accomplice: clue_fields.SawAccomplice = Field(default_factory=list, validate_default=True)
    evidence: Annotated[list[clue_fields.Evidence], at_most(MOST_EVIDENCE)] = []
    story: Annotated[Text | None, Said("A case's story, to read aloud. About 480 letters fit")] = (
        None
    )
    ending: Annotated[
        Text | None, Said("The confession of a boy or a girl. About 400 letters fit")
    ] = None
    picture: Text = "cases/mystery"
    answer: Answer = Field(default_factory=Answer)


def read_hand(case: Mapping[str, object], file: Context) -> Case | None:
    """Just the cards and the twist of a case from elsewhere. None if the game cannot deal them."""
    hand = {
        key: case[key] for key in ("cards", "twist", "saw-accomplice", "evidence") if key in case
    }
    file.seen.clear()
    try:
        return Case.model_validate({"number": 0, "title": "-", **hand}, context=file)
    except ValidationError:
        return None


class Detective(Model):
    name: Annotated[Text, Said("A detective's pawn")]
    colour: ColourName


class SleuthCard(Model):
    effect: Annotated[str, one_of("effect", *EFFECTS)]
    title: Annotated[Text, Said("A Sleuth card's title")]
    text: Annotated[Text, Said("A Sleuth card's joke, under its picture")]
    picture: Text = "cases/mystery"


class SolveCard(Model):
    """Holes are [column, row] of the grid, counted from 1."""

    grid: tuple[Annotated[int, Field(ge=2, le=8)], Annotated[int, Field(ge=2, le=9)]]
    holes: Annotated[list[tuple[int, int]], Field(min_length=6)]

    @model_validator(mode="after")
    def _holes_can_be_cut(self) -> Self:
        columns, rows = self.grid
        for index, (column, row) in enumerate(self.holes):
            if not (1 <= column <= columns and 1 <= row <= rows):
                raise ValueError(f"the hole [{column}, {row}] is off the grid; move it")
            if (column, row) == (1, 1):
                raise ValueError("the hole [1, 1] is too near the cut corner; move it")
            if any(abs(column - c) < 2 and abs(row - r) < 2 for c, r in self.holes[:index]):
                raise ValueError(f"the hole [{column}, {row}] touches another; move it")
        return self


class Game(BaseGame):
    traits: Annotated[dict[str, Trait], _Some, _NotTooMany, AfterValidator(_shown_as_named)]
    suspects: Annotated[dict[Number, Suspect], _Some, _NotTooMany]
    hiding_places: Annotated[dict[str, HidingPlace], _Some, _NotTooMany]
    witnesses: Annotated[
        dict[clue_fields.WitnessKey, Witness],
        _Some,
        at_most(MOST_WITNESSES),
        AfterValidator(_not_too_many_cards),
    ]
    wise: Wise
    spy: Spy
    cases: list[Case] = []
    decoders: Decoders = Field(default_factory=Decoders)
    detectives: dict[str, Detective] = {}
    sleuth_cards: Annotated[list[SleuthCard], at_most(1000)] = []
    solve_card: SolveCard | None = None
    board: Board | None = None
    together: Together | None = None
    minutes: Annotated[int, Field(ge=1, le=600)] = 20

    @cached_property
    def people(self) -> dict[str, Witness | Wise | Spy]:
        """Everyone who holds cards, by id."""
        return {**self.witnesses, WISE: self.wise, SPY: self.spy}

    @cached_property
    def holders(self) -> dict[int, str]:
        return {card: name for name, person in self.people.items() for card in person.cards}

    @cached_property
    def wordy_statements(self) -> list[Clue]:
        """Those that are more than one trait or name, in an order that betrays no card's number."""
        said = {clue for witness in self.witnesses.values() for clue in witness.cards.values()}
        wordy = (clue for clue in said if clue and not isinstance(clue, Atom))
        return sorted(wordy, key=lambda clue: str(clue.reworded(_untranslated).written()))

    def told_apart(self) -> Iterator[Sequence[str]]:
        clues = [text for trait in self.traits.values() for text in (trait.has, trait.lacks)]
        stated = [*self.wordy_statements, *(clue for case in self.cases for clue in case.evidence)]
        own = {str(clue): clue.says for clue in stated if isinstance(clue, Means)}
        words = common_words() | self.words
        yield [*clues, words.get("saw-no-one", "")]
        yield [*own.values()]
        for named in (self.traits, self.suspects, self.hiding_places, self.people):
            yield [each.name for each in named.values() if each.name]
        for keys in _UNLIKE_WORDS:
            yield [words[key] for key in keys.split() if key in words]

    @property
    def names(self) -> dict[str, str]:
        names = {"wise": self.wise.name, "spy": self.spy.name, "town": self.words.get("town", "")}
        return names | {"hq": self.board.hq.name if self.board else ""}

    def places(self, drawn: list[str]) -> dict[str, Place]:
        """For the buildings' stand-in, which says whose pictures are `drawn` already."""
        return places_of(self.people, drawn, self.language)

    def as_printed(self, source: Source, settings: Settings) -> Self:
        return self.model_copy(update={"decoders": printable(self.decoders, source, settings)})

    def deal(self, case: Case) -> dict[str, int]:
        """The case's card for each person, in the order of `people`. Mrs. Wise may have none."""
        cards = {self.holders[card]: card for card in case.cards}
        return {name: cards[name] for name in self.people if name in cards}

    @cached_property
    def edition(self) -> str:
        """A fingerprint of what a pack relies on. It holds no words, so translations share it."""
        facts = [
            sorted(
                (n, w, str(fact)) for w, x in self.witnesses.items() for n, fact in x.cards.items()
            ),
            sorted((n, sorted(set(ruling.lying))) for n, ruling in self.wise.cards.items()),
            sorted((n, tip.hiding) for n, tip in self.spy.cards.items()),
            sorted((n, sorted(set(suspect.traits))) for n, suspect in self.suspects.items()),
            self.solve_card and [self.solve_card.grid, sorted(self.solve_card.holes)],
        ]
        return edition_code(facts)


def load(source: Source) -> Game:
    if source.drafts:
        number_drafts(source)
    game = validate(source, Game)
    require_edition(game, source)
    return game
