"""An entry that takes a colour, under either spelling."""

from typing import Annotated, Self

from pydantic import AfterValidator, ValidationInfo, model_validator

from pnp.definition.fields import Model, Text, context
from pnp.drawing.colour.palette import Palette
from pnp.drawing.scene import DrawingError


def _known(name: str, info: ValidationInfo) -> str:
    palette = Palette(dict.fromkeys(context(info).section("palette") or (), "#000"))
    try:
        palette[name]
    except DrawingError as error:
        raise ValueError(str(error)) from error
    return name


AnyColour = Annotated[Text, AfterValidator(_known)]


class Coloured(Model):
    color: AnyColour | None = None
    colour: AnyColour | None = None

    @model_validator(mode="after")
    def _once(self) -> Self:
        if self.color and self.colour:
            raise ValueError("this has both 'color' and 'colour'; delete one")
        return self

    @property
    def given_colour(self) -> str:
        return self.color or self.colour or ""
