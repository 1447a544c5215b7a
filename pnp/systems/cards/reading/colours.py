"""A key that takes a palette's name, a CSS name or #rrggbb."""

from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from pnp.definition.fields import Text, context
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
