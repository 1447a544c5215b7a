"""What a game file may say of how somebody looks."""

import re
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import AfterValidator, BeforeValidator, model_validator

from pnp.definition.fields import Model, Text
from pnp.definition.framing import Focus
from pnp.systems.junior_detective.portraits.parts import find_part, read_part, words_of

if TYPE_CHECKING:
    from pnp.drawing.templates.survey import Survey
    from pnp.systems.junior_detective.model import Game
    from pnp.systems.junior_detective.portraits.portrait import Portrait

_MOST_WORDS = 6


def _part(key: str) -> AfterValidator:
    return AfterValidator(partial(read_part, key))


def _stage_of_life(typed: object) -> object:
    """A guest list gives an age in years."""
    years = isinstance(typed, str) and re.fullmatch(r"\s*([0-9]{1,3})([.,][0-9]+|½)?\s*", typed)
    if not years:
        return typed
    return "child" if int(years[1]) < 18 else "adult" if int(years[1]) < 65 else "old"


def _with_colour(key: str, typed: object) -> dict[str, str]:
    """Reads `long blonde` as a style and a colour, and `ginger` as a colour. Empty if it cannot."""
    if not isinstance(typed, str) or find_part(key, typed):
        return {}
    words = words_of(typed)[:_MOST_WORDS]
    spans = [(start, end) for start in range(len(words)) for end in range(len(words), start, -1)]
    for start, end in spans:
        colour = find_part(f"{key}-colour", " ".join(words[start:end]))
        rest = " ".join(words[:start] + words[end:])
        if colour and not rest:
            return {f"{key}-colour": colour}
        if colour and (style := find_part(key, rest)):
            return {key: style, f"{key}-colour": colour}
    return {}


class Look(Model):
    """What is left out is dealt."""

    skin: Annotated[Text, _part("skin")] | None = None
    age: Annotated[Text, BeforeValidator(_stage_of_life), _part("age")] | None = None
    hair: Annotated[Text, _part("hair")] | None = None
    hair_colour: Annotated[Text, _part("hair-colour")] | None = None
    beard: Annotated[Text, _part("beard")] | None = None
    face: Annotated[Text, _part("face")] | None = None
    clothes: Annotated[Text, _part("clothes")] | None = None
    clothes_colour: Annotated[Text, _part("clothes-colour")] | None = None
    build: Annotated[Text, _part("build")] | None = None
    pose: Annotated[Text, _part("pose")] | None = None

    @model_validator(mode="before")
    @classmethod
    def _everyday_words(cls, typed: Any) -> Any:
        if not isinstance(typed, dict):
            return typed
        said = dict(typed)
        for key in ("hair", "clothes"):
            colour = f"{key}-colour"
            if f"{key}-color" in said:
                if colour in said:
                    raise ValueError(f"'{colour}' and '{key}-color' are one key; delete one")
                said[colour] = said.pop(f"{key}-color")
            if both := _with_colour(key, said.get(key)):
                if find_part(colour, str(said.get(colour) or both[colour])) != both[colour]:
                    raise ValueError(f"'{key}' and '{colour}' name two colours; keep one")
                del said[key]
                said |= both
        return said

    def written(self) -> dict[str, str]:
        """As a game file has it."""
        return self.model_dump(by_alias=True, exclude_none=True)


class Portrayed(Model):
    """Its methods are for templates. What they import is needed only for drawing."""

    photo: Text | None = None
    focus: Focus | None = None
    look: Look | None = None

    @property
    def face_at(self) -> str:
        """As cover() takes it. In most photos of one person, the face is above the middle."""
        return "{:.2%} {:.2%}".format(*self.focus or (0.5, 0.38))

    def whole_look(self, place: int) -> Look:
        from pnp.systems.junior_detective.portraits.dealing import completed

        return completed(self.look or Look(), place)

    def portrait(self, game: "Game", number: int, survey: "Survey") -> "Portrait":
        from pnp.systems.junior_detective.portraits.portrait import portrait

        return portrait(game, number, survey)
