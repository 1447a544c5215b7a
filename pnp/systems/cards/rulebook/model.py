"""What a game's file says of its rulebook."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from pnp.definition.fields import Model, Text
from pnp.systems.cards.reading.colours import AnyColour

RULEBOOK = "rulebook"
SUFFIXES = (".md", ".markdown", ".txt")


class Rulebook(Model):
    file: Annotated[Text, Field(description="Markdown, in the game's folder")]
    template: Text | None = None
    color: AnyColour | None = None


RulebookEntry = Annotated[
    Rulebook,
    BeforeValidator(
        lambda value: {"file": value} if isinstance(value, str) else value,
        json_schema_input_type=str | Rulebook,
    ),
]
