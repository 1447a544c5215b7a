"""What a brief may say."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_validator

from pnp.definition.fields import Model, Text, at_most, context, one_of, unique
from pnp.systems.junior_detective.cases.difficulty import GRADES, USUAL_GRADES
from pnp.systems.junior_detective.design.ids import trait_id
from pnp.systems.junior_detective.portraits.looks import Portrayed

MOST_GUESTS, MOST_SUSPECTS, MOST_TRAITS = 36, 40, 12
FEWEST_WITNESSES, MOST_WITNESSES = 3, 8
FEWEST_HIDING_PLACES, MOST_HIDING_PLACES = 2, 6
USUAL_CASES, MOST_CASES = 6, 100
_LONGEST_NAME = 60


def _short(name: str) -> str:
    if len(name) > _LONGEST_NAME:
        raise ValueError(f"this is over the limit of {_LONGEST_NAME} characters; shorten it")
    return " ".join(name.split())


def _or_just(key: str) -> BeforeValidator:
    return BeforeValidator(lambda typed: {key: typed} if isinstance(typed, str) else typed)


def _counted(typed: Any) -> Any:
    """A number is as many cases of which nothing is said."""
    if not isinstance(typed, str):
        return typed
    if not (typed.strip().isdecimal() and len(typed) < 9 and 1 <= int(typed) <= MOST_CASES):
        raise ValueError(f"write how many cases, from 1 to {MOST_CASES}, or list your own")
    return [{}] * int(typed)


def _listed(typed: Any) -> Any:
    return [typed] if isinstance(typed, str) else typed


Name = Annotated[
    Text, BeforeValidator(lambda typed: _short(typed) if type(typed) is str else typed)
]
Grade = Annotated[str, one_of("difficulty", *GRADES)]


class Guest(Portrayed):
    """`traits` are those that the brief fixes."""

    name: Annotated[Name, unique("name")]
    traits: dict[str, bool] = {}


class Local(Portrayed):
    """Mrs. Wise or the Spy, who keep what is left out."""

    name: Name | None = None
    location: Annotated[Name, unique("location")] | None = None
    emblem: Text | None = None
    building: Text | None = None


class Witness(Local):
    name: Annotated[Name, unique("witness")]


class HidingPlace(Model):
    name: Annotated[Name, unique("hiding place")]
    emblem: Text | None = None


def _new_trait(name: str, info: ValidationInfo) -> str:
    if (id := trait_id(name)) in (seen := context(info).seen["trait"]):
        raise ValueError("this is the same trait as one before it; delete it")
    seen.add(id)
    return name


class Trait(Model):
    name: Annotated[Name, AfterValidator(_new_trait)]
    has: Text | None = None
    lacks: Text | None = None
    emblem: Text | None = None


class Answer(Model):
    culprit: Text | None = None
    hiding: Text | None = None


class Case(Model):
    title: Text | None = None
    story: Text | None = None
    ending: Text | None = None
    picture: Text | None = None
    difficulty: Grade | None = None
    answer: Answer = Field(default_factory=Answer)

    @model_validator(mode="after")
    def _words_have_a_title(self) -> Self:
        if not self.title and (self.story or self.ending or self.picture):
            raise ValueError("a story of your own needs a 'title'; add one")
        return self


class Brief(Model):
    brief: str
    title: Text
    language: Text | None = None  # the pipeline reads it, as an option may outweigh it
    town: Name | None = None
    suspects: Annotated[list[Guest], Field(min_length=1), at_most(MOST_GUESTS)]
    traits: Annotated[list[Annotated[Trait, _or_just("name")]], at_most(MOST_TRAITS)] = []
    witnesses: Annotated[list[Annotated[Witness, _or_just("name")]], at_most(MOST_WITNESSES)] = []
    wise: Annotated[Local, _or_just("name")] = Field(default_factory=Local)
    spy: Annotated[Local, _or_just("name")] = Field(default_factory=Local)
    hiding_places: Annotated[
        list[Annotated[HidingPlace, _or_just("name")]], at_most(MOST_HIDING_PLACES)
    ] = []
    cases: Annotated[
        list[Annotated[Case, _or_just("title")]],
        Field(min_length=1),
        at_most(MOST_CASES),
        BeforeValidator(_counted),
    ] = Field(default_factory=lambda: [Case()] * USUAL_CASES)
    grades: Annotated[list[Grade], Field(min_length=1), BeforeValidator(_listed)] = [*USUAL_GRADES]
    sheets: Annotated[str, one_of("size of board, in sheets,", "2", "4", "6")] | None = None
    fonts: dict[str, list[Text]] = {}
